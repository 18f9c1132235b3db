//! All the paths: listing them, and counting them without listing. `docs/counting.md` explains how.

mod blocks;
mod count;
mod frontier;
mod junctions;
mod levels;
mod list;
mod pruning;
mod state;
mod sweep;
mod table;

pub(crate) use count::count;
pub use count::{Count, CountError, count_paths, count_shortest_paths};
pub use list::{Paths, paths, shortest_paths};

#[cfg(test)]
mod tests;
