//! Rectangles of pixels, and the classical operations on them.
//!
//! `imageproc` has them too, but brings a linear algebra library with it.

mod components;
mod filters;

use std::ops::{Index, IndexMut, Range};

pub use components::{Component, Components, Connectivity};
pub use filters::{UNIT, otsu};

use super::Point;

pub type Rgb = [u8; 3];

pub fn luma([r, g, b]: Rgb) -> u8 {
    ((299 * u32::from(r) + 587 * u32::from(g) + 114 * u32::from(b)) / 1000) as u8
}

/// A rectangle within a plane.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Area {
    pub fn first(&self) -> Point {
        Point::new(self.rows.start, self.cols.start)
    }

    pub fn middle(&self) -> Point {
        Point::new(self.rows.start + self.rows.len() / 2, self.cols.start + self.cols.len() / 2)
    }

    /// The length of the longer side.
    pub fn extent(&self) -> usize {
        self.rows.len().max(self.cols.len())
    }

    pub fn size(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    pub fn contains(&self, point: Point) -> bool {
        self.rows.contains(&point.row) && self.cols.contains(&point.col)
    }

    pub fn union(&self, other: &Self) -> Self {
        let join = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { rows: join(&self.rows, &other.rows), cols: join(&self.cols, &other.cols) }
    }

    /// The area with a margin added, as far as `bounds` allow.
    pub fn grown(&self, margin: usize, bounds: &Self) -> Self {
        let grow = |side: &Range<usize>, most: &Range<usize>| {
            side.start.saturating_sub(margin).max(most.start)..(side.end + margin).min(most.end)
        };
        Self { rows: grow(&self.rows, &bounds.rows), cols: grow(&self.cols, &bounds.cols) }
    }

    /// The points within `reach` of one, along both axes.
    pub fn around(point: Point, reach: usize, bounds: &Self) -> Self {
        Self { rows: point.row..point.row + 1, cols: point.col..point.col + 1 }.grown(reach, bounds)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let cols = self.cols.clone();
        self.rows.clone().flat_map(move |row| cols.clone().map(move |col| Point::new(row, col)))
    }
}

/// A value for each pixel, row by row.
#[derive(Clone)]
pub struct Plane<T> {
    width: usize,
    values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    /// `width` is not 0, and divides the number of values.
    pub fn new(width: usize, values: Vec<T>) -> Self {
        Self { width, values }
    }

    pub fn filled(height: usize, width: usize, value: T) -> Self {
        Self::new(width, vec![value; height * width])
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn whole(&self) -> Area {
        Area { rows: 0..self.height(), cols: 0..self.width }
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn row(&self, row: usize) -> &[T] {
        &self.values[row * self.width..][..self.width]
    }

    pub fn get(&self, point: Point) -> Option<T> {
        (point.col < self.width && point.row < self.height()).then(|| self[point])
    }

    pub fn map<U: Copy>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        Plane::new(self.width, self.values.iter().map(|&value| change(value)).collect())
    }

    /// Combines two planes of the same size, pixel by pixel.
    pub fn zip<U: Copy, V: Copy>(&self, other: &Plane<U>, join: impl Fn(T, U) -> V) -> Plane<V> {
        Plane::new(
            self.width,
            self.values.iter().zip(&other.values).map(|(&a, &b)| join(a, b)).collect(),
        )
    }

    pub fn crop(&self, area: &Area) -> Self {
        let rows: Vec<&[T]> =
            area.rows.clone().map(|row| &self.row(row)[area.cols.clone()]).collect();
        Self::new(area.cols.len(), rows.concat())
    }

    /// A copy with a margin of `value` all round.
    pub fn padded(&self, margin: usize, value: T) -> Self {
        let mut padded = Self::filled(self.height() + 2 * margin, self.width + 2 * margin, value);
        padded.paste(self, Point::new(margin, margin));
        padded
    }

    pub fn paste(&mut self, part: &Self, at: Point) {
        for row in 0..part.height() {
            self.values[(at.row + row) * self.width + at.col..][..part.width]
                .copy_from_slice(part.row(row));
        }
    }
}

impl Plane<bool> {
    pub fn count(&self) -> usize {
        self.values.iter().filter(|&&is_set| is_set).count()
    }
}

impl<T> Index<Point> for Plane<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, point: Point) -> &T {
        &self.values[point.row * self.width + point.col]
    }
}

impl<T> IndexMut<Point> for Plane<T> {
    #[inline(always)]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.values[point.row * self.width + point.col]
    }
}

impl<T> std::fmt::Debug for Plane<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Plane").field("width", &self.width).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
