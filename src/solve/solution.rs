//! What a search found.

use super::recording::Recording;
use super::{Algorithm, Blocker, CostOptions, Outcome, Replay};
use crate::base::{Bits, Point};
use crate::maze::{Amount, Board, Distance, Maze, Movement, Path};

/// How much of its search a [`Solution`] keeps, for [`scene`](Solution::scene) to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// The path alone.
    #[default]
    Path,
    /// Also the cells that were explored.
    Explored,
    /// Also when each was explored, if the algorithm has a trace.
    Order,
    /// Every event, for a GIF. The algorithm must have a trace.
    Recording,
}

/// The result of one search, with or without a path. [`scene`](Self::scene) draws it.
pub struct Solution {
    pub(crate) maze: Maze,
    pub(crate) options: CostOptions,
    pub(super) algorithm: Algorithm,
    pub(super) outcome: Outcome,
    pub(super) cost: Option<Amount>,
    pub(crate) detail: Detail,
    /// The cells that the lines of a straightened path cross, which is what a drawing shows.
    pub(crate) under_lines: Option<Path>,
    /// This and the next two are kept only if `detail` asks for them.
    pub(crate) explored: Option<Bits>,
    pub(crate) replay: Option<Replay>,
    pub(crate) recording: Option<Recording>,
}

impl Solution {
    /// A best path, or the lack of one, that a router has looked up.
    pub(crate) fn from_index(
        maze: Maze,
        options: CostOptions,
        path: Option<Path>,
        cost: Option<Amount>,
    ) -> Self {
        Self {
            options,
            algorithm: Algorithm::Shortest,
            cost,
            detail: Detail::Path,
            under_lines: path.as_ref().and_then(Path::under_lines),
            explored: None,
            replay: None,
            recording: None,
            outcome: Outcome::from_index(maze.start(), path),
            maze,
        }
    }

    /// The maze that was searched.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The path, if one was found.
    pub fn path(&self) -> Option<&Path> {
        self.outcome.path.as_ref()
    }

    /// The path alone, to keep.
    pub fn into_path(self) -> Option<Path> {
        self.outcome.path
    }

    /// Where the search began. Of several starts, it is the one that the path has.
    pub(crate) fn start(&self) -> Point {
        self.path().map_or(self.maze.start(), Path::start)
    }

    /// How far the path goes, in the unit of the maze's notation.
    pub fn distance(&self) -> Option<Distance> {
        self.path().map(|path| self.maze.notation().measure(path))
    }

    /// What the path costs, if the maze has weights or a turn cost was set.
    pub fn cost(&self) -> Option<Amount> {
        self.cost
    }

    /// The key that is in the way, if that is why there is no walk.
    pub fn blocker(&self) -> Option<Blocker> {
        self.outcome.blocker
    }

    /// Whether a wall follower came full circle, so that there may be a path after all.
    pub fn has_given_up(&self) -> bool {
        self.outcome.has_given_up
    }

    /// `solved`, `no-path` or `gave-up`.
    pub fn status(&self) -> &'static str {
        match self.path() {
            Some(_) => "solved",
            None if self.has_given_up() => "gave-up",
            None => "no-path",
        }
    }

    /// The algorithm that ran.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The steps that were allowed.
    pub fn movement(&self) -> Movement {
        self.board().movement()
    }

    /// The points that the search came to, in reading order. If there is no path and it has not
    /// given up, these are all that the start could reach if no door were locked.
    pub fn visited(&self) -> Vec<Point> {
        let board = self.board();
        self.outcome.visited(&board).ones().map(|cell| board.point(cell)).collect()
    }

    /// How many points are [`visited`](Self::visited).
    pub fn visited_count(&self) -> usize {
        self.outcome.visited_count(&self.board())
    }

    /// How many cells were taken from the queue, or have been on top of the stack. It is `None` for
    /// [`Algorithm::Shortest`], the wall followers and Trémaux, which keep no stack or queue.
    pub fn expanded_count(&self) -> Option<usize> {
        match self.algorithm {
            Algorithm::DepthFirst => Some(self.visited_count()),
            Algorithm::Shortest => None,
            _ => self.outcome.expanded,
        }
    }

    pub(crate) fn follows_rules(&self) -> bool {
        self.maze.fixtures().is_some() || self.options.motion.is_ruled()
    }

    pub(super) fn board(&self) -> Board<'_> {
        self.options.rules.board(self.maze.grid())
    }
}

brief_debug!(Solution, algorithm, cost);
