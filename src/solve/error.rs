//! Why a search can't be run as asked. A maze with no path is an answer, not an error.

use crate::maze::limits::{COUNTED_BY_RULES, TOUR_GOALS};

/// Why a [`Solver`](crate::Solver) can't honour its options. It never ignores one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum SolveError {
    #[error("this algorithm can't weigh steps or turns")]
    CannotWeigh,
    #[error("this algorithm doesn't minimise distance")]
    CannotMinimiseDistance,
    #[error("a wall follower has an order of its own")]
    WallFollowerOrder,
    #[error("a wall follower moves in four directions")]
    WallFollowerDiagonals,
    #[error("the rooms of a line maze have no diagonal steps")]
    DiagonalsInRooms,
    #[error("the heading at the start is diagonal, but no step may be")]
    DiagonalFacing,
    #[error("one of the allowed moves is diagonal, but no step may be")]
    DiagonalMoves,
    #[error("this needs a walker who may step in every direction")]
    NeedsAllMoves,
    #[error("only a depth-first search has a stack to show, and only a breadth-first one a queue")]
    NoStackOrQueue,
    #[error("an end is on a wall, so there is nothing to search")]
    EndOnWall,
    #[error("a number of steps can't be judged where steps have prices")]
    LengthUnderCosts,
    #[error("the fastest search for a shortest path has no trace")]
    ShortestHasNoEvents,
    #[error("the fastest search for a best path tries neighbours in no set order")]
    ShortestHasNoOrder,
    #[error("a tour of all goals is many searches, so it has no trace and no explored cells")]
    TourHasNoEvents,
    #[error("the search was stopped by its watcher")]
    Stopped,
    #[error(
        "a path can't be straightened under costs or rules, which a straight line would ignore"
    )]
    StraightenedCosts,
    #[error("the rooms of a line maze have no straight lines across them")]
    StraightenedRooms,
    #[error("a least distance in metres needs square cells")]
    OblongCells,
    #[error(
        "the cost is too large to be exact: the limit is 2^52, and 10^21 times the least weight"
    )]
    CostTooLarge,
    #[error("too many goals for an exact tour: the limit is {TOUR_GOALS}")]
    TooManyGoals,
    #[error("a turn cost must be a number from 0 up, and turns can't be counted on a tour")]
    Turns,
    #[error("these rules can't be combined")]
    RulesClash,
    #[error("this rule needs a maze of cells, not of lines or of traced pixels")]
    NeedsCells,
    #[error("a rule needs its smaller number first, and can count to {COUNTED_BY_RULES}")]
    RuleOutOfRange,
    #[error("too many states: the search needs more memory than it is allowed")]
    TooManyStates,
    #[error("only a search for one walk, or a check of one, can follow rules")]
    RulesNotFollowed,
    #[error("the cheapest paths can't be listed or counted where a cell weighs 0")]
    FreeCells,
}

impl SolveError {
    /// What a user of the command can do about it, if anything.
    pub fn hint(self) -> Option<&'static str> {
        Some(match self {
            Self::TooManyStates => "allow more with --memory",
            Self::CannotWeigh => "leave out -a, or use astar or dijkstra",
            Self::CannotMinimiseDistance => "add --shortest or -a astar",
            Self::WallFollowerOrder => "leave out --order",
            Self::WallFollowerDiagonals => "use -d 4",
            Self::DiagonalsInRooms => "leave out -d 8",
            Self::DiagonalFacing => "a diagonal --facing takes -d 8",
            Self::DiagonalMoves => "a diagonal in --moves takes -d 8",
            Self::NeedsAllMoves => "leave out --moves",
            Self::NoStackOrQueue => "use -a dfs or -a bfs; -f trace shows any search",
            Self::ShortestHasNoEvents => "in place of --shortest, use -a bfs or -a astar",
            Self::ShortestHasNoOrder => {
                "leave out --order, or search with -a astar in place of --shortest"
            }
            Self::TourHasNoEvents => "--all-goals takes no --animate, --explored, trace or GIF",
            _ => return None,
        })
    }
}
