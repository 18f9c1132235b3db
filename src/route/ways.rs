//! What each link stands for on the map.

use std::ops::Range;

use super::graph::{Link, Node};
use crate::maze::{Direction, Path, Point};

/// A [`Point`] in half the space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub row: u32,
    pub col: u32,
}

impl From<Point> for Stop {
    #[inline(always)]
    fn from(point: Point) -> Self {
        Self { row: point.row as u32, col: point.col as u32 }
    }
}

impl From<Stop> for Point {
    #[inline(always)]
    fn from(stop: Stop) -> Self {
        Self::new(stop.row as usize, stop.col as usize)
    }
}

/// A path as its ends and its turns.
#[derive(Default)]
pub struct Trail(Vec<Stop>);

impl Trail {
    pub fn stops(&self) -> &[Stop] {
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// `stop` must lie straight or diagonally from the last.
    #[inline]
    pub fn push(&mut self, stop: Stop) {
        let heading = |from: Stop, to: Stop| Direction::towards(from.into(), to.into());
        match &mut self.0[..] {
            [.., last] if *last == stop => {}
            [.., before, last] if heading(*before, *last) == heading(*last, stop) => *last = stop,
            _ => self.0.push(stop),
        }
    }

    /// `turns` must all be turns, once the stop after them is pushed.
    fn push_turns(&mut self, mut turns: impl Iterator<Item = Stop>) {
        turns.next().into_iter().for_each(|first| self.push(first));
        self.0.extend(turns);
    }

    pub fn to_path(&self) -> Path {
        let moves = self.0.windows(2).flat_map(|leg| {
            let (from, to) = (Point::from(leg[0]), leg[1].into());
            let (rows, cols) = from.gap(to);
            Direction::towards(from, to).into_iter().cycle().take(rows.max(cols))
        });
        Path::new(self.0[0].into(), self.0[self.0.len() - 1].into(), moves.collect())
    }
}

/// A way, and in the lowest bit whether it is taken backwards.
#[derive(Clone, Copy, Default)]
pub struct WayId(u32);

impl WayId {
    /// A free stretch, which is walked spine first from the end at which it was seen.
    pub const STRETCH: Self = Self(0);

    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }
}

enum Way {
    Stretch,
    /// The turns between its ends, ready to copy.
    Turns(Range<usize>),
    /// Two ways that meet at a node. Copies of every long way would take too much memory.
    Joined(WayId, Node, WayId),
}

pub struct Ways {
    /// Where each node is.
    nodes: Vec<Stop>,
    has_diagonals: bool,
    by_id: Vec<Way>,
    turns: Vec<Stop>,
    scratch: Trail,
}

impl Ways {
    pub fn new(nodes: Vec<Stop>, has_diagonals: bool) -> Self {
        Self {
            nodes,
            has_diagonals,
            by_id: vec![Way::Stretch],
            turns: Vec::new(),
            scratch: Trail::default(),
        }
    }

    #[inline(always)]
    pub fn place(&self, node: Node) -> Point {
        self.nodes[node as usize].into()
    }

    /// The way from `a.to` to `b.to` through `node`, from which both links lead.
    pub fn join(&mut self, node: Node, a: Link, b: Link) -> WayId {
        const MOST_TURNS: usize = 64;
        let turn_count = |link: Link| match &self.by_id[link.way.0 as usize / 2] {
            Way::Stretch => 1,
            Way::Turns(turns) => turns.len(),
            Way::Joined(..) => MOST_TURNS,
        };
        let way = if turn_count(a) + turn_count(b) < MOST_TURNS {
            let mut trail = std::mem::take(&mut self.scratch);
            trail.clear();
            trail.push(self.place(a.to).into());
            self.follow(a.way.reversed(), self.place(a.to), self.place(node), &mut trail);
            self.follow(b.way, self.place(node), self.place(b.to), &mut trail);
            let first = self.turns.len();
            self.turns.extend_from_slice(&trail.0[1..trail.0.len() - 1]);
            self.scratch = trail;
            Way::Turns(first..self.turns.len())
        } else {
            Way::Joined(a.way.reversed(), node, b.way)
        };
        self.by_id.push(way);
        WayId(2 * (self.by_id.len() as u32 - 1))
    }

    /// Extends `trail`, which ends at `from`. It recurses once for each round of contraction.
    pub fn follow(&self, way: WayId, from: Point, to: Point, trail: &mut Trail) {
        match (&self.by_id[way.0 as usize / 2], way.0 % 2 == 1) {
            (Way::Stretch, false) => trail.push(self.knee(from, to).into()),
            (Way::Stretch, true) => trail.push(self.knee(to, from).into()),
            (Way::Turns(turns), false) => {
                trail.push_turns(self.turns[turns.clone()].iter().copied());
            }
            (Way::Turns(turns), true) => {
                trail.push_turns(self.turns[turns.clone()].iter().rev().copied());
            }
            (&Way::Joined(first, node, second), is_reversed) => {
                let (first, second) = if is_reversed {
                    (second.reversed(), first.reversed())
                } else {
                    (first, second)
                };
                self.follow(first, from, self.place(node), trail);
                self.follow(second, self.place(node), to, trail);
            }
        }
        trail.push(to.into());
    }

    #[inline]
    pub fn knee(&self, from: Point, to: Point) -> Point {
        knee(from, to, self.has_diagonals)
    }
}

/// Where a stretch leaves its spine.
#[inline]
pub fn knee(from: Point, to: Point, has_diagonals: bool) -> Point {
    let (rows, cols) = from.gap(to);
    match Direction::towards(from, to) {
        Some(direction) if has_diagonals => from.leap(direction, rows.min(cols)),
        _ => Point::new(to.row, from.col),
    }
}
