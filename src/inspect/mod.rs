//! Facts about a maze, or about somebody's path through it.

mod breach;
mod facts;
mod judge;
mod obstacle;
mod survey;

pub use facts::Facts;
pub use judge::{Fault, Verdict, judge};
pub use obstacle::{Obstacle, is_open_to_diagonals};
pub use survey::{Survey, Way};

#[cfg(test)]
mod tests;
