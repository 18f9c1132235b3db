//! How far one can go in a straight line before a wall or an outer corner, a word at a time.

use crate::maze::Direction::{self, East, South, West};
use crate::maze::{Bits, Board, Cell, Point, Raster};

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
    cuts_corners: bool,
    /// The cells that a lane runs through, for each of [`Direction::STRAIGHT`]; north and south
    /// in the layout of `transposed`.
    clear: [Bits; 4],
}

impl<'a> Lanes<'a> {
    pub fn new(board: &Board<'a>, stops: Stops) -> Self {
        let (raster, cuts_corners) = (board.grid().raster(), board.movement().cuts_corners());
        let transposed = raster.transposed();
        Self {
            raster,
            clear: clear_cells(raster, &transposed, stops, cuts_corners),
            transposed,
            cuts_corners,
        }
    }

    pub fn stopping_at(self, stops: Stops) -> Self {
        Self { clear: clear_cells(self.raster, &self.transposed, stops, self.cuts_corners), ..self }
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

fn clear_cells(
    raster: &Raster,
    transposed: &Raster,
    stops: Stops,
    cuts_corners: bool,
) -> [Bits; 4] {
    [(transposed, 1), (raster, -1), (transposed, -1), (raster, 1)].map(|(raster, behind)| {
        let sides = if stops == Stops::AllCorners { &[-1, 1][..] } else { &[behind] };
        let mut clear = corners_beside(raster, sides, cuts_corners);
        clear.flip_all(raster.open());
        clear
    })
}

/// The cells at which a taut path may turn round a wall.
pub fn outer_corners(board: &Board) -> Bits {
    corners_beside(board.grid().raster(), &[-1, 1], board.movement().cuts_corners())
}

/// The outer corners for one who comes along a row from the column at one of these offsets. If
/// both are given, also for one who comes along a column.
///
/// ```text
/// # .    A path that avoids corners turns     # .    One that cuts them turns
/// . X    when it is past the wall.            X      while it is beside it.
/// ```
fn corners_beside(raster: &Raster, sides: &[isize], cuts_corners: bool) -> Bits {
    let (open, stride) = (raster.open(), raster.stride());
    let mut corners = open.blank();
    for at in raster.window_starts() {
        let ends_at = |at: Cell, side: isize| open.window(at) & !open.window(at.offset(side));
        let on_side = |&side: &isize| {
            let [above, below] = [at - stride, at + stride];
            if !cuts_corners {
                return open.window(at.offset(side))
                    & (ends_at(above, side) | ends_at(below, side));
            }
            let in_row = ends_at(above.offset(-side), side) | ends_at(below.offset(-side), side);
            let in_column = !open.window(at.offset(side))
                & (open.window(above.offset(side)) | open.window(below.offset(side)));
            in_row | if sides.len() == 2 { in_column } else { 0 }
        };
        let on_any_side = sides.iter().map(on_side).fold(0, |all, some| all | some);
        corners.flip_window(at, open.window(at) & on_any_side);
    }
    corners
}
