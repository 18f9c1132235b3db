//! All the paths: listing them, and counting them without listing. `docs/counting.md` explains how.

mod blocks;
mod count;
mod dead_ends;
mod frontier;
mod junctions;
mod levels;
mod list;
mod pruning;
mod shards;
mod stage;
mod state;
mod sweep;
mod table;

pub use count::{Count, CountError, count_paths, count_shortest_paths};
pub(crate) use count::{count_all, count_shortest};
pub use list::{Paths, paths, shortest_paths};

#[cfg(test)]
mod tests;
