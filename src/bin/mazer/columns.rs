//! Columns with tabs between, such as those that sum up an answer in `solve -f summary` and `route`.

use std::io::{self, Write};

use mazer::{Amount, Distance};

/// Whether a spreadsheet would take a column that begins so for a formula, or for the opening of a
/// quotation that runs over the next rows.
pub fn steers_spreadsheet(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@', '"'])
}

/// Writes the status, the steps and the distance, with tabs between.
pub fn write_summary(
    status: &str,
    distance: Option<Distance>,
    out: &mut impl Write,
) -> io::Result<()> {
    match distance {
        Some(distance) => write!(out, "{status}\t{}\t{distance}", distance.steps()),
        None => write!(out, "{status}\t-\t-"),
    }
}

/// Writes a cost as one more column.
pub fn write_cost(cost: Option<Amount>, out: &mut impl Write) -> io::Result<()> {
    match cost {
        Some(cost) => write!(out, "\t{cost}"),
        None => write!(out, "\t-"),
    }
}
