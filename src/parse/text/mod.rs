//! Reads a maze in text: streamed if its first lines allow, else held.
//!
//! Each rule has one home: `role` says which lines are the grid, `split` how a line splits into
//! cells, and `legend` what a symbol means; `layout` chooses among them for a file. `rows`,
//! `drawing` and `line_art` then read the cells. What they can't settle they refuse as a doubt,
//! and never guess at: that is the job of `readings`.

mod array;
mod brackets;
mod comments;
mod drawing;
mod headings;
mod held;
mod incomplete;
mod json;
mod layout;
mod line_art;
mod parallel;
mod rows;
mod stretch;
mod vector;
mod weights;

use held::Held;
pub use held::census;
use layout::{Layout, Shape};
use rows::RowReader;
pub use stretch::{Stretch, stretches};

use super::lines::{Line, Roles, Split};
use super::symbols::{Census, Legend};
use super::{ReadOptions, Reading, Result, Source};

/// So many rows must agree before the rest of a file is taken on trust.
const SAMPLE_ROWS: usize = 6;

pub fn read(source: &mut Source, options: &ReadOptions) -> Result<Reading> {
    source.expect_text()?;
    if !source.has_ended()
        && let Some(found) = read_long_line_maze(source, options)?
    {
        return Ok(found);
    }
    if let Some(reader) = reader_for_long_rows(source, options)? {
        return stream(reader, source, options);
    }
    // The longer sample is for wide rows under a long title.
    for lines in [SAMPLE_ROWS + 2, 12 * SAMPLE_ROWS].into_iter().filter(|_| !options.is_weighted())
    {
        if let Some(reader) = reader_from_sample(source, lines, options)? {
            return stream(reader, source, options);
        }
    }
    let text = String::from_utf8_lossy(source.hold_all()?);
    let (mut found, notes) = match held::read(&text, options)? {
        Held::Read(found) => return Ok(*found),
        Held::Streamable(reader, notes) => {
            drop(text);
            (stream(*reader, source, options)?, notes)
        }
    };
    found.notes.extend(notes);
    Ok(found)
}

/// Whatever it gives, `source` stays unread.
fn read_long_line_maze(source: &mut Source, options: &ReadOptions) -> Result<Option<Reading>> {
    let Some(lattice) = line_art::Lattice::of(source.unread(), options) else { return Ok(None) };
    if let Some((file, 0)) = source.file_offset().filter(|_| cfg!(unix)) {
        let read_at = |bytes: &mut [u8], at: usize| parallel::read_at(file, bytes, at as u64).ok();
        return Ok(lattice.read(file.metadata()?.len() as usize, read_at, options));
    }
    let text = source.hold_all()?;
    let read_at = |bytes: &mut [u8], at: usize| {
        text.get(at..at + bytes.len()).map(|it| bytes.copy_from_slice(it))
    };
    Ok(lattice.read(text.len(), read_at, options))
}

fn stream(mut reader: RowReader, source: &mut Source, options: &ReadOptions) -> Result<Reading> {
    reader.stream(source, options)?;
    reader.finish()
}

/// A first line of packed digits, or of `#` and `.`, that fills a block is a row beyond doubt, and
/// its beginning is sample enough.
fn reader_for_long_rows<'a>(
    source: &mut Source,
    options: &'a ReadOptions,
) -> Result<Option<RowReader<'a>>> {
    const SAMPLE: usize = 32 << 10;
    let is_packed = |bytes: &[u8]| {
        [b"012SG", b"#..SG"].iter().any(|symbols| bytes.iter().all(|byte| symbols.contains(byte)))
    };
    let is_plain = options.line_range.is_none()
        && options.symbols.is_empty()
        && !options.lists_rooms
        && !options.is_weighted();
    if !is_plain || !source.unread().get(..SAMPLE).is_some_and(is_packed) {
        return Ok(None);
    }
    while !source.has_ended() && line_ends(source.unread()).next().is_none() {
        source.fill_to(2 * source.unread().len())?;
    }
    let bytes = source.unread();
    let row = bytes[..line_ends(bytes).next().unwrap_or(bytes.len())].trim_ascii_end();
    let sample = String::from_utf8_lossy(&row[..SAMPLE]);
    let lines = Line::in_range(&sample, options)?;
    let census = Census::take(&[&lines[0]], Split::Chars)?;
    match Legend::of(&census, options) {
        Ok(legend)
            if legend.pair().is_some()
                && memchr::memchr2(b' ', b'\t', row).is_none()
                && row.is_ascii() =>
        {
            RowReader::new(Roles::new(&lines, options), legend, Split::Chars, row.len()).map(Some)
        }
        _ => Ok(None),
    }
}

/// A reader for all of a long text, if its first lines are plainly a rectangle of two symbols.
fn reader_from_sample<'a>(
    source: &mut Source,
    lines: usize,
    options: &'a ReadOptions,
) -> Result<Option<RowReader<'a>>> {
    const ENOUGH_BYTES: usize = 16 << 10;

    while !source.has_ended() && line_ends(source.unread()).nth(lines).is_none() {
        source.fill_to(2 * source.unread().len())?;
    }
    if source.has_ended() {
        return Ok(None);
    }
    let bytes = source.unread();
    let mut cuts = line_ends(bytes).skip(lines);
    let cut = cuts.find(|&at| at >= ENOUGH_BYTES).or_else(|| line_ends(bytes).next_back());
    let text = String::from_utf8_lossy(&bytes[..cut.unwrap_or(0)]);
    let lines = Line::in_range(&text, options)?;
    let roles = Roles::new(&lines, options);
    let body = roles.body(&lines);
    let has_open_bracket =
        text.matches(['[', '{', '(']).count() != text.matches([']', '}', ')']).count();
    let mut rows = body.iter().filter(|line| roles.is_row(line));
    if has_open_bracket || options.lists_rooms || rows.nth(SAMPLE_ROWS - 1).is_none() {
        return Ok(None);
    }
    match Layout::survey(body, &roles, options) {
        Ok(Layout { legend, shape: Shape::Rectangle { split, width } })
            if legend.pair().is_some() =>
        {
            RowReader::new(roles, legend, split, width).map(Some)
        }
        _ => Ok(None),
    }
}

fn line_ends(bytes: &[u8]) -> impl DoubleEndedIterator<Item = usize> {
    memchr::memchr2_iter(b'\n', b'\r', bytes)
}
