//! Least costs: on weighted terrain, with turns, through every goal, and from every cell.
//!
//! `prices` says what a step costs. `textbook` honours every rule, and can be watched. Where
//! turns are free, a `front` on a `calendar` queue is much faster, and two of them `meet`.

mod calendar;
mod distances;
mod front;
mod meet;
mod options;
mod prices;
mod search;
mod task;
mod textbook;
mod tour;

pub use distances::Distances;
pub use options::{Charge, CostOptions};
pub use prices::Flow;
use prices::Prices;
pub use task::PricedTask;

#[cfg(test)]
mod tests;
