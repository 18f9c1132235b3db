//! Reads the simplest maze file: a rectangle of `0` for open, `1` for wall and `2` for a goal.
//!
//! ```text
//! 0010
//! 1000
//! 1102
//! ```
//!
//! `text` reads such a file too, with the same result, but it has first to rule out titles, sizes,
//! legends and other symbols. Here there is no room for any of them.

use crate::base::Point;
use crate::maze::Grid;
use crate::read::{Form, Input, Meaning, Parsed, ReadOptions, Result, Symbol};

const OPEN: u8 = b'0';
const WALL: u8 = b'1';
const GOAL: u8 = b'2';

/// In a smaller rectangle, the first line might be the size of the rest.
const LEAST_SIDE: usize = 3;

/// Whether the file is short, holds nothing but such a rectangle, and is to be read by custom.
pub fn is_grid(input: &Input, options: &ReadOptions) -> bool {
    if !input.has_ended() || changes_the_cells(options) {
        return false;
    }
    let rows = rows_of(input.unread());
    let is_row = |row: &&[u8]| {
        row.len() == rows[0].len() && row.iter().all(|cell| matches!(*cell, OPEN | WALL | GOAL))
    };
    rows.len() >= LEAST_SIDE && rows[0].len() >= LEAST_SIDE && rows.iter().all(is_row)
}

#[expect(clippy::unnecessary_wraps, reason = "the readers of all formats have one signature")]
pub fn read(input: &mut Input, _: &ReadOptions) -> Result<Parsed> {
    fast_path!("digits");
    let rows = rows_of(input.unread());
    let mut goals = Vec::new();
    let grid = Grid::from_fn(rows.len(), rows[0].len(), |point: Point| {
        let cell = rows[point.row][point.col];
        if cell == GOAL {
            goals.push(point);
        }
        cell != WALL
    });
    Ok(by_custom(grid, goals))
}

/// A grid in which 0, 1 and 2 had their usual meanings.
pub fn by_custom(grid: Grid, goals: Vec<Point>) -> Parsed {
    let mut parsed = Parsed::new(grid, Form::Grid);
    let meanings = [(OPEN, Meaning::Open), (WALL, Meaning::Wall), (GOAL, Meaning::Goal)];
    parsed.symbols.meanings =
        meanings.map(|(digit, meaning)| (Symbol::Char(digit.into()), meaning)).into();
    parsed.ends.marks.goals = goals;
    parsed
}

fn rows_of(text: &[u8]) -> Vec<&[u8]> {
    text.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect()
}

/// Whether an option gives the digits other meanings, or makes only some of them cells.
pub fn changes_the_cells(options: &ReadOptions) -> bool {
    !options.symbols.named.is_empty()
        || options.symbols.is_weighted()
        || options.text.has_range()
        || options.text.variable.is_some()
        || options.rooms.are_asked_for
        || options.rules.is_any()
}

#[cfg(test)]
mod tests {
    use crate::read::{Need, Reader};
    use crate::testing::{Dice, assert_ran};

    #[test]
    fn agrees_with_the_reader_of_any_text() {
        let mut dice = Dice::new(1);
        for _ in 0..3000 {
            let (rows, cols) = (1 + dice.below(9), 1 + dice.below(12));
            let digits = dice.pick(&["0", "1", "01", "0001", "0111", "000000111112", "012", "12"]);
            let mut text = String::new();
            for _ in 0..rows {
                text.extend((0..cols).map(|_| char::from(dice.pick(digits.as_bytes()))));
                text += dice.pick(&["\n", "\n", "\r\n", " \n"]);
            }
            let outcome = |text: &str| {
                let reading = Reader::default().need(Need::EndsIfAny).read(text.as_bytes());
                let reading = reading.map_err(|error| error.to_string())?;
                let ends = reading.maze().ok().map(|maze| (maze.start(), maze.goals().to_vec()));
                Ok::<_, String>((reading.grid().raster().clone(), ends, reading.inferred().clone()))
            };
            // A comment changes nothing, but sends the file to the other reader.
            assert!(outcome(&text) == outcome(&format!("{text}\n// the end\n")), "{text}");
        }
        assert_ran(&["digits"]);
    }
}
