//! Finds the rows of a table of weights. Any line of numbers may be one, so the rules that tell
//! a size from a row of 0 and 1 don't serve.

use crate::maze::limits;
use crate::parse::lines::{Line, Split, has_word, is_quote, is_separator};
use crate::parse::weights::WeightReader;
use crate::parse::{Diagnostic, Mention, ReadOptions, Reading, Result, Symbol};

pub fn read(lines: &[Line], options: &ReadOptions) -> Result<Reading> {
    let is_drawn = |line: &&Line| !line.is_blank() && !line.text.trim_start().starts_with("```");
    let lines: Vec<&Line> = lines.iter().filter(is_drawn).collect();
    let has_pinned = lines.iter().any(|line| line.pinned);
    let is_number = |word: &str| Symbol::of(word).is_number();
    // One bad cell doesn't make a row a title.
    let is_title = |line: &Line| {
        let words = || line.content().split(is_separator).filter(|word| !word.is_empty());
        let is_prose = || {
            has_word(line.content(), options)
                && 2 * words().filter(|it| is_number(it)).count() < words().count()
        };
        !line.pinned && (has_pinned || is_prose())
    };
    let first = lines.iter().position(|line| !is_title(line));
    let (Some(first), Some(last)) = (first, lines.iter().rposition(|line| !is_title(line))) else {
        return Err(Diagnostic::no_maze("no line is a row of weights"));
    };
    let mut rows = &lines[first..=last];
    let sample = rows[rows.len() - 1].text.trim();
    let is_one_number = |row: &&Line| {
        row.content().contains(['.', '-', 'e', 'n']) && is_number(row.content().trim())
    };
    let is_array = has_pinned && options.line_range.is_none() && !sample.starts_with(is_quote);
    let split = if sample.contains(is_separator) || rows.iter().any(is_one_number) || is_array {
        Split::Fields
    } else {
        Split::Chars
    };
    let width_of = |row: &Line| {
        let mut width = 0;
        split
            .cells(row, |_| {
                width += 1;
                Ok(())
            })
            .map(|()| width)
    };
    let mut width = width_of(rows[0])?;
    let mut skipped: Vec<&Line> =
        lines[..first].iter().chain(&lines[last + 1..]).copied().collect();
    if let [size, second, ..] = rows
        && let cols = width_of(second)?
        && (width != cols || split == Split::Chars && size.content().contains(is_separator))
        && states_size(size, rows.len() - 1, cols)
    {
        skipped.push(size);
        (rows, width) = (&rows[1..], cols);
    }
    limits::check_size(rows.len(), width)?;

    let mut reader = WeightReader::new(width, options)?;
    for row in rows {
        let mut count = 0;
        split.cells(row, |cell| {
            count += 1;
            if count > width {
                Ok(())
            } else {
                reader.push(&Symbol::of(cell), || row.place_of(cell))
            }
        })?;
        if count != width {
            let message = format!("this row's length is {count}, but the first row's is {width}");
            return Err(
                Diagnostic::at(row.place, message).ask_for_lines("say which lines are the grid")
            );
        }
        reader.builder.end_row()?;
    }
    let mut found = reader.finish()?;
    found.notes.extend(
        skipped.first().map(|line| Diagnostic::at(line.place, "skipped text around the weights")),
    );
    found
        .clues
        .mentions
        .extend(skipped.iter().flat_map(|line| Mention::all_in(line.text, line.place)));
    Ok(found)
}

fn states_size(line: &Line, rows: usize, cols: usize) -> bool {
    let words = line.content().split(|c| is_separator(c) || c == 'x').filter(|it| !it.is_empty());
    let numbers: Vec<usize> = words.take(3).map(|word| word.parse().unwrap_or(0)).collect();
    numbers == [rows, cols] || numbers == [cols, rows] || numbers == [rows] && rows == cols
}
