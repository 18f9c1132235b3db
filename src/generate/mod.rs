//! Makes perfect mazes. A seed gives the same maze on every machine and in every release, so
//! no generator may ever change the order or the use of its random draws.

//!
//! The generators know only `rooms`. A `lattice` is those of a grid, and a `plan` those of any of
//! the `shapes`, perhaps within a `mask`.

mod backtracker;
mod blueprint;
mod braid;
mod dice;
mod division;
mod eller;
mod kruskal;
mod lattice;
mod mask;
mod options;
mod plan;
mod prim;
mod rooms;
mod shapes;
mod size;
mod wilson;
mod worksheet;

pub use blueprint::{Blueprint, ShapeError};
pub use dice::Dice;
pub use eller::eller_rows;
use lattice::Lattice;
pub use mask::Mask;
pub use options::{GenerateOptions, generate};
use rooms::Rooms;
pub use shapes::Shape;
pub use size::Size;
pub use worksheet::{Passage, Worksheet};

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
    pub(crate) fn carve_lattice(self, size: Size, braid: f64, seed: u64) -> Lattice {
        let (mut lattice, mut dice) = (Lattice::walled(size), Dice::new(seed));
        match self {
            Self::Eller => eller::carve(&mut lattice, &mut dice),
            Self::Division => division::carve(&mut lattice, &mut dice),
            _ => {}
        }
        self.carve(&mut lattice, braid, &mut dice);
        lattice
    }

    /// Then opens the share `braid` of the dead ends into loops.
    fn carve(self, rooms: &mut impl Rooms, braid: f64, dice: &mut Dice) {
        match self {
            Self::Backtracker => backtracker::carve(rooms, dice),
            Self::Kruskal => kruskal::carve(rooms, dice),
            Self::Prim => prim::carve(rooms, dice),
            Self::Wilson => wilson::carve(rooms, dice),
            // These know only lattices, and have carved theirs by now.
            Self::Eller | Self::Division => {}
        }
        if braid > 0.0 {
            braid::open_loops(rooms, braid, dice);
        }
    }
}
