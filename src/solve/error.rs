//! Why a search can't be run as asked. A maze with no path is an answer, and no error.

use crate::maze::limits::TOUR_GOALS;

/// Why a least cost can't be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CostError {
    /// A sum would not be exact.
    #[error(
        "the cost is too large to be exact: the limit is 2^52, and 10^21 times the least weight"
    )]
    TooLarge,
    /// A tour has more than 20 goals.
    #[error("too many goals for an exact tour: the limit is {TOUR_GOALS}")]
    TooManyGoals,
    /// The turn cost is negative or not finite, or turns are asked of a tour.
    #[error("a turn cost must be a number from 0 up, and turns can't be counted on a tour")]
    Turns,
}

/// Why a [`Solver`](crate::Solver) can't honour its options. It never ignores one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum SolveError {
    #[error(transparent)]
    Cost(#[from] CostError),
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
    #[error("the fastest search for a shortest path has no trace")]
    ShortestHasNoEvents,
    #[error("a tour of all goals is many searches, so it has no trace and no explored cells")]
    TourHasNoEvents,
    #[error("the search was stopped by its watcher")]
    Stopped,
}
