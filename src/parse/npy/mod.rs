//! Reads a `.npy` array, whose values mean what they would in text.

mod array;
mod weights;

use array::Array;
pub use array::SIGNATURE;

use super::{Diagnostic, Form, OptionName, Place, ReadOptions, Reading, Result, Source, Symbol};
use crate::base::Point;
use crate::maze::{Grid, RasterBuilder, Units};
use crate::parse::symbols::{Census, Legend, Marks};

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
    let cells = SymbolArray::new(source.hold_all()?, options)?;
    cells.read(options).map_err(|error| match error.place {
        Some(Place { line, column }) => {
            let point = options.notation.show(Point::new(line - 1, column - 1));
            Diagnostic { place: None, message: format!("at {point}: {}", error.message), ..error }
        }
        None => error,
    })
}

pub fn census(bytes: &[u8], options: &ReadOptions) -> Result<Census> {
    SymbolArray::new(bytes, options)?.census()
}

struct SymbolArray<'a> {
    array: Array<'a>,
    /// Booleans are 1 and 0, unless the flags call them true and false.
    are_truths: bool,
}

impl<'a> SymbolArray<'a> {
    fn new(bytes: &'a [u8], options: &ReadOptions) -> Result<Self> {
        let array = Array::new(bytes, options)?;
        let names_truth =
            options.symbols.iter().any(|(symbol, _)| matches!(symbol, Symbol::Truth(_)));
        Ok(Self { are_truths: array.is_boolean && names_truth, array })
    }

    /// The symbols of a row, each with its place as if the rows were lines of text.
    fn row(&self, row: usize) -> impl Iterator<Item = (Symbol, Place)> {
        (0..self.array.cols).map(move |col| {
            let value = self.array.get(Point::new(row, col));
            let symbol = if self.are_truths {
                Symbol::Truth(value != 0.0)
            } else {
                Symbol::of_number(value)
            };
            (symbol, Place { line: row + 1, column: col + 1 })
        })
    }

    fn census(&self) -> Result<Census> {
        let mut census = Census::default();
        for row in 0..self.array.rows {
            self.row(row).try_for_each(|(symbol, place)| census.add(symbol, || place))?;
        }
        Ok(census)
    }

    fn read(&self, options: &ReadOptions) -> Result<Reading> {
        let mut legend = Legend::of(&self.census()?, options)?;
        let (mut raster, mut marks) = (RasterBuilder::new(self.array.cols), Marks::default());
        for row in 0..self.array.rows {
            for (symbol, place) in self.row(row) {
                let is_open = marks.read(&mut legend, symbol, || raster.next_point(), || place)?;
                raster.push_cell(is_open);
            }
            raster.end_row()?;
        }
        marks.on(Grid::new(raster.finish(), Units::Cells), Form::Grid, legend)
    }
}
