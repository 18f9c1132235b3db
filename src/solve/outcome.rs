//! How a search ended: its path, and the cells that it visited.

use super::Task;
use crate::base::{Bits, Cell, StripSpot};
use crate::maze::{Board, Kind, Path, Steps, Strips};

#[derive(Default)]
pub struct Outcome {
    pub path: Option<Path>,
    /// The cells that were taken from a stack or a queue, if the search has one.
    pub expanded: Option<usize>,
    /// Whether the search stopped early, so that there may be a path after all.
    pub has_given_up: bool,
    unvisited: Unvisited,
}

/// The cells that a search never reached, in the layout that it used.
enum Unvisited {
    Rows(Bits),
    Strips(Strips),
}

impl Default for Unvisited {
    fn default() -> Self {
        Self::Rows(Bits::default())
    }
}

impl Outcome {
    pub fn new(task: &Task, found: Option<(Cell, Steps)>, unvisited: Bits) -> Self {
        let path = found.map(|(goal, steps)| task.path(goal, steps));
        Self { path, expanded: None, has_given_up: false, unvisited: Unvisited::Rows(unvisited) }
    }

    pub(super) fn in_strips(
        task: &Task,
        found: Option<(StripSpot, Steps)>,
        unvisited: Strips,
    ) -> Self {
        let cell = |spot| task.board.cell(unvisited.point(spot));
        let path = found.map(|(goal, steps)| task.path(cell(goal), steps));
        Self { path, expanded: None, has_given_up: false, unvisited: Unvisited::Strips(unvisited) }
    }

    pub fn expanding(self, cells: usize) -> Self {
        Self { expanded: Some(cells), ..self }
    }

    pub fn visited_count(&self, board: &Board) -> usize {
        let unvisited = match &self.unvisited {
            Unvisited::Rows(bits) => bits.count_ones(),
            Unvisited::Strips(_) if board.kind() == Kind::Rooms => {
                return self.visited(board).count_ones();
            }
            Unvisited::Strips(strips) => strips.count_ones(),
        };
        board.grid().open_count() - unvisited
    }

    pub fn visited(&self, board: &Board) -> Bits {
        let mut mask = board.cells();
        match &self.unvisited {
            Unvisited::Rows(bits) => mask.flip_all(bits),
            Unvisited::Strips(strips) => strips.flip_in(&mut mask, board.grid().raster()),
        }
        if board.kind() == Kind::Rooms {
            // A search among cells has been through the doors too.
            mask.keep_only(&board.cells());
        }
        mask
    }
}
