//! One query of a [`Hierarchy`]: climb from both ends, then cross the core.

use std::hint::select_unpredictable;

use super::graph::{ShortcutId, improving};
use super::landmarks::{CoreLandmarks, LandmarkDistances};
use super::subgoals::Sight;
use super::{Crossing, Hierarchy};
use crate::base::{Heap, Node, Pending, Point, Queue, Space, best_first, ones, with_avx2};
use crate::maze::Length;
use crate::solve::jump::keyed::Keyed;
use crate::solve::jump::labels::{END, Label, Labels};
use crate::solve::jump::waypoints::{Waypoints, free_knee};

/// Memory that is kept between queries.
#[derive(Default)]
pub struct HierarchyQuery {
    forward: Labels<ShortcutId>,
    backward: Labels<ShortcutId>,
    climber: Climber,
    queue: Heap<Keyed>,
    chain: Vec<Node>,
}

impl HierarchyQuery {
    pub fn run(
        &mut self,
        map: &Hierarchy,
        from: Point,
        to: Point,
        waypoints: Option<&mut Waypoints>,
    ) -> Option<Length> {
        let (cost, meeting) = if free_knee(&map.board, from, to).is_some() {
            (map.step_costs.across(from.gap(to)), END)
        } else {
            with_avx2!(self.search(map, from, to))?
        };
        if let Some(waypoints) = waypoints {
            self.unfold(map, from, meeting, to, waypoints);
        }
        Some(map.step_costs.length(cost))
    }

    /// The least cost, and the node at which that path begins to come down.
    #[inline(always)]
    fn search(&mut self, map: &Hierarchy, from: Point, to: Point) -> Option<(u64, Node)> {
        let Self { forward, backward, climber, queue, .. } = self;
        for (end, labels) in [(from, &mut *forward), (to, &mut *backward)] {
            climber.climb(map, end, labels);
        }
        let region =
            |side: &Labels<_>| side.reached().first().map(|&node| map.regions[node as usize]);
        region(forward).filter(|&ours| Some(ours) == region(backward))?;
        let mut best = (u64::MAX, END);
        for &node in forward.reached() {
            let cost = forward.cost(node).saturating_add(backward.cost(node));
            best = select_unpredictable(cost < best.0, (cost, node), best);
        }

        let landmarks = match &map.crossing {
            Crossing::Search(landmarks) => landmarks,
            Crossing::Table(table) => {
                return table.cross(&map.graph, (forward, backward), best.0).or(Some(best));
            }
        };
        let mut to_landmarks = LandmarkDistances::UNKNOWN;
        for &node in backward.reached_from(map.first_in_core) {
            landmarks.approach(&mut to_landmarks, node, backward.cost(node));
        }
        let mut core = Core { map, landmarks, forward, backward, to, to_landmarks, best };
        queue.clear();
        for &node in core.forward.reached_from(map.first_in_core) {
            core.enqueue(node, core.forward.cost(node), queue);
        }
        best_first(&mut core, queue);
        Some(core.best)
    }

    fn unfold(
        &mut self,
        map: &Hierarchy,
        from: Point,
        meeting: Node,
        to: Point,
        waypoints: &mut Waypoints,
    ) {
        let point = |node, end| if node == END { end } else { map.shortcuts.point(node) };
        waypoints.begin(from);
        if meeting == END {
            return map.shortcuts.follow(ShortcutId::STRETCH, from, to, waypoints);
        }
        self.chain.clear();
        self.chain.extend(self.forward.back_from(meeting));
        for &node in self.chain.iter().rev() {
            let Label { parent, via, .. } = self.forward.get(node);
            map.shortcuts.follow(via, point(parent, from), point(node, from), waypoints);
        }
        for node in self.backward.back_from(meeting) {
            let Label { parent, via, .. } = self.backward.get(node);
            map.shortcuts.follow(via.reversed(), point(node, to), point(parent, to), waypoints);
        }
    }
}

/// A* within the core. Rounded bounds may have a node expanded twice, but never hide a better path.
struct Core<'a> {
    map: &'a Hierarchy<'a>,
    landmarks: &'a CoreLandmarks,
    forward: &'a mut Labels<ShortcutId>,
    backward: &'a Labels<ShortcutId>,
    to: Point,
    /// The distances from `to` to the landmarks.
    to_landmarks: LandmarkDistances,
    /// The cheapest meeting so far.
    best: (u64, Node),
}

impl Core<'_> {
    #[inline(always)]
    fn enqueue(&self, node: Node, cost: u64, queue: &mut impl Queue<Keyed>) {
        let Hierarchy { step_costs, shortcuts, .. } = self.map;
        let landmarks = self.landmarks;
        let as_the_crow_flies = step_costs.across(shortcuts.point(node).gap(self.to));
        let estimate = cost + as_the_crow_flies.max(landmarks.least_cost(node, &self.to_landmarks));
        if estimate < self.best.0 {
            queue.push(Keyed::new(estimate, node, cost));
        }
    }
}

impl Space for Core<'_> {
    type Entry = Keyed;

    #[inline(always)]
    fn settle(&mut self, entry: Keyed) -> bool {
        self.is_goal(entry) || !entry.is_stale(self.forward.cost(entry.node()))
    }

    #[inline(always)]
    fn is_goal(&self, entry: Keyed) -> bool {
        entry.key() >= self.best.0
    }

    #[inline(always)]
    fn expand(&mut self, entry: Keyed, queue: &mut impl Queue<Keyed>) {
        let parent = entry.node();
        let so_far = self.forward.cost(entry.node());
        fast_path!("core");
        self.best = self.best.min((so_far.saturating_add(self.backward.cost(parent)), parent));
        for links in self.map.graph.links(parent).chunks(64) {
            let better = improving(links, so_far, |node| self.forward.cost(node));
            for link in ones(better).map(|index| links[index]) {
                let cost = so_far + link.cost;
                self.forward.set(link.to, Label { cost, parent, via: link.way });
                self.enqueue(link.to, cost, queue);
            }
        }
    }
}

#[derive(Default)]
struct Climber {
    pending: Pending,
    seen: Vec<usize>,
}

impl Climber {
    /// Labels all that can be reached from `end` without a step within the core. Links lead to
    /// higher numbers, so in their order each node is reached once, at its least cost.
    #[inline(always)]
    fn climb(&mut self, map: &Hierarchy, end: Point, labels: &mut Labels<ShortcutId>) {
        let Self { pending, seen } = self;
        labels.reset(map.graph.nodes());
        pending.reset(map.graph.nodes());
        seen.clear();
        match map.corners.rank(end) {
            Some(rank) => seen.push(rank),
            None => map.corners.seen_from(end, Sight::All, seen),
        }
        for node in seen.iter().map(|&rank| map.nodes[rank]) {
            let cost = map.step_costs.across(end.gap(map.shortcuts.point(node)));
            labels.offer(node, Label { cost, parent: END, via: ShortcutId::STRETCH });
            pending.insert(node as usize);
        }
        while let Some(parent) = pending.pop_first().map(|node| node as Node) {
            labels.note(parent);
            let so_far = labels.cost(parent);
            for link in if map.is_core(parent) { &[] } else { map.graph.links(parent) } {
                labels.offer(link.to, Label { cost: so_far + link.cost, parent, via: link.way });
                pending.insert(link.to as usize);
            }
        }
    }
}
