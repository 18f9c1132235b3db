//! What each link stands for on the map.

use std::ops::Range;

use super::graph::{Link, ShortcutId};
use crate::base::{Node, Point, SmallPoint};
use crate::solve::jump::waypoints::{Waypoints, knee};

enum Shortcut {
    Stretch,
    /// The turns between its ends, ready to copy.
    Turns(Range<usize>),
    /// Two ways that meet at a node. Copies of every long way would take too much memory.
    Joined(ShortcutId, SmallPoint, ShortcutId),
}

pub struct Shortcuts {
    /// Where each node is.
    nodes: Vec<SmallPoint>,
    has_diagonals: bool,
    by_id: Vec<Shortcut>,
    turns: Vec<SmallPoint>,
    scratch: Waypoints,
}

impl Shortcuts {
    pub fn new(nodes: Vec<SmallPoint>, has_diagonals: bool) -> Self {
        Self {
            nodes,
            has_diagonals,
            by_id: vec![Shortcut::Stretch],
            turns: Vec::new(),
            scratch: Waypoints::default(),
        }
    }

    #[inline(always)]
    pub fn point(&self, node: Node) -> Point {
        self.nodes[node as usize].into()
    }

    /// Gives the nodes new numbers. `order` lists the old numbers in their new order.
    pub fn renumber(&mut self, order: &[Node]) {
        self.nodes = order.iter().map(|&node| self.nodes[node as usize]).collect();
    }

    fn way(&self, id: ShortcutId) -> &Shortcut {
        &self.by_id[id.0 as usize / 2]
    }

    /// The way from `a.to` to `b.to` through `node`, from which both links lead.
    pub fn join(&mut self, node: Node, a: Link, b: Link) -> ShortcutId {
        const MOST_TURNS: usize = 64;
        let turn_count = |link: Link| match self.way(link.way) {
            Shortcut::Stretch => 1,
            Shortcut::Turns(turns) => turns.len(),
            Shortcut::Joined(..) => MOST_TURNS,
        };
        let way = if turn_count(a) + turn_count(b) < MOST_TURNS {
            let mut waypoints = std::mem::take(&mut self.scratch);
            waypoints.begin(self.point(a.to));
            self.follow(a.way.reversed(), self.point(a.to), self.point(node), &mut waypoints);
            self.follow(b.way, self.point(node), self.point(b.to), &mut waypoints);
            let first = self.turns.len();
            if let [_, turns @ .., _] = waypoints.waypoints() {
                self.turns.extend_from_slice(turns);
            }
            self.scratch = waypoints;
            Shortcut::Turns(first..self.turns.len())
        } else {
            Shortcut::Joined(a.way.reversed(), self.nodes[node as usize], b.way)
        };
        self.by_id.push(way);
        ShortcutId(2 * (self.by_id.len() as u32 - 1))
    }

    /// Appends the waypoints of a way to `waypoints`, which end at `from`. It recurses at most once
    /// for each round of contraction.
    pub fn follow(&self, way: ShortcutId, from: Point, to: Point, waypoints: &mut Waypoints) {
        match (self.way(way), way.is_reversed()) {
            (Shortcut::Stretch, false) => waypoints.push(self.knee(from, to)),
            (Shortcut::Stretch, true) => waypoints.push(self.knee(to, from)),
            (Shortcut::Turns(turns), false) => {
                waypoints.push_turns(self.turns[turns.clone()].iter().copied());
            }
            (Shortcut::Turns(turns), true) => {
                waypoints.push_turns(self.turns[turns.clone()].iter().rev().copied());
            }
            (&Shortcut::Joined(first, middle, second), false) => {
                self.follow(first, from, middle.into(), waypoints);
                self.follow(second, middle.into(), to, waypoints);
            }
            (&Shortcut::Joined(first, middle, second), true) => {
                fast_path!("joined shortcuts");
                self.follow(second.reversed(), from, middle.into(), waypoints);
                self.follow(first.reversed(), middle.into(), to, waypoints);
            }
        }
        waypoints.push(to);
    }

    #[inline]
    fn knee(&self, from: Point, to: Point) -> Point {
        knee(from, to, self.has_diagonals)
    }
}
