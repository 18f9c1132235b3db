//! An option of reading as a value, which hints and readings name and a front end can spell.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Meaning, ReadOptions, Symbol, Unknown};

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
    ColRange,
    Bits,
    Cases,
    Keys,
    AllKeys,
    Portals,
    Arrows,
    Climb,
    Floors,
    AnyStart,
    Unknown,
    Metres,
}

impl OptionName {
    pub(crate) fn set_to(self, value: impl fmt::Display) -> Setting {
        Setting { name: self, value: Some(value.to_string()) }
    }

    pub(crate) fn range(self, range: &RangeInclusive<usize>) -> Setting {
        let last = Some(range.end()).filter(|&&last| last < usize::MAX);
        self.set_to(format!("{}:{}", range.start(), last.map(usize::to_string).unwrap_or_default()))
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

impl Setting {
    pub(crate) fn symbol(symbol: &Symbol, meaning: Meaning) -> Self {
        let name = match meaning {
            Meaning::Wall => OptionName::Wall,
            Meaning::Open => OptionName::Open,
            Meaning::Start => OptionName::StartMark,
            Meaning::Goal => OptionName::GoalMark,
        };
        name.set_to(symbol.text())
    }

    /// The two numbers of a point or a range. One that is left out is the largest.
    pub(crate) fn numbers(&self) -> Option<[usize; 2]> {
        let (first, second) = self.value.as_ref()?.split_once([',', ':'])?;
        Some([first.parse().ok()?, second.parse().unwrap_or(usize::MAX)])
    }
}

impl ReadOptions {
    /// Adds the settings of a reading or a doubt, as a user would by pasting their flags.
    pub(crate) fn with(&self, settings: &[Setting]) -> Self {
        settings.iter().fold(self.clone(), |options, setting| {
            let value = setting.value.as_deref().unwrap_or_default();
            let numbers @ [first, last] = setting.numbers().unwrap_or_default();
            match setting.name {
                OptionName::Wall => options.wall(value),
                OptionName::Open => options.open(value),
                OptionName::StartMark => options.start_mark(value),
                OptionName::GoalMark => options.goal_mark(value),
                OptionName::Start => options.start(self.notation.point(numbers)),
                OptionName::Goal if value == "edge" => options.edge_goal(),
                OptionName::Goal => options.goal(self.notation.point(numbers)),
                OptionName::LineRange => options.line_range(first..=last),
                OptionName::ColRange => options.col_range(first..=last),
                OptionName::Cases => options.cases(),
                OptionName::Keys => options.keys(),
                OptionName::AllKeys => options.all_keys(),
                OptionName::Portals => options.portals(),
                OptionName::Arrows => options.arrows(),
                OptionName::Floors => options.floors(),
                OptionName::AnyStart => options.any_start(),
                OptionName::Climb => {
                    let most = value.trim_start_matches(':').parse().unwrap_or(f64::INFINITY);
                    options.climb(f64::NEG_INFINITY..=most)
                }
                OptionName::Unknown => options.unknown(Unknown::Wall),
                OptionName::Invert => options.invert(),
                OptionName::NoTrim => options.no_trim(),
                OptionName::Rooms => options.rooms(),
                OptionName::Bits => value.parse().into_iter().fold(options, Self::bits),
                OptionName::Threshold => value.parse().into_iter().fold(options, Self::threshold),
                name => unreachable!("no reading sets {name}"),
            }
        })
    }
}
