//! Bytes to a maze. `docs/formats.md` states the rules.

mod answer;
mod error;
mod movingai;
mod options;
mod picture;
mod place;
mod queries;
mod reading;
mod source;
mod symbol;
mod text;

use std::fs::File;
use std::io::Read;
use std::str::FromStr;

pub(crate) use answer::read_answer;
pub(crate) use error::Diagnostic;
pub use error::ReadError;
pub use options::ReadOptions;
pub(crate) use place::Place;
pub(crate) use queries::{Query, QueryReader};
pub(crate) use reading::MissingEnds;
pub use reading::Reading;
pub(crate) use source::Source;

use crate::Maze;

/// Reads a maze in any form that mazer knows: digits, CSV, a pasted array, a drawing, a line
/// maze, a Moving AI map or a PNG. The form is told from the content, and `input` needs no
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

pub(crate) fn read_source(
    mut source: Source,
    options: &ReadOptions,
) -> Result<Reading, Diagnostic> {
    source.fill_block()?;
    let found = if source.unread().starts_with(picture::SIGNATURE) {
        picture::read(source.hold_all()?, options)?
    } else if movingai::is_map(source.unread()) {
        movingai::read(&mut source)?
    } else {
        text::read(&mut source, options)?
    };
    Reading::new(found, options)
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
