//! An undirected graph with costs.

use super::ways::WayId;

pub type Node = u32;

#[derive(Clone, Copy)]
pub struct Link {
    pub cost: u64,
    pub to: Node,
    pub way: WayId,
}

/// Every node's links, in one array.
pub struct Graph {
    starts: Vec<usize>,
    links: Vec<Link>,
}

impl Graph {
    pub fn from_lists(lists: &[Vec<Link>]) -> Self {
        let ends = lists.iter().scan(0, |end, list| {
            *end += list.len();
            Some(*end)
        });
        Self { starts: std::iter::once(0).chain(ends).collect(), links: lists.concat() }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline(always)]
    pub fn links(&self, node: Node) -> &[Link] {
        &self.links[self.starts[node as usize]..self.starts[node as usize + 1]]
    }
}
