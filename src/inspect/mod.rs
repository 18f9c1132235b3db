//! Facts about a maze, or about somebody's path through it.

mod facts;
mod judge;
mod obstacle;

pub use facts::Facts;
pub use judge::{Fault, Verdict, judge};
pub use obstacle::{Obstacle, Wall};
