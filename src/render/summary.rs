//! The result of a search in three columns.

use std::fmt;

use crate::maze::Length;

/// It displays as status, steps and distance, with tabs between.
#[derive(Clone, Copy)]
pub enum Summary {
    Solved(Length),
    NoPath,
    GaveUp,
    Error,
}

impl Summary {
    pub fn of(length: Option<Length>) -> Self {
        length.map_or(Self::NoPath, Self::Solved)
    }

    pub fn status(self) -> &'static str {
        match self {
            Self::Solved(_) => "solved",
            Self::NoPath => "no-path",
            Self::GaveUp => "gave-up",
            Self::Error => "error",
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.status())?;
        match self {
            Self::Solved(length) => write!(f, "\t{}\t{length}", length.steps),
            Self::NoPath | Self::GaveUp | Self::Error => f.write_str("\t-\t-"),
        }
    }
}
