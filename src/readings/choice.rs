//! What a reading adds to the user's own flags.

use std::ops::RangeInclusive;

use crate::base::Point;
use crate::maze::{End, KnownEnds, Notation};
use crate::parse::{Meaning, OptionName, ReadOptions, Setting, Symbol};

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Lines(RangeInclusive<usize>),
    Symbol(Meaning, Symbol),
    End(End, Point),
}

impl Choice {
    pub fn setting(&self, notation: Notation) -> Setting {
        match self {
            Self::Lines(lines) => {
                let last = Some(*lines.end()).filter(|&last| last < usize::MAX);
                let last = last.map(|last| last.to_string()).unwrap_or_default();
                OptionName::LineRange.set_to(format!("{}:{last}", lines.start()))
            }
            Self::Symbol(Meaning::Wall, symbol) => OptionName::Wall.set_to(symbol.text()),
            Self::Symbol(Meaning::Open, symbol) => OptionName::Open.set_to(symbol.text()),
            Self::Symbol(Meaning::Start, symbol) => OptionName::StartMark.set_to(symbol.text()),
            Self::Symbol(Meaning::Goal, symbol) => OptionName::GoalMark.set_to(symbol.text()),
            Self::End(End::Start, point) => OptionName::Start.set_to(notation.show(*point)),
            Self::End(End::Goal, point) => OptionName::Goal.set_to(notation.show(*point)),
        }
    }

    /// As the reader would get it from its `setting`: where points are pixels, an end is a pixel.
    pub fn as_pasted(&self, notation: Notation) -> Self {
        match (self, notation.pixels) {
            (&Self::End(end, cell), Some(placement)) => Self::End(end, placement.middle(cell)),
            (&Self::End(end, cell), None) => Self::End(end, notation.flipped(cell)),
            _ => self.clone(),
        }
    }

    pub fn add_to(&self, ends: &mut KnownEnds) {
        match *self {
            Self::End(End::Start, point) => ends.start = Some(point),
            Self::End(End::Goal, point) => ends.goals.push(point),
            _ => {}
        }
    }
}

pub fn with_choices(options: &ReadOptions, choices: &[Choice]) -> ReadOptions {
    choices.iter().fold(options.clone(), |options, flag| match flag {
        Choice::Lines(lines) => options.line_range(lines.clone()),
        Choice::Symbol(meaning, symbol) => options.symbol(&symbol.text(), *meaning),
        Choice::End(End::Start, point) => options.start(*point),
        Choice::End(End::Goal, point) => options.goal(*point),
    })
}

/// Flags that are worth trying.
#[derive(Clone, Debug, Default)]
pub struct Proposal {
    pub choices: Vec<Choice>,
    /// Roughly the logarithm of its odds, so that independent clues add up.
    pub evidence: f32,
}

impl Proposal {
    pub fn and(&self, other: &Self) -> Self {
        Self {
            choices: [&self.choices[..], &other.choices].concat(),
            evidence: self.evidence + other.evidence,
        }
    }
}

/// The likeliest `most`, in order. Equals keep theirs.
pub fn likeliest(mut proposals: Vec<Proposal>, most: usize) -> Vec<Proposal> {
    proposals.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
    proposals.truncate(most);
    proposals
}
