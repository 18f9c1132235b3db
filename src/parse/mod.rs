//! Bytes to a maze. `docs/formats.md` states the rules.
//!
//! For text, each rule has one home: `role` says which lines are the grid, `split` how a line
//! splits into cells, and `legend` what a symbol means; `layout` chooses among them for a file.

mod advice;
mod answer;
mod array;
mod cell_size;
mod census;
mod comments;
mod drawing;
mod error;
mod frame;
mod lattice;
mod layout;
mod legend;
mod line;
mod marks;
mod movingai;
mod options;
mod parallel;
mod picture;
mod queries;
mod reading;
mod role;
mod rows;
mod source;
mod split;
mod symbol;
mod text;
mod vector;

use std::fs::File;
use std::io::Read;
use std::str::FromStr;

pub(crate) use answer::read_answer;
pub use error::ReadError;
pub(crate) use error::{Diagnostic, Place};
pub use options::ReadOptions;
pub(crate) use queries::{Query, QueryReader};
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
