//! The size of a maze that is to be made, and where its ends will be.

use crate::base::Point;
use crate::maze::limits::{self, TooLarge};

/// A number of rooms whose grid is within the limits.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub(super) rows: usize,
    pub(super) cols: usize,
}

impl Size {
    /// Neither `rows` nor `cols` may be 0.
    pub fn new(rows: usize, cols: usize) -> Result<Self, TooLarge> {
        let cells = |rooms: usize| rooms.saturating_mul(2).saturating_add(1);
        limits::check_size(cells(rows), cells(cols)).map(|()| Self { rows, cols })
    }

    /// The height and the width of the grid.
    pub fn in_cells(self) -> (usize, usize) {
        (2 * self.rows + 1, 2 * self.cols + 1)
    }

    /// The cells of the first room and the last.
    pub fn ends(self) -> [Point; 2] {
        [Point::default(), Point::new(self.rows - 1, self.cols - 1)].map(Point::in_lattice)
    }

    /// The cells of the outer wall above the first room and below the last.
    pub fn gaps(self) -> [Point; 2] {
        [Point::new(0, 1), Point::new(2 * self.rows, 2 * self.cols - 1)]
    }
}
