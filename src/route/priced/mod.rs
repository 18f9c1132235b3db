//! Queries whose steps have prices. A search in a `window` takes a time that depends on the query
//! and not on the map. Many long queries repay `landmarks`, which guide an A* `query`.

mod landmarks;
mod query;
mod window;

pub use landmarks::Landmarks;
pub use query::GuidedQuery;
pub use window::search;

use crate::base::Point;
use crate::maze::{Grid, Puzzle, Weights};
use crate::solve::{CostError, CostOptions, PricedTask};

/// A map, and what steps cost on it.
#[derive(Clone, Debug)]
pub struct PricedMap<'a> {
    pub grid: &'a Grid,
    pub weights: Option<&'a Weights>,
    pub options: CostOptions,
}

impl<'a> PricedMap<'a> {
    /// Both ends must be open.
    pub fn task(&self, from: Point, to: &'a Point) -> Result<PricedTask<'a>, CostError> {
        let puzzle = Puzzle::between(self.grid, from, std::slice::from_ref(to));
        PricedTask::new(Puzzle { weights: self.weights, ..puzzle }, &self.options)
    }
}

#[cfg(test)]
mod tests;
