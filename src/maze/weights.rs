//! What each cell weighs, in the narrowest type that holds them all exactly.

use super::limits::TooLarge;
use super::{Raster, RasterBuilder};
use crate::base::{Area, Point, low_bits, memory};

/// A weight for each cell, row after row. The value at a wall means nothing.
#[derive(Clone, Debug)]
pub enum Values {
    Bytes(Vec<u8>),
    Singles(Vec<f32>),
    Doubles(Vec<f64>),
}

/// Evaluates `$body` with the vector in `$values`, whatever its type.
macro_rules! with_values {
    ($values:expr, $vec:ident => $body:expr) => {
        match $values {
            $crate::maze::Values::Bytes($vec) => $body,
            $crate::maze::Values::Singles($vec) => $body,
            $crate::maze::Values::Doubles($vec) => $body,
        }
    };
}
pub(crate) use with_values;

pub trait Weight: Copy + Default + PartialOrd + Into<f64> + Send + Sync {
    /// Converts a weight that this type can hold exactly.
    fn narrowed(weight: f64) -> Self;
}

impl Weight for u8 {
    #[inline(always)]
    fn narrowed(weight: f64) -> Self {
        // Adding 2⁵² moves a whole number into the low bits of the float. Unlike a cast, this
        // vectorises.
        (weight + (1u64 << 52) as f64).to_bits() as Self
    }
}

impl Weight for f32 {
    fn narrowed(weight: f64) -> Self {
        weight as Self
    }
}

impl Weight for f64 {
    fn narrowed(weight: f64) -> Self {
        weight
    }
}

/// The weights of a raster's open cells: finite, and not negative.
#[derive(Clone, Debug)]
pub struct Weights {
    pub values: Values,
    cols: usize,
    pub least: f64,
    /// The least weight above 0, or infinity if there is none.
    pub least_positive: f64,
    pub most: f64,
}

impl Weights {
    #[inline]
    pub fn of(&self, point: Point) -> f64 {
        with_values!(&self.values, values => widened(values[point.index(self.cols)]))
    }

    /// Copies out an area. `least` and `most` stay those of the whole grid, so that a bound that is
    /// based on them also holds for paths that leave the area.
    pub fn cropped(&self, area: &Area) -> Self {
        fn part_of<W: Weight>(all: &[W], cols: usize, area: &Area) -> Vec<W> {
            area.points().map(|point| all[point.index(cols)]).collect()
        }
        let values = match &self.values {
            Values::Bytes(all) => Values::Bytes(part_of(all, self.cols, area)),
            Values::Singles(all) => Values::Singles(part_of(all, self.cols, area)),
            Values::Doubles(all) => Values::Doubles(part_of(all, self.cols, area)),
        };
        Self { values, cols: area.cols.len(), ..*self }
    }

    /// A weight of `None` makes a wall.
    pub fn from_fn(
        height: usize,
        width: usize,
        mut weight: impl FnMut(Point) -> Option<f64>,
    ) -> Result<(Raster, Self), TooLarge> {
        let mut builder = WeightsBuilder::new(width);
        for row in 0..height {
            (0..width).for_each(|col| builder.push(weight(Point::new(row, col))));
            builder.end_row()?;
        }
        Ok(builder.finish())
    }
}

#[inline(always)]
fn widened(weight: impl Weight) -> f64 {
    weight.into()
}

/// Examples of weights that a byte can't hold exactly, and that an `f32` can't either.
const NEEDS_SINGLE: f64 = 0.5;
const NEEDS_DOUBLE: f64 = 0.1;

/// Builds the walls and the weights together.
pub struct WeightsBuilder {
    raster: RasterBuilder,
    weights: Weights,
    expected_rows: usize,
}

impl WeightsBuilder {
    /// Memory is taken only as rows arrive, because a damaged file may claim any height.
    pub fn new(width: usize) -> Self {
        let weights = Weights {
            values: Values::Bytes(Vec::new()),
            cols: width,
            least: f64::INFINITY,
            least_positive: f64::INFINITY,
            most: 0.0,
        };
        Self { raster: RasterBuilder::new(width), weights, expected_rows: 0 }
    }

    /// Says how many rows will come, so that room is taken for all at once.
    pub fn expect_rows(&mut self, rows: usize) {
        self.expected_rows = rows;
    }

    pub fn next_point(&self) -> Point {
        self.raster.next_point()
    }

