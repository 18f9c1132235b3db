//! An index for mazes, rooms and cluttered ground: a contracted graph of corners, with landmarks.

use super::contract::{CORE, Round, contract};
use super::corners::Corners;
use super::graph::{Graph, Link, Node};
use super::landmarks::Landmarks;
use super::ways::{WayId, Ways};
use crate::maze::{Board, Movement, Weights};
use crate::sets::DisjointSets;
use crate::threads::Threads;

const CORNERS_A_SHARE: usize = 1024;

pub struct Hierarchy<'a> {
    pub board: Board<'a>,
    pub weights: Weights,
    pub corners: Corners<'a>,
    /// A core node's links stay in the core; any other's lead to later rounds.
    pub graph: Graph,
    /// When each node was folded away.
    pub rounds: Vec<Round>,
    /// Equal for nodes that are connected.
    pub regions: Vec<Node>,
    pub ways: Ways,
    pub landmarks: Landmarks,
}

impl<'a> Hierarchy<'a> {
    #[inline(always)]
    pub fn is_core(&self, node: Node) -> bool {
        self.rounds[node as usize] == CORE
    }

    pub fn build(
        board: Board<'a>,
        weights: Weights,
        corners: Corners<'a>,
        landmarks: usize,
        threads: Threads,
    ) -> Self {
        let mut ways = Ways::new(
            corners.points().map(Into::into).collect(),
            board.movement() != Movement::Four,
        );
        let nodes = || 0..corners.len() as Node;

        let stretches = threads.map(nodes().step_by(CORNERS_A_SHARE), |first| {
            let mut pairs = Vec::new();
            for from in nodes().skip(first as usize).take(CORNERS_A_SHARE) {
                corners.seen_from(ways.place(from), true, |to, _| pairs.push([from, to]));
            }
            pairs
        });
        let mut degrees = vec![0; corners.len()];
        stretches.iter().flatten().flatten().for_each(|&node| degrees[node as usize] += 1);
        let mut lists: Vec<Vec<Link>> = degrees.into_iter().map(Vec::with_capacity).collect();
        let mut sets = DisjointSets::new(corners.len());
        for [from, to] in stretches.into_iter().flatten() {
            let cost = weights.across(ways.place(from).gap(ways.place(to)));
            lists[from as usize].push(Link { cost, to, way: WayId::STRETCH });
            lists[to as usize].push(Link { cost, to: from, way: WayId::STRETCH.reversed() });
            sets.unite(from, to);
        }
        let regions: Vec<Node> = nodes().map(|node| sets.find(node)).collect();

        let rounds = contract(&mut lists, &mut ways);
        let graph = Graph::from_lists(&lists);
        let mut core: Vec<Node> = nodes().filter(|&node| rounds[node as usize] == CORE).collect();
        core.sort_by_key(|&node| regions[node as usize]);
        let parts = core.chunk_by(|&a, &b| regions[a as usize] == regions[b as usize]);
        let largest = parts.max_by_key(|part| part.len()).unwrap_or_default();
        let landmarks = Landmarks::survey(&graph, &ways, largest, landmarks, threads);
        Self { board, weights, corners, graph, rounds, regions, ways, landmarks }
    }
}
