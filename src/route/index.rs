//! Decides how much to prepare, and prepares it.

use super::contract::contract;
use super::corners::Corners;
use super::graph::{Graph, Link, Node};
use super::landmarks::{self, Landmarks};
use super::ways::{WayId, Ways};
use crate::SearchOptions;
use crate::maze::{Board, Movement, Weights};
use crate::sets::DisjointSets;

/// An index takes a few hundred bytes a corner. Past this, searches of their own have to do.
const MOST_CORNERS: usize = 1 << 23;
const CORNERS_A_SHARE: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    Direct,
    Indexed { landmarks: usize },
}

impl Plan {
    pub fn choose(board: &Board, queries: usize) -> Self {
        // An index costs about so many searches: more where it is large or searches go by words.
        let price = if Corners::are_few_on(board) && !board.is_plain() { 8 } else { 64 };
        match queries {
            _ if queries < price => Self::Direct,
            ..500 => Self::Indexed { landmarks: 4 },
            _ => Self::Indexed { landmarks: landmarks::MOST },
        }
    }
}

pub struct Index<'a> {
    pub board: Board<'a>,
    pub weights: Weights,
    pub corners: Corners<'a>,
    /// A core node's links stay in the core; any other's lead up.
    pub graph: Graph,
    pub is_core: Vec<bool>,
    /// Equal for nodes that are connected.
    pub regions: Vec<Node>,
    pub ways: Ways,
    pub landmarks: Landmarks,
}

impl<'a> Index<'a> {
    pub fn build(board: Board<'a>, options: &SearchOptions, plan: Plan) -> Option<Self> {
        let Plan::Indexed { landmarks } = plan else { return None };
        let corners = Some(Corners::find(board)).filter(|corners| corners.len() <= MOST_CORNERS)?;
        let weights = Weights::tidy(board.movement(), options.cost_on(board.grid()));
        let mut ways = Ways::new(
            corners.points().map(Into::into).collect(),
            board.movement() != Movement::Four,
        );
        let nodes = || 0..corners.len() as Node;

        let stretches = options.threads.map(nodes().step_by(CORNERS_A_SHARE), |first| {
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

        let is_core = contract(&mut lists, &mut ways);
        let graph = Graph::from_lists(&lists);
        let mut core: Vec<Node> = nodes().filter(|&node| is_core[node as usize]).collect();
        core.sort_by_key(|&node| regions[node as usize]);
        let parts = core.chunk_by(|&a, &b| regions[a as usize] == regions[b as usize]);
        let largest = parts.max_by_key(|part| part.len()).unwrap_or_default();
        let landmarks = Landmarks::survey(&graph, &ways, largest, landmarks, options.threads);
        Some(Self { board, weights, corners, graph, is_core, regions, ways, landmarks })
    }
}
