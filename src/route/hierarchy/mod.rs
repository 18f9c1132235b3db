//! An index for mazes, rooms and cluttered ground: a contracted graph of corners, with landmarks.

mod contract;
mod graph;
pub mod landmarks;
pub mod query;
mod shortcuts;
pub mod subgoals;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::graph::DisjointSets;
use crate::maze::{Board, Movement, Weights};
use crate::threads::Threads;
use contract::{CORE, Round, contract};
use graph::{Graph, Link, Node};
use landmarks::Landmarks;
use shortcuts::{WayId, Ways};
use subgoals::{Sight, WallCorners};

pub struct Hierarchy<'a> {
    pub board: Board<'a>,
    pub weights: Weights,
    pub corners: WallCorners<'a>,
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

    /// `None` if the corners see so many others that it would be too large.
    pub fn build(
        corners: WallCorners<'a>,
        weights: Weights,
        landmarks: usize,
        threads: Threads,
    ) -> Option<Self> {
        let (board, nodes) = (corners.board, || 0..corners.len() as Node);
        let places = corners.points().map(Into::into).collect();
        let mut ways = Ways::new(places, board.movement() != Movement::Four);

        let stretches = find_stretches(&corners, &ways, threads)?;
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
        let links =
            nodes().zip(&lists).flat_map(|(from, list)| list.iter().map(move |&link| (from, link)));
        let graph = Graph::new(lists.len(), links.rev());
        let mut core: Vec<Node> = nodes().filter(|&node| rounds[node as usize] == CORE).collect();
        core.sort_by_key(|&node| regions[node as usize]);
        let parts = core.chunk_by(|&a, &b| regions[a as usize] == regions[b as usize]);
        let largest = parts.max_by_key(|part| part.len()).unwrap_or_default();
        let landmarks = Landmarks::survey(&graph, &ways, largest, landmarks, threads);
        Some(Self { board, weights, corners, graph, rounds, regions, ways, landmarks })
    }
}

/// The pairs of corners that see each other, in shares. Where two jagged walls face each other
/// across open ground, nearly all pairs do; the search then gives up.
fn find_stretches(
    corners: &WallCorners,
    ways: &Ways,
    threads: Threads,
) -> Option<Vec<Vec<[Node; 2]>>> {
    const CORNERS_A_SHARE: usize = 1024;
    const MOST_A_CORNER: usize = 16;
    const ALWAYS_AFFORDABLE: usize = 1 << 18;
    let (most, found) = (ALWAYS_AFFORDABLE + MOST_A_CORNER * corners.len(), AtomicUsize::new(0));
    let shares = threads.map((0..corners.len()).step_by(CORNERS_A_SHARE), |first| {
        let (mut pairs, room) = (Vec::new(), most.checked_sub(found.load(Relaxed)));
        for from in (0..corners.len() as Node).skip(first).take(CORNERS_A_SHARE) {
            if room.is_some_and(|room| pairs.len() <= room) {
                corners.seen_from(ways.place(from), Sight::Later, |to, _| pairs.push([from, to]));
            }
        }
        found.fetch_add(pairs.len(), Relaxed);
        pairs
    });
    (found.into_inner() <= most).then_some(shares)
}
