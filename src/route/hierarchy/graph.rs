//! The undirected graph of a map's corners.

use crate::base::{Adjacency, Node};

pub type Graph = Adjacency<Link>;

#[derive(Clone, Copy, Default)]
pub struct Link {
    pub cost: u64,
    pub to: Node,
    pub way: ShortcutId,
}

/// Twice the number of a way on the map, plus 1 if the way is taken backwards.
#[derive(Clone, Copy, Default)]
pub struct ShortcutId(pub u32);

impl ShortcutId {
    /// A free stretch, which is walked spine first from the end at which it was seen.
    pub const STRETCH: Self = Self(0);

    pub fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn is_reversed(self) -> bool {
        self.0 % 2 == 1
    }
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
