//! A way through a maze.

use std::fmt;

use super::{Direction, Length, Steps};
use crate::base::Point;

/// A start and the steps from it, packed into 2 or 3 bits each.
#[derive(Clone)]
pub struct Path {
    start: Point,
    end: Point,
    moves: Steps,
}

impl Path {
    /// `moves` must lead from `start` to `end`.
    pub(crate) fn new(start: Point, end: Point, moves: Steps) -> Self {
        Self { start, end, moves }
    }

    pub(crate) fn into_moves(self) -> Steps {
        self.moves
    }

    /// The first point.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The last point.
    pub fn end(&self) -> Point {
        self.end
    }

    /// The number of moves, which is one less than the number of points.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// The length with each diagonal step counted as √2.
    pub fn distance(&self) -> f64 {
        self.length().distance()
    }

    /// Its steps and its distance, exactly.
    pub fn length(&self) -> Length {
        self.moves.length()
    }

    /// The direction of each step.
    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        self.moves.iter()
    }

    /// Every point, both ends included.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.moves.points_from(self.start)
    }

    /// The ends, and each point between at which the path turns.
    pub fn waypoints(&self) -> impl Iterator<Item = Point> {
        let mut heading = None;
        let turns = self.points().zip(self.moves()).filter_map(move |(point, direction)| {
            (heading.replace(direction) != Some(direction)).then_some(point)
        });
        turns.chain([self.end])
    }
}

impl PartialEq for Path {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.moves().eq(other.moves())
    }
}

impl Eq for Path {}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.points().map(|point| (point.row, point.col))).finish()
    }
}
