//! Lower bounds on distances in the core, from each node's distances to a few landmarks.
//!
//! Two nodes are at least as far apart as their distances to any landmark differ.

use super::distances::dijkstra;
use super::graph::Graph;
use super::shortcuts::Shortcuts;
use crate::base::{Node, Point, Threads};

pub const MOST: usize = 16;

/// Distances to the landmarks, rounded down to 15 bits so that a bound takes a few vector steps.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Bearings([i16; MOST]);

impl Bearings {
    pub const UNKNOWN: Self = Self([i16::MAX; MOST]);
}

pub struct Landmarks {
    /// The bearings of the nodes from `first` on.
    bearings: Vec<Bearings>,
    first: Node,
    /// Costs are shifted right by this much.
    shift: u32,
}

impl Landmarks {
    /// Sets `count` landmarks among `core`, a connected part of the nodes from `first` on.
    pub fn survey(
        graph: &Graph,
        shortcuts: &Shortcuts,
        first: Node,
        core: &[Node],
        count: usize,
        threads: Threads,
    ) -> Self {
        const LINKS_WORTH_A_THREAD: usize = 2000;
        let links: usize = core.iter().map(|&node| graph.links(node).len()).sum();
        let threads = threads.if_worthwhile(links >= LINKS_WORTH_A_THREAD);
        let landmarks = around_the_edge(shortcuts, core, count);
        let distances = threads.map(landmarks, |landmark| dijkstra(graph, first, landmark));
        let longest =
            distances.iter().flatten().filter(|&&cost| cost < u64::MAX).max().unwrap_or(&0);
        let shift = (u64::BITS - longest.leading_zeros()).saturating_sub(15);
        let mut bearings = vec![Bearings::default(); graph.nodes() - first as usize];
        for index in core.iter().map(|&node| (node - first) as usize) {
            for (bearing, distances) in bearings[index].0.iter_mut().zip(&distances) {
                *bearing = (distances[index] >> shift) as i16;
            }
        }
        Self { bearings, first, shift }
    }

    /// Improves the bearings of a place that lies `cost` beyond the core node `node`.
    #[inline(always)]
    pub fn approach(&self, place: &mut Bearings, node: Node, cost: u64) {
        let cost = (cost >> self.shift).min(i16::MAX as u64) as i16;
        for (ours, theirs) in place.0.iter_mut().zip(self.bearings[(node - self.first) as usize].0)
        {
            *ours = theirs.saturating_add(cost).min(*ours);
        }
    }

    #[inline(always)]
    pub fn least_cost(&self, node: Node, place: &Bearings) -> u64 {
        /// The place's bearings are sums of two numbers that were rounded down.
        const ROUNDING: i16 = 2;
        let ours = &self.bearings[(node - self.first) as usize].0;
        let gaps: [i16; MOST] = std::array::from_fn(|index| (ours[index] - place.0[index]).abs());
        let gap = gaps.into_iter().fold(0, i16::max).max(ROUNDING);
        ((gap - ROUNDING) as u64) << self.shift
    }
}

/// The nodes nearest to evenly spaced points on the rectangle around them all. A landmark
/// bounds best what lies in line with it, so it belongs behind the ends of as many paths as can be.
fn around_the_edge(shortcuts: &Shortcuts, nodes: &[Node], count: usize) -> Vec<Node> {
    let points = || nodes.iter().map(|&node| shortcuts.point(node));
    let extent = |values: &mut dyn Iterator<Item = usize>| {
        values.fold((usize::MAX, 0), |(low, high), at| (low.min(at), high.max(at)))
    };
    let (rows, cols) = (extent(&mut points().map(|p| p.row)), extent(&mut points().map(|p| p.col)));
    let per_side = count / 4;
    let nearest = |index: usize| {
        let along = index % per_side;
        let (down, right) =
            [(0, along), (along, per_side), (per_side, per_side - along), (per_side - along, 0)]
                [index / per_side];
        let between = |(low, high): (usize, usize), share: usize| {
            low + high.saturating_sub(low) * share / per_side
        };
        let aim = Point::new(between(rows, down), between(cols, right));
        nodes.iter().copied().min_by_key(|&node| shortcuts.point(node).squared_distance(aim))
    };
    (0..count).filter_map(nearest).collect()
}
