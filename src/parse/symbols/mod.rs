//! The symbols of a grid in any form: how often each occurs, what it means, and where the marks are.

mod array;
mod census;
mod legend;
mod marks;

pub use array::Values;
pub use census::{Census, Tally};
pub use legend::{Legend, unknown_symbols, usual_marks};
pub use marks::{Marks, Sightings};
