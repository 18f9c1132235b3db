//! The tuned searches against their textbook twins.

use std::collections::BTreeSet;

use super::fast::{bucket_astar, hadlock, jumping, lee, moore};
use super::{Event, *};
use crate::base::{Point, Threads};
use crate::generate::Dice;
use crate::maze::{Cost, Direction, Grid, Kind, Maze, Path};
use crate::testing::{Rules, assert_ran, cost_of, least_costs};

/// The path and the visited points, by the definition.
fn textbook_dfs(maze: &Maze, rules: &Rules) -> (Vec<Point>, BTreeSet<Point>) {
    let mut stack = vec![(maze.start(), Direction::North)];
    let mut visited = BTreeSet::from([maze.start()]);
    while let Some(&(here, heading)) = stack.last().filter(|top| !maze.goals().contains(&top.0)) {
        let choices = rules.choices(maze.grid(), here, heading);
        match choices.into_iter().find(|&to| visited.insert(here.step(to))) {
            Some(to) => stack.push((here.step(to), to)),
            None => _ = stack.pop(),
        }
    }
    (stack.into_iter().map(|(point, _)| point).collect(), visited)
}

fn assert_dfs_is_textbook(maze: &Maze, rules: &Rules) {
    let task = Task::new(maze, &rules.options());
    let (want_path, want_visited) = textbook_dfs(maze, rules);
    let outcome = task.solve(Algorithm::DepthFirst);
    assert_eq!(outcome.visited_count(&task.board), want_visited.len(), "{rules:?}");
    assert!(
        outcome.visited(&task.board).ones().map(|cell| task.board.point(cell)).eq(want_visited)
    );
    assert!(outcome.path.iter().flat_map(Path::points).eq(want_path), "{rules:?}");
}

#[test]
fn strips_hold_the_open_cells_across_bands_and_shares() {
    let is_open = |p: Point| (p.row * 31 + p.col * 17 + p.row * p.col) % 7 < 4;
    for (rows, cols) in [(1, 16), (64, 64), (65, 65), (130, 8300)] {
        let grid = Grid::from_fn(rows, cols, is_open);
        let raster = grid.raster();
        let strips = crate::maze::Strips::of_open(raster, Threads::default());
        assert_eq!(strips.count_ones(), raster.open().count_ones(), "{rows}×{cols}");
        for point in (0..rows * cols).map(|index| Point::new(index / cols, index % cols)) {
            assert_eq!(strips.get(strips.spot(point)), is_open(point), "{point:?}");
        }
    }
}

#[test]
fn the_open_cells_of_a_column_are_counted_at_every_width() {
    let mut dice = Dice::new(9);
    for _ in 0..200 {
        let grid = dice.grid(70, 70);
        let raster = grid.raster();
        let col = dice.below(raster.width());
        assert_eq!(raster.open_in_col(col), raster.open_rows(col).count());
    }
}

#[test]
fn depth_first_is_the_textbook_search() {
    let mut dice = Dice::new(1);
    for _ in 0..3000 {
        assert_dfs_is_textbook(&dice.maze(40, 200), &dice.rules());
    }
    assert_ran(&[
        "depth-first",
        "through doors",
        "back to a fork",
        "whole words",
        "depth-first in eight",
        "like steps",
        "along a row",
        "along a column",
        "across strips",
        "recall forks",
        "rooms as cells",
    ]);
}

#[test]
fn a_tall_narrow_maze_is_searched_on_its_side() {
    let mut dice = Dice::new(6);
    for _ in 0..600 {
        let (maze, rules) = (dice.maze(150, 14), dice.rules());
        assert_dfs_is_textbook(&maze, &rules);
        let task = Task::new(&maze, &rules.options());
        let costs = crate::maze::StepCosts::exact(task.board.movement(), task.cost);
        let [fast, plain] =
            [Algorithm::Shortest, Algorithm::Dijkstra].map(|it| task.solve(it).path);
        assert_eq!(
            fast.as_ref().map(|it| costs.of(it.length())),
            plain.map(|it| costs.of(it.length()))
        );
        assert!(fast.iter().flat_map(Path::points).all(|point| maze.grid().is_open(point)));
    }
    assert_ran(&["sideways"]);
}

