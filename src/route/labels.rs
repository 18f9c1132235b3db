//! What a search over nodes keeps track of, in memory that is used again by the next.

use crate::graph::Node;

/// Stands for an end of the query where a node would.
pub const END: Node = Node::MAX;

/// The best known way to a node.
#[derive(Clone, Copy)]
pub struct Label<Via> {
    pub cost: u64,
    pub parent: Node,
    pub via: Via,
}

#[derive(Default)]
pub struct Labels<Via> {
    labels: Vec<Label<Via>>,
    /// The nodes with a label, so that the next search need not clear them all.
    reached: Vec<Node>,
}

impl<Via: Copy + Default> Labels<Via> {
    pub fn reset(&mut self, nodes: usize) {
        self.reached.drain(..).for_each(|node| self.labels[node as usize].cost = u64::MAX);
        self.labels.resize(nodes, Label { cost: u64::MAX, parent: END, via: Via::default() });
    }

    pub fn reached(&self) -> impl Iterator<Item = Node> {
        self.reached.iter().copied()
    }

    #[inline(always)]
    pub fn get(&self, node: Node) -> Label<Via> {
        self.labels[node as usize]
    }

    /// `u64::MAX` for a node that has not been reached.
    #[inline(always)]
    pub fn cost(&self, node: Node) -> u64 {
        self.get(node).cost
    }

    #[inline(always)]
    pub fn set(&mut self, node: Node, label: Label<Via>) {
        if self.cost(node) == u64::MAX {
            self.reached.push(node);
        }
        self.labels[node as usize] = label;
    }

    /// The nodes from `node` back towards the end at which the search began.
    pub fn back_from(&self, node: Node) -> impl Iterator<Item = Node> {
        let some = |node| (node != END).then_some(node);
        std::iter::successors(some(node), move |&node| some(self.get(node).parent))
    }
}

/// A node in a queue. Key and node share one number, so that a comparison takes no branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Keyed(u128);

impl Keyed {
    #[inline(always)]
    pub fn new(key: u64, node: Node) -> Self {
        Self(u128::from(key) << 64 | u128::from(node))
    }

    #[inline(always)]
    pub fn key(self) -> u64 {
        (self.0 >> 64) as u64
    }

    #[inline(always)]
    pub fn node(self) -> Node {
        self.0 as Node
    }
}
