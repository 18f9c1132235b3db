//! Makes perfect mazes. A seed gives the same maze on every machine and in every release, so
//! no generator may ever change the order or the use of its random draws.

mod backtracker;
mod braid;
mod dice;
mod division;
mod eller;
mod kruskal;
mod prim;
mod rooms;
mod wilson;

pub use dice::Dice;
pub use eller::Eller;
use rooms::Rooms;

use crate::maze::Raster;
use crate::maze::limits::{self, TooLarge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    Backtracker,
    Kruskal,
    Prim,
    Wilson,
    Eller,
    Division,
}

/// A number of rooms whose grid is within the limits.
#[derive(Clone, Copy)]
pub struct Size {
    rows: usize,
    cols: usize,
}

impl Size {
    /// Neither may be 0.
    pub fn new(rows: usize, cols: usize) -> Result<Self, TooLarge> {
        let cells = |rooms: usize| rooms.saturating_mul(2).saturating_add(1);
        limits::check_size(cells(rows), cells(cols)).map(|()| Self { rows, cols })
    }

    /// The height and the width of the grid.
    pub fn in_cells(self) -> (usize, usize) {
        (2 * self.rows + 1, 2 * self.cols + 1)
    }
}

impl Generator {
    /// A walled lattice, with the share `braid` of its dead ends opened into loops.
    pub fn generate(self, size: Size, braid: f64, seed: u64) -> Raster {
        let (mut rooms, mut dice) = (Rooms::walled(size), Dice::new(seed));
        match self {
            Self::Backtracker => backtracker::carve(&mut rooms, &mut dice),
            Self::Kruskal => kruskal::carve(&mut rooms, &mut dice),
            Self::Prim => prim::carve(&mut rooms, &mut dice),
            Self::Wilson => wilson::carve(&mut rooms, &mut dice),
            Self::Eller => eller::carve(&mut rooms, &mut dice),
            Self::Division => division::carve(&mut rooms, &mut dice),
        }
        if braid > 0.0 {
            braid::open_loops(&mut rooms, braid, &mut dice);
        }
        rooms.into_raster()
    }
}

#[cfg(test)]
mod tests;
