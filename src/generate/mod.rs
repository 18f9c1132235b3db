//! Makes perfect mazes. A seed gives the same maze on every machine and in every release, so
//! no generator may ever change the order or the use of its random draws.

mod backtracker;
mod braid;
mod dice;
mod division;
mod eller;
mod kruskal;
mod options;
mod prim;
mod rooms;
mod size;
mod wilson;

pub use dice::Dice;
pub use eller::eller_rows;
pub use options::{GenerateOptions, generate};
use rooms::Rooms;
pub use size::Size;

use crate::maze::Raster;

/// A way to carve a perfect maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Generator {
    /// Long winding corridors.
    #[default]
    Backtracker,
    /// Many short dead ends.
    Kruskal,
    /// Paths that fan out from one room.
    Prim,
    /// Every maze equally likely.
    Wilson,
    /// Made a row at a time, in little memory.
    Eller,
    /// Long straight walls.
    Division,
}

impl Generator {
    /// A walled lattice, with the share `braid` of its dead ends opened into loops.
    pub(crate) fn generate(self, size: Size, braid: f64, seed: u64) -> Raster {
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
