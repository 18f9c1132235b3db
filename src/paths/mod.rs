//! All the paths: listing them, and counting them without listing. `docs/counting.md` explains how.

mod count;
mod error;
mod levels;
mod list;

pub use count::{Count, count_paths, count_shortest_paths};
pub(crate) use count::{count_all, count_shortest};
pub use error::CountError;
pub use list::{Paths, paths, shortest_paths};

#[cfg(test)]
mod tests;
