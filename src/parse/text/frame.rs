//! What may stand around the grid, and between its rows.

use super::line::Line;
use super::role::{Role, Roles};
use crate::maze::limits::{HELD_BYTES, HELD_LINES};
use crate::parse::error::{Diagnostic, Result};
use crate::parse::place::Place;

const MOST_NOTES: usize = 20;

/// Follows the lines of one file, and refuses those that are out of place.
pub struct Frame<'a> {
    roles: Roles<'a>,
    /// The lines of the first row and the latest.
    rows: Option<(usize, usize)>,
    numbers_before: Vec<(Place, Vec<u64>)>,
    numbers_after: Vec<(Place, Vec<u64>)>,
    /// The first line since the last row that no row may follow.
    interruption: Option<(Place, Role)>,
    blank: Option<Place>,
    /// Since the last row, so that endless chatter is refused.
    skipped_lines: usize,
    skipped_bytes: usize,
    notes: Vec<Diagnostic>,
    noted_blank: bool,
}

impl<'a> Frame<'a> {
    pub fn new(roles: Roles<'a>) -> Self {
        Self {
            roles,
            rows: None,
            numbers_before: Vec::new(),
            numbers_after: Vec::new(),
            interruption: None,
            blank: None,
            skipped_lines: 0,
            skipped_bytes: 0,
            notes: Vec::new(),
            noted_blank: false,
        }
    }

    /// Takes the next line of the file, and says whether it is a row. `is_terrain` knows the
    /// wall and open symbols of the grid, which is `width` cells wide.
    pub fn admit(
        &mut self,
        line: &Line,
        width: usize,
        is_terrain: impl Fn(char) -> bool,
    ) -> Result<bool> {
        let role = self.roles.of(line);
        match &role {
            Role::Row => return self.admit_rows(line.place.line, 1).map(|()| true),
            Role::Blank => _ = self.blank.get_or_insert(line.place),
            Role::Ornament => {}
            Role::Stray => {
                return Err(
                    Diagnostic::at(line.place, "this line is outside the array").hint(RANGE_HINT)
                );
            }
            Role::Prose => {
                let cells = line.text.chars().filter(|&c| c != ' ' && is_terrain(c)).count();
                if 2 * cells >= width {
                    return Err(Diagnostic::at(line.place, "this line is part text and part row")
                        .hint(RANGE_HINT));
                }
                if self.notes.len() < MOST_NOTES {
                    self.notes.push(Diagnostic::at(line.place, "skipped a line of text"));
                }
            }
            Role::Numbers(numbers) => {
                let side = if self.rows.is_none() {
                    &mut self.numbers_before
                } else {
                    &mut self.numbers_after
                };
                // The third is already one too many; the last tells where the grid begins.
                side.truncate(2);
                side.push((line.place, numbers.clone()));
            }
        }
        if role != Role::Blank && self.rows.is_some() {
            self.interruption.get_or_insert((line.place, role));
        }
        self.skipped_lines += 1;
        self.skipped_bytes += line.text.len();
        if self.skipped_lines > HELD_LINES || self.skipped_bytes > HELD_BYTES {
            return Err(Diagnostic::too_much_to_hold());
        }
        Ok(false)
    }

    /// Takes `count` lines that are known to be rows.
    pub fn admit_rows(&mut self, first_line: usize, count: usize) -> Result<()> {
        match self.interruption {
            Some((place, Role::Numbers(_))) => {
                return Err(Diagnostic::at(place, "this row is not as long as the others"));
            }
            Some((place, _)) => {
                return Err(Diagnostic::at(place, "this line stands between rows but is not one")
                    .hint(RANGE_HINT));
            }
            None => {}
        }
        if let (Some(place), Some(_), false) = (self.blank.take(), self.rows, self.noted_blank) {
            self.noted_blank = true;
            self.notes.push(Diagnostic::at(place, BLANK_NOTE));
        }
        (self.skipped_lines, self.skipped_bytes) = (0, 0);
        let first = self.rows.map_or(first_line, |(first, _)| first);
        self.rows = Some((first, first_line + count - 1));
        Ok(())
    }

    /// Takes all the lines of a form in which a blank line between rows is part of the grid.
    pub fn around_drawing(
        roles: Roles<'a>,
        lines: &[Line],
        width: usize,
        is_terrain: impl Fn(char) -> bool,
    ) -> Result<Self> {
        let mut frame = Self { noted_blank: true, ..Self::new(roles) };
        for line in lines {
            frame.admit(line, width, &is_terrain)?;
        }
        Ok(frame)
    }

    /// Checks any size lines against the grid, and gives the notes.
    pub fn finish(self, rows: usize, cols: usize) -> Result<Vec<Diagnostic>> {
        let (height, width) = (rows as u64, cols as u64);
        for lines in [&self.numbers_before, &self.numbers_after] {
            let numbers: Vec<u64> =
                lines.iter().flat_map(|(_, numbers)| numbers).copied().collect();
            match numbers[..] {
                [] => continue,
                [side] if side == height && side == width => continue,
                [a, b] if (a, b) == (height, width) || (a, b) == (width, height) => continue,
                _ => {}
            }
            let first = self.numbers_before.last().map_or(1, |(place, _)| place.line + 1);
            let (first_row, last_row) = self.rows.unwrap_or((first, first));
            let first = if self.notes.is_empty() { first } else { first_row };
            let last =
                if self.interruption.is_some() { last_row.to_string() } else { String::new() };
            let message = format!(
                "these numbers are neither a row of the grid nor its size ({rows} rows of {cols})"
            );
            return Err(Diagnostic::at(lines[0].0, message).hint(format!(
                "to skip them use --line-range {first}:{last}; if they give the ends, add \
                 --start A,B --goal A,B (and --xy if the column comes first)"
            )));
        }
        Ok(self.notes)
    }
}

pub const BLANK_NOTE: &str = "skipped blank lines between rows";
const RANGE_HINT: &str =
    "mend the line, or say which lines are the grid with --line-range FIRST:LAST";
