//! What the reader has to say about a file: refusals and notes.

use std::{fmt, io};

use super::OptionName;
use super::place::Place;
use super::setting::Setting;
use crate::maze::limits::{HELD_BYTES, HELD_LINES, TooLarge};

/// The sort of trouble that stopped a file from being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input failed.
    Io,
    /// It is past a limit.
    TooLarge,
    /// It is in a format or an encoding that mazer doesn't read.
    Unsupported,
    /// It holds no maze.
    NoMaze,
    /// It is damaged, or breaks a rule of its form.
    Malformed,
    /// Its symbols or its lines can be read in several ways.
    Ambiguous,
    /// Its ends can't be told, or a given one is on a wall or outside.
    Ends,
    /// It is a traced picture whose ends or route can't be trusted.
    Tracing,
    /// The options contradict each other, or don't suit the file.
    Options,
}

/// A remark on a file. It displays as `LINE:COLUMN: message`, or as the message alone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The character that it is about.
    pub place: Option<Place>,
    /// What was found.
    pub message: String,
    /// What might be done about it.
    pub hints: Vec<Hint>,
    /// The sort of trouble, which means nothing in a note.
    pub(crate) kind: ReadErrorKind,
}

/// One thing to try.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What to do, in words.
    pub advice: String,
    /// The options that the advice is about.
    pub settings: Vec<Setting>,
}

impl Diagnostic {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        let (message, kind) = (message.to_string(), ReadErrorKind::Malformed);
        Self { place: None, message, hints: Vec::new(), kind }
    }

    pub(crate) fn at(place: Place, message: impl fmt::Display) -> Self {
        Self { place: Some(place), ..Self::new(message) }
    }

    pub(crate) fn of(self, kind: ReadErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn ambiguous(self) -> Self {
        self.of(ReadErrorKind::Ambiguous)
    }

    pub(crate) fn no_maze(why: &str) -> Self {
        Self::new(format!("no maze found: {why}")).of(ReadErrorKind::NoMaze)
    }

    pub(crate) fn too_large(message: impl fmt::Display) -> Self {
        Self::new(message).of(ReadErrorKind::TooLarge)
    }

    pub(crate) fn bad_options(message: impl fmt::Display) -> Self {
        Self::new(message).of(ReadErrorKind::Options)
    }

    pub(crate) fn too_much_to_hold() -> Self {
        let (gib, millions) = (HELD_BYTES >> 30, HELD_LINES / 1_000_000);
        let limits = format!("{gib} GiB and {millions} million lines");
        Self::too_large(format!("too large: a file of this form may have {limits}"))
            .hint("rectangles of digits, or of # and ., may be larger")
    }

    pub(crate) fn hint(self, advice: &str) -> Self {
        self.remedy(advice, [])
    }

    pub(crate) fn remedy(mut self, advice: &str, settings: impl Into<Vec<Setting>>) -> Self {
        self.hints.push(Hint { advice: advice.into(), settings: settings.into() });
        self
    }

    pub(crate) fn ask_for_lines(self, advice: &str) -> Self {
        self.remedy(advice, [OptionName::LineRange.set_to("FIRST:LAST")])
    }

    /// Whether other options might make the file readable.
    pub(crate) fn may_have_readings(&self) -> bool {
        matches!(self.kind, ReadErrorKind::Ambiguous | ReadErrorKind::Ends)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl From<TooLarge> for Diagnostic {
    fn from(error: TooLarge) -> Self {
        Self::too_large(error)
    }
}

impl From<io::Error> for Diagnostic {
    fn from(error: io::Error) -> Self {
        Self::new(error).of(ReadErrorKind::Io)
    }
}

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;
