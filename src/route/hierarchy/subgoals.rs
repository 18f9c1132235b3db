//! The places at which shortest paths need to turn, and which of them see each other.
//!
//! A shortest path is taut: it is a chain of free stretches between outer corners of walls, also
//! known as subgoals. In a line maze, every room stands in as one.

use super::graph::Node;
use crate::maze::Direction::{
    self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use crate::maze::{Bits, Board, Point, RankedBits};
use crate::route::lanes::Lanes;

pub struct Subgoals<'a> {
    pub board: Board<'a>,
    /// A corner's rank is its node.
    pub cells: RankedBits,
    /// They stop at all corners. `None` where every place is one.
    pub lanes: Option<Lanes<'a>>,
}

/// Which of the corners in sight are wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    All,
    /// Those that come later in reading order, so that each pair is seen once.
    Later,
}

impl Subgoals<'_> {
    /// How many others a corner sees, on average over a sample.
    pub fn typically_seen(&self) -> usize {
        const SAMPLES: usize = 128;
        let (mut looked, mut seen) = (0, 0);
        for cell in self.cells.bits().ones().step_by(self.len() / SAMPLES + 1) {
            self.seen_from(self.board.point(cell), Sight::All, |_, _| seen += 1);
            looked += 1;
        }
        seen / usize::max(looked, 1)
    }

    pub fn len(&self) -> usize {
        self.cells.count()
    }

    /// In the order of their nodes.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.cells.bits().ones().map(|cell| self.board.point(cell))
    }

    #[inline]
    pub fn node_at(&self, point: Point) -> Option<Node> {
        self.cells.rank(self.board.cell(point)).map(|rank| rank as Node)
    }

    /// Visits the corners to which a free stretch leads past no other corner, and perhaps a few
    /// more.
    #[inline]
    pub fn seen_from(&self, from: Point, sight: Sight, mut each: impl FnMut(Node, Point)) {
        let see = |point| {
            if let Some(node) = self.node_at(point) {
                each(node, point);
            }
        };
        let Some(lanes) = &self.lanes else {
            let neighbours = self.board.exits(self.board.cell(from)).iter().map(|to| from.step(to));
            return neighbours.filter(|&point| sight == Sight::All || point > from).for_each(see);
        };
        // Spelled out, so that each scan is compiled for its own directions.
        let mut scan = Scan { board: &self.board, corners: self.cells.bits(), lanes, from, see };
        scan.ray(East);
        if self.board.is_plain() {
            scan.fan(South, East, West);
            if sight == Sight::All {
                scan.ray(West);
                scan.fan(North, East, West);
            }
            return;
        }
        scan.ray(South);
        scan.fan(SouthEast, South, East);
        scan.fan(SouthWest, South, West);
        if sight == Sight::All {
            scan.ray(West);
            scan.ray(North);
            scan.fan(NorthEast, North, East);
            scan.fan(NorthWest, North, West);
        }
    }
}

struct Scan<'a, F> {
    board: &'a Board<'a>,
    corners: &'a Bits,
    lanes: &'a Lanes<'a>,
    from: Point,
    /// Reports a point if it is a corner.
    see: F,
}

impl<F: FnMut(Point)> Scan<'_, F> {
    #[inline(always)]
    fn ray(&mut self, direction: Direction) {
        let clear = self.lanes.clearance(self.from, direction, usize::MAX);
        (self.see)(self.from.leap(direction, clear + 1));
    }

    /// The stretches that go along a spine, and then straight along one of two ribs.
    #[inline(always)]
    fn fan(&mut self, spine: Direction, one_rib: Direction, other_rib: Direction) {
        let mut one_reach = self.lanes.clearance(self.from, one_rib, usize::MAX);
        let mut other_reach = self.lanes.clearance(self.from, other_rib, usize::MAX);
        let (board, mut here, mut cell) = (self.board, self.from, self.board.cell(self.from));
        while board.can_step(cell, spine) {
            (here, cell) = (here.step(spine), self.board.step(cell, spine));
            if self.corners.get(cell) {
                (self.see)(here);
                return;
            }
            self.rib(here, one_rib, &mut one_reach);
            self.rib(here, other_rib, &mut other_reach);
        }
    }

    /// A rib may be no longer than the one before, or the stretch would graze something.
    #[inline(always)]
    fn rib(&mut self, from: Point, direction: Direction, reach: &mut usize) {
        if *reach > 0
            && let clear = self.lanes.clearance(from, direction, *reach)
            && clear < *reach
        {
            (self.see)(from.leap(direction, clear + 1));
            *reach = clear;
        }
    }
}
