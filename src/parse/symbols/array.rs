//! Reads an array whose values mean what they would in text.

use super::{Census, Legend, Marks};
use crate::base::Point;
use crate::maze::{Grid, RasterBuilder, Units};
use crate::parse::{Diagnostic, Form, Place, ReadOptions, Reading, Result, Symbol};

/// A point's place, as if the rows were lines of text.
fn place_of(point: Point) -> Place {
    Place { line: point.row + 1, column: point.col + 1 }
}

/// A point without a symbol is a wall, and is not counted.
pub fn census_of_array(
    [rows, cols]: [usize; 2],
    symbol: impl Fn(Point) -> Option<Symbol>,
) -> Result<Census> {
    let mut census = Census::default();
    for row in 0..rows {
        for point in (0..cols).map(|col| Point::new(row, col)) {
            symbol(point).map_or(Ok(()), |symbol| census.add(symbol, || place_of(point)))?;
        }
    }
    Ok(census)
}

/// A point without a symbol is a wall.
pub fn read_array(
    [rows, cols]: [usize; 2],
    symbol: impl Fn(Point) -> Option<Symbol>,
    options: &ReadOptions,
) -> Result<Reading> {
    let read = || {
        let mut legend = Legend::of(&census_of_array([rows, cols], &symbol)?, options)?;
        let (mut raster, mut marks) = (RasterBuilder::new(cols), Marks::default());
        for row in 0..rows {
            for point in (0..cols).map(|col| Point::new(row, col)) {
                let is_open =
                    |symbol| marks.read(&mut legend, symbol, || point, || place_of(point));
                raster.push_cell(symbol(point).map_or(Ok(false), is_open)?);
            }
            raster.end_row()?;
        }
        marks.on(Grid::new(raster.finish(), Units::Cells), Form::Grid, legend)
    };
    read().map_err(|error| match error.place {
        Some(Place { line, column }) => {
            let point = options.notation.show(Point::new(line - 1, column - 1));
            Diagnostic { place: None, message: format!("at {point}: {}", error.message), ..error }
        }
        None => error,
    })
}
