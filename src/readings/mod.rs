//! Where reading begins: hands a file to its parser, settles its ends, and tries other readings
//! if it is in doubt.

mod choice;
mod ends;
mod evidence;
mod forms;
mod legends;
mod reader;
mod surest_way;
mod traced;
mod trial;

#[cfg(test)]
pub use forms::{find_in, read_source};
pub use reader::{Reader, read, readings};