/// A perfect maze with a few cells flipped, which may make gaps, loops, closed parts or open posts.
fn nearly_perfect(dice: &mut Dice) -> Maze {
    let [rows, cols] = [1 + dice.below(12), 8 + dice.below(70)];
    let (height, width) = (2 * rows + 1, 2 * cols + 1);
    let mut doors = BTreeSet::new();
    let mut sets = crate::base::DisjointSets::new(rows * cols);
    while doors.len() + 1 < rows * cols {
        let room = Point::new(dice.below(rows), dice.below(cols));
        let next = room.step(dice.pick(&[Direction::East, Direction::South]));
        if next.row < rows && next.col < cols {
            let [a, b] = [room, next].map(|it| it.index(cols) as crate::base::Node);
            if sets.find(a) != sets.find(b) {
                sets.unite(a, b);
                doors.insert(Point::new(room.row + next.row + 1, room.col + next.col + 1));
            }
        }
    }
    let mut flipped = vec![
        Point::new(dice.pick(&[0, height - 1]), 1 + 2 * dice.below(cols)),
        Point::new(1 + 2 * dice.below(rows), dice.pick(&[0, width - 1])),
    ];
    let mut ends = flipped.clone();
    for _ in 0..dice.below(4) {
        flipped.push(Point::new(dice.below(height), dice.below(width)));
    }
    let is_carved = |it: Point| it.row % 2 == 1 && it.col % 2 == 1 || doors.contains(&it);
    let grid = Grid::from_fn(height, width, |it| is_carved(it) != flipped.contains(&it));
    let open = crate::testing::open_points(&grid);
    ends.extend((0..4).map(|_| dice.pick(&open)));
    Maze::new(grid, dice.pick(&ends), [dice.pick(&ends)]).unwrap()
}

#[test]
fn a_perfect_maze_is_searched_room_by_room() {
    let mut dice = Dice::new(8);
    for _ in 0..2000 {
        let maze = nearly_perfect(&mut dice);
        let rules = std::iter::repeat_with(|| dice.rules());
        let rules = { rules }.find(|it| it.movement == crate::Movement::Four).unwrap();
        assert_dfs_is_textbook(&maze, &rules);
        let task = Task::new(&maze, &rules.options());
        let [fast, plain] = [Algorithm::Shortest, Algorithm::BreadthFirst].map(|it| task.solve(it));
        assert_eq!(fast.path.as_ref().map(Path::steps), plain.path.as_ref().map(Path::steps));
        match &fast.path {
            Some(path) => rules.assert_solves(&maze, path),
            None => assert_eq!(fast.visited(&task.board), plain.visited(&task.board)),
        }
    }
    assert_ran(&["room by room", "a loop among rooms", "Euler tour", "a loop in the tour"]);
}

#[test]
fn depth_first_backtracks_past_forgotten_forks() {
    // In these rooms nearly every cell is a fork, far more than are remembered.
    let grid = Grid::from_fn(900, 200, |p| p.row != 1 || p.col == 5);
    let maze = Maze::new(grid, Point::new(899, 199), [Point::new(0, 0)]).unwrap();
    let rules =
        Rules { movement: crate::Movement::Four, cost: Cost::Steps, order: crate::Order::Ahead };
    assert_dfs_is_textbook(&maze, &rules);
    let walled_off = Grid::from_fn(6000, 20, |p| p.row != 1);
    assert_dfs_is_textbook(
        &Maze::new(walled_off, Point::new(5, 5), [Point::new(0, 0)]).unwrap(),
        &rules,
    );
    assert_ran(&["forget forks"]);
}

