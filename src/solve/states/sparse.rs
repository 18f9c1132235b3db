//! A* over states that are too scattered for a table.

use std::cmp::Reverse;
use std::hash::Hash;
use std::ops::Add;

use rustc_hash::FxHashMap;

use crate::base::{Heap, Queue, Space, best_first};
use crate::solve::CostError;

pub trait Graph {
    type Node: Copy + Eq + Hash;
    type Edge: Copy;
    type Score: Copy + Ord + Default + Add<Output = Self::Score>;

    fn edges(&self, from: Self::Node) -> Vec<(Self::Edge, Self::Node, Self::Score)>;

    /// Sees a node that is about to be queued, and gives a lower bound on the rest, or `None` if
    /// it leads nowhere. The bound need not be consistent.
    fn bound(&mut self, node: Self::Node) -> Option<Self::Score>;

    /// Sees a node that has come up, and says whether the search ends there.
    fn settle(&mut self, node: Self::Node) -> bool;
}

/// A best way: its root, the edges from there, and their sum.
pub struct Way<G: Graph> {
    pub root: G::Node,
    pub edges: Vec<G::Edge>,
    pub score: G::Score,
}

struct Arrival<G: Graph> {
    node: G::Node,
    score: G::Score,
    /// The place of the arrival before it, and the edge from there.
    from: Option<(usize, G::Edge)>,
}

struct Search<'g, G: Graph> {
    graph: &'g mut G,
    arrivals: Vec<Arrival<G>>,
    best: FxHashMap<G::Node, G::Score>,
    most_arrivals: usize,
    is_done: bool,
}

/// A priority, and the place of its arrival. Of equals the latest comes first.
type Entry<G> = (<G as Graph>::Score, Reverse<usize>);

impl<G: Graph> Search<'_, G> {
    fn offer(&mut self, arrival: Arrival<G>, queue: &mut impl Queue<Entry<G>>) {
        if self.best.get(&arrival.node).is_none_or(|&known| arrival.score < known)
            && let Some(bound) = self.graph.bound(arrival.node)
        {
            self.best.insert(arrival.node, arrival.score);
            queue.push((arrival.score + bound, Reverse(self.arrivals.len())));
            self.arrivals.push(arrival);
        }
    }
}

impl<G: Graph> Space for Search<'_, G> {
    type Entry = Entry<G>;

    fn settle(&mut self, (_, Reverse(at)): Entry<G>) -> bool {
        let Arrival { node, score, .. } = self.arrivals[at];
        let is_best = self.best[&node] == score;
        self.is_done = is_best && self.graph.settle(node);
        is_best
    }

    fn is_goal(&self, _: Entry<G>) -> bool {
        self.is_done || self.arrivals.len() > self.most_arrivals
    }

    fn expand(&mut self, (_, Reverse(at)): Entry<G>, queue: &mut impl Queue<Entry<G>>) {
        let Arrival { node, score, .. } = self.arrivals[at];
        for (edge, node, price) in self.graph.edges(node) {
            self.offer(Arrival { node, score: score + price, from: Some((at, edge)) }, queue);
        }
    }
}

pub fn search<G: Graph>(
    graph: &mut G,
    roots: impl IntoIterator<Item = G::Node>,
    memory: usize,
) -> Result<Option<Way<G>>, CostError> {
    // The list, the map and the heap may each have just doubled.
    let bytes =
        2 * (size_of::<Arrival<G>>() + size_of::<(G::Node, G::Score)>() + size_of::<Entry<G>>());
    let (arrivals, best, mut queue) = (Vec::new(), FxHashMap::default(), Heap::default());
    let mut search =
        Search { graph, arrivals, best, most_arrivals: memory / bytes, is_done: false };
    for node in roots {
        search.offer(Arrival { node, score: G::Score::default(), from: None }, &mut queue);
    }
    let Some((_, Reverse(mut at))) = best_first(&mut search, &mut queue) else { return Ok(None) };
    search.is_done.then_some(()).ok_or(CostError::TooManyStates)?;
    let (score, mut edges) = (search.arrivals[at].score, Vec::new());
    while let Some((before, edge)) = search.arrivals[at].from {
        edges.push(edge);
        at = before;
    }
    edges.reverse();
    Ok(Some(Way { root: search.arrivals[at].node, edges, score }))
}
