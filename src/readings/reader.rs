//! The public ways to read a maze: plainly, or with other readings tried where it is in doubt.

use std::fs::File;
use std::io::{Read, Seek};
use std::str::FromStr;

use super::forms::read_source;
use super::trial::{Readings, Trial};
use crate::maze::Maze;
use crate::maze::limits::TRIED_BYTES;
use crate::parse::{
    BLOCK, Diagnostic, Need, OptionName, ReadError, ReadOptions, Reading, Result, Setting, Source,
    Suggestion,
};
use crate::solve::SearchOptions;

/// Reads a maze in any form that mazer knows: digits, CSV, a pasted array, JSON, `.npy`, a
/// drawing, a line maze, a list of rooms, a Moving AI map or a picture.
///
/// The form is told from the content, and `input` needs no buffer of its own. A [`Reader`] also
/// tries other readings of an ambiguous file.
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
    Ok(read_source(Source::new(input, BLOCK), options)?)
}

impl FromStr for Maze {
    type Err = ReadError;

    /// Reads with the default options, and drops any notes.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes(), &ReadOptions::new())?.into_maze()
    }
}

/// Ways to read a file that [`read`] finds ambiguous: at most three, the likeliest first. Each
/// has been tried, and has the ends that `options` need. A file over 8 MiB gets none.
///
/// ```
/// use mazer::{ReadOptions, SearchOptions};
///
/// let file = b"#####\n#m.c#\n#####";
/// assert!(mazer::read(&file[..], &ReadOptions::new()).is_err());
/// let first = mazer::readings(file, &ReadOptions::new(), &SearchOptions::new()).remove(0);
/// assert_eq!(first.flags(), ["--start-mark", "m", "--goal-mark", "c"]);
/// assert_eq!(first.steps(), Some(2));
/// let maze = first.into_reading().into_maze()?;
/// # Ok::<(), mazer::ReadError>(())
/// ```
pub fn readings(bytes: &[u8], options: &ReadOptions, rules: &SearchOptions) -> Vec<Suggestion> {
    if bytes.len() > TRIED_BYTES { Vec::new() } else { Trial { bytes, options, rules }.run().list }
}

impl Suggestion {
    /// The [`settings`](Self::settings) as the words of a command line.
    pub fn flags(&self) -> Vec<String> {
        let words = |Setting { name, value }: &Setting| {
            [format!("--{name}").replace('_', "-")].into_iter().chain(value.clone())
        };
        self.settings.iter().flat_map(words).collect()
    }
}

/// Reads as the command does. Where a file is ambiguous, or lacks an end that is
/// [needed](ReadOptions::need), the error has [`readings`](ReadError::readings).
///
/// ```
/// use mazer::{ReadErrorKind, ReadOptions, Reader};
///
/// let (file, reader) = (&b"#####\n#m.c#\n#####"[..], Reader::new(ReadOptions::new()));
/// let error = reader.read(file).unwrap_err();
/// assert_eq!((error.kind(), error.readings().len()), (ReadErrorKind::Ambiguous, 3));
/// assert_eq!(reader.guess(true).read(file)?.guessed(), error.readings()[0].settings());
/// # Ok::<(), mazer::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    options: ReadOptions,
    rules: SearchOptions,
    guesses: bool,
}

impl Reader {
    /// A reader that never guesses, and tries readings under the default movement.
    pub fn new(options: ReadOptions) -> Self {
        Self { options, ..Self::default() }
    }

    /// Sets the movement under which readings are tried.
    pub fn rules(self, rules: SearchOptions) -> Self {
        Self { rules, ..self }
    }

    /// Takes the likeliest reading in place of failing.
    pub fn guess(self, guesses: bool) -> Self {
        Self { guesses, ..self }
    }

    /// Reads a stream.
    ///
    /// # Errors
    ///
    /// As [`read`], and if an end that is needed can't be told.
    pub fn read(&self, mut input: impl Read) -> Result<Reading, ReadError> {
        // A stream can't be read again, so as much as readings are tried on is kept.
        let head = head_of(&mut input)?;
        // A terminal would wait for more after the end.
        let rest = input.take(if head.len() > TRIED_BYTES { u64::MAX } else { 0 });
        let result = read_source(Source::new(head.chain(rest), BLOCK), &self.options);
        self.settle(result, || Ok(head))
    }

    /// Reads a file that has just been opened. A long one is read on several threads.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    pub fn read_file(&self, mut file: &File) -> Result<Reading, ReadError> {
        if !file.metadata()?.is_file() {
            return self.read(file);
        }
        let mut source = Source::new(file, BLOCK);
        source.file = Some(file);
        self.settle(read_source(source, &self.options), || {
            file.rewind().and_then(|()| head_of(file))
        })
    }

    fn settle(
        &self,
        result: Result<Reading>,
        head: impl FnOnce() -> std::io::Result<Vec<u8>>,
    ) -> Result<Reading, ReadError> {
        let need = self.options.need;
        let wants_ends = need.has_to_have_ends() || need == Need::EndsIfAny && self.guesses;
        let doubt = match &result {
            Ok(Reading { no_ends: Some(why), .. }) if wants_ends => why.clone(),
            Ok(_) => return Ok(result?),
            Err(error) => error.clone(),
        };
        let settled =
            if doubt.is_doubt() { self.try_readings(doubt, &head()?) } else { Err(doubt.into()) };
        settled.or_else(|error| result.ok().filter(|_| !need.has_to_have_ends()).ok_or(error))
    }

    fn try_readings(&self, mut doubt: Diagnostic, bytes: &[u8]) -> Result<Reading, ReadError> {
        if bytes.len() > TRIED_BYTES {
            let untried = format!("no readings are tried on a file over {} MiB", TRIED_BYTES >> 20);
            return Err(doubt.hint(&untried).into());
        }
        let Readings { mut list, symbols, has_many_numbers } =
            Trial { bytes, options: &self.options, rules: &self.rules }.run();
        if self.guesses && !list.is_empty() {
            let Suggestion { settings, reading, .. } = list.swap_remove(0);
            return Ok(Reading { guessed: settings, ..reading });
        }
        if !symbols.is_empty() {
            doubt.message = format!("{}; the grid holds {symbols}", doubt.message);
        }
        if !list.is_empty() {
            // A reading that has been tried is better advice.
            doubt.hints.clear();
        }
        if has_many_numbers {
            doubt = doubt.remedy("if these are weights, say so", [OptionName::Weights.alone()]);
        }
        Err(ReadError { diagnostic: doubt, readings: list })
    }
}

/// One byte more than readings are tried on, which tells whether that is all.
fn head_of(input: impl Read) -> std::io::Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(TRIED_BYTES as u64 + 1).read_to_end(&mut head).map(|_| head)
}
