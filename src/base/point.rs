//! Places in a rectangle of cells or pixels.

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

    /// Its place in a list that holds a value for each point, row after row.
    #[inline(always)]
    pub(crate) fn index(self, cols: usize) -> usize {
        self.row * cols + self.col
    }

    /// How many rows and columns lie between two points.
    pub(crate) fn gap(self, other: Self) -> (usize, usize) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }

    /// Whether two points lie in one row, one column or one diagonal.
    pub(crate) fn is_in_line_with(self, other: Self) -> bool {
        let (rows, cols) = self.gap(other);
        rows == 0 || cols == 0 || rows == cols
    }

    /// The square of the distance in a straight line. It saturates, since somebody's answer may name
    /// a point that lies far outside any grid.
    pub(crate) fn squared_distance(self, other: Self) -> u64 {
        let (rows, cols) = self.gap(other);
        (rows as u64).saturating_pow(2).saturating_add((cols as u64).saturating_pow(2))
    }
}

/// A [`Point`] in half the space, for rows and columns below 2³².
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SmallPoint {
    row: u32,
    col: u32,
}

impl From<Point> for SmallPoint {
    fn from(point: Point) -> Self {
        Self { row: point.row as u32, col: point.col as u32 }
    }
}

impl From<SmallPoint> for Point {
    fn from(small: SmallPoint) -> Self {
        Self::new(small.row as usize, small.col as usize)
    }
}
