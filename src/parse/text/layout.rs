//! Chooses, from a file's rows, how they split and what their symbols mean.

use super::advice;
use super::census::{Census, Tally};
use super::drawing::Columns;
use super::legend::Legend;
use super::line::{Line, is_quote};
use super::role::Roles;
use super::split::Split;
use crate::parse::error::{Diagnostic, Result};
use crate::parse::options::ReadOptions;
use crate::parse::symbol::{Meaning, Symbol};

pub struct Layout {
    pub legend: Legend,
    pub shape: Shape,
}

pub enum Shape {
    /// Every row has `width` cells, and spaces only separate.
    Rectangle { split: Split, width: usize },
    /// The space is a cell.
    Drawing(Columns),
}

impl Layout {
    pub fn survey(body: &[Line], roles: &Roles, options: &ReadOptions) -> Result<Self> {
        let rows: Vec<&Line> = body.iter().filter(|line| roles.is_row(line)).collect();
        if rows.is_empty() {
            return Err(Diagnostic::new("no maze found: no line is a row of cells"));
        }
        let fields =
            || Self::rectangle(Split::Fields, &Census::take(&rows, Split::Fields)?, options);
        let typical = roles.typical().trim_start();
        let is_quoted = typical.starts_with(is_quote) && typical.ends_with(is_quote);
        if is_quoted || typical.contains([',', ';', '\t']) {
            return fields();
        }

        let mut census = Census::take(&rows, Split::Chars)?;
        let mut legend = Legend::of_marks(&census, options)?;
        let terrain: Vec<Symbol> = (census.tallies.iter().map(|tally| tally.symbol.clone()))
            .filter(|symbol| !legend.meaning(symbol).is_some_and(Meaning::is_mark))
            .collect();
        let has_long_cells = has_long_cells(typical, options);
        let is_ragged = || !census.is_rectangle && Columns::measure(body, roles).has_spaces(&rows);
        let space_is_cell = match &terrain[..] {
            _ if options.meaning_of(&Symbol::SPACE).is_some() => true,
            _ if options.names(Meaning::Wall) && options.names(Meaning::Open) => false,
            // `0 0 0` over `0 0` is a row cut short, not a wall of zeros.
            [only] if only.is_usually_open() || only.is_number() => is_ragged(),
            [only] if options.meaning_of(only) == Some(Meaning::Open) => is_ragged(),
            [] | [_] => true,
            _ => options.names_terrain() && !has_long_cells && is_ragged(),
        };
        if space_is_cell {
            if let ([wall], false) = (&terrain[..], options.names_terrain()) {
                legend.add(wall.clone(), Meaning::Wall);
            }
            census.tallies.push(Tally { symbol: Symbol::SPACE, count: 1, first: rows[0].place });
            let legend = legend.complete(&census, options)?;
            Ok(Self { legend, shape: Shape::Drawing(Columns::measure(body, roles)) })
        } else if has_long_cells || legend.is_digits && typical.contains(char::is_whitespace) {
            fields()
        } else if terrain.len() > 1 && !legend.is_digits && !options.names_terrain() && is_ragged()
        {
            Err(advice::several_symbols_and_spaces(&legend, &census))
        } else {
            Self::rectangle(Split::Chars, &census, options)
        }
    }

    fn rectangle(split: Split, census: &Census, options: &ReadOptions) -> Result<Self> {
        let legend = Legend::of_marks(census, options)?.complete(census, options)?;
        Ok(Self { legend, shape: Shape::Rectangle { split, width: census.width } })
    }
}

/// Whether cells are words of several characters, such as `1.0`, `-1` or one named by a flag.
fn has_long_cells(row: &str, options: &ReadOptions) -> bool {
    let is_known =
        |word: &str| word.parse::<f64>().is_ok() || options.meaning_of(&Symbol::of(word)).is_some();
    if !row.contains(char::is_whitespace) {
        // A single word is a packed row, unless it is a single column's `1.0`.
        return row.starts_with(|c: char| c.is_ascii_digit()) && row.contains('.') && is_known(row);
    }
    let mut long = row.split_whitespace().filter(|word| word.chars().nth(1).is_some()).peekable();
    long.peek().is_some() && long.all(is_known)
}
