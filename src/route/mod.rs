//! Many shortest paths on one map.
//!
//! A `dispatcher` takes queries from a file to a `router`, whose `index` is one of two:
//! `jump_points` for open ground, and `hierarchy` for mazes, rooms and clutter. Where steps
//! have prices, `priced` answers them.

mod dispatcher;
mod hierarchy;
mod index;
mod jump_points;
mod keyed;
mod labels;
mod lanes;
mod priced;
mod rim;
mod router;
mod trail;
mod turns;

pub use dispatcher::{Dispatcher, Reply, Route};
pub use router::Router;

#[cfg(test)]
mod tests;
