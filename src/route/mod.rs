//! Many shortest paths on one map.
//!
//! A `dispatcher` takes queries from a file to a `router`, whose `index` is one of two:
//! `taut::jump_points` for open ground, and `hierarchy` for mazes, rooms and clutter. Where steps
//! have prices, `priced` answers them.

mod dispatcher;
mod hierarchy;
mod index;
mod priced;
mod rim;
mod router;

pub use dispatcher::{Dispatcher, Reply, Route};
pub use router::Router;

#[cfg(test)]
mod tests;
