//! Finds the answers in whatever a person wrote or a program printed.
//!
//! `tidy` takes away what is only markup, and `drawing` takes out each drawing of the maze. Every
//! other line has one of the `roles`, and `passages` gathers the lines into paths. `find` puts those
//! together, and `rivals` weighs the other ways to tell drawings from lists. What comes out are
//! `claim`s, which carry any doubt about how they were read.

mod claim;
mod class;
mod drawing;
mod echo;
mod figure;
mod find;
mod json;
mod lists;
mod moves;
mod passage;
mod passages;
mod question;
mod reader;
mod rivals;
mod roles;
mod tidy;
mod trace;
mod worded;
mod wording;

pub use claim::{Answer, Claim};
pub use class::read_class;
pub use figure::Expect;
pub use question::Question;
