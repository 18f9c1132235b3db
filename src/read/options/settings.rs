//! The options that mazer can work out by itself, as values that can be tried, compared and printed.

use std::fmt;
use std::ops::RangeInclusive;

use super::room_bits::RoomBits;
use crate::base::for_shell;
use crate::maze::End;
use crate::read::symbols::{Meaning, Symbol};

/// One option of reading, with its value.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Symbol(Symbol, Meaning),
    /// An end, as the two numbers that the user would write for it.
    End(End, [usize; 2]),
    EdgeGoal,
    LineRange(RangeInclusive<usize>),
    ColRange(RangeInclusive<usize>),
    Cases,
    Variable(String),
    Diagonals,
    Trim,
    NoTrim,
    Rooms,
    Bits(RoomBits),
    Pixels,
    Threshold(u8),
    Invert,
    UnknownIsWall,
    Keys,
    AllKeys,
    Portals,
    Arrows,
    /// A step may go down by any amount, and up by one.
    ClimbByOne,
    Floors,
    AnyStart,
}

impl Setting {
    fn flag(&self) -> &'static str {
        match self {
            Self::Symbol(_, Meaning::Wall) => "--wall",
            Self::Symbol(_, Meaning::Open) => "--open",
            Self::Symbol(_, Meaning::Start) => "--start-mark",
            Self::Symbol(_, Meaning::Goal) => "--goal-mark",
            Self::End(End::Start, _) => "--start",
            Self::End(End::Goal, _) | Self::EdgeGoal => "--goal",
            Self::LineRange(_) => "--line-range",
            Self::ColRange(_) => "--col-range",
            Self::Cases => "--cases",
            Self::Variable(_) => "--variable",
            Self::Diagonals => "-d",
            Self::Trim => "--trim",
            Self::NoTrim => "--no-trim",
            Self::Rooms => "--rooms",
            Self::Bits(_) => "--bits",
            Self::Pixels => "--pixels",
            Self::Threshold(_) => "--threshold",
            Self::Invert => "--invert",
            Self::UnknownIsWall => "--unknown",
            Self::Keys => "--keys",
            Self::AllKeys => "--all-keys",
            Self::Portals => "--portals",
            Self::Arrows => "--arrows",
            Self::ClimbByOne => "--climb",
            Self::Floors => "--floors",
            Self::AnyStart => "--any-start",
        }
    }

    fn value(&self) -> Option<String> {
        Some(match self {
            Self::Symbol(symbol, _) => symbol.text(),
            Self::End(_, [first, second]) => format!("{first},{second}"),
            Self::EdgeGoal => "edge".into(),
            Self::LineRange(range) | Self::ColRange(range) => match (range.start(), *range.end()) {
                (first, usize::MAX) => format!("{first}:"),
                (first, last) => format!("{first}:{last}"),
            },
            Self::Variable(name) => name.clone(),
            Self::Diagonals => "8".into(),
            Self::Bits(bits) => bits.to_string(),
            Self::Threshold(lightness) => lightness.to_string(),
            Self::UnknownIsWall => "wall".into(),
            Self::ClimbByOne => ":1".into(),
            _ => return None,
        })
    }
}

/// Some options of reading that mazer has worked out. [`ReadOptions::with`](crate::ReadOptions::with)
/// applies them, and they display as flags that can be pasted into a shell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(pub(crate) Vec<Setting>);

impl Settings {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The words of a command line, such as `--wall` and `0`.
    pub fn words(&self) -> Vec<String> {
        let words = |setting: &Setting| [Some(setting.flag().into()), setting.value()];
        self.0.iter().flat_map(words).flatten().collect()
    }

    /// The name and any value of each, as [`Options::set`](crate::Options::set) takes them.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, Option<String>)> {
        // The one flag that is shown by its letter is `-d`.
        let name = |setting: &Setting| setting.flag().strip_prefix("--").unwrap_or("directions");
        self.0.iter().map(move |setting| (name(setting), setting.value()))
    }

    pub(crate) fn and(&self, other: &Self) -> Self {
        self.0.iter().chain(&other.0).cloned().collect()
    }
}

impl From<Setting> for Settings {
    fn from(setting: Setting) -> Self {
        Self(vec![setting])
    }
}

impl FromIterator<Setting> for Settings {
    fn from_iter<I: IntoIterator<Item = Setting>>(settings: I) -> Self {
        Self(settings.into_iter().collect())
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&for_shell(&self.words()))
    }
}
