//! The result of a search in columns.

use std::fmt;

use mazer::{Amount, Distance};

use crate::console::Status;

/// It displays as status, steps and distance, with tabs between.
#[derive(Clone, Copy)]
pub enum Summary {
    Solved(Distance),
    NoPath,
    GaveUp,
    Error,
}

impl Summary {
    pub fn of(distance: Option<Distance>) -> Self {
        distance.map_or(Self::NoPath, Self::Solved)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Solved(_) => "solved",
            Self::NoPath => "no-path",
            Self::GaveUp => "gave-up",
            Self::Error => "error",
        }
    }

    pub fn status(self) -> Status {
        match self {
            Self::Solved(_) => Status::Yes,
            Self::NoPath | Self::GaveUp => Status::No,
            Self::Error => Status::Error,
        }
    }

    /// The last column, with the tab before it.
    pub fn cost_column(cost: Option<Amount>) -> String {
        cost.map_or("\t-".into(), |cost| format!("\t{cost}"))
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved(distance) => write!(f, "solved\t{}\t{distance}", distance.steps()),
            _ => write!(f, "{}\t-\t-", self.word()),
        }
    }
}
