//! The words that every other module shares.

mod board;
mod cost;
mod direction;
mod edit;
mod ends;
mod goals;
mod grid;
pub(crate) mod limits;
mod movement;
mod notation;
mod order;
mod path;
mod picture;
mod raster;
mod steps;
mod strips;
mod terrain;
mod tiling;
mod weights;

pub(crate) use board::{Board, Kind};
pub use cost::Cost;
pub(crate) use cost::{Length, StepCosts};
pub use direction::Direction;
pub(crate) use direction::Directions;
pub use edit::{EditError, Wall};
pub use ends::EndsError;
pub(crate) use ends::{Assumed, End, Ends, EndsPolicy, KnownEnds, openings};
pub(crate) use goals::Goals;
pub use grid::Grid;
pub(crate) use grid::{DefaultRules, Units};
pub use movement::{Corners, Movement};
pub(crate) use notation::Notation;
pub use order::Order;
pub(crate) use order::Preference;
pub use path::Path;
pub(crate) use picture::{Original, Picture, Placement, Trace};
pub(crate) use raster::{Raster, RasterBuilder};
pub(crate) use steps::Steps;
pub(crate) use strips::Strips;
pub use terrain::Terrain;
pub(crate) use tiling::Tiling;
pub(crate) use weights::{Values, Weight, Weights, WeightsBuilder, with_values};

use crate::base::Point;

/// Names the text chunk in which a PNG that mazer wrote records its pixels a cell.
pub(crate) const CELL_SIZE_KEYWORD: &str = "mazer:cell-size";

/// Names the one in which a figure records its margin, its rows and its columns, all in cells.
pub(crate) const MARGIN_KEYWORD: &str = "mazer:margin";

/// A [`Grid`] with a start and at least one goal, all on open cells.
///
/// ```
/// use mazer::{Maze, Point};
///
/// let maze: Maze = "S.#\n..G".parse()?;
/// assert_eq!(maze.goals(), [Point::new(1, 2)]);
/// # Ok::<(), mazer::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Maze {
    grid: Grid,
    ends: Ends,
    policy: EndsPolicy,
}

impl Maze {
    /// Puts a start and goals on a grid.
    ///
    /// # Errors
    ///
    /// If there is no goal, or an end is on a wall or outside the grid.
    pub fn new(
        grid: Grid,
        start: Point,
        goals: impl IntoIterator<Item = Point>,
    ) -> Result<Self, EndsError> {
        let ends = Ends::checked(&grid, start, goals.into_iter().collect())?;
        Ok(Self { grid, ends, policy: EndsPolicy::default() })
    }

    /// `ends` must have been found on `grid`.
    pub(crate) fn with_ends(grid: Grid, ends: Ends, policy: EndsPolicy) -> Self {
        Self { grid, ends, policy }
    }

    /// The walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where every path begins.
    pub fn start(&self) -> Point {
        self.ends.start
    }

    /// Where a path may end, in reading order.
    pub fn goals(&self) -> &[Point] {
        &self.ends.goals
    }

    pub(crate) fn into_grid(self) -> Grid {
        self.grid
    }

    pub(crate) fn ends(&self) -> &Ends {
        &self.ends
    }

    pub(crate) fn policy(&self) -> EndsPolicy {
        self.policy
    }
}

/// Somebody's path, as they wrote it.
pub(crate) enum Answer {
    /// At least one.
    Points(Vec<Point>),
    /// From the start.
    Moves(Steps),
    /// A robot's commands, as the moves that they make from a heading of north.
    Turns(Steps),
    /// That there is none.
    NoPath,
}

/// What a search does to its stack or queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Push(Point),
    Pop(Point),
    /// A dead end is filled in.
    Fill(Point),
}
