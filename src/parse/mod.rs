//! Turns text and arrays into a maze, a query or an answer. `docs/formats.md` states the rules.

mod answer;
mod doubt;
mod ends;
mod error;
mod esri;
mod key;
mod map;
pub mod map_server;
mod mention;
mod movingai;
mod npy;
mod options;
mod place;
mod queries;
mod reading;
mod rooms;
mod rules;
mod setting;
mod source;
mod symbol;
mod symbols;
pub mod table;
mod text;
mod weights;

pub use answer::{Answer, read_answer, read_class};
pub use doubt::Doubt;
pub use error::{Diagnostic, Hint, ReadErrorKind, Result};
pub use key::Key;
pub use map::{MapFacts, Unknown};
pub use map_server::{GreyScale, MapFile};
pub use mention::{Mention, end_named, is_among, words};
pub use movingai::POLICY as MOVING_AI_POLICY;
pub use options::{Need, ReadOptions};
pub use place::{Place, offset_of};
pub use queries::{Queries, Query};
pub use reading::{Clues, Form, ReadError, Reading, Suggestion};
pub use rooms::{RoomBits, bits_that_fit};
pub use setting::{OptionName, Setting};
pub use source::{BLOCK, Source, first_line_len};
pub use symbol::{Meaning, Symbol, list};
pub use symbols::{Census, Tally, usual_marks};
pub use weights::WeightReader;

/// Reads any form but a picture, and leaves the ends as they are marked. The first block of
/// `source` must have been filled.
pub fn parse(source: &mut Source, options: &ReadOptions) -> Result<Reading> {
    if options.rules.climb.is_some() && !options.has_weights {
        // Heights stand in a table just as weights do.
        parse(source, &options.clone().weights())
    } else if source.unread().starts_with(npy::SIGNATURE) {
        rooms::from_lattice(npy::read(source, options)?, options)
    } else if is_esri_grid(source.unread(), options) {
        esri::read(source, options)
    } else if movingai::is_map(source.unread()) {
        movingai::read(source, options)
    } else if let Some(reading) = rooms::read_binary(source, options)?
        && !options.has_weights
    {
        Ok(reading)
    } else {
        text::read(source, options)
    }
}

/// A range makes any text a plain table.
pub fn is_esri_grid(first_bytes: &[u8], options: &ReadOptions) -> bool {
    !options.has_range() && esri::is_grid(first_bytes)
}

/// The symbols of the grid in `bytes`, whatever they may mean.
pub fn census_of(bytes: &[u8], options: &ReadOptions) -> Option<Census> {
    if bytes.starts_with(npy::SIGNATURE) {
        return npy::census(bytes, options).ok();
    }
    text::census(&Source::text_of(bytes).ok()?, options).ok()
}

#[cfg(test)]
mod tests;
