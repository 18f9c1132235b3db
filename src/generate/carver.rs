//! The choice of algorithm, which is the same for a grid and for a worksheet of any shape.

use super::{Dice, Lattice, Rooms, Size};
use super::{backtracker, braid, division, eller, kruskal, prim, wilson};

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
    /// The name of each, with a few words on what it makes.
    pub const NAMED: &[(&str, Self, &str)] = &[
        ("backtracker", Self::Backtracker, "Long winding corridors"),
        ("kruskal", Self::Kruskal, "Many short dead ends"),
        ("prim", Self::Prim, "Paths that fan out from one room"),
        ("wilson", Self::Wilson, "Every maze equally likely"),
        ("eller", Self::Eller, "A row at a time, in little memory"),
        ("division", Self::Division, "Long straight walls"),
    ];
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Carver {
    pub generator: Generator,
    /// The share of the dead ends that are opened into loops afterwards.
    pub braid: f64,
}

impl Carver {
    pub fn needs_lattice(self) -> bool {
        matches!(self.generator, Generator::Eller | Generator::Division)
    }

    pub fn carve_lattice(self, size: Size, seed: u64) -> Lattice {
        let mut lattice = Lattice::walled(size);
        let dice = &mut Dice::new(seed);
        match self.generator {
            Generator::Eller => eller::carve(&mut lattice, dice),
            Generator::Division => division::carve(&mut lattice, dice),
            _ => {}
        }
        self.carve(&mut lattice, dice);
        lattice
    }

    pub fn carve(self, rooms: &mut impl Rooms, dice: &mut Dice) {
        match self.generator {
            Generator::Backtracker => backtracker::carve(rooms, dice),
            Generator::Kruskal => kruskal::carve(rooms, dice),
            Generator::Prim => prim::carve(rooms, dice),
            Generator::Wilson => wilson::carve(rooms, dice),
            // These two know only lattices, and `carve_lattice` has run them already.
            Generator::Eller | Generator::Division => {}
        }
        if self.braid > 0.0 {
            braid::open_loops(rooms, self.braid.min(1.0), dice);
        }
    }
}
