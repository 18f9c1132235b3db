//! A path as its ends and its turns.

use std::iter;

use crate::base::{Point, SmallPoint};
use crate::maze::{Board, Direction, Grid, Movement, Path};

#[derive(Default)]
pub struct Waypoints(Vec<SmallPoint>);

impl Waypoints {
    pub fn waypoints(&self) -> &[SmallPoint] {
        &self.0
    }

    /// Starts afresh at `point`.
    pub fn begin(&mut self, point: Point) {
        self.0.clear();
        self.0.push(point.into());
    }

    /// Goes on to `point`, which must lie straight or diagonally from the last.
    #[inline]
    pub fn push(&mut self, point: impl Into<SmallPoint>) {
        let point = point.into();
        let heading = |from: SmallPoint, to: SmallPoint| Direction::towards(from.into(), to.into());
        match &mut self.0[..] {
            [.., last] if *last == point => {}
            [.., before, last] if heading(*before, *last) == heading(*last, point) => *last = point,
            _ => self.0.push(point),
        }
    }

    /// Adds points without checking that they are turns. The caller knows that each will be one.
    #[inline]
    pub fn push_turns(&mut self, mut turns: impl Iterator<Item = SmallPoint>) {
        if let Some(first) = turns.next() {
            self.push(first);
        }
        self.0.extend(turns);
    }

    /// Starts afresh with the ends and turns of `path`.
    pub fn follow(&mut self, path: &Path) {
        self.begin(path.start());
        path.waypoints().for_each(|point| self.push(point));
    }

    /// Drops the waypoints that a straight line can skip. Those that remain may lie at any angle.
    pub fn straighten(&mut self, grid: &Grid) {
        let kept = grid.raster().straightened(self.0.drain(..).map(Point::from));
        self.0.extend(kept.into_iter().map(SmallPoint::from));
    }

    pub fn to_path(&self) -> Path {
        let runs = self.0.windows(2).filter_map(|leg| Point::from(leg[0]).run_to(leg[1].into()));
        let moves = runs.flat_map(|(direction, steps)| iter::repeat_n(direction, steps));
        Path::new(self.0[0].into(), self.0[self.0.len() - 1].into(), moves.collect())
    }
}

/// The [`knee`] of the way between two points, if nothing blocks that way.
#[inline]
pub fn free_knee(board: &Board, from: Point, to: Point) -> Option<Point> {
    let knee = knee(from, to, board.movement() != Movement::Four);
    (board.is_free_run(from, knee) && board.is_free_run(knee, to)).then_some(knee)
}

/// The point at which a path from `from` to `to` leaves its spine. The spine is diagonal, or
/// vertical if there are no diagonals.
#[inline]
pub fn knee(from: Point, to: Point, has_diagonals: bool) -> Point {
    let (rows, cols) = from.gap(to);
    match Direction::towards(from, to) {
        Some(direction) if has_diagonals => from.leap(direction, rows.min(cols)),
        _ => Point::new(to.row, from.col),
    }
}
