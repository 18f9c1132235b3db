//! Where reading begins: hands a file to its parser, settles its ends, and tries other readings.
//!
//! `frames`, `legends` and `ends` each propose options, `trial` reads the file with them and ranks
//! what comes out, and `evidence` holds every weight of that ranking. A file that can't be read is
//! offered the best. One that can is compared with the rivals that `doubts` suspects.

mod doubts;
mod ends;
mod evidence;
mod forms;
mod frames;
mod legends;
mod proposal;
mod reader;
mod robot;
mod rules;
mod surroundings;
mod traced;
mod trial;

#[cfg(test)]
pub use forms::{find_in, read_source};
pub use reader::{Reader, read, readings};
