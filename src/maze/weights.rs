//! What each cell weighs, in the narrowest type that holds them all exactly.

use super::limits::TooLarge;
use super::{Cell, Point, Raster, RasterBuilder, prefer_huge_pages};

/// Indexed by [`Cell`]. What a wall weighs means nothing.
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
    /// `weight` must fit.
    fn narrowed(weight: f64) -> Self;
}

macro_rules! weight {
    ($($type:ty),*) => {$(
        impl Weight for $type {
            #[inline(always)]
            fn narrowed(weight: f64) -> Self {
                weight as Self
            }
        }
    )*};
}
weight!(u8, f32, f64);

/// The weights of a raster's open cells: finite, and not negative.
#[derive(Clone, Debug)]
pub struct Weights {
    pub values: Values,
    pub least: f64,
    /// Infinite if there is none.
    pub least_positive: f64,
    pub most: f64,
}

impl Weights {
    #[inline]
    pub fn of(&self, cell: Cell) -> f64 {
        with_values!(&self.values, values => widened(values[cell.0]))
    }

    /// `None` is a wall.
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

/// Builds the walls and the weights together.
pub struct WeightsBuilder {
    raster: RasterBuilder,
    weights: Weights,
}

impl WeightsBuilder {
    pub fn new(width: usize) -> Self {
        let values = Values::Bytes(vec![0; Raster::first_cell(width).0]);
        let weights =
            Weights { values, least: f64::INFINITY, least_positive: f64::INFINITY, most: 0.0 };
        Self { raster: RasterBuilder::new(width), weights }
    }

    /// Makes room for so many rows, if `like` needs the widest type among them.
    pub fn reserve(&mut self, rows: usize, like: f64) {
        self.widen_for(like);
        with_values!(&mut self.weights.values, values => {
            values.reserve_exact((rows + 1) * (self.raster.width() + 1) + 1);
            prefer_huge_pages(values);
        });
    }

    pub fn next_point(&self) -> Point {
        self.raster.next_point()
    }

    /// `None` is a wall.
    #[inline]
    pub fn push(&mut self, weight: Option<f64>) {
        self.raster.push_cell(weight.is_some());
        if let Some(weight) = weight {
            self.widen_for(weight);
            self.note(weight, weight);
        }
        with_values!(&mut self.weights.values, values => values.push(Weight::narrowed(weight.unwrap_or(0.0))));
    }

    /// Takes a whole row by vectors, unless it has a 0. What is negative or not finite is a wall.
    /// Room must be reserved for the type.
    #[inline(always)]
    #[expect(clippy::needless_bitwise_bool, reason = "a branch would keep it from vectors")]
    pub fn push_row<W: Weight>(&mut self, row: &[W]) -> bool {
        fast_path!("row of weights");
        let (zero, largest) = (W::default(), W::narrowed(f32::MAX.into()));
        let is_open = |weight: W| (weight > zero) & (weight <= largest);
        if row.iter().fold(false, |has_zero, &weight| has_zero | (weight == zero)) {
            return false;
        }
        let (mut least, mut most) = ([largest; 64], [zero; 64]);
        for chunk in row.chunks(64) {
            let mut flags = [0; 64];
            for (index, &weight) in chunk.iter().enumerate().take(64) {
                flags[index] = u8::from(is_open(weight));
                let (low, high) = if is_open(weight) { (weight, weight) } else { (largest, zero) };
                least[index] = if low < least[index] { low } else { least[index] };
                most[index] = if high > most[index] { high } else { most[index] };
            }
            // The product moves the low bit of byte k to bit 56 + k, with no carries.
            let pack = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let bytes = flags.as_chunks().0.iter().rev();
            self.raster
                .push_cells(bytes.fold(0, |bits, &eight| bits << 8 | pack(eight)), chunk.len());
        }
        for (least, most) in least.into_iter().zip(most).filter(|&(_, most)| most > zero) {
            self.note(least.into(), most.into());
        }
        with_values!(&mut self.weights.values, values => append(values, row));
        true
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
        fn copy<W: Weight>(values: &[impl Weight]) -> Vec<W> {
            let mut wider = Vec::new();
            append(&mut wider, values);
            wider
        }
        let is_single = f64::from(weight as f32) == weight;
        self.weights.values = match &self.weights.values {
            Values::Bytes(_) if f64::from(weight as u8) == weight => return,
            Values::Bytes(bytes) if is_single => Values::Singles(copy(bytes)),
            Values::Bytes(bytes) => Values::Doubles(copy(bytes)),
            Values::Singles(singles) if !is_single => Values::Doubles(copy(singles)),
            _ => return,
        };
    }

    pub fn end_row(&mut self) -> Result<(), TooLarge> {
        with_values!(&mut self.weights.values, values => values.push(Default::default()));
        self.raster.end_row()
    }

    pub fn finish(self) -> (Raster, Weights) {
        let least = self.weights.least.min(self.weights.most);
        (self.raster.finish(), Weights { least, ..self.weights })
    }
}

#[inline(always)]
fn append<W: Weight>(values: &mut Vec<W>, more: &[impl Weight]) {
    values.extend(more.iter().map(|&weight| W::narrowed(weight.into())));
}
