//! Keeps backtracking out of the parts that lead nowhere, as in Johnson's search for cycles.
//!
//! A cell from which no goal was found stays blocked until a cell next to its blocked region
//! leaves the path after a success; only that can open a way. A region that touches the path at
//! that one cell alone is a pocket, and stays blocked for good.

use crate::maze::{Bits, Cell, Directions};
use crate::solve::{Task, flood};

pub struct Pruning {
    free: Bits,
    on_path: Bits,
    blocked: Bits,
    /// So many cells of the path, from the start, have led to a goal.
    proven: usize,
}

impl Pruning {
    pub fn new(task: &Task) -> Self {
        let (free, mut on_path) = (task.unvisited(), task.board.open().blank());
        on_path.set(task.start);
        Self { blocked: free.blank(), free, on_path, proven: 0 }
    }

    #[inline]
    pub fn choices(&self, task: &Task, cell: Cell) -> Directions {
        task.board.exits_into(&self.free, cell)
    }

    #[inline]
    pub fn enter(&mut self, cell: Cell) {
        self.free.clear(cell);
        self.on_path.set(cell);
    }

    /// `cell` was `depth` steps from the start.
    #[inline]
    pub fn leave(&mut self, task: &Task, cell: Cell, depth: usize) {
        let board = &task.board;
        self.on_path.clear(cell);
        if self.proven <= depth && !task.goals.contains(cell) {
            return self.blocked.set(cell);
        }
        self.proven = depth;
        while let Some(direction) = board.exits_into(&self.blocked, cell).first() {
            let (entry, mut is_pocket) = (board.step(cell, direction), true);
            flood(board, &mut self.blocked, entry, |cell| {
                self.free.set(cell);
                is_pocket = is_pocket && board.exits_into(&self.on_path, cell).is_empty();
            });
            if is_pocket {
                flood(board, &mut self.free, entry, |_| {});
            }
        }
        self.free.set(cell);
    }
}
