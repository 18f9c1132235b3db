//! Least costs: on weighted ground, through every goal, and from every cell.
//!
//! `prices` says what a step costs, and `scoring` says the same in whole numbers, so that ties are
//! exact. Where turns are free, `front` runs Dijkstra's search on a `calendar` queue, and
//! `bidirectional` runs one front from each end. For small whole weights, `dial` is faster.

pub mod bidirectional;
mod calendar;
mod dial;
mod distances;
mod front;
mod motion;
mod options;
mod prices;
mod scoring;
mod task;
pub mod tour;

pub use distances::Distances;
use motion::Motion;
pub use options::{Charge, CostOptions};
pub use prices::{Bill, Flow, Prices};

pub use scoring::{Exact, Score, Scoring, Whole};
pub use task::WeightedTask;

#[cfg(test)]
mod tests;
