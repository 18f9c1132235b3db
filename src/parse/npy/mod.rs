//! Reads a `.npy` array, whose values mean what they would in text.

mod array;
mod weights;

use array::Array;
pub use array::SIGNATURE;

use super::symbols::{Census, census_of_array, read_array};
use super::{Diagnostic, OptionName, ReadOptions, Reading, Result, Source, Symbol};
use crate::base::Point;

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
    } else if options.has_weights {
        return weights::read(source, options);
    }
    let array = Array::new(source.hold_all()?, options)?;
    read_array([array.rows, array.cols], symbols_of(&array, options), options)
}

pub fn census(bytes: &[u8], options: &ReadOptions) -> Result<Census> {
    let array = Array::new(bytes, options)?;
    census_of_array([array.rows, array.cols], symbols_of(&array, options))
}

/// Booleans are 1 and 0, unless the options call them true and false.
fn symbols_of(array: &Array, options: &ReadOptions) -> impl Fn(Point) -> Option<Symbol> {
    let names_truth = options.symbols.iter().any(|(symbol, _)| matches!(symbol, Symbol::Truth(_)));
    let are_truths = array.is_boolean && names_truth;
    move |point| {
        let value = array.get(point);
        Some(if are_truths { Symbol::Truth(value != 0.0) } else { Symbol::of_number(value) })
    }
}
