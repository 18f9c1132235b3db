//! Lists and counts against brute force.

use super::*;
use crate::base::Point;
use crate::generate::Dice;
use crate::maze::{Direction, Maze, Movement, Path, Steps};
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
