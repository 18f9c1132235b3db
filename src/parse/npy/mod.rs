//! Reads a `.npy` array, whose values mean what they would in text.

mod array;
mod digest;
mod rows;

use array::Array;
pub use array::SIGNATURE;
use digest::Digest;

use super::symbols::{Census, Values};
use super::{BLOCK, Diagnostic, OptionName, ReadOptions, Reading, Result, Source, WeightReader};

pub fn read(source: &mut Source, options: &ReadOptions) -> Result<Reading> {
    let Array { round, layers, .. } = Array::begun(source.unread(), options)?;
    let mut found = read_layers(source, &options.rounded(round))?;
    found.clues.layers = layers;
    Ok(found)
}

fn read_layers(source: &mut Source, options: &ReadOptions) -> Result<Reading> {
    if options.has_range() {
        let range =
            if options.line_range.is_some() { OptionName::LineRange } else { OptionName::ColRange };
        return Err(Diagnostic::bad_options("a .npy file has no lines of text")
            .remedy("leave out the range", [range.alone()]));
    } else if !options.has_weights {
        return Digest::of(source, options)?.read(options);
    }
    let Array { rows, cols, .. } = Array::begun(source.unread(), options)?;
    let mut reader = WeightReader::new([rows, cols], options)?;
    reader.expect_rows(rows);
    rows::for_each_row(source, options, |row| reader.push_row(row))?;
    reader.finish()
}

pub fn census(bytes: &[u8], options: &ReadOptions) -> Result<Census> {
    let mut source = Source::new(bytes, BLOCK);
    source.fill_block()?;
    Digest::of(&mut source, options)?.census()
}
