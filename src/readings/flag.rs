//! What a reading adds to the user's own flags.

use std::ops::RangeInclusive;

use crate::base::Point;
use crate::maze::{End, KnownEnds, Notation};
use crate::parse::{Meaning, ReadOptions, Symbol};

#[derive(Clone, Debug, PartialEq)]
pub enum Flag {
    Lines(RangeInclusive<usize>),
    Symbol(Meaning, Symbol),
    End(End, Point),
}

impl Flag {
    /// The flag and its value, as two words of a command.
    pub fn words(&self, notation: Notation) -> [String; 2] {
        let (name, value) = match self {
            Self::Lines(lines) if *lines.end() == usize::MAX => {
                ("--line-range", format!("{}:", lines.start()))
            }
            Self::Lines(lines) => ("--line-range", format!("{}:{}", lines.start(), lines.end())),
            Self::Symbol(Meaning::Wall, symbol) => ("--wall", symbol.text()),
            Self::Symbol(Meaning::Open, symbol) => ("--open", symbol.text()),
            Self::Symbol(Meaning::Start, symbol) => ("--start-mark", symbol.text()),
            Self::Symbol(Meaning::Goal, symbol) => ("--goal-mark", symbol.text()),
            Self::End(End::Start, point) => ("--start", notation.show(*point)),
            Self::End(End::Goal, point) => ("--goal", notation.show(*point)),
        };
        [name.into(), value]
    }

    /// As the reader would get it from `words`: under `--pixels`, an end is a pixel.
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

pub fn with_flags(options: &ReadOptions, flags: &[Flag]) -> ReadOptions {
    flags.iter().fold(options.clone(), |options, flag| match flag {
        Flag::Lines(lines) => options.line_range(lines.clone()),
        Flag::Symbol(meaning, symbol) => options.symbol(&symbol.text(), *meaning),
        Flag::End(End::Start, point) => options.start(*point),
        Flag::End(End::Goal, point) => options.goal(*point),
    })
}

/// Flags that are worth trying.
#[derive(Clone, Debug, Default)]
pub struct Proposal {
    pub flags: Vec<Flag>,
    /// Roughly the logarithm of its odds, so that independent clues add up.
    pub evidence: f32,
}

impl Proposal {
    pub fn and(&self, other: &Self) -> Self {
        Self {
            flags: [&self.flags[..], &other.flags].concat(),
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
