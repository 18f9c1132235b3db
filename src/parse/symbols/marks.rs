//! The start and goal marks that turn up while the cells are read.

use super::legend::Legend;
use crate::base::{Point, SmallPoint, memory};
use crate::maze::limits::MARKS;
use crate::maze::{Grid, KnownEnds, Weights};
use crate::parse::table::Line;
use crate::parse::{
    Clues, Diagnostic, Form, Meaning, Place, ReadErrorKind, Reading, Result, Symbol,
};

/// The cells of one symbol, and where it first stands.
#[derive(Clone, Debug)]
pub struct Sightings {
    pub symbol: Symbol,
    pub first: Place,
    pub points: Vec<Point>,
}

impl Sightings {
    /// The cells of `symbol` among `all`, to which it is added if it is new.
    pub fn of(
        all: &mut Vec<Self>,
        symbol: Symbol,
        first: impl FnOnce() -> Place,
    ) -> &mut Vec<Point> {
        let at = all.iter().position(|seen| seen.symbol == symbol).unwrap_or_else(|| {
            all.push(Self { symbol, first: first(), points: Vec::new() });
            all.len() - 1
        });
        &mut all[at].points
    }
}

#[derive(Default)]
pub struct Marks {
    ends: KnownEnds,
    second_start: Option<(Place, Point)>,
    other_starts: Vec<Point>,
    signs: Vec<Sightings>,
    /// Each symbol that marks an end, and where it first stands.
    seen: Vec<(Symbol, Place)>,
    /// Letters that are marks only if their partners turn up, by their places in `seen`.
    provisional: Vec<(usize, Point)>,
    /// The cells that a flag gives a weight, in reading order.
    weighed: Vec<(SmallPoint, f64)>,
}

impl Marks {
    /// Says whether `cell`, a slice of `line`, is open, and records it if it is a mark.
    #[inline]
    pub fn read_cell(
        &mut self,
        legend: &mut Legend,
        line: &Line,
        cell: &str,
        point: impl FnOnce() -> Point,
    ) -> Result<bool> {
        self.read(legend, Symbol::of(cell), point, || line.place_of(cell))
    }

    /// Finding a place takes a pass over its line, so it is asked for only when it is kept.
    #[inline]
    pub fn read(
        &mut self,
        legend: &mut Legend,
        symbol: Symbol,
        point: impl FnOnce() -> Point,
        place: impl Fn() -> Place,
    ) -> Result<bool> {
        legend.note_seen(&symbol);
        let meaning = match legend.meaning(&symbol) {
            Some(meaning) => meaning,
            None => legend.adopt(&symbol, place())?,
        };
        if legend.is_sign(&symbol) {
            let (point, weight) = (point(), legend.weighted.iter().find(|it| it.0 == symbol));
            self.weighed.extend(weight.map(|it| (point.into(), it.1)));
            memory::push(Sightings::of(&mut self.signs, symbol, place), point);
            return Ok(true);
        } else if !meaning.is_mark() {
            if let Some(&(_, weight)) = legend.weighted.iter().find(|(named, _)| *named == symbol) {
                memory::push(&mut self.weighed, (point().into(), weight));
            }
            return Ok(meaning == Meaning::Open);
        }
        if self.ends.goals.len() + self.provisional.len() == MARKS && meaning == Meaning::Goal {
            let error = Diagnostic::at(place(), format!("too many goals: the limit is {MARKS}"));
            return Err(error.of(ReadErrorKind::TooLarge));
        }
        let is_provisional = legend.partner_of(&symbol).is_some();
        let index = self.seen.iter().position(|(seen, _)| *seen == symbol).unwrap_or_else(|| {
            self.seen.push((symbol, place()));
            self.seen.len() - 1
        });
        if !is_provisional {
            self.record(meaning, point(), place);
        } else if self.provisional.len() < MARKS {
            memory::push(&mut self.provisional, (index, point()));
        }
        Ok(true)
    }

    fn record(&mut self, meaning: Meaning, point: Point, place: impl Fn() -> Place) {
        match (meaning, self.ends.start) {
            (Meaning::Start, None) => self.ends.start = Some(point),
            (Meaning::Start, Some(_)) => {
                self.second_start.get_or_insert_with(|| (place(), point));
                memory::push(&mut self.other_starts, point);
            }
            _ => memory::push(&mut self.ends.goals, point),
        }
    }

    /// A letter whose partner never came is read like any other unknown symbol.
    pub fn on(mut self, mut grid: Grid, form: Form, mut legend: Legend) -> Result<Reading> {
        for (index, point) in std::mem::take(&mut self.provisional) {
            let (symbol, place) = self.seen[index].clone();
            let has_come = |partner: char| {
                let spellings = String::from_iter([partner, partner.to_ascii_lowercase()]);
                self.seen.iter().any(|(seen, _)| seen.is_one_of(&spellings))
            };
            match legend.meaning(&symbol) {
                Some(meaning) if legend.partner_of(&symbol).is_some_and(has_come) => {
                    self.record(meaning, point, || place);
                }
                _ => grid.set_cell(point, legend.adopt(&symbol, place)? == Meaning::Open),
            }
        }
        // The goals are sorted into the maze, and numbered again for a search.
        memory::expect_room(3 * size_of_val(&self.ends.goals[..]));
        let mut weighed = self.weighed.into_iter().peekable();
        let weight = |point: Point| {
            let named = weighed.next_if(|&(at, _)| at == point.into());
            grid.is_open(point).then_some(named.map_or(1.0, |(_, weight)| weight))
        };
        let is_weighed = !legend.weighted.is_empty() && form == Form::Grid;
        let weights =
            is_weighed.then(|| Weights::from_fn(grid.rows(), grid.cols(), weight)).transpose()?;
        // Vectors read these two without a word.
        if let Some((wall, open)) = legend.pair().filter(|_| !legend.absent.is_empty()) {
            let (count, marks) = (grid.open_count(), self.ends.goals.len() + 1);
            let seen = [(wall, count < grid.rows() * grid.cols()), (open, count > marks)];
            seen.iter()
                .filter(|it| it.1)
                .for_each(|it| legend.note_seen(&Symbol::Char(it.0.into())));
        }
        Ok(Reading {
            weights: weights.map(|(_, weights)| weights.into()),
            notes: legend.note().into_iter().collect(),
            clues: Clues {
                is_marked: self.ends.missing().count() == 0,
                second_start: self.second_start,
                signs: self.signs,
                absent: std::mem::take(&mut legend.absent),
                legend: legend.entries(),
                ..Clues::default()
            },
            ends: self.ends,
            other_starts: self.other_starts,
            ..Reading::new(grid, form)
        })
    }
}
