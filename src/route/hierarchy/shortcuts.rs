//! What each link stands for on the map.

use std::ops::Range;

use super::graph::{Link, Node};
use crate::maze::{Point, SmallPoint};
use crate::route::trail::{Trail, knee};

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

    fn is_reversed(self) -> bool {
        self.0 % 2 == 1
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
    nodes: Vec<SmallPoint>,
    has_diagonals: bool,
    by_id: Vec<Way>,
    turns: Vec<SmallPoint>,
    scratch: Trail,
}

impl Ways {
    pub fn new(nodes: Vec<SmallPoint>, has_diagonals: bool) -> Self {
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

    fn way(&self, id: WayId) -> &Way {
        &self.by_id[id.0 as usize / 2]
    }

    /// The way from `a.to` to `b.to` through `node`, from which both links lead.
    pub fn join(&mut self, node: Node, a: Link, b: Link) -> WayId {
        const MOST_TURNS: usize = 64;
        let turn_count = |link: Link| match self.way(link.way) {
            Way::Stretch => 1,
            Way::Turns(turns) => turns.len(),
            Way::Joined(..) => MOST_TURNS,
        };
        let way = if turn_count(a) + turn_count(b) < MOST_TURNS {
            let mut trail = std::mem::take(&mut self.scratch);
            trail.begin(self.place(a.to));
            self.follow(a.way.reversed(), self.place(a.to), self.place(node), &mut trail);
            self.follow(b.way, self.place(node), self.place(b.to), &mut trail);
            let first = self.turns.len();
            if let [_, turns @ .., _] = trail.waypoints() {
                self.turns.extend_from_slice(turns);
            }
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
        match (self.way(way), way.is_reversed()) {
            (Way::Stretch, false) => trail.push(self.knee(from, to)),
            (Way::Stretch, true) => trail.push(self.knee(to, from)),
            (Way::Turns(turns), false) => {
                trail.push_turns(self.turns[turns.clone()].iter().copied());
            }
            (Way::Turns(turns), true) => {
                trail.push_turns(self.turns[turns.clone()].iter().rev().copied());
            }
            (&Way::Joined(first, node, second), false) => {
                self.follow(first, from, self.place(node), trail);
                self.follow(second, self.place(node), to, trail);
            }
            (&Way::Joined(first, node, second), true) => {
                self.follow(second.reversed(), from, self.place(node), trail);
                self.follow(first.reversed(), self.place(node), to, trail);
            }
        }
        trail.push(to);
    }

    #[inline]
    pub fn knee(&self, from: Point, to: Point) -> Point {
        knee(from, to, self.has_diagonals)
    }
}
