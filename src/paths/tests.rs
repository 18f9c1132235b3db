//! Lists and counts against brute force and known numbers.

use super::*;
use crate::base::Point;
use crate::generate::Dice;
use crate::maze::{Direction, Grid, Maze, Movement, Path, Steps};
use crate::solve::SearchOptions;
use crate::testing::{Rules, cost_of, open_points};

/// Finds every path by plain backtracking.
fn brute_force(
    maze: &Maze,
    rules: &Rules,
    points: &mut Vec<Point>,
    moves: &mut Vec<Direction>,
    found: &mut Vec<Path>,
) {
    let here = points[points.len() - 1];
    if maze.goals().contains(&here) {
        return found.push(Path::new(maze.start(), here, moves.iter().copied().collect::<Steps>()));
    }
    for to in rules.choices(maze.grid(), here, moves.last().copied().unwrap_or(Direction::North)) {
        if !points.contains(&here.step(to)) {
            points.push(here.step(to));
            moves.push(to);
            brute_force(maze, rules, points, moves, found);
            points.pop();
            moves.pop();
        }
    }
}

fn empty(rows: usize, cols: usize) -> Maze {
    Maze::new(
        Grid::from_fn(rows, cols, |_| true),
        Point::new(0, 0),
        [Point::new(rows - 1, cols - 1)],
    )
    .unwrap()
}

#[test]
fn lists_and_counts_agree_with_brute_force() {
    let mut dice = Dice::new(1);
    let mut tried = 0;
    while tried < 1500 {
        let (maze, rules) = (dice.maze(7, 8), dice.rules());
        if open_points(maze.grid()).len() > if rules.movement == Movement::Four { 26 } else { 13 } {
            continue;
        }
        tried += 1;
        let (options, mut every) = (rules.options(), Vec::new());
        brute_force(&maze, &rules, &mut vec![maze.start()], &mut Vec::new(), &mut every);
        assert_eq!(paths(&maze, &options).collect::<Vec<_>>(), every, "{rules:?}");
        assert_eq!(count_paths(&maze, &options).unwrap().to_u128(), Some(every.len() as u128));

        let least = every.iter().map(|path| cost_of(path.length(), rules.cost)).min();
        every.retain(|path| Some(cost_of(path.length(), rules.cost)) == least);
        assert_eq!(shortest_paths(&maze, &options).collect::<Vec<_>>(), every, "{rules:?}");
        assert_eq!(
            count_shortest_paths(&maze, &options).unwrap().to_u128(),
            Some(every.len() as u128)
        );
    }
    crate::testing::assert_ran(&["look from the goals"]);
}

#[test]
fn counts_agree_with_lists_on_larger_mazes() {
    const MOST: usize = 5000;
    let (mut dice, mut compared) = (Dice::new(2), 0);
    for _ in 0..300 {
        let (maze, options) = (dice.maze(8, 14), dice.rules().options());
        let listed = paths(&maze, &options).take(MOST).count();
        if listed < MOST {
            assert_eq!(count_paths(&maze, &options).unwrap().to_u128(), Some(listed as u128));
            compared += 1;
        }
    }
    assert!(compared > 100);
}

#[test]
fn empty_squares_give_oeis_a007764() {
    let known = "1 2 12 184 8512 1262816 575780564 789360053252 3266598486981642 \
                 41044208702632496804 1568758030464750013214100";
    for (side, want) in (1..).zip(known.split(' ')) {
        for threads in [1, 3] {
            let options = SearchOptions::new().threads(threads.try_into().unwrap());
            assert_eq!(count_paths(&empty(side, side), &options).unwrap().to_string(), want);
        }
    }
}

#[test]
fn counts_grow_past_any_fixed_width() {
    // Each column of a ladder but the last has a rung to take or leave.
    let want = num_bigint::BigUint::from(2u8).pow(999);
    assert_eq!(
        count_paths(&empty(2, 1000), &SearchOptions::new()).unwrap().to_string(),
        want.to_string()
    );
}

#[test]
fn a_count_that_cannot_fit_says_so() {
    let options = SearchOptions::new().memory_limit(1 << 20);
    assert_eq!(
        count_paths(&empty(20, 20), &options),
        Err(CountError::OutOfMemory { limit: 1 << 20 })
    );
    assert_eq!(count_paths(&empty(100, 100), &SearchOptions::new()), Err(CountError::TooWide));
    assert!(count_shortest_paths(&empty(100, 100), &options).is_ok());
}

#[test]
fn listing_does_not_wander_in_rooms_that_lead_nowhere() {
    // Plain backtracking would never leave the room below the corridor.
    let grid = Grid::from_fn(60, 60, |p| p.row != 2 || p.col == 5);
    let maze = Maze::new(grid, Point::new(0, 0), [Point::new(0, 12)]).unwrap();
    let options = SearchOptions::new().order(crate::Order::List(vec![Direction::South]));
    assert_eq!(
        Some(paths(&maze, &options).count() as u128),
        count_paths(&maze, &options).unwrap().to_u128()
    );
}
