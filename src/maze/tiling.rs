//! A layout for a value a point, in squares of 16 by 16.
//!
//! Row by row, a front that crosses a wide grid touches a page of memory in every row, and along
//! a diagonal they may all fall in one set of the cache. A thin grid lies row by row all the same,
//! since it would leave most of each square empty.

use crate::base::Point;

#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    /// How far it is to the same place 16 rows down, 16 columns right, and one row down.
    band: usize,
    tile: usize,
    pitch: usize,
}

impl Tiling {
    pub const SIDE: usize = 16;
    const THINNEST: usize = 4 * Self::SIDE;

    pub fn new(rows: usize, cols: usize) -> Self {
        if rows.min(cols) < Self::THINNEST {
            return Self { band: Self::SIDE * cols, tile: Self::SIDE, pitch: cols };
        }
        let band = cols.next_multiple_of(Self::SIDE) * Self::SIDE;
        Self { band, tile: Self::SIDE * Self::SIDE, pitch: Self::SIDE }
    }

    /// How many values it takes to hold `rows` rows.
    pub fn len(self, rows: usize) -> usize {
        if self.tile == Self::SIDE {
            rows * self.pitch
        } else {
            rows.div_ceil(Self::SIDE) * self.band
        }
    }

    #[inline(always)]
    pub fn index(self, Point { row, col }: Point) -> usize {
        row / 16 * self.band + col / 16 * self.tile + row % 16 * self.pitch + col % 16
    }

    /// The index at which each 16 columns of a row begin, and so on past its end.
    #[inline(always)]
    pub fn pieces(self, row: usize) -> impl Iterator<Item = usize> {
        (self.index(Point::new(row, 0))..).step_by(self.tile)
    }
}
