//! Turns the cells of a table of weights, from any form, into walls, weights and marks.

use super::{Census, Legend, Marks};
use crate::base::{Point, memory, with_avx2};
use crate::maze::{Grid, Units, WeightsBuilder};
use crate::read::{Diagnostic, Form, Meaning, Parsed, Place, ReadOptions, Result, Symbol};

const SAY_WALL: &str = "if it is a wall, say so: --wall SYM";

pub struct WeightReader<'a> {
    options: &'a ReadOptions,
    /// Whether a number other than 0 may be something else than its own weight.
    names_numbers: bool,
    legend: Legend,
    marks: Marks,
    builder: WeightsBuilder,
    /// The weights of the row so far. A wall's is not a number.
    row: Vec<f64>,
    /// The height of each cell, row after row, if the cells are heights.
    heights: Option<Vec<f64>>,
}

impl<'a> WeightReader<'a> {
    pub fn new(width: usize, options: &'a ReadOptions) -> Self {
        let has_heights = options.rules.climb.is_some();
        let names_a_number = options.named_symbols().filter_map(Symbol::number).any(|it| it != 0.0);
        Self {
            options,
            heights: has_heights.then(Vec::new),
            names_numbers: has_heights || names_a_number,
            legend: Legend::of_marks(&Census::default(), options),
            marks: Marks::default(),
            builder: WeightsBuilder::new(width),
            row: Vec::new(),
        }
    }

    /// Says how many rows will come, so that room is taken for all at once.
    pub fn expect_rows(&mut self, rows: usize) {
        self.builder.expect_rows(rows);
    }

    fn next_point(&self) -> Point {
        Point::new(self.builder.next_point().row, self.row.len())
    }

    /// Takes a whole row from a file that has no lines.
    pub fn push_row(&mut self, row: &[f64]) -> Result<()> {
        if !self.names_numbers && with_avx2!(self.builder.push_row(row)) {
            return Ok(self.builder.end_row()?);
        }
        for &number in row {
            let pushed = self.push(&Symbol::of_number(number), || Place::START);
            pushed.map_err(|error| Diagnostic { place: None, ..error })?;
        }
        self.end_row()
    }

    /// Takes a cell as it is written.
    #[inline(always)]
    pub fn push_text(&mut self, cell: &str, place: impl Fn() -> Place) -> Result<()> {
        match cell.as_bytes() {
            [digit @ b'1'..=b'9'] if !self.names_numbers => self.row.push((digit - b'0').into()),
            _ => self.push(&Symbol::of(cell), place)?,
        }
        Ok(())
    }

    pub fn end_row(&mut self) -> Result<()> {
        if !with_avx2!(self.builder.push_row(&self.row)) {
            self.row.iter().for_each(|&weight| self.builder.push(as_weight(weight)));
        }
        self.row.clear();
        Ok(self.builder.end_row()?)
    }

    fn push(&mut self, symbol: &Symbol, place: impl Fn() -> Place) -> Result<()> {
        let weight = match symbol.number() {
            Some(number) if number != 0.0 && !self.names_numbers => as_weight(number),
            _ if self.heights.is_some() => {
                let height = self.height_of(symbol, place)?;
                self.heights
                    .iter_mut()
                    .for_each(|all| memory::push(all, height.unwrap_or(f64::NAN)));
                height.map(|_| 1.0)
            }
            _ => self.look_up(symbol, place)?,
        };
        self.row.push(weight.unwrap_or(f64::NAN));
        Ok(())
    }

    /// A mark that has no height of its own gets an infinite one, until all the others are known.
    fn height_of(&mut self, symbol: &Symbol, place: impl Fn() -> Place) -> Result<Option<f64>> {
        let letter = symbol.as_byte().filter(u8::is_ascii_lowercase).map(|it| f64::from(it - b'a'));
        let own = symbol.number().or(letter);
        let point = self.next_point();
        self.legend.note_seen(symbol);
        Ok(match (self.legend.meaning(symbol), own) {
            (Some(Meaning::Wall), _) => None,
            (Some(mark), _) if mark.is_mark() => {
                self.marks.read(&mut self.legend, symbol.clone(), || point, place)?;
                own.or(Some(if mark == Meaning::Start { f64::NEG_INFINITY } else { f64::INFINITY }))
            }
            // Whether it is a mark is settled once all the floors are known.
            (_, None) if self.legend.is_sign(symbol) => {
                self.marks.read(&mut self.legend, symbol.clone(), || point, place)?;
                Some(if symbol.is_one_of("SA") { f64::NEG_INFINITY } else { f64::INFINITY })
            }
            (_, Some(height)) => Some(height).filter(|it| it.is_finite()),
            _ if symbol.is_usually_wall() || symbol.is_missing_value() => None,
            _ => {
                let point = self.options.notation.show(point);
                let error =
                    Diagnostic::at(place(), format!("the {symbol} at {point} is no height"));
                return Err(error.hint(SAY_WALL));
            }
        })
    }

    fn look_up(&mut self, symbol: &Symbol, place: impl Fn() -> Place) -> Result<Option<f64>> {
        let point = self.next_point();
        let refusal = |what: &str| {
            let point = self.options.notation.show(point);
            Diagnostic::at(place(), format!("the {symbol} at {point} {what}"))
        };
        self.legend.note_seen(symbol);
        Ok(match (self.legend.meaning(symbol), symbol.number()) {
            (Some(Meaning::Wall), _) => None,
            (Some(Meaning::Open), Some(number))
                if as_weight(number).is_none()
                    && self.options.symbols.weight_of(symbol).is_none() =>
            {
                let error = refusal("is no weight, so it can't be open");
                return Err(error.hint("give it one: --weight SYM=N"));
            }
            (Some(Meaning::Open), number) => {
                if self.legend.is_sign(symbol) {
                    self.marks.read(&mut self.legend, symbol.clone(), || point, place)?;
                }
                self.options.symbols.weight_of(symbol).or(number).or(Some(1.0))
            }
            (Some(_), number) => {
                self.marks.read(&mut self.legend, symbol.clone(), || point, place)?;
                number.and_then(as_weight).or(Some(1.0))
            }
            (None, Some(0.0)) => {
                return Err(refusal("may block or be free")
                    .hint("if it blocks, say so: --wall 0")
                    .hint("if it is free, say so: --open 0"));
            }
            (None, Some(number)) => as_weight(number),
            (None, None) if symbol.is_usually_wall() || symbol.is_missing_value() => None,
            (None, None) => {
                return Err(refusal("is no weight")
                    .hint(SAY_WALL)
                    .hint("or give it a weight: --weight SYM=N"));
            }
        })
    }

    pub fn finish(self) -> Result<Parsed> {
        let (raster, weights) = self.builder.finish();
        let grid = Grid::new(raster, Units::Cells);
        let mut parsed = self.marks.finish(grid, Form::Grid, self.legend.strict(), self.options)?;
        match self.heights {
            Some(heights) => parsed.for_rules.heights = heights,
            None => parsed.layout.weights = Some(weights.into()),
        }
        // Scripts say what 0 means without checking that the file has one, so its absence is no
        // error.
        parsed.symbols.absent.retain(|symbol| !symbol.is_one_of("0"));
        Ok(parsed)
    }
}

#[inline]
fn as_weight(number: f64) -> Option<f64> {
    Some(number).filter(|number| (0.0..f64::INFINITY).contains(number))
}
