//! How the user writes points: the one place that knows of `--xy`, `--one-based`, `--origin` and `--pixels`.

use super::{Picture, Placement};
use crate::base::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    pub xy: bool,
    pub one_based: bool,
    /// If rows count from the bottom, the last row; until the grid is read, 0.
    pub bottom_row: Option<usize>,
    /// If points are pixels, where the cells lie among them.
    pub pixels: Option<Placement>,
}

impl Notation {
    /// That of Moving AI scenarios.
    pub const XY: Self = Self::new(true, false);
    pub const PIXELS: Self = Self { pixels: Some(Placement::A_PIXEL_A_CELL), ..Self::XY };
    /// Each order and base, the likeliest first.
    pub const ALL: [Self; 4] =
        [Self::new(false, false), Self::XY, Self::new(false, true), Self::new(true, true)];

    pub const fn new(xy: bool, one_based: bool) -> Self {
        Self { xy, one_based, bottom_row: None, pixels: None }
    }

    /// For the points of a maze of so many rows, which may have come from `picture`.
    pub fn on(self, picture: Option<&Picture>, rows: usize) -> Self {
        let bottom_row = self.bottom_row.map(|_| rows.saturating_sub(1));
        Self {
            bottom_row,
            pixels: self.pixels.and(picture).map(|picture| picture.placement),
            ..self
        }
    }

    /// Between counting rows from the top and as the user does, either way.
    #[inline]
    pub fn flipped(self, point: Point) -> Point {
        Point::new(
            self.bottom_row.map_or(point.row, |last| last.wrapping_sub(point.row)),
            point.col,
        )
    }

    /// The two numbers in the order in which they are printed.
    #[inline]
    pub fn numbers(self, point: Point) -> [usize; 2] {
        let point = self.pixels.map_or(self.flipped(point), |placement| placement.middle(point));
        let [row, col] = [point.row, point.col].map(|n| n.wrapping_add(self.one_based.into()));
        if self.xy { [col, row] } else { [row, col] }
    }

    /// The inverse of `numbers`. A 0 counted from 1 lies outside every grid.
    pub fn point(self, numbers: [usize; 2]) -> Point {
        let [first, second] = numbers.map(|n| n.wrapping_sub(self.one_based.into()));
        let point = if self.xy { Point::new(second, first) } else { Point::new(first, second) };
        self.pixels.map_or(self.flipped(point), |placement| placement.cell(point))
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
