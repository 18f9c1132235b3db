//! A search so far, pieced together from its events: its frontier, the cells that it has visited
//! and when, and its present path.

use super::Event;
use crate::base::{Cell, Point, memory};
use crate::maze::{Board, Direction, Path, Steps};
use crate::solve::Algorithm;

const UNSEEN: u8 = 0;
const FRONTIER: u8 = u8::MAX;

/// A search so far, pieced together from its [`Event`]s, for a [`Scene`](crate::Scene::replay) to show.
pub struct Replay<'a> {
    board: Board<'a>,
    /// For each cell: unseen, on the frontier, or one more than its shade.
    stages: Vec<u8>,
    start: Point,
    here: Point,
    trail: Trail,
    events: usize,
    /// How many events there will be, if the visits are to be shaded.
    total: Option<usize>,
    visited: usize,
}

/// What a search has done with a cell.
pub enum Visit {
    /// It stands there, or may go there next.
    Active,
    /// It was there during this one of the search's [`PHASES`](Replay::PHASES).
    Done(u8),
}

enum Trail {
    /// A push is a step forward, and a pop a step back.
    Stack(Steps),
    /// A pop is a visit, and a push is a step from there.
    Tree(Vec<Option<Direction>>),
}

impl<'a> Replay<'a> {
    /// The equal parts into which the events are divided, to tell early visits from late ones.
    pub(crate) const PHASES: u8 = 32;

    pub(super) fn new(
        board: Board<'a>,
        start: Point,
        algorithm: Algorithm,
        total: Option<usize>,
    ) -> Self {
        use Algorithm::{DepthFirst, LeftHand, RightHand, Tremaux};
        let cells = board.open().len();
        let trail = match algorithm {
            DepthFirst | LeftHand | RightHand | Tremaux => Trail::Stack(Steps::default()),
            _ => Trail::Tree(memory::zeroed(cells)),
        };
        Self {
            board,
            stages: memory::zeroed(cells),
            start,
            here: start,
            trail,
            events: 0,
            total,
            visited: 0,
        }
    }

    /// How many events have been applied.
    pub fn events(&self) -> usize {
        self.events
    }

    /// How many cells the search has expanded.
    pub fn expanded_count(&self) -> usize {
        self.visited
    }

    /// Takes the search's next event.
    pub fn apply(&mut self, event: Event) {
        self.events += 1;
        match (event, &mut self.trail) {
            (Event::Push(point), Trail::Stack(steps)) => {
                steps.extend(Direction::towards(self.here, point));
                self.here = point;
                self.visit(point);
            }
            (Event::Pop(_), Trail::Stack(steps)) => {
                self.here = steps.pop().map_or(self.here, |last| self.here.step(last.opposite()));
            }
            (Event::Push(point), Trail::Tree(arrivals)) => {
                let cell = self.board.cell(point).0;
                if matches!(self.stages[cell], UNSEEN | FRONTIER) {
                    (self.stages[cell], arrivals[cell]) =
                        (FRONTIER, Direction::towards(self.here, point));
                }
            }
            (Event::Pop(point), Trail::Tree(_)) => {
                self.here = point;
                self.visit(point);
            }
            (Event::Fill(point), _) => self.visit(point),
        }
    }

    fn visit(&mut self, point: Point) {
        let stage = &mut self.stages[self.board.cell(point).0];
        if matches!(*stage, UNSEEN | FRONTIER) {
            let shade = |total| (self.events - 1) * usize::from(Self::PHASES) / total;
            *stage = 1 + self.total.map_or(Self::PHASES / 2, |total| shade(total) as u8);
            self.visited += 1;
        }
    }

    /// From the start to where the search stands.
    pub fn path(&self) -> Path {
        let steps = match &self.trail {
            Trail::Stack(steps) => steps.trimmed(),
            Trail::Tree(arrivals) => {
                let (mut backwards, mut cell) = (Steps::default(), self.board.cell(self.here));
                while let Some(arrival) = arrivals[cell.0] {
                    backwards.push(arrival);
                    cell = self.board.step(cell, arrival.opposite());
                }
                backwards.iter().rev().collect()
            }
        };
        Path::new(self.start, self.here, steps)
    }

    #[inline]
    pub(crate) fn visit_of(&self, cell: Cell) -> Option<Visit> {
        match self.stages[cell.0] {
            UNSEEN => None,
            FRONTIER => Some(Visit::Active),
            _ if matches!(self.trail, Trail::Stack(_))
                && self.total != Some(self.events)
                && cell == self.board.cell(self.here) =>
            {
                Some(Visit::Active)
            }
            stage => Some(Visit::Done(stage - 1)),
        }
    }
}

brief_debug!(Replay<'_>, events);
