//! One query: climb from both ends, then cross the core with A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::Node;
use super::index::Index;
use super::landmarks::Bearings;
use super::ways::{Trail, WayId};
use crate::maze::{Direction, Length, Point};

/// Stands for an end of the query where a node would.
const END: Node = Node::MAX;

/// The best known way to a node from one end.
#[derive(Clone, Copy)]
struct Label {
    cost: u64,
    parent: Node,
    way: WayId,
}

/// What is known from one end.
#[derive(Default)]
struct Side {
    labels: Vec<Label>,
    /// The nodes with a label, so that the next query need not clear them all.
    reached: Vec<Node>,
}

/// Memory that is kept between queries.
#[derive(Default)]
pub struct Search {
    forward: Side,
    backward: Side,
    heap: BinaryHeap<Reverse<(u64, Node)>>,
    /// For the core nodes reached forwards, a lower bound on the rest of the way.
    least_left: Vec<u64>,
    chain: Vec<Node>,
}

impl Side {
    fn reset(&mut self, nodes: usize) {
        self.reached.drain(..).for_each(|node| self.labels[node as usize].cost = u64::MAX);
        self.labels.resize(nodes, Label { cost: u64::MAX, parent: END, way: WayId::STRETCH });
    }

    #[inline(always)]
    fn cost(&self, node: Node) -> u64 {
        self.labels[node as usize].cost
    }

    #[inline(always)]
    fn set(&mut self, node: Node, label: Label) {
        if self.cost(node) == u64::MAX {
            self.reached.push(node);
        }
        self.labels[node as usize] = label;
    }

    /// The nodes from `node` back towards the end.
    fn back_from(&self, node: Node) -> impl Iterator<Item = Node> {
        let parent =
            |&node: &Node| Some(self.labels[node as usize].parent).filter(|&parent| parent != END);
        std::iter::successors(Some(node), parent)
    }

    /// Labels all that can be reached from `end` without a step within the core.
    fn climb(&mut self, index: &Index, end: Point, heap: &mut BinaryHeap<Reverse<(u64, Node)>>) {
        self.reset(index.graph.len());
        let mut begin = |node, point: Point| {
            self.set(
                node,
                Label {
                    cost: index.weights.across(end.gap(point)),
                    parent: END,
                    way: WayId::STRETCH,
                },
            );
        };
        match index.corners.node_at(end) {
            Some(node) => begin(node, end),
            None => index.corners.seen_from(end, false, begin),
        }
        heap.clear();
        heap.extend(
            self.reached
                .iter()
                .filter(|&&node| !index.is_core[node as usize])
                .map(|&node| Reverse((self.cost(node), node))),
        );
        while let Some(Reverse((so_far, node))) = heap.pop() {
            if so_far > self.cost(node) {
                continue;
            }
            for link in index.graph.links(node) {
                let cost = so_far + link.cost;
                if cost < self.cost(link.to) {
                    self.set(link.to, Label { cost, parent: node, way: link.way });
                    if !index.is_core[link.to as usize] {
                        heap.push(Reverse((cost, link.to)));
                    }
                }
            }
        }
    }
}

impl Search {
    pub fn run(
        &mut self,
        index: &Index,
        from: Point,
        to: Point,
        trail: Option<&mut Trail>,
    ) -> Option<Length> {
        let (cost, meeting) = if is_free_stretch(index, from, to) {
            (index.weights.across(from.gap(to)), END)
        } else {
            self.forward.climb(index, from, &mut self.heap);
            self.backward.climb(index, to, &mut self.heap);
            let region =
                |side: &Side| side.reached.first().map(|&node| index.regions[node as usize]);
            region(&self.forward).filter(|&ours| Some(ours) == region(&self.backward))?;
            self.cross_core(index, to)
        };
        if let Some(trail) = trail {
            self.unfold(index, from, meeting, to, trail);
        }
        Some(index.weights.length(cost))
    }

    /// The least cost, and the node at which that path begins to come down.
    fn cross_core(&mut self, index: &Index, to: Point) -> (u64, Node) {
        let Self { forward, backward, heap, least_left, .. } = self;
        let in_core = |node: &&Node| index.is_core[**node as usize];
        let total = |node, so_far: u64| (so_far.saturating_add(backward.cost(node)), node);
        let meetings = forward.reached.iter().map(|&node| total(node, forward.cost(node)));
        let mut best = meetings.min().expect("the ends are connected");

        let mut bearings = Bearings::UNKNOWN;
        backward
            .reached
            .iter()
            .filter(in_core)
            .for_each(|&node| index.landmarks.approach(&mut bearings, node, backward.cost(node)));
        let bound = |node| {
            let as_the_crow_flies = index.weights.across(index.ways.place(node).gap(to));
            as_the_crow_flies.max(index.landmarks.least_cost(node, &bearings))
        };
        least_left.resize(index.graph.len(), 0);
        heap.extend(forward.reached.iter().filter(in_core).map(|&node| {
            least_left[node as usize] = bound(node);
            Reverse((forward.cost(node) + least_left[node as usize], node))
        }));
        // Rounded bounds may have a node expanded twice, but never hide a better path.
        while let Some(Reverse((estimate, node))) = heap.pop().filter(|top| top.0.0 < best.0) {
            let so_far = forward.cost(node);
            if estimate > so_far + least_left[node as usize] {
                continue;
            }
            for link in index.graph.links(node) {
                let (cost, known) = (so_far + link.cost, forward.cost(link.to));
                if cost < known {
                    if known == u64::MAX {
                        least_left[link.to as usize] = bound(link.to);
                    }
                    forward.set(link.to, Label { cost, parent: node, way: link.way });
                    best = best.min(total(link.to, cost));
                    heap.push(Reverse((cost + least_left[link.to as usize], link.to)));
                }
            }
        }
        best
    }

    fn unfold(&mut self, index: &Index, from: Point, meeting: Node, to: Point, trail: &mut Trail) {
        let place = |node, end| if node == END { end } else { index.ways.place(node) };
        trail.push(from.into());
        if meeting == END {
            return index.ways.follow(WayId::STRETCH, from, to, trail);
        }
        self.chain.clear();
        self.chain.extend(self.forward.back_from(meeting));
        for &node in self.chain.iter().rev() {
            let Label { parent, way, .. } = self.forward.labels[node as usize];
            index.ways.follow(way, place(parent, from), place(node, from), trail);
        }
        for node in self.backward.back_from(meeting) {
            let Label { parent, way, .. } = self.backward.labels[node as usize];
            index.ways.follow(way.reversed(), place(node, to), place(parent, to), trail);
        }
    }
}

fn is_free_stretch(index: &Index, from: Point, to: Point) -> bool {
    let knee = index.ways.knee(from, to);
    [(from, knee), (knee, to)].into_iter().all(|(from, to)| {
        let Some(direction) = Direction::towards(from, to) else { return true };
        let (mut cell, last) = (index.board.cell(from), index.board.cell(to));
        while cell != last && index.board.can_step(cell, direction) {
            cell = index.board.step(cell, direction);
        }
        cell == last
    })
}
