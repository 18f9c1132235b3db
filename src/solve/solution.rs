//! What a search found. Everything after the search only reads it.

use super::recording::Recording;
use super::{Algorithm, Blocker, Outcome, Replay, Search};
use crate::base::{Bits, Point};
use crate::maze::{Amount, Board, Distance, Movement, Path, Puzzle};

/// The result of one search, with or without a path. [`scene`](Self::scene) draws it.
pub struct Solution<'a> {
    pub(crate) puzzle: Puzzle<'a>,
    pub(super) board: Board<'a>,
    pub(super) algorithm: Algorithm,
    outcome: Outcome,
    cost: Option<Amount>,
    pub(crate) is_walk: bool,
    /// What a drawing shows of a straightened path.
    pub(crate) under_lines: Option<Path>,
    /// These three are kept only as the [`Detail`](super::Detail) asks.
    pub(crate) explored: Option<Bits>,
    pub(crate) replay: Option<Replay<'a>>,
    pub(crate) recording: Option<Recording<'a>>,
}

impl<'a> Solution<'a> {
    pub(super) fn new(puzzle: Puzzle<'a>, board: Board<'a>, algorithm: Algorithm) -> Self {
        let (outcome, cost, is_walk, explored, replay, recording) = Default::default();
        let under_lines = None;
        Self {
            puzzle,
            board,
            algorithm,
            outcome,
            cost,
            is_walk,
            under_lines,
            explored,
            replay,
            recording,
        }
    }

    pub(super) fn ending(self, search: &Search, outcome: Outcome) -> Self {
        let cost = outcome.path.as_ref().and_then(|path| search.cost_of(path));
        let start = outcome.path.as_ref().map_or(self.puzzle.start, Path::start);
        let is_walk = matches!(search, Search::Priced(job) if job.is_ruled() || job.returns);
        let under_lines = outcome.path.as_ref().and_then(Path::under_lines);
        Self {
            puzzle: Puzzle { start, ..self.puzzle },
            outcome,
            cost,
            is_walk,
            under_lines,
            ..self
        }
    }

    /// `events` is how many there will be, if the visits are to be shaded by their order.
    pub(crate) fn blank_replay(&self, events: Option<usize>) -> Replay<'a> {
        Replay::new(self.board, self.puzzle.start, self.algorithm, events)
    }

    /// The path, if one was found.
    pub fn path(&self) -> Option<&Path> {
        self.outcome.path.as_ref()
    }

    /// How far the path goes, in the unit of the maze's notation.
    pub fn distance(&self) -> Option<Distance> {
        self.path().map(|path| self.puzzle.notation.measure(path))
    }

    /// What the path costs, if steps have prices.
    pub fn cost(&self) -> Option<Amount> {
        self.cost
    }

    /// What is in the way, if there is no walk and that is a key.
    pub fn blocker(&self) -> Option<Blocker> {
        self.outcome.blocker
    }

    /// Whether a wall follower came full circle, so that there may be a path after all.
    pub fn has_given_up(&self) -> bool {
        self.outcome.has_given_up
    }

    /// The algorithm that ran.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The steps that were allowed.
    pub fn movement(&self) -> Movement {
        self.board.movement()
    }

    /// The points that the search came to, in reading order. If there is no path, and it has not
    /// given up, that is all that the start can reach, were no door locked.
    pub fn visited(&self) -> Vec<Point> {
        self.outcome.visited(&self.board).ones().map(|cell| self.board.point(cell)).collect()
    }

    /// How many points are [`visited`](Self::visited).
    pub fn visited_count(&self) -> usize {
        self.outcome.visited_count(&self.board)
    }

    /// How many were taken from the queue, or have been on top of the stack. It is `None` for
    /// [`Algorithm::Shortest`], and for the walkers, which have neither.
    pub fn expanded_count(&self) -> Option<usize> {
        match self.algorithm {
            Algorithm::DepthFirst => Some(self.visited_count()),
            Algorithm::Shortest => None,
            _ => self.outcome.expanded,
        }
    }
}

brief_debug!(Solution<'_>, algorithm, cost);
