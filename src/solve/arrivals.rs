//! Finding the way back from a goal, for the searches that keep no stack.

use crate::base::{Cell, memory};
use crate::maze::{Board, Direction, Steps};

/// The direction by which each cell was entered, in half a byte. A cell that has not been set reads
/// as north.
pub struct Arrivals(Vec<u8>);

impl Arrivals {
    pub fn new(board: &Board) -> Self {
        let nibbles = memory::zeroed(board.open().len() / 2);
        Self(nibbles)
    }

    /// Sets a cell's direction, which must not have been set before.
    #[inline(always)]
    pub fn set(&mut self, cell: Cell, direction: Direction) {
        self.0[cell.0 / 2] |= (direction as u8) << (cell.0 % 2 * 4);
    }

    #[inline(always)]
    pub fn replace(&mut self, cell: Cell, direction: Direction) {
        self.0[cell.0 / 2] &= 0xF0 >> (cell.0 % 2 * 4);
        self.set(cell, direction);
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Direction {
        Direction::from_index(usize::from(self.0[cell.0 / 2] >> (cell.0 % 2 * 4)))
    }

    pub fn steps(&self, board: &Board, start: Cell, goal: Cell) -> Steps {
        let mut steps = Steps::default();
        retrace(board, start, goal, &mut steps, |cell, _| self.get(cell));
        steps
    }
}

/// Appends the steps from `start` to `goal`. `arrival` is asked, from the goal backwards, how a
/// cell was entered, and is told how it was left so that it can prefer a straight line.
#[inline(always)]
pub fn retrace(
    board: &Board,
    start: Cell,
    goal: Cell,
    steps: &mut Steps,
    mut arrival: impl FnMut(Cell, Direction) -> Direction,
) {
    let mut backwards = Steps::default();
    let mut cell = goal;
    let mut direction = Direction::South;
    while cell != start {
        direction = arrival(cell, direction);
        backwards.push(direction);
        cell = board.step(cell, direction.opposite());
    }
    steps.extend_last_first(&backwards);
}
