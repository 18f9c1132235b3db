//! The lines of a text: which of them are rows, what may stand around those, and how a row splits.

mod frame;
mod line;
mod prose;
mod role;
mod split;

pub use frame::{BLANK_NOTE, Frame, frame_around};
pub use line::{Line, is_quote, is_separator, quoted_len};
pub use prose::has_word;
pub use role::{Role, Roles};
pub use split::Split;
