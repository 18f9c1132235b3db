//! Facts about a maze, or about somebody's path through it.

mod breach;
mod examiner;
mod facts;
mod obstacle;
mod replay;
mod survey;
mod verdict;
mod walk;
mod worksheet;

pub use examiner::Examiner;
pub use facts::Facts;
pub use obstacle::Obstacle;
pub use survey::{Survey, Way};
pub use verdict::{Excuse, Fault, Merit, Verdict};
