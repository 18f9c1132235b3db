//! Bytes to a maze. `docs/formats.md` states the rules.

mod answer;
mod error;
mod found;
mod lines;
mod mention;
mod movingai;
mod npy;
mod options;
mod place;
mod queries;
mod reading;
mod rooms;
mod source;
mod symbol;
mod symbols;
mod text;
mod weights;

use std::fs::File;
use std::io::Read;
use std::str::FromStr;

pub(crate) use answer::{named_direction, read_answer};
pub use error::ReadError;
pub(crate) use error::{Diagnostic, Offer, Result};
pub(crate) use found::{Form, Found};
pub(crate) use mention::{Mention, end_named, words};
pub(crate) use movingai::POLICY as MOVING_AI_POLICY;
pub use options::ReadOptions;
pub(crate) use place::{Place, offset_of};
pub(crate) use queries::{Query, QueryReader};
pub(crate) use reading::MissingEnds;
pub use reading::Reading;
pub(crate) use source::{BLOCK, Source, first_line_len};
pub(crate) use symbol::{Meaning, Symbol, list};
pub(crate) use symbols::{Census, Tally, usual_marks};
pub(crate) use text::Stretch;

use crate::maze::Maze;
use crate::picture;

/// Reads a maze in any form that mazer knows: digits, CSV, a pasted array, JSON, `.npy`, a
/// drawing, a line maze, a list of rooms, a Moving AI map or a picture.
///
/// The form is told from the content, and `input` needs no
/// buffer of its own.
///
/// # Errors
///
/// If `input` fails, is too large, or is not clearly one maze. The error names the place and,
/// where there is one, the option that mends it.
///
/// ```
/// use mazer::{Point, ReadOptions};
///
/// let csv = "1,1,0\n0,1,2\n";
/// let maze = mazer::read(csv.as_bytes(), &ReadOptions::new().wall("0"))?.into_maze()?;
/// assert!(!maze.grid().is_open(Point::new(0, 2)));
/// # Ok::<(), mazer::ReadError>(())
/// ```
pub fn read(input: impl Read, options: &ReadOptions) -> Result<Reading, ReadError> {
    read_source(Source::new(input, source::BLOCK), options).map_err(ReadError)
}

/// As [`read`], but free to read ahead on several threads.
pub(crate) fn read_file(file: &File, options: &ReadOptions) -> Result<Reading, Diagnostic> {
    let mut source = Source::new(file, source::BLOCK);
    source.file = Some(file);
    read_source(source, options)
}

pub(crate) fn read_source(source: Source, options: &ReadOptions) -> Result<Reading, Diagnostic> {
    Reading::new(find(source, options)?, options)
}

/// What `bytes` hold, before any ends are put on it.
pub(crate) fn find_in(bytes: &[u8], options: &ReadOptions) -> Result<Found, Diagnostic> {
    find(Source::new(bytes, source::BLOCK), options)
}

fn find(mut source: Source, options: &ReadOptions) -> Result<Found, Diagnostic> {
    weights::check(options)?;
    source.fill_block()?;
    let first_bytes = source.unread();
    let found = if let Some(format) = picture::format_of(first_bytes, !options.symbols.is_empty()) {
        picture::read(source.hold_all()?, format, options)?
    } else if options.in_pixels || options.is_inverted || options.threshold.is_some() {
        source.expect_text()?;
        return Err(Diagnostic::new("this is no picture")
            .hint("leave out --pixels, --threshold and --invert"));
    } else if first_bytes.starts_with(npy::SIGNATURE) {
        npy::read(&mut source, options)?
    } else if movingai::is_map(first_bytes) {
        movingai::read(&mut source, options)?
    } else if let Some(found) =
        rooms::read_binary(&source, options)?.filter(|_| !options.has_weights)
    {
        found
    } else {
        text::read(&mut source, options)?
    };
    if options.lists_rooms && found.form != Form::Rooms {
        return Err(Diagnostic::new("this is no list of rooms").hint("leave out --rooms"));
    }
    if options.is_weighted()
        && (found.weights.is_none() || options.has_weights && found.form != Form::Grid)
    {
        return Err(Diagnostic::new("this form of maze has no cells to weigh").hint(
            "--weights takes a table of numbers, and --weight a grid of symbols or a Moving AI map",
        ));
    }
    Ok(found)
}

/// The symbols of the grid in `bytes`, whatever they may mean.
pub(crate) fn census_of(bytes: &[u8], options: &ReadOptions) -> Option<Census> {
    if bytes.starts_with(npy::SIGNATURE) {
        return npy::census(bytes, options).ok();
    }
    text::census(&Source::text_of(bytes).ok()?, options).ok()
}

/// The runs of lines in `bytes` that may be the grid.
pub(crate) fn stretches_of(bytes: &[u8], options: &ReadOptions) -> Vec<Stretch> {
    Source::text_of(bytes).map(|text| text::stretches(&text, options)).unwrap_or_default()
}

impl FromStr for Maze {
    type Err = ReadError;

    /// Reads with the default options, and drops any notes.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes(), &ReadOptions::new())?.into_maze()
    }
}

#[cfg(test)]
mod tests;
