//! The undirected graph of a map's corners.

use super::shortcuts::ShortcutId;
use crate::graph::Adjacency;
pub use crate::graph::Node;

pub type Graph = Adjacency<Link>;

#[derive(Clone, Copy, Default)]
pub struct Link {
    pub cost: u64,
    pub to: Node,
    pub way: ShortcutId,
}

/// A bit for each of up to 64 links that beats the `known` cost of its far end. That is hard
/// to predict, so all are tested with no branch.
#[inline(always)]
pub fn improving(links: &[Link], so_far: u64, known: impl Fn(Node) -> u64) -> u64 {
    let mut better = 0;
    for link in links.iter().rev() {
        better = 2 * better + u64::from(so_far + link.cost < known(link.to));
    }
    better
}
