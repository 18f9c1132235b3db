//! Reads a maze in text. A long text is streamed if its first lines show how to read the rest. Any
//! other is held in memory.
//!
//! `table` says which lines are the grid and how they split, and `symbols` says what a symbol
//! means. `layout` puts the two together for one file. `rows`, `drawing` and `line_art` then read
//! the cells. They refuse whatever they can't settle, and leave any guessing to `infer`.

mod abridged;
mod cases;
mod drawing;
mod floors;
mod held;
mod json;
mod layout;
mod line_art;
mod parallel;
mod rows;
mod vector;
mod weights;

use abridged::Abridged;
pub use cases::Cases;
use held::{Held, TextSource};
pub use held::{census_of_rows, read_rows};
use layout::{RowShape, Spelling};
use rows::{RowReader, StreamedHeadings};

use crate::read::symbols::{Census, Legend};
use crate::read::table::{ColumnUnit, Line, Roles, Split, Table, blocks};
use crate::read::{Input, Parsed, ReadOptions, Result, text_from};

/// So many rows must agree before the rest of a file is taken on trust.
const SAMPLE_ROWS: usize = 6;

pub fn read(input: &mut Input, options: &ReadOptions) -> Result<Parsed> {
    input.expect_text()?;
    let may_stream = !options.rules.has_floors
        && !options.rooms.are_asked_for
        && options.text.col_range.is_none();
    if may_stream && let Some(found) = read_on_trust(input, options)? {
        return Ok(found);
    }
    let text = text_from(input.hold_all()?);
    if options.rules.has_floors {
        return floors::read(&text, options);
    }
    let (mut found, notes) = match held::read(
        &text,
        Line::in_range(&text, options)?,
        TextSource::Streamable,
        options,
    )? {
        Held::Read(found) => return Ok(*found),
        Held::Streamable(reader, notes) => {
            drop(text);
            (stream(*reader, input)?, notes)
        }
    };
    found.notes.extend(notes);
    Ok(found)
}

/// The symbols of the grid in a text, whatever they may mean.
pub fn census(bytes: &[u8], options: &ReadOptions) -> Result<Census> {
    let bytes = Input::whole_text(bytes)?;
    let text = &text_from(&bytes);
    let lines = Line::in_range(text, options)?;
    if options.text.has_cases {
        Ok(cases::census_of(text, &blocks(text, &lines, options), options))
    } else {
        held::census(text, lines, options)
    }
}

/// Streams a long text whose beginning shows how all of it is to be read.
fn read_on_trust(input: &mut Input, options: &ReadOptions) -> Result<Option<Parsed>> {
    if !input.has_ended()
        && let Some(found) = read_long_line_maze(input, options)?
    {
        return Ok(Some(found));
    } else if options.symbols.is_weighted() {
        return Ok(None);
    } else if !input.has_ended()
        && !options.text.has_range()
        && !options.rules.is_any()
        && has_open_bracket(input.unread())
    {
        return read_long_array(input, options);
    }
    let mut reader = reader_for_long_rows(input, options)?;
    // The longer sample is for wide rows under a long title.
    for lines in [SAMPLE_ROWS + 2, 12 * SAMPLE_ROWS] {
        if reader.is_none() {
            reader = reader_from_sample(input, lines, options)?;
        }
    }
    reader.map(|reader| stream(reader, input)).transpose()
}

fn has_open_bracket(bytes: &[u8]) -> bool {
    memchr::memchr3_iter(b'[', b'{', b'(', bytes).count()
        != memchr::memchr3_iter(b']', b'}', b')', bytes).count()
}

/// Reads a long array by cutting out its plain rows. If that fails in any way, it restores `input`
/// and returns `None`, so that the careful reader can report the error.
fn read_long_array(input: &mut Input, options: &ReadOptions) -> Result<Option<Parsed>> {
    let abridged = Abridged::of(input, options.threads)?;
    let found = abridged.text().and_then(|text| {
        let lines = Line::in_range(&text, options).ok()?;
        abridged.complete(
            held::read(&text, lines, TextSource::Abridged(&abridged), options).ok()?.into_parsed(),
        )
    });
    if found.is_none() {
        input.begin_again_with(abridged.into_whole()?);
    }
    Ok(found)
}

