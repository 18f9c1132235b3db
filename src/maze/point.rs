//! Places in a maze, and how users write them.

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

    /// How many rows and columns lie between two points.
    #[inline(always)]
    pub(crate) fn gap(self, other: Self) -> (usize, usize) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }

    /// In a straight line.
    pub(crate) fn squared_distance(self, other: Self) -> u64 {
        let (rows, cols) = self.gap(other);
        (rows as u64).pow(2) + (cols as u64).pow(2)
    }
}

/// How the user writes points: the one place that knows of `--xy` and `--one-based`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notation {
    pub xy: bool,
    pub one_based: bool,
}

impl Notation {
    /// The two numbers in the order in which they are printed.
    #[inline]
    pub fn numbers(self, point: Point) -> [usize; 2] {
        let [row, col] = [point.row, point.col].map(|n| n.wrapping_add(self.one_based.into()));
        if self.xy { [col, row] } else { [row, col] }
    }

    /// The inverse of `numbers`. A 0 counted from 1 lies outside every grid.
    pub fn point(self, numbers: [usize; 2]) -> Point {
        let [first, second] = numbers.map(|n| n.wrapping_sub(self.one_based.into()));
        if self.xy { Point::new(second, first) } else { Point::new(first, second) }
    }

    /// As a flag takes it: `3,4`.
    pub fn show(self, point: Point) -> String {
        let [first, second] = self.numbers(point).map(|n| n as isize);
        format!("{first},{second}")
    }

    /// What stands for a point in a hint.
    pub fn placeholder(self) -> &'static str {
        if self.xy { "X,Y" } else { "ROW,COL" }
    }
}
