//! One query of a [`Hierarchy`]: climb from both ends, then cross the core with A*.

use super::Hierarchy;
use super::graph::Node;
use super::landmarks::Bearings;
use super::shortcuts::WayId;
use super::subgoals::Sight;
use crate::maze::{Length, Point};
use crate::route::labels::{END, Label, Labels, Queue};
use crate::route::trail::Trail;

/// Memory that is kept between queries.
#[derive(Default)]
pub struct Climb {
    forward: Labels<WayId>,
    backward: Labels<WayId>,
    queue: Queue,
    /// For the core nodes reached forwards, a lower bound on the rest of the way.
    least_left: Vec<u64>,
    chain: Vec<Node>,
}

impl Climb {
    pub fn run(
        &mut self,
        map: &Hierarchy,
        from: Point,
        to: Point,
        trail: Option<&mut Trail>,
    ) -> Option<Length> {
        let (cost, meeting) = if is_free_stretch(map, from, to) {
            (map.weights.across(from.gap(to)), END)
        } else {
            climb(map, from, &mut self.forward, &mut self.queue);
            climb(map, to, &mut self.backward, &mut self.queue);
            let region =
                |side: &Labels<_>| side.reached().next().map(|node| map.regions[node as usize]);
            region(&self.forward).filter(|&ours| Some(ours) == region(&self.backward))?;
            self.cross_core(map, to)
        };
        if let Some(trail) = trail {
            self.unfold(map, from, meeting, to, trail);
        }
        Some(map.weights.length(cost))
    }

    /// The least cost, and the node at which that path begins to come down.
    fn cross_core(&mut self, map: &Hierarchy, to: Point) -> (u64, Node) {
        let Self { forward, backward, queue, least_left, .. } = self;
        let total = |node, so_far: u64| (so_far.saturating_add(backward.cost(node)), node);
        let meetings = forward.reached().map(|node| total(node, forward.cost(node)));
        let mut best = meetings.min().expect("both ends have reached a node");

        let mut bearings = Bearings::UNKNOWN;
        for node in backward.reached().filter(|&node| map.is_core(node)) {
            map.landmarks.approach(&mut bearings, node, backward.cost(node));
        }
        let bound = |node| {
            let as_the_crow_flies = map.weights.across(map.ways.place(node).gap(to));
            as_the_crow_flies.max(map.landmarks.least_cost(node, &bearings))
        };
        least_left.resize(map.graph.nodes(), 0);
        for node in forward.reached().filter(|&node| map.is_core(node)) {
            least_left[node as usize] = bound(node);
            queue.push(forward.cost(node) + least_left[node as usize], node);
        }
        // Rounded bounds may have a node expanded twice, but never hide a better path.
        while let Some((estimate, node)) = queue.pop().filter(|top| top.0 < best.0) {
            let so_far = forward.cost(node);
            if estimate > so_far + least_left[node as usize] {
                continue;
            }
            for link in map.graph.links(node) {
                let (cost, known) = (so_far + link.cost, forward.cost(link.to));
                if cost < known {
                    if known == u64::MAX {
                        least_left[link.to as usize] = bound(link.to);
                    }
                    forward.set(link.to, Label { cost, parent: node, via: link.way });
                    best = best.min(total(link.to, cost));
                    if cost + least_left[link.to as usize] < best.0 {
                        queue.push(cost + least_left[link.to as usize], link.to);
                    }
                }
            }
        }
        best
    }

    fn unfold(
        &mut self,
        map: &Hierarchy,
        from: Point,
        meeting: Node,
        to: Point,
        trail: &mut Trail,
    ) {
        let place = |node, end| if node == END { end } else { map.ways.place(node) };
        trail.begin(from);
        if meeting == END {
            return map.ways.follow(WayId::STRETCH, from, to, trail);
        }
        self.chain.clear();
        self.chain.extend(self.forward.back_from(meeting));
        for &node in self.chain.iter().rev() {
            let Label { parent, via, .. } = self.forward.get(node);
            map.ways.follow(via, place(parent, from), place(node, from), trail);
        }
        for node in self.backward.back_from(meeting) {
            let Label { parent, via, .. } = self.backward.get(node);
            map.ways.follow(via.reversed(), place(node, to), place(parent, to), trail);
        }
    }
}

/// Labels all that can be reached from `end` without a step within the core.
fn climb(map: &Hierarchy, end: Point, labels: &mut Labels<WayId>, queue: &mut Queue) {
    // Links lead to later rounds, so in their order each node is expanded once, at its least cost.
    let relax = |labels: &mut Labels<_>, queue: &mut Queue, node, label: Label<WayId>| {
        let known = labels.cost(node);
        if known == u64::MAX && !map.is_core(node) {
            queue.push(map.rounds[node as usize].into(), node);
        }
        if label.cost < known {
            labels.set(node, label);
        }
    };
    labels.reset(map.graph.nodes());
    queue.clear();
    let mut begin = |node, point: Point| {
        let cost = map.weights.across(end.gap(point));
        relax(labels, queue, node, Label { cost, parent: END, via: WayId::STRETCH });
    };
    match map.corners.node_at(end) {
        Some(node) => begin(node, end),
        None => map.corners.seen_from(end, Sight::All, begin),
    }
    while let Some((_, parent)) = queue.pop() {
        let so_far = labels.cost(parent);
        for link in map.graph.links(parent) {
            let label = Label { cost: so_far + link.cost, parent, via: link.way };
            relax(labels, queue, link.to, label);
        }
    }
}

fn is_free_stretch(map: &Hierarchy, from: Point, to: Point) -> bool {
    let knee = map.ways.knee(from, to);
    [(from, knee), (knee, to)].into_iter().all(|(from, to)| {
        let is_free = |(direction, steps)| map.board.free_steps(from, direction, steps) == steps;
        from.run_to(to).is_none_or(is_free)
    })
}
