//! Reads a path that is drawn in the maze, or is a matrix of the maze's shape.
//!
//! `fit` finds the lines that have the maze's shape, under some way of splitting them into `cells`.
//! `marks` tells which of their symbols is the path, and `order` puts its cells in a row. `chance`
//! doubts a drawing that other lines may pass for.

mod cells;
mod chance;
mod fit;
mod marks;
mod order;

pub use fit::{Drawing, take_out};

use super::{Claim, Question};

/// The claims of some drawings. Those that are numbered as paths all count. The others may show a
/// search's progress, so only the last that has a path in it counts.
pub fn claims(drawings: &[Drawing], question: Question) -> Vec<Claim> {
    let claim = |drawing| marks::claim(drawing, question);
    let numbered: Vec<Claim> =
        drawings.iter().filter(|it| it.is_numbered).filter_map(claim).collect();
    if !numbered.is_empty() {
        return numbered;
    }
    let mut doubtful = None;
    for claim in drawings.iter().rev().filter_map(claim) {
        // If the last lines may be no drawing, then neither may those before them.
        if claim.is_firm() || !claim.unlikely.is_empty() {
            return vec![claim];
        }
        doubtful.get_or_insert(claim);
    }
    doubtful.into_iter().collect()
}
