//! The places at which shortest paths need to turn, and which of them see each other.
//!
//! In four directions, or in eight without cutting corners, a shortest path is taut: it is a
//! chain of free stretches between outer corners of walls (Uras, Koenig and Hernández call them
//! subgoals). Under any other movement, every open place stands in as a corner.

use super::graph::Node;
use crate::maze::Direction::{
    self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use crate::maze::{Bits, Board, Cell, Corners as CornerRule, Movement, Point, RankedBits, Raster};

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
    /// The open cells that are no corners; `None` where there are none.
    plain: Option<Plain>,
}

struct Plain {
    by_rows: Bits,
    by_cols: Raster,
}

impl<'a> Corners<'a> {
    pub fn are_few_on(board: &Board) -> bool {
        board.is_plain() || board.movement() == Movement::Eight(CornerRule::Avoid)
    }

    pub fn find(board: Board<'a>) -> Self {
        if !Self::are_few_on(&board) {
            return Self { board, cells: RankedBits::new(board.places()), plain: None };
        }
        let (raster, open, stride) = (board.grid().raster(), board.open(), board.stride());
        let mut cells = open.blank();
        for at in
            (raster.cell(Point::new(0, 0))..raster.cell(Point::new(raster.height(), 0))).step_by(64)
        {
            let is_beside_corner = |vertical: Cell| {
                let (west, east) = (open.window(at - 1), open.window(at + 1));
                open.window(vertical)
                    & (west & !open.window(vertical - 1) | east & !open.window(vertical + 1))
            };
            cells.flip_window(
                at,
                open.window(at) & (is_beside_corner(at - stride) | is_beside_corner(at + stride)),
            );
        }
        let mut by_rows = open.clone();
        by_rows.flip_all(&cells);
        let by_cols = Raster::from_fn(raster.width(), raster.height(), |p| {
            by_rows.get(raster.cell(Point::new(p.col, p.row)))
        });
        Self { board, cells: RankedBits::new(cells), plain: Some(Plain { by_rows, by_cols }) }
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
        let Some(plain) = &self.plain else {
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
            see(from.leap(ray, plain.clearance(&self.board, from, ray, usize::MAX) + 1));
        }
        for fan in &fans[..fans.len() / share] {
            // A rib may be no longer than the one before, or the stretch would graze something.
            let mut reaches =
                fan.ribs.map(|rib| plain.clearance(&self.board, from, rib, usize::MAX));
            let mut here = from;
            while self.board.can_step(self.board.cell(here), fan.spine) {
                here = here.step(fan.spine);
                if see(here) {
                    break;
                }
                for (rib, reach) in
                    fan.ribs.into_iter().zip(&mut reaches).filter(|(_, reach)| **reach > 0)
                {
                    let clear = plain.clearance(&self.board, here, rib, *reach);
                    if clear < *reach {
                        see(here.leap(rib, clear + 1));
                        *reach = clear;
                    }
                }
            }
        }
    }
}

impl Plain {
    /// How many plain cells lie straight ahead; it may stop counting at `enough`.
    #[inline(always)]
    fn clearance(&self, board: &Board, from: Point, direction: Direction, enough: usize) -> usize {
        let (bits, at) = match direction {
            East | West => (&self.by_rows, board.cell(from)),
            _ => (self.by_cols.open(), self.by_cols.cell(Point::new(from.col, from.row))),
        };
        let mut count = 0;
        loop {
            let run = match direction {
                East | South => bits.window(at + 1 + count).trailing_ones(),
                _ => bits.window(at - 64 - count).leading_ones(),
            };
            count += run as usize;
            if run < 64 || count >= enough {
                return count;
            }
        }
    }
}
