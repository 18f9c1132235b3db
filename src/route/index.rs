//! Chooses the index that suits a map and a number of queries.

use super::corners::Corners;
use super::hierarchy::Hierarchy;
use super::jumps::Jumps;
use super::landmarks;
use crate::SearchOptions;
use crate::maze::{Board, Movement, Weights};

/// An index takes a few hundred bytes a corner. Past this, searches of their own have to do.
const MOST_CORNERS: usize = 1 << 23;
/// A search is slower in a hierarchy than over jump points where corners see more others than this.
const MOST_SEEN: usize = 11;

/// How much work ahead of the first query will pay.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    None,
    /// Only what costs about as much as a search.
    Little,
    Some,
    Full,
}

impl Effort {
    pub fn for_queries(queries: usize) -> Self {
        match queries {
            ..4 => Self::None,
            4..100 => Self::Little,
            100..500 => Self::Some,
            500.. => Self::Full,
        }
    }
}

pub enum Index<'a> {
    /// Each query is a search of its own.
    None,
    Jumps(Box<Jumps<'a>>),
    Hierarchy(Box<Hierarchy<'a>>),
}

impl<'a> Index<'a> {
    pub fn build(board: Board<'a>, options: &SearchOptions, effort: Effort) -> Self {
        let can_jump = board.movement() == Movement::Eight(crate::Corners::Avoid);
        if effort < if can_jump { Effort::Little } else { Effort::Some } {
            return Self::None;
        }
        let corners = Corners::find(board);
        let weights = Weights::tidy(board.movement(), options.cost_on(board.grid()));
        if corners.len() > MOST_CORNERS {
            Self::None
        } else if can_jump && (effort == Effort::Little || corners.typically_seen() > MOST_SEEN) {
            Self::Jumps(Jumps::new(board, weights, corners.into_cells()).into())
        } else {
            let landmarks = if effort == Effort::Full { landmarks::MOST } else { 4 };
            Self::Hierarchy(
                Hierarchy::build(board, weights, corners, landmarks, options.threads).into(),
            )
        }
    }
}
