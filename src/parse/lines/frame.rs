//! What may stand around the grid, and between its rows.

use std::ops::Range;

use super::{Line, Role, Roles};
use crate::maze::limits::{HELD_BYTES, HELD_LINES};
use crate::parse::{Diagnostic, Mention, Place, ReadOptions, Reading, Result};

const MOST_NOTES: usize = 20;

/// Follows the lines of one file, and refuses those that are out of place.
pub struct Frame<'a> {
    roles: Roles<'a>,
    has_rows: bool,
    numbers_before: Vec<(Place, Vec<u64>)>,
    numbers_after: Vec<(Place, Vec<u64>)>,
    /// The first line since the last row that no row may follow.
    interruption: Option<(Place, Role)>,
    blank: Option<Place>,
    /// What has been skipped since the last row, so that endless chatter is refused.
    skipped_lines: usize,
    skipped_bytes: usize,
    notes: Vec<Diagnostic>,
    mentions: Vec<Mention>,
    noted_blank: bool,
}

impl<'a> Frame<'a> {
    pub fn new(roles: Roles<'a>) -> Self {
        Self {
            roles,
            has_rows: false,
            numbers_before: Vec::new(),
            numbers_after: Vec::new(),
            interruption: None,
            blank: None,
            skipped_lines: 0,
            skipped_bytes: 0,
            notes: Vec::new(),
            mentions: Vec::new(),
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
            Role::Row => return self.admit_rows().map(|()| true),
            Role::Blank => _ = self.blank.get_or_insert(line.place),
            Role::Ornament => {}
            Role::Stray => {
                return Err(out_of_place(
                    line.place,
                    "this line is outside the grid, but is no text",
                ));
            }
            Role::Prose => {
                let cells = line.text.chars().filter(|&c| c != ' ' && is_terrain(c)).count();
                if 2 * cells >= width {
                    return Err(out_of_place(line.place, "this line is part text and part row"));
                }
                if self.notes.len() < MOST_NOTES {
                    self.notes.push(Diagnostic::at(line.place, "skipped a line of text"));
                    self.mentions.extend(Mention::all_in(line.text, line.place));
                }
            }
            Role::Numbers(numbers) => {
                let side =
                    if self.has_rows { &mut self.numbers_after } else { &mut self.numbers_before };
                // The third is already one too many.
                side.truncate(2);
                side.push((line.place, numbers.clone()));
            }
        }
        if role != Role::Blank && self.has_rows {
            self.interruption.get_or_insert((line.place, role));
        }
        self.skipped_lines += 1;
        self.skipped_bytes += line.text.len();
        if self.skipped_lines > HELD_LINES || self.skipped_bytes > HELD_BYTES {
            return Err(Diagnostic::too_much_to_hold());
        }
        Ok(false)
    }

    /// Takes lines that are known to be rows.
    pub fn admit_rows(&mut self) -> Result<()> {
        match self.interruption {
            Some((place, Role::Numbers(_))) => {
                return Err(Diagnostic::at(
                    place,
                    "these numbers stand between rows, but are not shaped like one",
                ));
            }
            Some((place, _)) => {
                return Err(out_of_place(place, "this line stands between rows but is not one"));
            }
            None => {}
        }
        if let (Some(place), true, false) = (self.blank.take(), self.has_rows, self.noted_blank) {
            self.noted_blank = true;
            self.notes.push(Diagnostic::at(place, BLANK_NOTE));
        }
        (self.skipped_lines, self.skipped_bytes) = (0, 0);
        self.has_rows = true;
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

    /// Checks any size lines against the grid, and hands over the notes.
    pub fn finish(self, found: &mut Reading) -> Result<()> {
        let (rows, cols) = (found.grid.rows() as u64, found.grid.cols() as u64);
        for lines in [&self.numbers_before, &self.numbers_after] {
            let numbers: Vec<u64> =
                lines.iter().flat_map(|(_, numbers)| numbers).copied().collect();
            match numbers[..] {
                [] => {}
                [side] if side == rows && side == cols => {}
                [a, b] if (a, b) == (rows, cols) || (a, b) == (cols, rows) => {}
                _ => {
                    let message = format!(
                        "these numbers are neither a row of the grid nor its size ({rows} rows of {cols})"
                    );
                    return Err(out_of_place(lines[0].0, &message));
                }
            }
        }
        found.notes.splice(..0, self.notes);
        found.clues.mentions.extend(self.mentions);
        Ok(())
    }
}

/// Takes all the lines of a file whose reader has found that those in `own` are the maze.
pub fn frame_around<'a>(
    lines: &[Line],
    own: Range<usize>,
    options: &'a ReadOptions,
) -> Result<Frame<'a>> {
    let pin = |(at, line): (usize, &Line<'_>)| own.contains(&at) && !line.is_blank();
    let lines: Vec<Line> =
        lines.iter().enumerate().map(|it| Line { pinned: pin(it), ..*it.1 }).collect();
    Frame::around_drawing(Roles::new(&lines, options), &lines, usize::MAX, |_| false)
}

fn out_of_place(place: Place, message: &str) -> Diagnostic {
    Diagnostic::at(place, message)
        .ambiguous()
        .ask_for_lines("mend the line, or say which lines are the grid")
}

pub const BLANK_NOTE: &str = "skipped blank lines between rows";
