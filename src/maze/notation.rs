//! How the user writes points: the one place that knows of `--xy` and `--one-based`.

use super::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    pub xy: bool,
    pub one_based: bool,
}

impl Notation {
    /// That of Moving AI scenarios.
    pub const XY: Self = Self { xy: true, one_based: false };

    /// The likeliest first.
    pub const ALL: [Self; 4] = [
        Self { xy: false, one_based: false },
        Self::XY,
        Self { xy: false, one_based: true },
        Self { xy: true, one_based: true },
    ];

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
