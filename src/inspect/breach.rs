//! The fewest walls whose removal opens a way.
//!
//! A breadth-first search in which a step costs the wall that it breaks, if any. A diagonal step
//! that needs a side cell opened is no better than two straight steps through that cell, so
//! diagonals are taken only where the corner rule already lets them pass.

use std::collections::VecDeque;

use crate::maze::{Board, Cell, Direction, Directions, Point, Units};
use crate::solve::{Arrivals, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    Cell(Point),
    Between(Point, Point),
}

/// In the order in which the way passes them.
pub fn fewest_walls(task: &Task) -> Vec<Wall> {
    let board = &task.board;
    let (mut cell, arrivals) = break_through(task);
    let mut walls = Vec::new();
    while cell != task.start {
        let direction = arrivals.get(cell);
        cell = board.step(cell, direction.opposite());
        walls.extend(wall_ahead(board, cell, direction));
    }
    walls.reverse();
    walls
}

/// The goal that is reached first, and the way to it.
fn break_through(task: &Task) -> (Cell, Arrivals) {
    let board = &task.board;
    let (mut settled, mut arrivals) = (board.open().blank(), Arrivals::new(board));
    // At the present number of walls, and at one more.
    let mut queues = [VecDeque::from([(task.start, Direction::North)]), VecDeque::new()];
    loop {
        let Some((cell, arrival)) = queues[0].pop_front() else {
            queues.swap(0, 1);
            continue;
        };
        if settled.get(cell) {
            continue;
        }
        settled.set(cell);
        arrivals.set(cell, arrival);
        if task.goals.contains(cell) {
            return (cell, arrivals);
        }
        let (point, open) = (board.point(cell), board.ring(board.open(), cell));
        let passable =
            board.movement().allowed(open | !Directions::STRAIGHT) | Directions::STRAIGHT;
        for direction in passable.iter().filter(|&to| board.grid().contains(point.step(to))) {
            let next = board.step(cell, direction);
            if !settled.get(next) {
                let breaks_wall = wall_ahead(board, cell, direction).is_some();
                queues[usize::from(breaks_wall)].push_back((next, direction));
            }
        }
    }
}

fn wall_ahead(board: &Board, from: Cell, direction: Direction) -> Option<Wall> {
    let to = board.step(from, direction);
    match board.grid().units() {
        Units::Cells if !board.open().get(to) => Some(Wall::Cell(board.point(to))),
        Units::Rooms if !board.open().get(from.midpoint(to)) => {
            Some(Wall::Between(board.point(from), board.point(to)))
        }
        _ => None,
    }
}
