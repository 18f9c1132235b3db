//! What may stand around the grid, and between its rows.

use std::ops::Range;

use super::{Line, Role, Roles, without_size};
use crate::maze::limits::{HELD_BYTES, HELD_LINES};
use crate::parse::{Clues, Diagnostic, Doubt, OptionName, Place, ReadOptions, Reading, Result};

const MOST_NOTES: usize = 20;

/// Follows the lines of one file, and refuses those that are out of place.
pub struct Frame<'a> {
    roles: Roles<'a>,
    /// Whether a blank line between rows is part of the grid.
    is_drawing: bool,
    seen: Seen,
}

#[derive(Default)]
struct Seen {
    /// The rows since the last blank line, and the fewest between any two earlier ones.
    block: usize,
    shortest_block: Option<usize>,
    /// The lines of numbers before the rows, and after them.
    numbers: [Vec<(Place, Vec<usize>)>; 2],
    /// The first line since the last row that no row may follow.
    interruption: Option<(Place, Role)>,
    blank: Option<Place>,
    first_gap: Option<Place>,
    /// What has been skipped since the last row, so that endless chatter is refused.
    skipped_lines: usize,
    skipped_bytes: usize,
    notes: Vec<Diagnostic>,
    clues: Clues,
}

impl<'a> Frame<'a> {
    pub fn new(roles: Roles<'a>) -> Self {
        Self { roles, is_drawing: false, seen: Seen::default() }
    }

    /// Takes the next line of the file, and says whether it is a row. `is_terrain` knows the
    /// wall and open symbols of the grid, which is `width` cells wide.
    pub fn admit(
        &mut self,
        line: &Line,
        width: usize,
        is_terrain: impl Fn(char) -> bool,
    ) -> Result<bool> {
        let (role, seen) = (self.roles.of(line), &mut self.seen);
        let has_rows = seen.block > 0;
        match &role {
            Role::Row => return self.admit_rows(1).map(|()| true),
            Role::Blank if self.is_drawing && !line.text.is_empty() => {}
            Role::Blank => _ = seen.blank.get_or_insert(line.place),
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
                if seen.notes.len() < MOST_NOTES {
                    seen.notes.push(Diagnostic::at(line.place, "skipped a line of text"));
                    seen.clues.hear(line.text, line.place);
                }
            }
            Role::Numbers(numbers) => {
                let side = &mut seen.numbers[usize::from(has_rows)];
                // The third is already one too many.
                side.truncate(2);
                side.push((line.place, numbers.clone()));
            }
        }
        if role != Role::Blank && has_rows {
            seen.interruption.get_or_insert((line.place, role));
        }
        seen.skipped_lines += 1;
        seen.skipped_bytes += line.text.len();
        if seen.skipped_lines > HELD_LINES || seen.skipped_bytes > HELD_BYTES {
            return Err(Diagnostic::too_much_to_hold());
        }
        Ok(false)
    }

    /// Takes so many lines that are known to be rows.
    pub fn admit_rows(&mut self, count: usize) -> Result<()> {
        let seen = &mut self.seen;
        if let Some((place, role)) = &seen.interruption {
            let message = match role {
                Role::Numbers(_) => "these numbers stand between rows, but are not shaped like one",
                _ => "this line stands between rows but is not one",
            };
            return Err(out_of_place(*place, message));
        } else if let Some(place) = seen.blank.take().filter(|_| seen.block > 0) {
            let block = std::mem::take(&mut seen.block);
            seen.shortest_block = Some(block.min(seen.shortest_block.unwrap_or(block)));
            seen.first_gap.get_or_insert(place);
        }
        (seen.block, seen.skipped_lines, seen.skipped_bytes) = (seen.block + count, 0, 0);
        Ok(())
    }

    /// Takes all the lines of a form in which a blank line between rows is part of the grid.
    pub fn around_drawing(
        roles: Roles<'a>,
        lines: &[Line],
        width: usize,
        is_terrain: impl Fn(char) -> bool,
    ) -> Result<Self> {
        let mut frame = Self { is_drawing: true, ..Self::new(roles) };
        for line in lines {
            frame.admit(line, width, &is_terrain)?;
        }
        Ok(frame)
    }

    /// Checks any size lines against the grid, and hands over the notes.
    pub fn finish(self, found: &mut Reading) -> Result<()> {
        let (Self { is_drawing, mut seen, roles }, grid) = (self, &found.grid);
        let (rows, cols) = (grid.rows(), grid.cols());
        for lines in &seen.numbers {
            let numbers: Vec<usize> = lines.iter().flat_map(|it| &it.1).copied().collect();
            let (others, is_width_first) = without_size(&numbers, rows, cols);
            found.clues.is_width_first = found.clues.is_width_first.or(is_width_first);
            if !others.is_empty() {
                let message = format!(
                    "these numbers are neither a row of the grid nor its size ({rows} rows of {cols})"
                );
                return Err(out_of_place(lines[0].0, &message));
            }
        }
        let has_blocks = seen.shortest_block.is_some_and(|rows| rows.min(seen.block) > 1);
        if let Some(place) =
            seen.first_gap.filter(|_| has_blocks && roles.options.line_range.is_none())
        {
            let cause =
                Diagnostic::at(place, "blank lines part the rows, which may be several mazes");
            found.doubts.push(Doubt::new(cause, [OptionName::Cases.alone()]));
        } else if let Some(place) = seen.first_gap.filter(|_| !is_drawing) {
            seen.notes.push(Diagnostic::at(place, BLANK_NOTE));
        }
        found.notes.splice(..0, seen.notes);
        found.clues.add_remarks(seen.clues);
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
