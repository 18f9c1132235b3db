//! The values of an array, with the rows that hold only 0 and 1 as bits.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};
use rustc_hash::FxHashMap;

use super::header::Header;
use super::item::Item;
use super::rows::Rows;
use crate::base::{Point, memory, with_avx2};
use crate::maze::{Grid, Raster, RasterBuilder, Units};
use crate::read::formats::digits;
use crate::read::symbols::ArrayValues;
use crate::read::{Parsed, ReadOptions, Result, Symbol};

pub struct Digest {
    zeros: Raster,
    /// The rows that hold any other value.
    others: FxHashMap<usize, Vec<f64>>,
    /// Booleans are 1 and 0, unless the options call them true and false.
    are_truths: bool,
}

impl Digest {
    pub fn of(rows: Rows, options: &ReadOptions) -> Result<Self> {
        let Header { cols, item, .. } = rows.header;
        let mut zeros = RasterBuilder::new(cols);
        let mut others = FxHashMap::default();
        let mut numbers = Vec::new();
        let level = Level::new();
        rows.for_each(|items| {
            if item.size() == 1
                && dispatch!(level, simd => push_zero_bytes(simd, items, &mut zeros))
            {
                fast_path!("row of bytes");
            } else {
                zeros.discard_row();
                if numbers.is_empty() {
                    numbers = memory::zeroed(cols);
                }
                item.decode(items, &mut numbers);
                if !with_avx2!(push_zeros(&numbers, &mut zeros)) {
                    others.insert(zeros.height(), std::mem::take(&mut numbers));
                }
            }
            Ok(zeros.end_row()?)
        })?;
        let names_truth = options.symbols.named.iter().any(|it| matches!(it.0, Symbol::Truth(_)));
        Ok(Self { zeros: zeros.finish(), others, are_truths: item == Item::Bool && names_truth })
    }

    pub fn into_parsed(self, options: &ReadOptions) -> Result<Parsed> {
        if !self.others.is_empty() || digits::changes_the_cells(options) {
            return self.read(options);
        }
        fast_path!("only zeros and ones");
        Ok(digits::by_custom(Grid::new(self.zeros, Units::Cells), Vec::new()))
    }
}

/// Adds a row whose zeros are open to `zeros`, and says whether all its other values are 1.
#[inline(always)]
#[expect(clippy::float_cmp, reason = "they are symbols, not measurements")]
fn push_zeros(row: &[f64], zeros: &mut RasterBuilder) -> bool {
    let mut others = 0;
    for chunk in row.chunks(64) {
        let mut bits = 0;
        for (&value, bit) in chunk.iter().zip(0..64) {
            bits |= u64::from(value == 0.0) << bit;
            others |= u64::from(value != 0.0) & u64::from(value != 1.0);
        }
        zeros.push_cells(bits, chunk.len());
    }
    others == 0
}

/// The same for items of one byte, such as booleans.
#[inline(always)]
fn push_zero_bytes<S: Simd>(simd: S, row: &[u8], zeros: &mut RasterBuilder) -> bool {
    let (chunks, rest) = row.as_chunks::<64>();
    let mut last = [1; 64];
    last[..rest.len()].copy_from_slice(rest);
    let mut known = u64::MAX;
    for (chunk, len) in chunks.iter().map(|it| (it, 64)).chain([(&last, rest.len())]) {
        let bytes = u8x64::from_slice(simd, chunk);
        let open = bytes.simd_eq(u8x64::splat(simd, 0)).to_bitmask();
        known &= open | bytes.simd_eq(u8x64::splat(simd, 1)).to_bitmask();
        zeros.push_cells(open, len);
    }
    known == u64::MAX
}

impl ArrayValues for Digest {
    fn size(&self) -> [usize; 2] {
        [self.zeros.height(), self.zeros.width()]
    }

    fn symbol(&self, point: Point) -> Option<Symbol> {
        let bit = || f64::from(!self.zeros.is_open(point));
        let value = self.others.get(&point.row).map_or_else(bit, |row| row[point.col]);
        Some(if self.are_truths { Symbol::Truth(value != 0.0) } else { Symbol::of_number(value) })
    }

    fn zeros_among_ones(&self, row: usize) -> Option<&Raster> {
        (!self.are_truths && !self.others.contains_key(&row)).then_some(&self.zeros)
    }
}
