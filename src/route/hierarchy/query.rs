//! One query of a [`Hierarchy`]: climb from both ends, then cross the core with A*.

use super::Hierarchy;
use super::graph::Node;
use super::landmarks::Bearings;
use super::shortcuts::ShortcutId;
use super::subgoals::Sight;
use crate::graph::{Heap, Queue, Space, best_first};
use crate::maze::{Length, Point};
use crate::route::labels::{END, Keyed, Label, Labels};
use crate::route::trail::Trail;

/// Memory that is kept between queries.
#[derive(Default)]
pub struct HierarchyQuery {
    forward: Labels<ShortcutId>,
    backward: Labels<ShortcutId>,
    queue: Heap<Keyed>,
    /// For the core nodes reached forwards, a lower bound on the rest of the way.
    least_left: Vec<u64>,
    chain: Vec<Node>,
}

impl HierarchyQuery {
    pub fn run(
        &mut self,
        map: &Hierarchy,
        from: Point,
        to: Point,
        trail: Option<&mut Trail>,
    ) -> Option<Length> {
        let (cost, meeting) = if is_free_stretch(map, from, to) {
            (map.step_costs.across(from.gap(to)), END)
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
        Some(map.step_costs.length(cost))
    }

    /// The least cost, and the node at which that path begins to come down.
    fn cross_core(&mut self, map: &Hierarchy, to: Point) -> (u64, Node) {
        let Self { forward, backward, queue, least_left, .. } = self;
        let total = |node, so_far: u64| (so_far.saturating_add(backward.cost(node)), node);
        let meetings = forward.reached().map(|node| total(node, forward.cost(node)));
        let best = meetings.min().expect("both ends have reached a node");

        let mut bearings = Bearings::UNKNOWN;
        for node in backward.reached().filter(|&node| map.is_core(node)) {
            map.landmarks.approach(&mut bearings, node, backward.cost(node));
        }
        let bound = |node| {
            let as_the_crow_flies = map.step_costs.across(map.shortcuts.point(node).gap(to));
            as_the_crow_flies.max(map.landmarks.least_cost(node, &bearings))
        };
        least_left.resize(map.graph.nodes(), 0);
        for node in forward.reached().filter(|&node| map.is_core(node)) {
            least_left[node as usize] = bound(node);
            queue.push(Keyed::new(forward.cost(node) + least_left[node as usize], node));
        }
        let mut core = Core { map, forward, backward, least_left, bound, best };
        best_first(&mut core, queue);
        core.best
    }

    fn unfold(
        &mut self,
        map: &Hierarchy,
        from: Point,
        meeting: Node,
        to: Point,
        trail: &mut Trail,
    ) {
        let point = |node, end| if node == END { end } else { map.shortcuts.point(node) };
        trail.begin(from);
        if meeting == END {
            return map.shortcuts.follow(ShortcutId::STRETCH, from, to, trail);
        }
        self.chain.clear();
        self.chain.extend(self.forward.back_from(meeting));
        for &node in self.chain.iter().rev() {
            let Label { parent, via, .. } = self.forward.get(node);
            map.shortcuts.follow(via, point(parent, from), point(node, from), trail);
        }
        for node in self.backward.back_from(meeting) {
            let Label { parent, via, .. } = self.backward.get(node);
            map.shortcuts.follow(via.reversed(), point(node, to), point(parent, to), trail);
        }
    }
}

/// The core, under A*. Rounded bounds may have a node expanded twice, but never hide a better path.
struct Core<'a, Bound> {
    map: &'a Hierarchy<'a>,
    forward: &'a mut Labels<ShortcutId>,
    backward: &'a Labels<ShortcutId>,
    least_left: &'a mut [u64],
    bound: Bound,
    /// The cheapest meeting so far.
    best: (u64, Node),
}

impl<Bound: Fn(Node) -> u64> Space for Core<'_, Bound> {
    type Entry = Keyed;

    #[inline(always)]
    fn settle(&mut self, entry: Keyed) -> bool {
        let node = entry.node();
        self.is_goal(entry)
            || entry.key() <= self.forward.cost(node) + self.least_left[node as usize]
    }

    #[inline(always)]
    fn is_goal(&self, entry: Keyed) -> bool {
        entry.key() >= self.best.0
    }

    #[inline(always)]
    fn expand(&mut self, entry: Keyed, queue: &mut impl Queue<Keyed>) {
        let (parent, so_far) = (entry.node(), self.forward.cost(entry.node()));
        fast_path!("core");
        for link in self.map.graph.links(parent) {
            let (cost, known) = (so_far + link.cost, self.forward.cost(link.to));
            if cost < known {
                let left = &mut self.least_left[link.to as usize];
                if known == u64::MAX {
                    *left = (self.bound)(link.to);
                }
                self.forward.set(link.to, Label { cost, parent, via: link.way });
                self.best =
                    self.best.min((cost.saturating_add(self.backward.cost(link.to)), link.to));
                if cost + *left < self.best.0 {
                    queue.push(Keyed::new(cost + *left, link.to));
                }
            }
        }
    }
}

/// The nodes below the core. Links lead to later rounds, so in their order each node is expanded
/// once, at its least cost.
struct Upward<'a> {
    map: &'a Hierarchy<'a>,
    labels: &'a mut Labels<ShortcutId>,
}

impl Upward<'_> {
    #[inline(always)]
    fn relax(&mut self, node: Node, label: Label<ShortcutId>, queue: &mut impl Queue<Keyed>) {
        let known = self.labels.cost(node);
        if known == u64::MAX && !self.map.is_core(node) {
            queue.push(Keyed::new(self.map.rounds[node as usize].into(), node));
        }
        if label.cost < known {
            self.labels.set(node, label);
        }
    }
}

impl Space for Upward<'_> {
    type Entry = Keyed;

    fn settle(&mut self, _: Keyed) -> bool {
        true
    }

    fn is_goal(&self, _: Keyed) -> bool {
        false
    }

    #[inline(always)]
    fn expand(&mut self, entry: Keyed, queue: &mut impl Queue<Keyed>) {
        let (parent, so_far) = (entry.node(), self.labels.cost(entry.node()));
        for link in self.map.graph.links(parent) {
            self.relax(link.to, Label { cost: so_far + link.cost, parent, via: link.way }, queue);
        }
    }
}

/// Labels all that can be reached from `end` without a step within the core.
fn climb(map: &Hierarchy, end: Point, labels: &mut Labels<ShortcutId>, queue: &mut Heap<Keyed>) {
    labels.reset(map.graph.nodes());
    queue.clear();
    let mut upward = Upward { map, labels };
    let mut begin = |node, point: Point| {
        let cost = map.step_costs.across(end.gap(point));
        upward.relax(node, Label { cost, parent: END, via: ShortcutId::STRETCH }, queue);
    };
    match map.corners.node_at(end) {
        Some(node) => begin(node, end),
        None => map.corners.seen_from(end, Sight::All, begin),
    }
    best_first(&mut upward, queue);
}

fn is_free_stretch(map: &Hierarchy, from: Point, to: Point) -> bool {
    let knee = map.shortcuts.knee(from, to);
    [(from, knee), (knee, to)].into_iter().all(|(from, to)| {
        let is_free = |(direction, steps)| map.board.free_steps(from, direction, steps) == steps;
        from.run_to(to).is_none_or(is_free)
    })
}
