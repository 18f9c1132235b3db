//! Reads a drawing in which the space is a cell.

use super::frame::{BLANK_NOTE, Frame};
use super::legend::Legend;
use super::line::Line;
use super::marks::Marks;
use super::role::Roles;
use crate::maze::{Grid, Kind, RasterBuilder, Units, limits};
use crate::parse::error::{Diagnostic, Result};
use crate::parse::reading::Found;

/// Where the cells stand in a line.
pub struct Columns {
    indent: usize,
    /// 2 if only every second column is used.
    pitch: usize,
}

impl Columns {
    pub fn measure(body: &[Line], roles: &Roles) -> Self {
        let rows = || body.iter().filter(|line| roles.is_row(line));
        let indent = common_indent(rows());
        let is_spaced =
            |row: &Line| row.content().chars().skip(indent + 1).step_by(2).all(char::is_whitespace);
        Self { indent, pitch: if rows().all(is_spaced) { 2 } else { 1 } }
    }

    fn cells<'a>(&self, line: &Line<'a>) -> impl Iterator<Item = &'a str> {
        line.content().matches(|_| true).skip(self.indent).step_by(self.pitch)
    }

    /// Whether a space stands where a cell would.
    pub fn has_spaces(&self, rows: &[&Line]) -> bool {
        rows.iter().any(|row| self.cells(row).any(|cell| cell.trim().is_empty()))
    }
}

pub fn common_indent<'a>(rows: impl Iterator<Item = &'a Line<'a>>) -> usize {
    let indent = |row: &Line| row.content().chars().take_while(|c| c.is_whitespace()).count();
    rows.map(indent).min().unwrap_or(0)
}

pub fn read(lines: &[Line], roles: Roles, columns: &Columns, legend: &Legend) -> Result<Found> {
    let body = roles.body(lines);
    let first_drawn = body.iter().position(|line| !line.is_blank()).unwrap_or(0);
    let mut drawn = (0..body.len()).filter(|&index| !body[index].is_blank());
    let is_double_spaced =
        drawn.clone().count() > 1 && drawn.all(|index| index % 2 == first_drawn % 2);
    let rows: Vec<&Line> = if is_double_spaced {
        body.iter().skip(first_drawn % 2).step_by(2).collect()
    } else {
        body.iter().collect()
    };
    let widths: Vec<usize> = rows.iter().map(|row| columns.cells(row).count()).collect();
    let width = widths.iter().copied().max().unwrap_or(0);
    limits::check_size(rows.len(), width)?;

    let frame = Frame::around_drawing(roles, lines, width, |c| legend.is_terrain(c))?;
    let (mut raster, mut marks) = (RasterBuilder::new(width), Marks::default());
    for (row, &len) in rows.iter().zip(&widths) {
        for cell in columns.cells(row) {
            if cell == "\t" {
                let tab = Diagnostic::at(row.place_of(cell), "a tab could be any number of cells");
                return Err(tab.hint("replace tabs with spaces"));
            }
            let open = marks.read_cell(legend, row, cell, || raster.next_point())?;
            raster.push_cell(open);
        }
        (len..width).for_each(|_| raster.push_cell(legend.pads_with_open()));
        raster.end_row()?;
    }

    let mut notes = frame.finish(rows.len(), width)?;
    if is_double_spaced {
        notes.push(Diagnostic::at(body[first_drawn + 1].place, BLANK_NOTE));
    }
    let mut longest = rows.iter().zip(&widths).filter(|(_, len)| **len == width);
    if let (Some((row, _)), None, 2..) = (longest.next(), longest.next(), rows.len()) {
        let message = "this row is longer than all the others, which were padded to match";
        notes.push(Diagnostic::at(row.end(), message));
    }
    notes.extend(legend.note.clone());
    let grid = Grid::new(raster.finish(), Units::Cells, Kind::Grid);
    Ok(Found { notes, ..marks.on(grid) })
}