    /// A weight of `None` makes a wall.
    #[inline]
    pub fn push(&mut self, weight: Option<f64>) {
        let index = self.begin_row().index(self.weights.cols);
        self.raster.push_cell(weight.is_some());
        if let Some(weight) = weight {
            self.widen_for(weight);
            self.note(weight, weight);
            with_values!(&mut self.weights.values, values => values[index] = Weight::narrowed(weight));
        }
    }

    /// Adds a whole row in loops that vectorise. A weight that is negative or not finite is a wall.
    /// If the row has a 0, whose meaning is up to the caller, it adds nothing and returns false.
    #[inline(always)]
    #[expect(clippy::float_cmp, reason = "only an exact copy will do")]
    pub fn push_row(&mut self, row: &[f64]) -> bool {
        // As integers, the bits of positive floats have the same order as the floats. Those of
        // negative numbers, infinity and NaN are all at least as large as infinity's.
        let is_open = |weight: f64| weight.to_bits() < f64::INFINITY.to_bits();
        let mut least = u64::MAX;
        let mut most = 0;
        let mut zeros = 0u64;
        let mut walls = 0u64;
        let mut not_bytes = 0u64;

        for &weight in row {
            let open = if is_open(weight) { weight } else { 0.0 };
            least = least.min(weight.to_bits());
            most = most.max(open.to_bits());
            zeros |= u64::from(weight == 0.0);
            walls |= u64::from(!is_open(weight));
            not_bytes |= u64::from((open > 255.0) | (open.trunc() != open));
        }
        if zeros != 0 {
            return false;
        }
        fast_path!("row of weights");
        if not_bytes != 0 {
            let needs_double = |weight: f64| is_open(weight) & (f64::from(weight as f32) != weight);
            let are_doubles = row.iter().fold(false, |any, &weight| any | needs_double(weight));
            self.widen_for(if are_doubles { NEEDS_DOUBLE } else { NEEDS_SINGLE });
        }
        let first = self.begin_row().index(self.weights.cols);
        if most != 0 {
            self.note(f64::from_bits(least), f64::from_bits(most));
        }
        for chunk in row.chunks(64) {
            let open =
                chunk.iter().zip(0..64).map(|(&weight, bit)| u64::from(is_open(weight)) << bit);
            let open = if walls == 0 {
                low_bits(chunk.len())
            } else {
                open.fold(0, |bits, bit| bits | bit)
            };
            self.raster.push_cells(open, chunk.len());
        }
        with_values!(&mut self.weights.values, values => copy(row, &mut values[first..]));
        true
    }

    /// Returns the next point, and makes room for its row if it is the first of that row.
    #[inline]
    fn begin_row(&mut self) -> Point {
        let point = self.next_point();
        if point.col == 0 {
            let len = (point.row + 1) * self.weights.cols;
            let room = (self.expected_rows * self.weights.cols).max(len);
            with_values!(&mut self.weights.values, values => {
                memory::reserve(values, room - values.len());
                values.resize(len, Default::default());
            });
        }
        point
    }

    fn note(&mut self, least: f64, most: f64) {
        let weights = &mut self.weights;
        (weights.least, weights.most) = (weights.least.min(least), weights.most.max(most));
        if least > 0.0 {
            weights.least_positive = weights.least_positive.min(least);
        }
    }

    #[inline]
    #[expect(clippy::float_cmp, reason = "only an exact copy will do")]
    fn widen_for(&mut self, weight: f64) {
        fn converted<W: Weight>(values: &[impl Weight]) -> Vec<W> {
            let mut wider = memory::zeroed(values.len());
            copy(values, &mut wider);
            wider
        }
        let is_single = f64::from(weight as f32) == weight;
        self.weights.values = match &self.weights.values {
            Values::Bytes(_) if f64::from(u8::narrowed(weight)) == weight => return,
            Values::Bytes(bytes) if is_single => Values::Singles(converted(bytes)),
            Values::Bytes(bytes) => Values::Doubles(converted(bytes)),
            Values::Singles(singles) if !is_single => Values::Doubles(converted(singles)),
            _ => return,
        };
    }

    pub fn end_row(&mut self) -> Result<(), TooLarge> {
        self.raster.end_row()
    }

    pub fn finish(self) -> (Raster, Weights) {
        let least = self.weights.least.min(self.weights.most);
        (self.raster.finish(), Weights { least, ..self.weights })
    }
}

#[inline(always)]
fn copy(from: &[impl Weight], to: &mut [impl Weight]) {
    to.iter_mut().zip(from).for_each(|(to, &from)| *to = Weight::narrowed(from.into()));
}
