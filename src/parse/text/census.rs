//! Which symbols the rows hold, and how many cells each row has.

use rustc_hash::FxHashMap;

use super::line::Line;
use super::split::Split;
use crate::parse::error::{Diagnostic, Result};
use crate::parse::place::Place;
use crate::parse::symbol::Symbol;

const MOST_SYMBOLS: usize = 200;

pub struct Tally {
    pub symbol: Symbol,
    pub count: usize,
    pub first: Place,
}

#[derive(Default)]
pub struct Census {
    /// In the order of first appearance.
    pub tallies: Vec<Tally>,
    /// The commonest number of cells in a row; among equals, the one that comes first.
    pub width: usize,
    pub is_rectangle: bool,
}

impl Census {
    pub fn take(rows: &[&Line], split: Split) -> Result<Self> {
        let mut tallies: Vec<Tally> = Vec::new();
        let mut by_byte = [None; 128];
        let mut widths = FxHashMap::default();
        for (index, row) in rows.iter().enumerate() {
            let mut width = 0;
            split.cells(row, |cell| {
                let symbol = Symbol::of(cell);
                let byte = symbol.as_byte().map(usize::from);
                let known = match byte {
                    Some(byte) => by_byte[byte],
                    None => tallies.iter().position(|tally| tally.symbol == symbol),
                };
                let slot = known.unwrap_or(tallies.len());
                if known.is_none() {
                    let first = row.place_of(cell);
                    check_new_symbol(cell, first, tallies.len())?;
                    tallies.push(Tally { symbol, count: 0, first });
                    if let Some(byte) = byte {
                        by_byte[byte] = Some(slot);
                    }
                }
                tallies[slot].count += 1;
                width += 1;
                Ok(())
            })?;
            widths.entry(width).or_insert((0, std::cmp::Reverse(index))).0 += 1;
        }
        let width = widths.iter().max_by_key(|(_, rank)| **rank).map_or(0, |(&width, _)| width);
        Ok(Self { tallies, width, is_rectangle: widths.len() == 1 })
    }

    pub fn has(&self, wanted: impl Fn(&Symbol) -> bool) -> bool {
        self.tallies.iter().any(|tally| wanted(&tally.symbol))
    }

    pub fn count(&self, wanted: impl Fn(&Symbol) -> bool) -> usize {
        self.tallies.iter().filter(|tally| wanted(&tally.symbol)).map(|tally| tally.count).sum()
    }
}

fn check_new_symbol(cell: &str, place: Place, known: usize) -> Result<()> {
    if cell.contains(char::REPLACEMENT_CHARACTER) {
        Err(Diagnostic::at(place, "this is not UTF-8 text").hint("save the file as UTF-8"))
    } else if known == MOST_SYMBOLS {
        Err(Diagnostic::at(place, "too many different symbols: this is not a grid of cells"))
    } else {
        Ok(())
    }
}
