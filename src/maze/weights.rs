//! What each cell weighs, in the narrowest type that holds them all exactly.

use super::limits::TooLarge;
use super::{Raster, RasterBuilder, Tiling};
use crate::base::{Area, Point, memory};

/// A weight for each cell, laid out in a [`Tiling`]. The value at a wall means nothing.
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
        // Added to 2⁵², a whole number is the low bits of the sum. Unlike a cast, that vectorises.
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
    tiling: Tiling,
    pub least: f64,
    /// The least weight above 0, or infinity if there is none.
    pub least_positive: f64,
    pub most: f64,
}

impl Weights {
    #[inline]
    pub fn of(&self, point: Point) -> f64 {
        with_values!(&self.values, values => widened(values[self.tiling.index(point)]))
    }

    /// The least and the most stay those of the whole, so that a bound holds beyond the area too.
    pub fn cropped(&self, area: &Area) -> Self {
        fn cropped<W: Weight>(all: &[W], [old, new]: [Tiling; 2], area: &Area) -> Vec<W> {
            let (mut part, corner) = (memory::zeroed(new.len(area.rows.len())), area.first());
            area.points().for_each(|it| {
                part[new.index(Point::new(it.row - corner.row, it.col - corner.col))] =
                    all[old.index(it)];
            });
            part
        }
        let tilings = [self.tiling, Tiling::new(area.rows.len(), area.cols.len())];
        let values = match &self.values {
            Values::Bytes(all) => Values::Bytes(cropped(all, tilings, area)),
            Values::Singles(all) => Values::Singles(cropped(all, tilings, area)),
            Values::Doubles(all) => Values::Doubles(cropped(all, tilings, area)),
        };
        Self { values, tiling: tilings[1], ..*self }
    }

    /// A weight of `None` makes a wall.
    pub fn from_fn(
        height: usize,
        width: usize,
        mut weight: impl FnMut(Point) -> Option<f64>,
    ) -> Result<(Raster, Self), TooLarge> {
        let mut builder = WeightsBuilder::new(height, width);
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

/// Builds the walls and the weights together.
pub struct WeightsBuilder {
    raster: RasterBuilder,
    weights: Weights,
    expected_rows: usize,
}

impl WeightsBuilder {
    /// It takes room only as rows come, since a file may claim any height.
    pub fn new(height: usize, width: usize) -> Self {
        let values = Values::Bytes(Vec::new());
        let tiling = Tiling::new(height, width);
        let weights = Weights {
            values,
            tiling,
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
        let (point, tiling) = (self.begin_row(), self.weights.tiling);
        self.raster.push_cell(weight.is_some());
        if let Some(weight) = weight {
            self.widen_for(weight);
            self.note(weight, weight);
            with_values!(&mut self.weights.values, values => values[tiling.index(point)] = Weight::narrowed(weight));
        }
    }

    /// Takes a whole row by vectors, unless it has a 0. What is negative or not finite is a wall.
    #[inline(always)]
    #[expect(clippy::float_cmp, reason = "only an exact copy will do")]
    pub fn push_row(&mut self, row: &[f64]) -> bool {
        // The bits of positive numbers rise as they do, and those of the rest are higher still.
        let is_open = |weight: f64| weight.to_bits() < f64::INFINITY.to_bits();
        let (mut least, mut most) = (u64::MAX, 0);
        let (mut zeros, mut not_bytes, mut not_singles) = (0u64, 0u64, 0u64);
        for &weight in row {
            let open = if is_open(weight) { weight } else { 0.0 };
            (least, most) = (least.min(weight.to_bits()), most.max(open.to_bits()));
            zeros |= u64::from(weight == 0.0);
            not_bytes |= u64::from((open > 255.0) | (open.trunc() != open));
            not_singles |= u64::from(f64::from(open as f32) != open);
        }
        if zeros != 0 {
            return false;
        }
        fast_path!("row of weights");
        self.widen_for(if not_singles != 0 { 0.1 } else { 0.5 * not_bytes as f64 });
        let first = self.begin_row();
        if most != 0 {
            self.note(f64::from_bits(least), f64::from_bits(most));
        }
        for chunk in row.chunks(64) {
            let open =
                chunk.iter().zip(0..64).map(|(&weight, bit)| u64::from(is_open(weight)) << bit);
            self.raster.push_cells(open.fold(0, |bits, bit| bits | bit), chunk.len());
        }
        let (whole, rest) = row.as_chunks::<{ Tiling::SIDE }>();
        let mut pieces = self.weights.tiling.pieces(first.row);
        with_values!(&mut self.weights.values, values => {
            for (piece, at) in whole.iter().zip(&mut pieces) {
                values[at..at + Tiling::SIDE].copy_from_slice(&piece.map(Weight::narrowed));
            }
            pieces.take(rest.len().min(1)).for_each(|at| copy(rest, &mut values[at..]));
        });
        true
    }

    /// The next point. If it begins a row, room is made for that row.
    #[inline]
    fn begin_row(&mut self) -> Point {
        let point = self.next_point();
        if point.col == 0 {
            let len = self.weights.tiling.len(point.row + 1);
            let room = self.weights.tiling.len(self.expected_rows).max(len);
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
