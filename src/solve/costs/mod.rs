//! Least costs: on weighted terrain, with turns, through every goal, and from every cell.
//!
//! `prices` says what a step costs, and a `tariff` says it in whole numbers. `textbook` can be
//! watched. Where
//! turns are free, a `front` on a `calendar` queue is much faster, and two of them `meet`.

mod calendar;
mod distances;
mod front;
pub mod meet;
mod motion;
mod options;
mod prices;
mod tariff;
mod task;
pub mod textbook;
pub mod tour;

pub use distances::Distances;
use motion::Motion;
pub use options::{Charge, CostOptions};
pub use prices::{Flow, Prices};

pub use tariff::{Exact, Score, Tariff, Whole};
pub use task::PricedTask;

#[cfg(test)]
mod tests;