#[test]
fn the_events_of_a_depth_first_search_replay_to_its_path() {
    let mut dice = Dice::new(2);
    for _ in 0..200 {
        let (maze, options) = (dice.maze(12, 70), dice.rules().options());
        let mut stack = Vec::new();
        let mut replay = |event| {
            match event {
                Event::Push(point) => stack.push(point),
                Event::Pop(point) | Event::Fill(point) => assert_eq!(stack.pop(), Some(point)),
            }
            std::ops::ControlFlow::Continue(())
        };
        Task::new(&maze, &options)
            .watch(Algorithm::DepthFirst, &mut Observer(Some(&mut replay)))
            .unwrap();
        assert!(solve(&maze, &options).iter().flat_map(Path::points).eq(stack));
    }
}

#[test]
fn a_recording_gives_back_the_events_that_were_watched() {
    let mut dice = Dice::new(5);
    for algorithm in [Algorithm::DepthFirst, Algorithm::AStar, Algorithm::DeadEnd].repeat(20) {
        let (maze, mut watched) = (dice.maze(40, 200), Vec::new());
        let solver =
            Solver::new(SearchOptions::new().algorithm(algorithm)).detail(Detail::Recording);
        let solution = solver.watch(&maze, &mut |event| {
            watched.push(event);
            std::ops::ControlFlow::Continue(())
        });
        assert!(solution.unwrap().recording.unwrap().events().eq(watched));
    }
}

#[test]
fn every_shortest_method_agrees_with_dijkstra() {
    let mut dice = Dice::new(3);
    for _ in 0..1200 {
        let (maze, mut rules) = (dice.maze(40, 200), dice.rules());
        let mut methods: Vec<fn(&Task) -> Outcome> = vec![
            fast::shortest,
            |task| bucket_astar::search(task, true, usize::MAX).unwrap(),
            |task| task.solve(Algorithm::AStar),
            |task| task.solve(Algorithm::Dijkstra),
        ];
        if rules.options().board(maze.grid()).is_plain() {
            methods.push(lee::search);
            methods.extend((maze.goals().len() == 1).then_some::<fn(&Task) -> Outcome>(|task| {
                hadlock::search(task, task.goals.cells()[0])
            }));
        }
        if dice.chance(0.3) {
            rules.cost = Cost::Steps;
            if rules.options().board(maze.grid()).kind() == Kind::Diagonal {
                methods.push(moore::search);
            }
            methods.push(|task| task.solve(Algorithm::BreadthFirst));
        }
        let costs = least_costs(maze.grid(), rules.movement, rules.cost, maze.start());
        let want = maze.goals().iter().filter_map(|goal| costs.get(goal).copied()).min();
        let task = Task::new(&maze, &rules.options());
        for (index, method) in methods.iter().enumerate() {
            let outcome = method(&task);
            let cost = outcome.path.as_ref().map(|path| cost_of(path.length(), rules.cost));
            assert_eq!(cost, want, "{index} {rules:?}");
            match &outcome.path {
                Some(path) => rules.assert_solves(&maze, path),
                None => assert_eq!(outcome.visited_count(&task.board), costs.len()),
            }
        }
    }
    assert_ran(&[
        "in sight",
        "Hadlock",
        "sweep seeds",
        "Lee",
        "Lee through doors",
        "Lee along a row",
        "bucket A*",
        "sweep buckets",
        "Moore",
        "Moore along a corridor",
        "met on the way out",
        "met on the way back",
        "rooms as cells",
    ]);
}

