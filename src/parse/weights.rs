//! Turns the cells of a table of weights, from any form, into walls, weights and marks.

use super::{Diagnostic, Form, Found, Meaning, Place, ReadOptions, Result, Symbol};
use crate::maze::{Grid, Units, WeightsBuilder};
use crate::parse::symbols::{Census, Legend, Marks};

/// That each weight among the options is a number from 0 up, and a symbol's only meaning.
pub fn check(options: &ReadOptions) -> Result<()> {
    for (symbol, weight) in &options.weighted {
        if !(0.0..f64::INFINITY).contains(weight) {
            return Err(Diagnostic::new(format!(
                "the weight of {symbol} must be a number from 0 up"
            )));
        } else if options.meaning_of(symbol) != Some(Meaning::Open)
            || options.weight_of(symbol) != Some(*weight)
        {
            return Err(Diagnostic::new(format!("{symbol} is given two meanings")));
        }
    }
    Ok(())
}

pub struct WeightReader<'a> {
    options: &'a ReadOptions,
    /// Whether a flag names a number other than 0.
    pub names_numbers: bool,
    legend: Legend,
    marks: Marks,
    pub builder: WeightsBuilder,
}

impl<'a> WeightReader<'a> {
    pub fn new(width: usize, options: &'a ReadOptions) -> Result<Self> {
        let named =
            options.symbols.iter().map(|it| &it.0).chain(options.weighted.iter().map(|it| &it.0));
        Ok(Self {
            options,
            names_numbers: named.filter_map(Symbol::number).any(|number| number != 0.0),
            legend: Legend::of_marks(&Census::default(), options)?,
            marks: Marks::default(),
            builder: WeightsBuilder::new(width),
        })
    }

    #[inline]
    pub fn push(&mut self, symbol: &Symbol, place: impl Fn() -> Place) -> Result<()> {
        let weight = match symbol.number() {
            Some(number) if number != 0.0 && !self.names_numbers => as_weight(number),
            _ => self.look_up(symbol, place)?,
        };
        self.builder.push(weight);
        Ok(())
    }

    fn look_up(&mut self, symbol: &Symbol, place: impl Fn() -> Place) -> Result<Option<f64>> {
        let point = self.builder.next_point();
        let refuse = |what: &str, hint: &str| {
            let message = format!("the {symbol} at {} {what}", self.options.notation.show(point));
            Err(Diagnostic::at(place(), message).hint(hint))
        };
        let is_nothing =
            matches!(symbol, Symbol::Word(word) if ["null", "None", "NA"].contains(&&**word));
        Ok(match (self.legend.meaning(symbol), symbol.number()) {
            (Some(Meaning::Wall), _) => None,
            (Some(Meaning::Open), Some(number))
                if as_weight(number).is_none() && self.options.weight_of(symbol).is_none() =>
            {
                return refuse(
                    "is no weight, so it can't be open",
                    "give it one with --weight SYM=N",
                );
            }
            (Some(Meaning::Open), number) => {
                self.options.weight_of(symbol).or(number).or(Some(1.0))
            }
            (Some(_), number) => {
                self.marks.read(&mut self.legend, symbol.clone(), || point, place)?;
                number.and_then(as_weight).or(Some(1.0))
            }
            (None, Some(0.0)) => {
                return refuse("may block or be free", "say which with --wall 0 or --open 0");
            }
            (None, Some(number)) => as_weight(number),
            (None, None) if symbol.is_usually_wall() || is_nothing => None,
            (None, None) => return refuse("is no weight", "name it with --wall or --weight SYM=N"),
        })
    }

    pub fn finish(self) -> Result<Found> {
        let (raster, weights) = self.builder.finish();
        let found =
            self.marks.on(Grid::new(raster, Units::Cells), Form::Grid, self.legend.strict())?;
        Ok(Found { weights: Some(weights.into()), ..found })
    }
}

#[inline]
fn as_weight(number: f64) -> Option<f64> {
    Some(number).filter(|number| (0.0..f64::INFINITY).contains(number))
}
