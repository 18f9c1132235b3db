//! An option of reading as a value, which hints and readings name and a front end can spell.

use std::fmt;

/// One of the [`ReadOptions`](crate::ReadOptions). It displays as the name of its method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is documented as the method of that name")]
pub enum OptionName {
    Wall,
    Open,
    StartMark,
    GoalMark,
    Start,
    Goal,
    LineRange,
    NoTrim,
    Rooms,
    Weights,
    Weight,
    Clearance,
    Pixels,
    Threshold,
    Invert,
    CellSize,
}

impl OptionName {
    pub(crate) fn set_to(self, value: impl fmt::Display) -> Setting {
        Setting { name: self, value: Some(value.to_string()) }
    }

    pub(crate) fn alone(self) -> Setting {
        Setting { name: self, value: None }
    }
}

impl fmt::Display for OptionName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        format!("{self:?}").chars().enumerate().try_for_each(|(at, c)| {
            let gap = if at > 0 && c.is_uppercase() { "_" } else { "" };
            write!(f, "{gap}{}", c.to_ascii_lowercase())
        })
    }
}

/// An option, with the value that it should have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    /// Which option.
    pub name: OptionName,
    /// A symbol, a point in the user's notation, or a range such as `3:12`. Words in capitals stand
    /// for a value that only the user knows. It is `None` for a switch, or if any value is meant.
    pub value: Option<String>,
}
