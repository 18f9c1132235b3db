//! Which lines are the grid, and what may stand around it.

use rustc_hash::FxHashMap;

use super::error::{Diagnostic, Place, Result};
use super::line::{Line, is_quote, is_separator};
use super::options::ReadOptions;
use super::source::too_much_to_hold;
use super::symbol::Symbol;
use crate::maze::limits::{HELD_BYTES, HELD_LINES};

/// Enough lines to tell what a row looks like.
const LINES_COMPARED: usize = 64;
const MOST_NOTES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Role {
    Row,
    Blank,
    /// A code fence or a rule.
    Ornament,
    Prose,
    /// A few whole numbers that are not shaped like a row; only a size may stay.
    Numbers(Vec<u64>),
}

/// Sorts the lines of one file.
#[derive(Clone)]
pub struct Frame<'a> {
    options: &'a ReadOptions,
    /// A row of the commonest shape.
    typical: String,
    /// Those of `=` and `-` that the grid uses, so that a line of them is a row.
    rule_symbols: String,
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
    /// Learns what a row looks like from `lines`.
    pub fn new(lines: &[Line], options: &'a ReadOptions) -> Self {
        let mut frame = Self {
            options,
            typical: String::new(),
            rule_symbols: String::new(),
            rows: None,
            numbers_before: Vec::new(),
            numbers_after: Vec::new(),
            interruption: None,
            blank: None,
            skipped_lines: 0,
            skipped_bytes: 0,
            notes: Vec::new(),
            noted_blank: false,
        };
        let candidates = |frame: &Self| -> Vec<&str> {
            let plain = lines.iter().filter(|line| frame.plain_role(line).is_none());
            plain.map(Line::content).take(LINES_COMPARED).collect()
        };
        let others = candidates(&frame);
        let uses = |wanted: &dyn Fn(char) -> bool| others.iter().any(|row| row.contains(wanted));
        // Where no row shows an open cell, a line of dashes is more likely a corridor than a rule.
        let shows_open = uses(&|c| c.is_ascii_digit() || Symbol::Char(c).is_usually_open());
        frame.rule_symbols = (['=', '-'].into_iter())
            .filter(|&rule| {
                frame.is_named(rule) || uses(&|c| c == rule) || rule == '-' && !shows_open
            })
            .collect();
        frame.typical = most_typical(&candidates(&frame)).into();
        frame
    }

    pub fn typical(&self) -> &str {
        &self.typical
    }

    pub fn is_row(&self, line: &Line) -> bool {
        self.role(line) == Role::Row
    }

    /// From the first row to the last, with whatever lies between.
    pub fn body<'l, 't>(&self, lines: &'l [Line<'t>]) -> &'l [Line<'t>] {
        let belongs = |line: &Line| line.pinned || self.is_row(line);
        match (lines.iter().position(belongs), lines.iter().rposition(belongs)) {
            (Some(first), Some(last)) => &lines[first..=last],
            _ => &[],
        }
    }

    fn is_named(&self, c: char) -> bool {
        self.options.meaning_of(&Symbol::Char(c)).is_some()
    }

    /// The role of a line, if that can be told without knowing the rows.
    fn plain_role(&self, line: &Line) -> Option<Role> {
        let text = line.content().trim_start();
        let is_rule = |c| !self.rule_symbols.contains(c) && text.trim_matches(c).is_empty();
        if text.is_empty() {
            Some(Role::Blank)
        } else if line.pinned {
            None
        } else if text.starts_with("```")
            || text == "~~~" && !self.is_named('~')
            || is_rule('=')
            || is_rule('-')
        {
            Some(Role::Ornament)
        } else {
            self.has_word(text).then_some(Role::Prose)
        }
    }

    fn role(&self, line: &Line) -> Role {
        self.plain_role(line).unwrap_or_else(|| match numbers(line.content()) {
            Some(numbers) if !line.pinned && !self.fits_as_row(line.content(), &numbers) => {
                Role::Numbers(numbers)
            }
            _ => Role::Row,
        })
    }

    pub fn has_word(&self, text: &str) -> bool {
        let is_word = |run: &str| {
            let mut letters = Vec::new();
            run.chars().filter(|&c| !"XxWO".contains(c) && !self.is_named(c)).any(|c| {
                if !letters.contains(&c) {
                    letters.push(c);
                }
                letters.len() >= 3 || letters.iter().filter(|c| !c.is_ascii()).count() >= 2
            })
        };
        // Rows are long and seldom hold a letter, and this test is many times faster.
        let may_have_letters = text.bytes().max() >= Some(b'A');
        may_have_letters
            && (text.split(|c: char| !c.is_alphabetic())).any(|run| {
                run.len() > 1 && is_word(run) && self.options.meaning_of(&Symbol::of(run)).is_none()
            })
    }

    fn fits_as_row(&self, text: &str, numbers: &[u64]) -> bool {
        let typical = &self.typical;
        let drawn_in_one_digit = ["0", "1"].into_iter().any(|digit| {
            let is_drawn = |text: &str| {
                let mut digits = text.matches(|c: char| c.is_ascii_digit());
                text.contains(digit) && digits.all(|found| found == digit)
            };
            is_drawn(text) && is_drawn(typical) && text.len().abs_diff(typical.len()) <= 1
        });
        let is_cell =
            |c: char| is_separator(c) || is_quote(c) || "012".contains(c) || self.is_named(c);
        let among_digits = typical.contains(|c: char| c.is_ascii_digit())
            || typical.chars().all(|c| is_separator(c) || "SGsg".contains(c));
        let is_clearly_size =
            could_be_size(numbers) && !(among_digits && text.chars().all(is_cell));
        drawn_in_one_digit || shape(text) == shape(typical) && !is_clearly_size
    }

    /// Takes the next line of the file, and says whether it is a row. `is_terrain` knows the
    /// wall and open symbols of the grid, which is `width` cells wide.
    pub fn admit(
        &mut self,
        line: &Line,
        width: usize,
        is_terrain: impl Fn(char) -> bool,
    ) -> Result<bool> {
        let role = self.role(line);
        match &role {
            Role::Row => return self.admit_rows(line.place.line, 1).map(|()| true),
            Role::Blank => _ = self.blank.get_or_insert(line.place),
            Role::Ornament => {}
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
            return Err(too_much_to_hold());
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

    /// For a form in which a blank line between rows is part of the grid.
    pub fn keep_blank_lines(&mut self) {
        self.noted_blank = true;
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

/// The line's numbers, if it holds a few whole numbers and nothing else.
fn numbers(text: &str) -> Option<Vec<u64>> {
    const MOST: usize = 8;
    const MOST_DIGITS: usize = 10;
    if !text
        .trim_start_matches(|c: char| c.is_whitespace() || is_quote(c))
        .starts_with(|c: char| c.is_ascii_digit())
    {
        return None;
    }
    let is_between = |c| is_separator(c) || is_quote(c) || "xX×".contains(c);
    let parse = |word: &str| {
        let is_plain = word.len() <= MOST_DIGITS && (word == "0" || !word.starts_with(['0', '+']));
        word.parse().ok().filter(|_| is_plain)
    };
    let words = text.split(is_between).filter(|word| !word.is_empty());
    let numbers: Vec<u64> = words.take(MOST + 1).map(parse).collect::<Option<_>>()?;
    let is_drawing = text.contains(['x', 'X']) && numbers.contains(&0);
    let has_empty_cell = text.contains(",,") || text.contains(";;");
    (numbers.len() <= MOST && !is_drawing && !has_empty_cell).then_some(numbers)
}

fn could_be_size(numbers: &[u64]) -> bool {
    numbers.len() <= 2 && !numbers.contains(&0)
}

/// What rows of one rectangle have in common: how many words, or how long the only one is.
fn shape(text: &str) -> (usize, usize) {
    match text.split(is_separator).filter(|word| !word.is_empty()).count() {
        1 => (1, text.trim().chars().count()),
        words => (words, 0),
    }
}

fn most_typical<'t>(lines: &[&'t str]) -> &'t str {
    let drawn: Vec<&str> = lines.iter().copied().filter(|line| numbers(line).is_none()).collect();
    let pool = if 2 * drawn.len() >= lines.len() { &drawn } else { lines };
    let shapes: Vec<_> = pool.iter().map(|line| shape(line)).collect();
    let mut counts = FxHashMap::<_, usize>::default();
    for &shape in &shapes {
        *counts.entry(shape).or_default() += 1;
    }
    let rank = |(line, shape): &(&&str, _)| {
        (counts[shape], !numbers(line).is_some_and(|numbers| could_be_size(&numbers)))
    };
    pool.iter().zip(shapes).max_by_key(rank).map_or("", |(line, _)| line)
}
