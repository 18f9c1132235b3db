//! What an answer says, and how sure mazer is of having understood it.

use crate::base::Point;
use crate::check::Fault;
use crate::maze::{Move, Steps};
use crate::read::Diagnostic;

/// Somebody's answer, as they wrote it.
#[derive(Clone)]
pub enum Answer {
    /// The points in order. There is at least one.
    Points(Vec<Point>),
    /// The moves from the start.
    Moves(Steps),
    /// A robot's commands, as the moves that they make from a heading of north.
    Turns(Steps),
    /// Either of those two, with jumps among the steps.
    Jumping { moves: Vec<Move>, are_turns: bool },
    /// A drawing whose marks can't be put in the order of a path.
    Misdrawn(Fault),
    /// A claim that a shortest path has so many steps.
    Length(usize),
    /// A claim that there is a path.
    SomePath,
    /// A claim that there is none.
    NoPath,
}

impl Answer {
    /// `None` if it gives neither a path nor a length.
    pub fn steps(&self) -> Option<usize> {
        match self {
            Self::Points(points) => Some(points.len() - 1),
            Self::Moves(moves) | Self::Turns(moves) => Some(moves.len()),
            Self::Jumping { moves, .. } => Some(moves.len()),
            Self::Length(steps) => Some(*steps),
            Self::Misdrawn(_) | Self::SomePath | Self::NoPath => None,
        }
    }

    /// What it may mean if it runs from the goal. Moves may be those of the way there, listed last
    /// first as a stack empties, or those of the way back.
    pub fn reversals(&self) -> Vec<Self> {
        match self {
            Self::Points(points) => vec![Self::Points(points.iter().rev().copied().collect())],
            Self::Moves(moves) => {
                [moves.iter().rev().collect(), moves.reversed().collect()].map(Self::Moves).into()
            }
            _ => Vec::new(),
        }
    }
}

/// One answer that was found in a text.
pub struct Claim {
    pub answer: Answer,
    /// Other things that the writer may have meant. If one of them is right, so is the claim.
    pub variants: Vec<Answer>,
    /// Readings that are too unlikely to make the claim right. But if one of them is right, the
    /// claim is not surely wrong either, for the reason beside it.
    pub unlikely: Vec<(Answer, Diagnostic)>,
    pub doubt: Option<Doubt>,
}

/// A reason why an answer may only seem to be wrong.
#[derive(Clone)]
pub enum Doubt {
    /// Something was passed over that may have been one of its ends.
    Ends(Diagnostic),
    /// It may be something other than a path.
    Whole(Diagnostic),
}

impl From<Answer> for Claim {
    fn from(answer: Answer) -> Self {
        Self { answer, variants: Vec::new(), unlikely: Vec::new(), doubt: None }
    }
}

impl Claim {
    /// Makes any fault in it an error, for this reason.
    pub fn doubted(self, why: Diagnostic) -> Self {
        Self { doubt: Some(Doubt::Whole(why)), ..self }
    }

    /// For lines that may look like this claim by chance. They can make an answer neither right
    /// nor wrong.
    pub fn by_chance(mut self, why: Diagnostic) -> Self {
        let mut unlikely = std::mem::take(&mut self.unlikely);
        unlikely.extend(self.into_readings().map(|answer| (answer, why.clone())));
        Self { unlikely, ..Answer::Misdrawn(Fault::Tangled).into() }.doubted(why)
    }

    /// Takes in another claim that was read from the same text.
    pub fn add_rival(&mut self, mut other: Self) {
        self.unlikely.append(&mut other.unlikely);
        self.variants.extend(other.into_readings());
    }

    pub fn readings(&self) -> impl Iterator<Item = &Answer> {
        std::iter::once(&self.answer).chain(&self.variants)
    }

    pub fn into_readings(self) -> impl Iterator<Item = Answer> {
        std::iter::once(self.answer).chain(self.variants)
    }

    pub fn is_firm(&self) -> bool {
        !matches!(self.doubt, Some(Doubt::Whole(_)))
    }

    /// The error to give in place of a fault, if the fault may come from a misreading.
    pub fn misreading(&self, fault: Fault) -> Option<Diagnostic> {
        let is_at_an_end = matches!(fault, Fault::WrongStart { .. } | Fault::StopsShort(_));
        match self.doubt.clone()? {
            Doubt::Ends(why) => is_at_an_end.then_some(why),
            Doubt::Whole(why) => Some(why),
        }
    }
}
