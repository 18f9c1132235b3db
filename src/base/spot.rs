//! A place in a drawing.

use std::ops::{Add, Mul, Sub};

use super::Point;

/// A place or an offset, with `y` downwards. In a picture, a pixel's corner has whole numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

impl Spot {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The exact middle of a cell that is `pitch` pixels wide. `pixel` is its middle pixel, or for
    /// an even width the one just past the middle.
    pub fn middle_of(pixel: Point, pitch: usize) -> Self {
        let offset = (pitch % 2) as f32 / 2.0;
        Self::new(pixel.col as f32 + offset, pixel.row as f32 + offset)
    }

    /// The centre of mass of some spots, if there are any.
    pub fn mean(spots: impl IntoIterator<Item = Self>) -> Option<Self> {
        let counted = spots.into_iter().map(|it| (it, 1.0));
        let (sum, count) = counted.reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
        Some(sum * (1.0 / count))
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// The same direction, with a length of 1.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::MIN_POSITIVE))
    }

    /// The offset turned a quarter of a circle clockwise.
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The offset turned clockwise by an angle in radians. This uses the `libm` crate, because
    /// its results don't depend on the system, so a seed gives the same drawing everywhere.
    pub fn turned(self, angle: f32) -> Self {
        let (sin, cos) = libm::sincosf(angle);
        self * cos + self.right() * sin
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Spot {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
