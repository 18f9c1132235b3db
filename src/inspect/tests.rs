//! The explanation of a blocked maze against brute force.

use super::*;
use crate::base::Point;
use crate::generate::Dice;
use crate::maze::{Grid, Maze, Wall};
use crate::solve::{Algorithm, Task};
use crate::testing::least_costs;

#[test]
fn the_walls_open_a_way_and_no_fewer_would() {
    let (mut dice, mut tried) = (Dice::new(1), 0);
    while tried < 300 {
        let (rules, (rows, cols)) = (dice.rules(), (1 + dice.below(4), 2 + dice.below(4)));
        let mut points: Vec<_> =
            (0..rows * cols).map(|at| Point::new(at / cols, at % cols)).collect();
        let ends = [(); 3].map(|()| dice.pick(&points));
        let grid = Grid::from_fn(rows, cols, |point| ends.contains(&point) || dice.chance(0.35));
        let maze = Maze::new(grid, ends[0], ends[1..].to_vec()).unwrap();
        let task = Task::new(&maze, &rules.options());
        let outcome = task.solve(Algorithm::DepthFirst);
        if outcome.path.is_some() {
            continue;
        }
        tried += 1;
        let reachable = outcome.visited(&task.board);
        let obstacle = Obstacle::of(&task, &reachable, maze.goals());

        let opens_a_way = |removed: &dyn Fn(Point) -> bool| {
            let grid = Grid::from_fn(rows, cols, |p| maze.grid().is_open(p) || removed(p));
            let reached = least_costs(&grid, rules.movement, rules.cost, maze.start());
            maze.goals().iter().any(|goal| reached.contains_key(goal))
        };
        assert!(opens_a_way(&|point| obstacle.walls.contains(&Wall::Cell(point))));
        points.retain(|&point| !maze.grid().is_open(point));
        let is_one_fewer = |set: &u32| set.count_ones() as usize == obstacle.walls.len() - 1;
        for set in (0..1 << points.len()).filter(is_one_fewer) {
            let is_in_set = |point| points.binary_search(&point).is_ok_and(|at| set >> at & 1 == 1);
            assert!(!opens_a_way(&is_in_set));
        }

        let to_goal =
            |point: &Point| ends[1..].iter().map(|&goal| point.squared_distance(goal)).min();
        let nearest = reachable.ones().map(|cell| task.board.point(cell)).min_by_key(to_goal);
        assert_eq!(nearest, Some(obstacle.nearest));
    }
}

#[test]
fn a_way_between_rooms_breaks_doors_and_never_posts() {
    let art = "+-+-+-+\n|S| | |\n+-+ +-+\n| | |G|\n+-+-+-+";
    let maze: Maze = art.parse().unwrap();
    let between = |[a, b, c, d]: [usize; 4]| Wall::Between(Point::new(a, b), Point::new(c, d));
    let walls = breach::fewest_walls(&Task::new(&maze, &crate::SearchOptions::new()));
    assert_eq!(walls, [[0, 0, 0, 1], [1, 1, 1, 2]].map(between));
}
