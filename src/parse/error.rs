//! What the reader has to say about a file: refusals and notes.

use std::{fmt, io};

use crate::maze::limits::TooLarge;

/// A position in a text, counted from 1; columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self::line(1);

    pub const fn line(line: usize) -> Self {
        Self { line, column: 1 }
    }

    /// Where a reader who starts here is after `text`.
    pub fn after(mut self, text: &str) -> Self {
        let mut chars = text.chars().peekable();
        while let Some(c) = chars.next() {
            let ends_line = c == '\n' || c == '\r' && chars.peek() != Some(&'\n');
            self = if ends_line {
                Self::line(self.line + 1)
            } else {
                Self { column: self.column + 1, ..self }
            };
        }
        self
    }
}

/// A message, with the place that it is about and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub place: Option<Place>,
    pub message: String,
    pub hint: Option<String>,
}

impl Diagnostic {
    pub fn new(message: impl fmt::Display) -> Self {
        Self { place: None, message: message.to_string(), hint: None }
    }

    pub fn at(place: Place, message: impl fmt::Display) -> Self {
        Self { place: Some(place), ..Self::new(message) }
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

pub type Result<T> = std::result::Result<T, Diagnostic>;
