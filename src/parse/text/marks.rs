//! The start and goal marks that turn up while the cells are read.

use super::advice;
use super::legend::Legend;
use super::line::Line;
use crate::maze::limits::MARKS;
use crate::maze::{Grid, KnownEnds, Point};
use crate::parse::error::{Diagnostic, Result};
use crate::parse::place::Place;
use crate::parse::reading::Found;
use crate::parse::symbol::{Meaning, Symbol};

#[derive(Default)]
pub struct Marks {
    ends: KnownEnds,
    second_start: Option<Place>,
    first_places: Vec<(Symbol, Place)>,
}

impl Marks {
    /// Says whether `cell`, a slice of `line`, is open, and records it if it is a mark.
    #[inline]
    pub fn read_cell(
        &mut self,
        legend: &Legend,
        line: &Line,
        cell: &str,
        point: impl FnOnce() -> Point,
    ) -> Result<bool> {
        let symbol = Symbol::of(cell);
        match legend.meaning(&symbol) {
            Some(meaning) if meaning.is_mark() => {
                self.record(symbol, meaning, point(), || line.place_of(cell)).map(|()| true)
            }
            Some(meaning) => Ok(meaning == Meaning::Open),
            None => Err(advice::late_symbol(&symbol, line.place_of(cell))),
        }
    }

    /// Finding a place takes a pass over its line, so it is asked for only when it is kept.
    fn record(
        &mut self,
        symbol: Symbol,
        meaning: Meaning,
        point: Point,
        place: impl Fn() -> Place,
    ) -> Result<()> {
        if self.first_places.iter().all(|(seen, _)| *seen != symbol) {
            self.first_places.push((symbol, place()));
        }
        match (meaning, self.ends.start) {
            (Meaning::Start, None) => self.ends.start = Some(point),
            (Meaning::Start, Some(_)) => _ = self.second_start.get_or_insert_with(place),
            _ if self.ends.goals.len() == MARKS => {
                let message = format!("too many goals: the limit is {MARKS}");
                return Err(Diagnostic::at(place(), message));
            }
            _ => self.ends.goals.push(point),
        }
        Ok(())
    }

    pub fn on(self, grid: Grid) -> Found {
        Found { marked: self.ends, second_start: self.second_start, ..Found::new(grid) }
    }

    /// Refuses a mark whose partner never came.
    pub fn check_partners(&self, legend: &Legend) -> Result<()> {
        let first = |letter: char| {
            let spellings = String::from_iter([letter, letter.to_ascii_lowercase()]);
            self.first_places.iter().find(|(symbol, _)| symbol.is_one_of(&spellings))
        };
        let mut alone = legend.provisional.iter().filter(|(_, partner)| first(*partner).is_none());
        match alone.find_map(|(letter, _)| first(*letter)) {
            Some((symbol, place)) => Err(advice::late_symbol(symbol, *place)),
            None => Ok(()),
        }
    }
}
