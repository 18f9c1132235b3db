//! Writes a table of distances: as numbers within the maze, or for other programs.

use std::io::{self, Write};

use super::{Style, Tile};
use crate::base::Point;
use crate::maze::{Amount, Units};
use crate::read::npy;
use crate::solve::Distances;

/// A way to write a table of [`Distances`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableFormat {
    /// Numbers within the maze, whose walls are drawn in this style.
    Text(Style),
    /// Numbers with commas, and `inf` where there is no way.
    Csv,
    /// A JSON array of rows, with `null` where there is no way.
    Json,
    /// A `.npy` array of float64, with infinity where there is no way.
    Npy,
}

impl Distances {
    /// Writes the table in many small pieces, so `out` should have a buffer.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write(&self, format: TableFormat, out: &mut impl Write) -> io::Result<()> {
        match format {
            TableFormat::Text(style) => write_grid(self, style, out),
            TableFormat::Csv => write_csv(self, out),
            TableFormat::Json => write_matrix(self, out),
            TableFormat::Npy => write_npy(self, out),
        }
    }
}

fn write_csv(table: &Distances, out: &mut impl Write) -> io::Result<()> {
    table.rows().try_for_each(|row| write_row(row, "inf", out).and_then(|()| writeln!(out)))
}

fn write_matrix(table: &Distances, out: &mut impl Write) -> io::Result<()> {
    for (index, row) in table.rows().enumerate() {
        write!(out, "{}", if index == 0 { "[[" } else { "],\n [" })?;
        write_row(row, "null", out)?;
    }
    writeln!(out, "]]")
}

fn write_row(costs: &[f64], missing: &str, out: &mut impl Write) -> io::Result<()> {
    costs.iter().enumerate().try_for_each(|(col, &cost)| {
        out.write_all(if col == 0 { b"" } else { b"," })?;
        if cost.is_finite() {
            write!(out, "{}", Amount(cost))
        } else {
            out.write_all(missing.as_bytes())
        }
    })
}

fn write_npy(table: &Distances, out: &mut impl Write) -> io::Result<()> {
    let grid = table.maze.grid();
    out.write_all(&npy::header_for("<f8", &[grid.rows(), grid.cols()]))?;
    let mut line = Vec::new();
    table.rows().try_for_each(|row| {
        line.clear();
        line.extend(row.iter().map(|cost| cost.to_le_bytes()));
        out.write_all(line.as_flattened())
    })
}

fn write_grid(table: &Distances, style: Style, out: &mut impl Write) -> io::Result<()> {
    let grid = table.maze.grid();
    let raster = table.maze.grid().raster();
    let show = |point| Amount(table.get(point).unwrap_or(f64::INFINITY)).to_string();
    let width =
        grid.points().filter(|&it| grid.is_open(it)).map(|it| show(it).len()).max().unwrap_or(1);
    let wall = if style == Style::Blocks { style.glyph(Tile::Wall) } else { "#" }.repeat(width + 1);
    for row in 0..raster.height() {
        for point in (0..raster.width()).map(|col| Point::new(row, col)) {
            match (grid.units(), raster.is_open(point), row % 2, point.col % 2) {
                (Units::Cells, true, ..) => write!(out, "{:>width$} ", show(point)),
                (Units::Cells, false, ..) => write!(out, "{wall}"),
                (_, _, 0, 0) => write!(out, "+"),
                (_, is_open, 0, _) => {
                    write!(out, "{}", if is_open { " " } else { "-" }.repeat(width + 2))
                }
                (_, is_open, _, 0) => write!(out, "{}", if is_open { " " } else { "|" }),
                _ => write!(out, " {:>width$} ", show(grid.to_units(point))),
            }?;
        }
        writeln!(out)?;
    }
    Ok(())
}
