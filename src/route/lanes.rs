//! How far one can go in a straight line before a wall or an outer corner, a word at a time.

use crate::maze::Direction::{self, East, South, West};
use crate::maze::{Bits, Cell, Point, Raster};

/// Which corners end a lane.
#[derive(Clone, Copy, PartialEq)]
pub enum Stops {
    AllCorners,
    /// Only those whose wall has just been passed, where a path might turn around it.
    CornersPassed,
}

pub struct Lanes<'a> {
    raster: &'a Raster,
    transposed: Raster,
    /// The cells that a lane runs through, for each of [`Direction::STRAIGHT`]; north and south
    /// in the layout of `transposed`.
    clear: [Bits; 4],
}

impl<'a> Lanes<'a> {
    pub fn new(raster: &'a Raster, stops: Stops) -> Self {
        let transposed = raster.transposed();
        Self { raster, clear: clear_cells(raster, &transposed, stops), transposed }
    }

    pub fn stopping_at(self, stops: Stops) -> Self {
        Self { clear: clear_cells(self.raster, &self.transposed, stops), ..self }
    }

    /// How many clear cells lie straight ahead; it may stop counting at `enough`.
    #[inline(always)]
    pub fn clearance(&self, from: Point, direction: Direction, enough: usize) -> usize {
        let bits = &self.clear[direction as usize / 2];
        let at = match direction {
            East | West => self.raster.cell(from),
            _ => self.transposed.cell(Point::new(from.col, from.row)),
        };
        let mut count = 0;
        loop {
            let run = match direction {
                East | South => bits.window(at + 1 + count).trailing_ones(),
                _ => bits.window(at - 64 - count).leading_ones(),
            };
            count += run as usize;
            if run < 64 || count >= enough {
                return count;
            }
        }
    }
}

fn clear_cells(raster: &Raster, transposed: &Raster, stops: Stops) -> [Bits; 4] {
    [(transposed, 1), (raster, -1), (transposed, -1), (raster, 1)].map(|(raster, behind)| {
        let sides = if stops == Stops::AllCorners { &[-1, 1][..] } else { &[behind] };
        let mut clear = corners_beside(raster, sides);
        clear.flip_all(raster.open());
        clear
    })
}

/// The open cells with a wall diagonally next to them and open cells in between.
pub fn outer_corners(raster: &Raster) -> Bits {
    corners_beside(raster, &[-1, 1])
}

/// The outer corners whose wall lies in the column at one of these offsets.
fn corners_beside(raster: &Raster, sides: &[isize]) -> Bits {
    let (open, stride) = (raster.open(), raster.stride());
    let mut corners = open.blank();
    for at in raster.window_starts() {
        let on_side = |&side: &isize| {
            let in_row = |at: Cell| open.window(at) & !open.window(at.offset(side));
            open.window(at.offset(side)) & (in_row(at - stride) | in_row(at + stride))
        };
        let on_any_side = sides.iter().map(on_side).fold(0, |all, some| all | some);
        corners.flip_window(at, open.window(at) & on_any_side);
    }
    corners
}
