//! The fewest walls whose removal opens a way.
//!
//! A breadth-first search in which a step costs the wall that it breaks, if any. A diagonal step
//! that needs a side cell opened is no better than two straight steps through that cell, so
//! diagonals are taken only where the corner rule already lets them pass.

use std::collections::VecDeque;

use crate::maze::{Board, Cell, Directions, Point, Units};
use crate::solve::{Arrivals, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    Cell(Point),
    Between(Point, Point),
}

/// In the order in which the way passes them.
pub fn fewest_walls(task: &Task) -> Vec<Wall> {
    // Among plain cells, the wall between two rooms is a cell like any other.
    let grid = task.board.grid();
    let cells = grid.clone().recast(Units::Cells);
    let board = Board::new(&cells, task.board.movement());
    let is_post =
        |point: Point| grid.units() == Units::Rooms && (point.row | point.col).is_multiple_of(2);
    let (mut cell, arrivals) =
        break_through(task, &board, |point| cells.contains(point) && !is_post(point));

    let mut walls = Vec::new();
    while cell != task.start {
        let (point, onward) = (board.point(cell), arrivals.get(cell));
        if !cells.is_open(point) {
            let [before, after] = [onward.opposite(), onward].map(|to| point.step(to));
            walls.push(match grid.units() {
                Units::Cells => Wall::Cell(point),
                Units::Rooms => Wall::Between(grid.to_units(before), grid.to_units(after)),
            });
        }
        cell = board.step(cell, onward.opposite());
    }
    walls.reverse();
    walls
}

/// The goal that is reached first, and the way to it.
fn break_through(
    task: &Task,
    board: &Board,
    may_enter: impl Fn(Point) -> bool,
) -> (Cell, Arrivals) {
    // A cell costs the same from every side, so the first way into it is a best one.
    let (mut reached, mut arrivals) = (board.open().blank(), Arrivals::new(board));
    reached.set(task.start);
    // At the present number of walls, and at one more. That may be half the cells, so each
    // takes only the 32 bits that the limits need.
    let mut queues = [VecDeque::from([task.start as u32]), VecDeque::new()];
    loop {
        let Some(cell) = queues[0].pop_front().map(|cell| cell as Cell) else {
            queues.swap(0, 1);
            continue;
        };
        if task.goals.contains(cell) {
            return (cell, arrivals);
        }
        let (point, open) = (board.point(cell), board.ring(board.open(), cell));
        let passable =
            board.movement().allowed(open | !Directions::STRAIGHT) | Directions::STRAIGHT;
        let fresh = passable & !board.ring(&reached, cell);
        for direction in fresh.iter().filter(|&to| may_enter(point.step(to))) {
            let next = board.step(cell, direction);
            reached.set(next);
            arrivals.set(next, direction);
            queues[usize::from(!open.contains(direction))].push_back(next as u32);
        }
    }
}
