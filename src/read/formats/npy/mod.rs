//! Reads an array, in a `.npy` file or in memory. Its values mean what they would in text.

mod digest;
mod header;
mod item;
mod rows;

use digest::Digest;
pub use header::header_for;
use header::{Header, SIGNATURE};
use rows::Rows;

use super::rooms;
use crate::base::memory;
use crate::read::rules::floors;
use crate::read::symbols::{ArrayValues, Census};
use crate::read::{BLOCK, Input, Parsed, ReadOptions, Result, WeightReader};

/// An array in memory, as [`Reader::read_array`](crate::Reader::read_array) takes it.
#[derive(Clone, Copy)]
pub struct Array<'a> {
    pub item_type: &'a str,
    pub shape: &'a [usize],
    pub values: &'a [u8],
}

pub fn is_array(input: &Input, _: &ReadOptions) -> bool {
    input.unread().starts_with(SIGNATURE)
}

pub fn read(input: &mut Input, options: &ReadOptions) -> Result<Parsed> {
    read_rows(Rows::of_file(input, options)?, options)
}

pub fn read_array(array: Array, options: &ReadOptions) -> Result<Parsed> {
    let header = Header::new(array.item_type, array.shape, options)?;
    read_rows(Rows::held(header, array.values)?, options)
}

fn read_rows(rows: Rows, options: &ReadOptions) -> Result<Parsed> {
    let header = rows.header;
    let options = &options.rounded(header.item.rounding());
    let parsed = if options.symbols.are_weights {
        let mut reader = WeightReader::new(header.cols, options);
        reader.expect_rows(header.rows);
        let mut numbers = memory::zeroed(header.cols);
        rows.for_each(|items| {
            header.item.decode(items, &mut numbers);
            reader.push_row(&numbers)
        })?;
        reader.finish()?
    } else {
        Digest::of(rows, options)?.into_parsed(options)?
    };
    let parsed = rooms::from_lattice(parsed, options)?;
    if options.rules.has_floors { floors::stack(vec![parsed], header.layers) } else { Ok(parsed) }
}

pub fn census(bytes: &[u8], options: &ReadOptions) -> Result<Census> {
    let mut input = Input::new(bytes, BLOCK);
    input.fill_block()?;
    Digest::of(Rows::of_file(&mut input, options)?, options)?.census()
}
