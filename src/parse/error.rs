//! What the reader has to say about a file: refusals and notes.

use std::{fmt, io};

use super::Place;
use crate::maze::limits::{HELD_BYTES, HELD_LINES, TooLarge};

/// A message, with the place that it is about and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub place: Option<Place>,
    pub message: String,
    pub hint: Option<String>,
    /// Whether the symbols, the lines or the ends are ambiguous, so that flags might settle it.
    pub is_doubt: bool,
    /// For a doubt, the likeliest first.
    pub readings: Vec<Offer>,
}

/// Flags that settle a doubt, and what they give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub flags: Vec<String>,
    pub steps: Option<usize>,
    pub outcome: String,
}

impl Diagnostic {
    pub fn new(message: impl fmt::Display) -> Self {
        Self {
            place: None,
            message: message.to_string(),
            hint: None,
            is_doubt: false,
            readings: Vec::new(),
        }
    }

    pub fn at(place: Place, message: impl fmt::Display) -> Self {
        Self { place: Some(place), ..Self::new(message) }
    }

    pub fn too_much_to_hold() -> Self {
        let (gib, millions) = (HELD_BYTES >> 30, HELD_LINES / 1_000_000);
        let limits = format!("{gib} GiB and {millions} million lines");
        Self::new(format!("too large: a file of this form may have {limits}"))
            .hint("rectangles of digits, or of # and ., may be larger")
    }

    pub fn doubt(self) -> Self {
        Self { is_doubt: true, ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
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
        Self::new(error)
    }
}

impl From<io::Error> for Diagnostic {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}

/// Why a maze could not be read. It displays as `LINE:COLUMN: cause`, or the cause alone.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub(crate) Diagnostic);

impl ReadError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.place.map(|place| place.line)
    }

    /// The character at fault within that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.map(|place| place.column)
    }

    /// What would mend it, in terms of the command's flags; [`crate::ReadOptions`] has the same.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }
}

impl From<ReadError> for Diagnostic {
    fn from(error: ReadError) -> Self {
        error.0
    }
}

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;