#[test]
fn a_floor_plan_is_crossed_by_jump_points() {
    const ROOM: usize = 24;
    let mut dice = Dice::new(7);
    for movement in crate::testing::MOVEMENTS[1..].repeat(30) {
        let doors: Vec<_> = (0..32).map(|_| dice.below(ROOM + 8)).collect();
        let is_wall = |across: usize, along: usize, side: usize| {
            let door = doors[(across / ROOM * 4 + along / ROOM) * 2 + side];
            across.is_multiple_of(ROOM) && !(door..door + 3).contains(&(along % ROOM))
        };
        let grid = Grid::from_fn(4 * ROOM, 4 * ROOM, |Point { row, col }| {
            !is_wall(row, col, 0) && !is_wall(col, row, 1)
        });
        let goal = Point::new(4 * ROOM - 1 - dice.below(20), 4 * ROOM - 1);
        let maze = Maze::new(grid, Point::new(1, 1 + dice.below(20)), [goal]).unwrap();
        let rules = Rules { movement, cost: Cost::Distance, order: crate::Order::Ahead };
        let task = Task::new(&maze, &rules.options());
        let (outcome, costs) =
            (fast::shortest(&task), least_costs(maze.grid(), movement, rules.cost, maze.start()));
        let cost = outcome.path.as_ref().map(|path| cost_of(path.length(), rules.cost));
        assert_eq!(cost, costs.get(&goal).copied());
        match &outcome.path {
            Some(path) => {
                rules.assert_solves(&maze, path);
                assert!(outcome.visited_count(&task.board) > path.points().count());
            }
            None => assert_eq!(outcome.visited_count(&task.board), costs.len()),
        }
    }
    assert_ran(&["one jump point search"]);
}

#[test]
fn jump_points_give_up_between_jagged_walls() {
    let goal = Point::new(199, 199);
    let is_tooth = |Point { row, col }| (row == 1 || row == 196) && col % 3 == 0;
    let grid = Grid::from_fn(200, 200, |it| !is_tooth(it) && it.row != 198);
    let maze = Maze::new(grid, Point::new(100, 100), [goal]).unwrap();
    let options = SearchOptions::new().diagonals(true).cost(Cost::Distance);
    let task = Task::new(&maze, &options);
    assert!(jumping::search(&task, task.board.cell(goal)).is_none());
    assert_ran(&["too many jumps"]);
    assert_eq!(fast::shortest(&task).visited_count(&task.board), 198 * 200 - 2 * 67);
}

#[test]
fn a_straight_line_is_the_answer_where_it_is_shortest() {
    let options =
        SearchOptions::new().algorithm(Algorithm::Shortest).movement(crate::testing::MOVEMENTS[1]);
    let middle = Point::new(20, 20);
    for direction in Direction::ALL {
        let goal = (0..9).fold(middle, |point, _| point.step(direction));
        let maze = Maze::new(Grid::from_fn(41, 41, |_| true), middle, [goal]).unwrap();
        assert!(solve(&maze, &options).unwrap().moves().eq([direction; 9]));
    }
}

#[test]
fn the_classroom_searches_keep_their_promises() {
    let mut dice = Dice::new(4);
    for _ in 0..400 {
        let (maze, rules) = (dice.maze(12, 12), dice.rules());
        let task = Task::new(&maze, &rules.options());
        let cost = |path: &Path| cost_of(path.length(), rules.cost);
        let least = task.solve(Algorithm::Shortest).path.as_ref().map(cost);
        assert_eq!(task.solve(Algorithm::DeadEnd).path.as_ref().map(cost), least);
        for algorithm in
            [Algorithm::Greedy, Algorithm::Tremaux, Algorithm::LeftHand, Algorithm::RightHand]
        {
            let outcome = task.solve(algorithm);
            let may_give_up = matches!(algorithm, Algorithm::LeftHand | Algorithm::RightHand);
            assert_eq!(outcome.has_given_up, may_give_up && outcome.path.is_none());
            assert!(may_give_up || outcome.path.is_some() == least.is_some());
            let Some(walk) = outcome.path else { continue };
            rules.assert_solves(&maze, &walk);
            let mut passages: Vec<_> = walk
                .points()
                .zip(walk.points().skip(1))
                .map(|(a, b)| (a.min(b), a.max(b)))
                .collect();
            passages.sort_unstable();
            assert!(passages.windows(3).all(|three| three[0] != three[2]), "{algorithm:?}");
        }
    }
}
