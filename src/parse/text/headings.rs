//! Takes the column and row numbers off a table that pandas or a spreadsheet wrote.

use crate::parse::lines::{Line, has_word, is_quote, is_separator};
use crate::parse::{Diagnostic, ReadOptions, Symbol};

/// A title or two may come first.
const LINES_ABOVE: usize = 20;

fn fields<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    line.text.split(is_separator).filter(|field| !field.trim_matches(is_quote).is_empty())
}

/// The last of them, if they count up from 0 or from 1.
fn counts_up<'a>(fields: impl Iterator<Item = &'a str>) -> Option<usize> {
    let whole = |number: f64| (number >= 0.0 && number.fract() == 0.0).then_some(number as usize);
    let mut numbers = fields.map(|field| whole(Symbol::of(field.trim_matches(is_quote)).number()?));
    let first = numbers.next()?.filter(|&first| first <= 1)?;
    numbers.try_fold(first, |last, next| next.filter(|&next| next == last + 1))
}

/// Removes any headings from `lines`, and gives the note that says so.
pub fn remove(lines: &mut Vec<Line>, options: &ReadOptions) -> Option<Diagnostic> {
    let (at, rows, has_index) = (0..lines.len().min(LINES_ABOVE)).find_map(|at| {
        let (rows, has_index) = rows_under(&lines[at], &lines[at + 1..], options)?;
        Some((at, rows, has_index))
    })?;
    let heading = lines.remove(at);
    if has_index {
        for line in &mut lines[at..at + rows] {
            if let Some(first_cell) = fields(line).nth(1) {
                *line = line.starting_at(first_cell);
            }
        }
    }
    let what = if has_index { "the column and row numbers" } else { "the column numbers" };
    Some(Diagnostic::at(heading.place, format!("skipped {what}")))
}

/// If `heading` is one: how many of the lines below are its table, and whether they are numbered.
fn rows_under(heading: &Line, below: &[Line], options: &ReadOptions) -> Option<(usize, bool)> {
    let label = usize::from(fields(heading).next()?.contains(char::is_alphabetic));
    let last_number = counts_up(fields(heading).skip(label))?;
    let columns = fields(heading).count() - label;
    let is_in_table = |line: &&Line| line.is_blank() || !has_word(line.text, options);
    let table = &below[..below.iter().take_while(is_in_table).count()];
    let rows = || table.iter().filter(|line| !line.is_blank() && !line.text.starts_with("```"));
    let width = fields(rows().next()?).count();
    let last_index = counts_up(rows().filter_map(|row| fields(row).next()));

    let is_cell = |number: usize| {
        number <= 2
            || options.has_weights
            || options.meaning_of(&Symbol::of_number(number as f64)).is_some()
    };
    let could_be_cells = (0..=last_number).all(is_cell);
    // With no corner before it, `1 2` is more likely a size.
    let may_be_size = columns <= 2 && heading.text.starts_with(|c: char| c.is_ascii_digit());
    if width == columns + 1 && last_index.is_some() && !may_be_size {
        Some((table.len(), true))
    } else if width == columns && label == 0 && !could_be_cells {
        // The corner may hold a 0 of its own.
        Some((table.len(), last_index.is_some_and(|last| last > 2)))
    } else {
        None
    }
}
