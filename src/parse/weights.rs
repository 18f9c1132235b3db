//! Turns the cells of a table of weights, from any form, into walls, weights and marks.

use super::{Diagnostic, Form, Meaning, OptionName, Place, ReadOptions, Reading, Result, Symbol};
use crate::base::{Point, memory, with_avx2};
use crate::maze::{Grid, Units, WeightsBuilder};
use crate::parse::symbols::{Census, Legend, Marks};

pub struct WeightReader<'a> {
    options: &'a ReadOptions,
    /// Whether a number other than 0 may be something else than its own weight.
    names_numbers: bool,
    legend: Legend,
    marks: Marks,
    builder: WeightsBuilder,
    /// The weights of the row so far. A wall's is not a number.
    row: Vec<f64>,
    /// Row after row, if the cells are heights.
    heights: Option<Vec<f64>>,
}

impl<'a> WeightReader<'a> {
    pub fn new([height, width]: [usize; 2], options: &'a ReadOptions) -> Result<Self> {
        Ok(Self {
            options,
            heights: options.rules.climb.as_ref().map(|_| Vec::new()),
            names_numbers: options.rules.climb.is_some()
                || options.named_symbols().filter_map(Symbol::number).any(|number| number != 0.0),
            legend: Legend::of_marks(&Census::default(), options)?,
            marks: Marks::default(),
            builder: WeightsBuilder::new(height, width),
            row: Vec::new(),
        })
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
        let (own, point) = (symbol.number().or(letter), self.next_point());
        self.legend.note_seen(symbol);
        Ok(match (self.legend.meaning(symbol), own) {
            (Some(Meaning::Wall), _) => None,
            (Some(mark), _) if mark.is_mark() => {
                self.marks.read(&mut self.legend, symbol.clone(), || point, place)?;
                own.or(Some(if mark == Meaning::Start { f64::NEG_INFINITY } else { f64::INFINITY }))
            }
            (_, Some(height)) => Some(height).filter(|it| it.is_finite()),
            _ if symbol.is_usually_wall() || symbol.is_missing_value() => None,
            _ => {
                let point = self.options.notation.show(point);
                let error =
                    Diagnostic::at(place(), format!("the {symbol} at {point} is no height"));
                return Err(
                    error.remedy("if it is a wall, say so", [OptionName::Wall.set_to("SYM")])
                );
            }
        })
    }

    fn look_up(&mut self, symbol: &Symbol, place: impl Fn() -> Place) -> Result<Option<f64>> {
        let point = self.next_point();
        let refusal = |what: &str| {
            let point = self.options.notation.show(point);
            Diagnostic::at(place(), format!("the {symbol} at {point} {what}"))
        };
        let weigh_it = || [OptionName::Weight.set_to("SYM=N")];
        self.legend.note_seen(symbol);
        Ok(match (self.legend.meaning(symbol), symbol.number()) {
            (Some(Meaning::Wall), _) => None,
            (Some(Meaning::Open), Some(number))
                if as_weight(number).is_none() && self.options.weight_of(symbol).is_none() =>
            {
                let error = refusal("is no weight, so it can't be open");
                return Err(error.remedy("give it one", weigh_it()));
            }
            (Some(Meaning::Open), number) => {
                if self.legend.is_sign(symbol) {
                    self.marks.read(&mut self.legend, symbol.clone(), || point, place)?;
                }
                self.options.weight_of(symbol).or(number).or(Some(1.0))
            }
            (Some(_), number) => {
                self.marks.read(&mut self.legend, symbol.clone(), || point, place)?;
                number.and_then(as_weight).or(Some(1.0))
            }
            (None, Some(0.0)) => {
                return Err(refusal("may block or be free")
                    .remedy("if it blocks, say so", [OptionName::Wall.set_to(0)])
                    .remedy("if it is free, say so", [OptionName::Open.set_to(0)]));
            }
            (None, Some(number)) => as_weight(number),
            (None, None) if symbol.is_usually_wall() || symbol.is_missing_value() => None,
            (None, None) => {
                return Err(refusal("is no weight")
                    .remedy("if it is a wall, say so", [OptionName::Wall.set_to("SYM")])
                    .remedy("or give it a weight", weigh_it()));
            }
        })
    }

    pub fn finish(self) -> Result<Reading> {
        let (raster, weights) = self.builder.finish();
        let mut found =
            self.marks.on(Grid::new(raster, Units::Cells), Form::Grid, self.legend.strict())?;
        match self.heights {
            Some(heights) => found.clues.heights = heights,
            None => found.weights = Some(weights.into()),
        }
        Ok(found)
    }
}

#[inline]
fn as_weight(number: f64) -> Option<f64> {
    Some(number).filter(|number| (0.0..f64::INFINITY).contains(number))
}