/// Reads a long `+---+` drawing by vectors, if it is plain enough. It never consumes any of
/// `input`.
fn read_long_line_maze(input: &mut Input, options: &ReadOptions) -> Result<Option<Parsed>> {
    let Some(lattice) = line_art::LongDrawing::of(input.unread(), options) else { return Ok(None) };
    if let Some((file, 0)) = input.file_offset().filter(|_| cfg!(unix)) {
        let read_at = |bytes: &mut [u8], at: usize| parallel::read_at(&file, bytes, at as u64).ok();
        return Ok(lattice.read(file.metadata()?.len() as usize, read_at, options));
    }
    let text = input.hold_all()?;
    let read_at = |bytes: &mut [u8], at: usize| {
        text.get(at..at + bytes.len()).map(|it| bytes.copy_from_slice(it))
    };
    Ok(lattice.read(text.len(), read_at, options))
}

fn stream(mut reader: RowReader, input: &mut Input) -> Result<Parsed> {
    reader.stream(input)?;
    reader.finish()
}

/// A reader for a text whose rows are too long to sample several of them. A first line that begins
/// with thousands of digits, or of `#` and `.`, is surely a row.
fn reader_for_long_rows<'a>(
    input: &mut Input,
    options: &'a ReadOptions,
) -> Result<Option<RowReader<'a>>> {
    const SAMPLE: usize = 32 << 10;
    let is_packed = |bytes: &[u8]| {
        [b"012SG", b"#..SG"].iter().any(|symbols| bytes.iter().all(|byte| symbols.contains(byte)))
    };
    let is_plain = options.text.line_range.is_none() && options.symbols.named.is_empty();
    if !is_plain || !input.unread().get(..SAMPLE).is_some_and(is_packed) {
        return Ok(None);
    }
    while !input.has_ended() && line_ends(input.unread()).next().is_none() {
        input.fill_to(2 * input.unread().len())?;
    }
    let bytes = input.unread();
    let row = bytes[..line_ends(bytes).next().unwrap_or(bytes.len())].trim_ascii_end();
    let sample = text_from(&row[..SAMPLE]);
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
    input: &mut Input,
    lines: usize,
    options: &'a ReadOptions,
) -> Result<Option<RowReader<'a>>> {
    const ENOUGH_BYTES: usize = 16 << 10;

    while !input.has_ended() && line_ends(input.unread()).nth(lines).is_none() {
        input.fill_to(2 * input.unread().len())?;
    }
    if input.has_ended() {
        return Ok(None);
    }
    let bytes = input.unread();
    let mut cuts = line_ends(bytes).skip(lines);
    let cut = cuts.find(|&at| at >= ENOUGH_BYTES).or_else(|| line_ends(bytes).next_back());
    let text = text_from(&bytes[..cut.unwrap_or(0)]);
    let Table { lines, is_bare, heading, index_unit, notes, .. } =
        Table::of_sheet(Line::in_range(&text, options)?, options);
    let roles = Roles::new(&lines, options);
    let body = roles.body(&lines);
    let index_end = match index_unit {
        Some(ColumnUnit::Delimited(delimiter)) if !options.text.has_range() => Some(delimiter),
        Some(_) => return Ok(None),
        None => None,
    };
    let headings = heading.map(|it| StreamedHeadings { line: it.place.line, index_end, notes });
    let mut rows = body.iter().filter(|line| roles.is_row(line));
    if has_open_bracket(text.as_bytes()) || !is_bare || rows.nth(SAMPLE_ROWS - 1).is_none() {
        return Ok(None);
    }
    match Spelling::survey(body, &roles, options) {
        Ok(Spelling { legend, shape: RowShape::Rectangle { split, width } })
            if legend.pair().is_some() =>
        {
            let mut reader = RowReader::new(roles, legend, split, width)?;
            reader.headings = headings;
            Ok(Some(reader))
        }
        _ => Ok(None),
    }
}

fn line_ends(bytes: &[u8]) -> impl DoubleEndedIterator<Item = usize> {
    memchr::memchr2_iter(b'\n', b'\r', bytes)
}
