//! Reads a text that holds several mazes, each by itself but with one legend.

use super::held::{self, Held};
use crate::parse::symbols::Legend;
use crate::parse::table::{Line, blocks};
use crate::parse::{Census, Diagnostic, Form, ReadOptions, Reading, Result};

/// It fails only if no block can be read, or no legend serves them all.
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading> {
    read_blocks(text, blocks(&Line::in_range(text, options)?, options), options)
}

pub fn read_blocks(text: &str, blocks: Vec<Vec<Line>>, options: &ReadOptions) -> Result<Reading> {
    let read = |lines: &Vec<Line>| held::read(text, lines.clone(), held::Text::Part, options);
    let mut cases: Vec<_> = blocks.iter().map(|it| read(it).map(Held::into_reading)).collect();
    let mazes = || cases.iter().flatten();
    if !options.has_weights && mazes().all(|case| case.form == Form::Grid) {
        Legend::of(&census_of(text, blocks, options), options)?;
    }
    // A named symbol need not be in every case.
    let mut absent = mazes().next().map(|case| case.clues.absent.clone()).unwrap_or_default();
    absent.retain(|it| mazes().all(|case| case.clues.absent.contains(it)));
    cases.iter_mut().flatten().for_each(|case| case.clues.absent.clone_from(&absent));
    Reading::of_cases(cases)
        .unwrap_or_else(|| Err(Diagnostic::no_maze("no line is a row of cells")))
}

pub fn census(text: &str, options: &ReadOptions) -> Result<Census> {
    Ok(census_of(text, blocks(&Line::in_range(text, options)?, options), options))
}

fn census_of(text: &str, blocks: Vec<Vec<Line>>, options: &ReadOptions) -> Census {
    let each = blocks.into_iter().filter_map(|lines| held::census(text, lines, options).ok());
    each.reduce(Census::or).unwrap_or_default()
}
