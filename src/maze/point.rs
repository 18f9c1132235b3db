//! Places in a maze.

use super::Direction;

/// A place, counted from 0 with row 0 at the top. Points sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Point {
    /// The point in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The neighbour. Past the top or left edge it wraps, to a point outside every grid.
    #[inline(always)]
    pub(crate) fn step(self, direction: Direction) -> Self {
        self.leap(direction, 1)
    }

    /// As `step`, so many times.
    #[inline(always)]
    pub(crate) fn leap(self, direction: Direction, steps: usize) -> Self {
        let (down, right) = direction.offset();
        let (down, right) = (down * steps as isize, right * steps as isize);
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// The cell of this room in a lattice of rooms and walls.
    #[inline(always)]
    pub(crate) fn in_lattice(self) -> Self {
        Self::new(2 * self.row + 1, 2 * self.col + 1)
    }

    /// How many rows and columns lie between two points.
    #[inline(always)]
    pub(crate) fn gap(self, other: Self) -> (usize, usize) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }

    /// The direction and the number of the steps to a point that lies straight or diagonally
    /// from this one; `None` for itself.
    #[inline(always)]
    pub(crate) fn run_to(self, other: Self) -> Option<(Direction, usize)> {
        let (rows, cols) = self.gap(other);
        Some((Direction::towards(self, other)?, rows.max(cols)))
    }

    /// In a straight line.
    pub(crate) fn squared_distance(self, other: Self) -> u64 {
        let (rows, cols) = self.gap(other);
        (rows as u64).pow(2) + (cols as u64).pow(2)
    }
}

/// A [`Point`] in half the space, which the limits allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SmallPoint {
    row: u32,
    col: u32,
}

impl From<Point> for SmallPoint {
    #[inline(always)]
    fn from(point: Point) -> Self {
        Self { row: point.row as u32, col: point.col as u32 }
    }
}

impl From<SmallPoint> for Point {
    #[inline(always)]
    fn from(small: SmallPoint) -> Self {
        Self::new(small.row as usize, small.col as usize)
    }
}
