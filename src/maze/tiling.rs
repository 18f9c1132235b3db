//! A layout for a value a point, in squares of 16 by 16.
//!
//! Row by row, a front that crosses a wide grid touches a page of memory in every row, and along
//! a diagonal they may all fall in one set of the cache.

use crate::base::Point;

#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    /// How many values one row of tiles holds.
    band: usize,
}

impl Tiling {
    pub const SIDE: usize = 16;

    pub fn new(cols: usize) -> Self {
        Self { band: cols.next_multiple_of(Self::SIDE) * Self::SIDE }
    }

    /// How many values it takes to hold `rows` rows.
    pub fn len(self, rows: usize) -> usize {
        rows.div_ceil(Self::SIDE) * self.band
    }

    pub fn index(self, Point { row, col }: Point) -> usize {
        row / 16 * self.band + col / 16 * 256 + row % 16 * 16 + col % 16
    }

    /// The index at which each tile's part of a row begins.
    #[inline(always)]
    pub fn pieces(self, row: usize) -> impl Iterator<Item = usize> {
        let first = self.index(Point::new(row, 0));
        (first..first + self.band).step_by(256)
    }
}
