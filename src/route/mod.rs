//! Many shortest paths on one map.
//!
//! The `dispatcher` takes `queries` from a file to a `router`. Its `index` is either jump points,
//! which suit open ground, or a contraction `hierarchy`, which suits mazes, rooms and clutter.
//! Where steps have prices, `priced` answers the queries.

mod dispatcher;
mod hierarchy;
mod index;
mod priced;
mod queries;
mod rim;
mod router;

pub use dispatcher::{Dispatcher, Reply, Route};
pub use queries::Queries;
pub use router::{RouteError, Router};

#[cfg(test)]
mod tests;
