//! The undirected graph of a map's corners.

use super::ways::WayId;
use crate::graph::Adjacency;

pub type Node = u32;
pub type Graph = Adjacency<Link>;

#[derive(Clone, Copy, Default)]
pub struct Link {
    pub cost: u64,
    pub to: Node,
    pub way: WayId,
}
