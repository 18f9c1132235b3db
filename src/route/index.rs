//! Chooses the index that suits a map and a number of queries.

use super::hierarchy::Hierarchy;
use super::hierarchy::landmarks;
use super::hierarchy::subgoals::Subgoals;
use super::jump_points::JumpPoints;
use super::lanes::{Lanes, Stops, outer_corners};
use crate::SearchOptions;
use crate::maze::{Board, Corners, Movement, RankedBits, StepCosts};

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
    JumpPoints(Box<JumpPoints<'a>>),
    Hierarchy(Box<Hierarchy<'a>>),
}

impl<'a> Index<'a> {
    pub fn build(board: Board<'a>, options: &SearchOptions, effort: Effort) -> Self {
        let can_jump = board.movement() == Movement::Eight(Corners::Avoid);
        if effort < if can_jump { Effort::Little } else { Effort::Some } {
            return Self::None;
        }
        let (raster, is_taut) = (board.grid().raster(), can_jump || board.is_plain());
        let cells = RankedBits::new(if is_taut { outer_corners(raster) } else { board.cells() });
        if cells.count() > MOST_CORNERS {
            return Self::None;
        }
        let step_costs = StepCosts::tidy(board.movement(), options.cost_on(board.grid()));
        let jumps = |cells, lanes| {
            Self::JumpPoints(JumpPoints::new(board, step_costs, cells, lanes).into())
        };
        if effort == Effort::Little {
            fast_path!("jump points for few queries");
            return jumps(cells, Lanes::new(raster, Stops::CornersPassed));
        }

        let lanes = is_taut.then(|| Lanes::new(raster, Stops::AllCorners));
        let corners = Subgoals { board, cells, lanes };
        let prefers_jumps = can_jump && corners.typically_seen() > MOST_SEEN;
        match corners {
            Subgoals { cells, lanes: Some(lanes), .. } if prefers_jumps => {
                fast_path!("jump points for open ground");
                jumps(cells, lanes.stopping_at(Stops::CornersPassed))
            }
            corners => {
                let landmarks = if effort == Effort::Full { landmarks::MOST } else { 4 };
                let hierarchy = Hierarchy::build(corners, step_costs, landmarks, options.threads);
                hierarchy.map_or(Self::None, |hierarchy| Self::Hierarchy(hierarchy.into()))
            }
        }
    }
}
