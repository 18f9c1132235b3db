//! Containers for graphs whose nodes are numbered from 0.

mod adjacency;
mod sets;

pub use adjacency::Adjacency;
pub use sets::DisjointSets;
