//! Turns a file into a maze. `docs/formats.md` and `docs/readings.md` state the rules for users.
//!
//! A file goes through three stages, and each has a type of its own:
//!
//! 1. One of the `formats` reads what the file says, as a `Parsed`.
//! 2. `ends` settles the start and the goals. The result is a [`Reading`], which holds the maze.
//! 3. Neither stage ever guesses. If one refuses, `infer` ranks other sets of options, and the
//!    [`Reader`] either reads the file again with the best or offers them to the user.

mod diagnostic;
mod ends;
mod error;
mod formats;
mod infer;
mod input;
mod mazes;
mod options;
mod parsed;
#[cfg(feature = "pictures")]
pub mod picture;
mod place;
mod plain;
mod reader;
mod reading;
mod remarks;
mod rivals;
mod rules;
mod source;
mod symbols;
pub mod table;

pub use diagnostic::{Diagnostic, ReadErrorKind, Result};
pub use ends::{Need, misplaced_in_query};
pub use error::{ReadError, Suggestion};
pub use formats::{MOVING_AI_POLICY, npy};
pub use input::{BLOCK, Input, first_line_len, text_from};
pub use mazes::Mazes;
use options::{MIDDLE_GREY, Setting};
pub use options::{ReadOptions, RoomBits, Settings, Unknown};
pub use parsed::Form;
use parsed::Parsed;
pub use place::Place;
pub use place::offset_of;
pub use reader::{Reader, read, readings};
pub use reading::Reading;
use remarks::{LegendEntry, Mention, Remarks, end_named};
pub use remarks::{is_among, is_chinese, may_begin_alike, words};
pub use symbols::Symbol;
use symbols::{Census, Meaning, Tally, WeightReader, list};

#[cfg(test)]
mod tests;
