//! How a search ended: its path, and the cells that it visited.

use super::fast::RoomTable;
use super::{Task, flood};
use crate::base::{Bits, Cell, Point, StripSpot};
use crate::maze::{Board, Grid, Kind, Path, Steps, Strips};

/// A key that can't be reached, and so stands in the way of every walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blocker {
    /// Its letter.
    pub key: char,
    /// Where it lies.
    pub at: Point,
    /// Whether its door can be reached.
    pub shuts_a_door: bool,
}

#[derive(Default)]
pub struct Outcome {
    pub path: Option<Path>,
    /// The cells that were taken from a stack or a queue, if the search has one.
    pub expanded: Option<usize>,
    /// Whether the search stopped early, so that there may be a path after all.
    pub has_given_up: bool,
    pub blocker: Option<Blocker>,
    unvisited: Unvisited,
}

/// The cells that a search never reached, in the layout that it used.
enum Unvisited {
    Rows(Bits),
    Strips(Strips),
    Rooms(RoomTable),
    /// The search ran on this grid, which is the maze turned to the left.
    Sideways(Box<(Grid, Outcome)>),
    /// Nothing kept count, but only the cells of the path were looked at.
    OffPath,
    /// Nothing kept count, but the search has covered all that this start can reach.
    Beyond(Point),
}

impl Default for Unvisited {
    fn default() -> Self {
        Self::Rows(Bits::default())
    }
}

impl Outcome {
    pub fn new(task: &Task, found: Option<(Cell, Steps)>, unvisited: Bits) -> Self {
        Self::of_walk(found.map(|(goal, steps)| task.path(goal, steps)), unvisited)
    }

    pub fn of_walk(path: Option<Path>, unvisited: Bits) -> Self {
        Self { path, unvisited: Unvisited::Rows(unvisited), ..Self::default() }
    }

    pub fn from_index(start: Point, path: Option<Path>) -> Self {
        let unvisited = if path.is_some() { Unvisited::OffPath } else { Unvisited::Beyond(start) };
        Self { path, unvisited, ..Self::default() }
    }

    /// For a search that has been everywhere.
    pub(super) fn after_tour(path: Path) -> Self {
        Self { unvisited: Unvisited::Beyond(path.start()), path: Some(path), ..Self::default() }
    }

    pub fn blocked_by(self, blocker: Option<Blocker>) -> Self {
        Self { blocker, ..self }
    }

    pub(super) fn in_strips(
        task: &Task,
        found: Option<(StripSpot, Steps)>,
        unvisited: Strips,
    ) -> Self {
        let cell = |spot| task.board.cell(unvisited.point(spot));
        let path = found.map(|(goal, steps)| task.path(cell(goal), steps));
        Self { path, unvisited: Unvisited::Strips(unvisited), ..Self::default() }
    }

    pub(super) fn in_rooms(path: Option<Path>, rooms: RoomTable) -> Self {
        Self { path, unvisited: Unvisited::Rooms(rooms), ..Self::default() }
    }

    pub(super) fn sideways(path: Option<Path>, turned: Grid, outcome: Self) -> Self {
        Self { path, unvisited: Unvisited::Sideways((turned, outcome).into()), ..Self::default() }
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
            Unvisited::OffPath | Unvisited::Beyond(_) => return self.visited(board).count_ones(),
            Unvisited::Strips(strips) => strips.count_ones(),
            Unvisited::Rooms(rooms) => return rooms.visited_count(board.grid()),
            Unvisited::Sideways(search) => {
                let (grid, outcome) = &**search;
                return outcome.visited_count(&Board::new(grid, board.movement()));
            }
        };
        board.grid().open_count() - unvisited
    }

    pub fn visited(&self, board: &Board) -> Bits {
        let mut mask = board.cells();
        match &self.unvisited {
            Unvisited::Sideways(search) => {
                let (grid, outcome) = &**search;
                let turned = Board::new(grid, board.movement());
                mask = mask.blank();
                for cell in outcome.visited(&turned).ones() {
                    mask.set(board.cell(grid.turned_back(turned.point(cell))));
                }
            }
            Unvisited::OffPath => {
                mask = mask.blank();
                self.path.iter().flat_map(Path::points).for_each(|it| mask.set(board.cell(it)));
            }
            &Unvisited::Beyond(start) => {
                let mut visited = mask.blank();
                flood(board, &mut mask, board.cell(start), |it| visited.set(it));
                return visited;
            }
            Unvisited::Rows(bits) => mask.flip_all(bits),
            Unvisited::Rooms(rooms) => mask = rooms.visited(board.grid().raster()),
            Unvisited::Strips(strips) => strips.flip_in(&mut mask, board.grid().raster()),
        }
        if board.kind() == Kind::Rooms {
            // A line maze may have been searched as a grid of cells, and its doors don't count.
            mask.keep_only(&board.cells());
        }
        mask
    }
}
