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
