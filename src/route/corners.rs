//! The places at which shortest paths need to turn, and which of them see each other.
//!
//! In four directions, or in eight without cutting corners, a shortest path is taut: it is a
//! chain of free stretches between outer corners of walls, also known as subgoals.
//! Under any other movement, every open place stands in as a corner.

use super::graph::Node;
use super::lanes::{Lanes, Stops, outer_corners};
use crate::maze::Direction::{
    self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use crate::maze::{Board, Corners as CornerRule, Movement, Point, RankedBits};

/// A fan of stretches that go along a spine and then straight along a rib.
struct Fan {
    spine: Direction,
    ribs: [Direction; 2],
}

/// In each list, the first half leads to corners that come later in reading order.
const RAYS: [Direction; 4] = [East, South, West, North];
const LEVEL_RAYS: [Direction; 2] = [East, West];
const DIAGONAL_FANS: [Fan; 4] = [
    Fan { spine: SouthEast, ribs: [South, East] },
    Fan { spine: SouthWest, ribs: [South, West] },
    Fan { spine: NorthEast, ribs: [North, East] },
    Fan { spine: NorthWest, ribs: [North, West] },
];
const UPRIGHT_FANS: [Fan; 2] =
    [Fan { spine: South, ribs: LEVEL_RAYS }, Fan { spine: North, ribs: LEVEL_RAYS }];

pub struct Corners<'a> {
    board: Board<'a>,
    /// A corner's rank is its node.
    cells: RankedBits,
    /// `None` where every place is a corner.
    lanes: Option<Lanes<'a>>,
}

impl<'a> Corners<'a> {
    pub fn find(board: Board<'a>) -> Self {
        let raster = board.grid().raster();
        let are_few = board.is_plain() || board.movement() == Movement::Eight(CornerRule::Avoid);
        let cells = RankedBits::new(if are_few { outer_corners(raster) } else { board.places() });
        Self { board, cells, lanes: are_few.then(|| Lanes::new(raster, Stops::AllCorners)) }
    }

    pub fn into_cells(self) -> RankedBits {
        self.cells
    }

    /// How many others a corner sees, on average over a sample.
    pub fn typically_seen(&self) -> usize {
        const SAMPLES: usize = 128;
        let (mut looked, mut seen) = (0, 0);
        for cell in self.cells.bits().ones().step_by(self.len() / SAMPLES + 1) {
            self.seen_from(self.board.point(cell), false, |_, _| seen += 1);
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
    /// more. With `later_only`, just those that come later in reading order.
    #[inline]
    pub fn seen_from(&self, from: Point, later_only: bool, mut each: impl FnMut(Node, Point)) {
        let mut see = |point| self.node_at(point).map(|node| each(node, point)).is_some();
        let Some(lanes) = &self.lanes else {
            let neighbours = self.board.exits(self.board.cell(from)).iter().map(|to| from.step(to));
            return neighbours
                .filter(|&point| !later_only || point > from)
                .for_each(|point| _ = see(point));
        };
        let (rays, fans): (&[_], &[_]) = if self.board.is_plain() {
            (&LEVEL_RAYS, &UPRIGHT_FANS)
        } else {
            (&RAYS, &DIAGONAL_FANS)
        };
        let share = if later_only { 2 } else { 1 };
        for &ray in &rays[..rays.len() / share] {
            see(from.leap(ray, lanes.clearance(from, ray, usize::MAX) + 1));
        }
        for fan in &fans[..fans.len() / share] {
            // A rib may be no longer than the one before, or the stretch would graze something.
            let mut reaches = fan.ribs.map(|rib| lanes.clearance(from, rib, usize::MAX));
            let mut here = from;
            while self.board.can_step(self.board.cell(here), fan.spine) {
                here = here.step(fan.spine);
                if see(here) {
                    break;
                }
                for (rib, reach) in
                    fan.ribs.into_iter().zip(&mut reaches).filter(|(_, reach)| **reach > 0)
                {
                    let clear = lanes.clearance(here, rib, *reach);
                    if clear < *reach {
                        see(here.leap(rib, clear + 1));
                        *reach = clear;
                    }
                }
            }
        }
    }
}
