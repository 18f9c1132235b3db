//! Tells a file's form from its first bytes, and has it read once.

use super::{robot, traced};
use crate::parse::{self, Diagnostic, Form, OptionName, ReadOptions, Reading, Result, Source};
use crate::picture::{self, Pictured};

pub fn read_source(source: Source, options: &ReadOptions) -> Result<Reading> {
    find(source, options)?.settle_ends(options)
}

/// What `bytes` hold, before any ends are put on it.
pub fn find_in(bytes: &[u8], options: &ReadOptions) -> Result<Reading> {
    find(Source::new(bytes, parse::BLOCK), options)
}

fn is_map_file(bytes: &[u8], options: &ReadOptions) -> bool {
    !options.has_range() && parse::map_server::is_map(bytes)
}

/// Whether a file says what its cells are, so that no other reading of it is worth a try.
pub fn is_described(bytes: &[u8], options: &ReadOptions) -> bool {
    let mut source = Source::new(bytes, parse::BLOCK);
    source.fill_block().is_ok()
        && (is_map_file(source.unread(), options) || parse::is_esri_grid(source.unread(), options))
}

fn find(mut source: Source, options: &ReadOptions) -> Result<Reading> {
    options.check_weights()?;
    options.check_rules()?;
    source.fill_block()?;
    let picture_options = [
        options.in_pixels.then_some(OptionName::Pixels),
        options.threshold.map(|_| OptionName::Threshold),
        options.is_inverted.then_some(OptionName::Invert),
    ];
    let unsuited: Vec<_> = picture_options.into_iter().flatten().map(OptionName::alone).collect();
    let reading = match picture::format_of(source.unread(), !options.symbols.is_empty()) {
        Some(format) => match picture::read(source.hold_all()?, format, options)? {
            Pictured::Cells(reading) => *reading,
            Pictured::Traced(tracing) => traced::read(*tracing, options)?,
        },
        None if let Some(error) = picture::unreadable(source.unread()) => return Err(error),
        None if is_map_file(source.unread(), options) => {
            if options.threshold.is_some() || options.is_inverted || options.cell_size.is_some() {
                return Err(Diagnostic::bad_options(
                    "a map's YAML file says how its picture is read",
                )
                .hint("leave out the options for pictures"));
            }
            robot::read(source.unread(), options)?
        }
        None if unsuited.is_empty() => parse::parse(&mut source, options)?,
        None => {
            let error = Diagnostic::bad_options("this is no picture");
            return Err(error.remedy("leave out the options for pictures", unsuited));
        }
    };
    if options.lists_rooms && !reading.grid.is_line_maze()
        || options.bits.is_some() && reading.form != Form::Rooms
    {
        Err(Diagnostic::bad_options("this is no list of rooms, and no lattice of them")
            .remedy("leave out that option", [OptionName::Rooms.alone()]))
    } else if options.is_weighted()
        && (reading.weights.is_none() || options.has_weights && reading.form == Form::MovingAi)
    {
        Err(Diagnostic::bad_options("this form of maze has no cells to weigh")
            .remedy(
                "a table of numbers or a grey picture can be weights",
                [OptionName::Weights.alone()],
            )
            .remedy(
                "symbols and Moving AI terrains can be given one",
                [OptionName::Weight.alone()],
            ))
    } else if options.has_cases && reading.cases.is_empty() {
        Reading { cases: vec![Ok(reading.clone())], ..reading }.under_rules(options)
    } else {
        reading.under_rules(options)
    }
}
