//! Containers for graphs whose nodes are numbered from 0.

mod adjacency;
mod best_first;
mod buckets;
mod pending;
mod ring;
mod sets;

pub use adjacency::Adjacency;
pub use best_first::{Heap, Queue, Space, best_first};
pub use buckets::{Buckets, Priority};
pub use pending::Pending;
pub use ring::Ring;
pub use sets::DisjointSets;

pub type Node = u32;
