//! What the user says about a file, where its content does not say enough.

use std::num::NonZeroUsize;
use std::ops::{Bound, RangeBounds, RangeInclusive};
use std::path::PathBuf;

use super::rules::RuleOptions;
use super::{Diagnostic, Meaning, Result, RoomBits, Symbol, Unknown};
use crate::base::{Point, Threads};
use crate::maze::{End, KnownEnds, Notation};

/// What a caller has to have of a file besides its walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need {
    /// A start and a goal.
    #[default]
    Ends,
    /// That end alone. The other is put on it.
    Only(End),
    /// The ends if they can be told, and otherwise the walls.
    EndsIfAny,
    /// Nothing: the ends play no part.
    Walls,
}

impl Need {
    pub(crate) fn has_to_have_ends(self) -> bool {
        matches!(self, Self::Ends | Self::Only(_))
    }
}

/// Overrides for [`read`](crate::read). The defaults read whatever is unambiguous.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    pub(crate) symbols: Vec<(Symbol, Meaning)>,
    pub(crate) line_range: Option<RangeInclusive<usize>>,
    pub(crate) col_range: Option<RangeInclusive<usize>>,
    pub(crate) has_cases: bool,
    pub(crate) bits: Option<RoomBits>,
    pub(crate) cell_size: Option<NonZeroUsize>,
    pub(crate) ends: KnownEnds,
    pub(crate) ends_in_metres: Vec<(End, [f64; 2])>,
    pub(crate) unknown: Option<Unknown>,
    pub(crate) folder: Option<PathBuf>,
    /// Whether the grid's numbers are weights.
    pub(crate) has_weights: bool,
    pub(crate) weighted: Vec<(Symbol, f64)>,
    pub(crate) rules: RuleOptions,
    pub(crate) clearance: Option<f64>,
    /// Whether the goals are the middle cells.
    pub(crate) has_central_goal: bool,
    /// Whether the goals are the ways out.
    pub(crate) has_edge_goal: bool,
    pub(crate) need: Need,
    pub(crate) keeps_margins: bool,
    pub(crate) lists_rooms: bool,
    pub(crate) threshold: Option<u8>,
    pub(crate) is_inverted: bool,
    pub(crate) in_pixels: bool,
    pub(crate) notation: Notation,
    pub(crate) threads: Threads,
}

impl ReadOptions {
    /// No overrides.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a symbol that means wall. If no symbol is said to be open, all the others are.
    pub fn wall(self, symbol: &str) -> Self {
        self.symbol(symbol, Meaning::Wall)
    }

    /// Adds a symbol that means open. If no symbol is said to be wall, all the others are.
    pub fn open(self, symbol: &str) -> Self {
        self.symbol(symbol, Meaning::Open)
    }

    /// Adds a symbol that marks the start, in place of the usual ones.
    pub fn start_mark(self, symbol: &str) -> Self {
        self.symbol(symbol, Meaning::Start)
    }

    /// Adds a symbol that marks a goal, in place of the usual ones.
    pub fn goal_mark(self, symbol: &str) -> Self {
        self.symbol(symbol, Meaning::Goal)
    }

    /// Says which lines, counted from 1, are the grid.
    pub fn line_range(self, lines: impl RangeBounds<usize>) -> Self {
        Self { line_range: Some(inclusive(&lines)), ..self }
    }

    /// Says which cells of each row, counted from 1, are the grid. In a packed row they are
    /// characters.
    pub fn col_range(self, columns: impl RangeBounds<usize>) -> Self {
        Self { col_range: Some(inclusive(&columns)), ..self }
    }

    /// Says that each block of a text is a maze of its own, for [`cases`](crate::Reading::cases).
    pub fn cases(self) -> Self {
        Self { has_cases: true, ..self }
    }

    /// Says that the file has a number for each room, and what its bits stand for.
    pub fn bits(self, bits: RoomBits) -> Self {
        Self { bits: Some(bits), ..self.rooms() }
    }

    /// Says how many pixels wide a cell of a picture is.
    pub fn cell_size(mut self, pixels: NonZeroUsize) -> Self {
        self.cell_size = Some(pixels);
        self
    }

    /// Says that in a picture, wall is what is darker than this.
    pub fn threshold(mut self, lightness: u8) -> Self {
        self.threshold = Some(lightness);
        self
    }

    /// Says that in a picture, wall is the light part.
    pub fn invert(mut self) -> Self {
        self.is_inverted = true;
        self
    }

    /// Says that the given ends are pixels of a picture. Each moves to the nearest open cell.
    pub fn pixels(mut self) -> Self {
        self.in_pixels = true;
        self
    }

    /// Keeps every margin of a drawing or a picture as open cells.
    pub fn no_trim(mut self) -> Self {
        self.keeps_margins = true;
        self
    }

    /// Says that the file lists walls by room, even if it would pass for a grid, or else that its
    /// cells draw a lattice of rooms.
    pub fn rooms(mut self) -> Self {
        self.lists_rooms = true;
        self
    }

    /// Says that the grid's numbers are weights, for [`into_terrain`](crate::Reading::into_terrain).
    /// What is negative or not finite is a wall, and 0 must be named as a wall or as open.
    pub fn weights(mut self) -> Self {
        self.has_weights = true;
        self
    }

    /// Says that a symbol is open and weighs so much. Other open cells weigh 1.
    pub fn weight(mut self, symbol: &str, weight: f64) -> Self {
        self.weighted.push((Symbol::of(symbol), weight));
        self
    }

    /// Says what the unknown cells of a robot's map are. A picture with only the tones of such a map
    /// is then read as one.
    pub fn unknown(self, unknown: Unknown) -> Self {
        Self { unknown: Some(unknown), ..self }
    }

    /// Says in which folder the picture that a map's YAML names is looked for. Without one, no file
    /// is ever opened. [`Reader::read_path`](crate::Reader::read_path) takes the map's own.
    pub fn folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    /// Sets the notation to [`Notation::metres`].
    pub fn metres(self) -> Self {
        self.notation(Notation::metres())
    }

    /// Adds an end at X and Y in [`metres`](Self::metres), in place of any marks.
    pub fn end_at(mut self, end: End, position: [f64; 2]) -> Self {
        self.ends_in_metres.push((end, position));
        self
    }

    /// Makes a wall of each cell whose centre is at most `radius` from a wall's. It counts cells,
    /// unless the notation is [`metres`](Self::metres).
    pub fn clearance(mut self, radius: f64) -> Self {
        self.clearance = Some(radius);
        self
    }

    /// Adds the open ones of the 1, 2 or 4 middle cells as goals, in place of any marks.
    pub fn central_goal(mut self) -> Self {
        self.has_central_goal = true;
        self
    }

    /// Adds every open cell of the border but the start as a goal, in place of any marks. In a line
    /// maze, those are the rooms with a gap in the outer wall.
    pub fn edge_goal(self) -> Self {
        Self { has_edge_goal: true, ..self }
    }

    /// Sets the start, in place of any mark.
    pub fn start(mut self, point: Point) -> Self {
        self.ends.start = Some(point);
        self
    }

    /// Adds a goal, in place of any marks.
    pub fn goal(mut self, point: Point) -> Self {
        self.ends.goals.push(point);
        self
    }

    /// Says which ends are needed.
    pub fn need(self, need: Need) -> Self {
        Self { need, ..self }
    }

    /// Sets how messages write points. If it counts rows from the bottom, or counts pixels, so do
    /// the points given to [`start`](Self::start) and [`goal`](Self::goal).
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, in_pixels: self.in_pixels || notation.pixels.is_some(), ..self }
    }

    /// Uses at most so many threads, in place of one for each core.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Threads(Some(threads)), ..self }
    }

    /// Fails unless each weight is a number from 0 up, and its symbol's only meaning.
    pub(crate) fn check_weights(&self) -> Result<()> {
        self.weighted.iter().try_for_each(|(symbol, weight)| {
            let why = if !(0.0..f64::INFINITY).contains(weight) {
                format!("the weight of {symbol} must be a number from 0 up")
            } else if self.meaning_of(symbol) != Some(Meaning::Open)
                || self.weight_of(symbol) != Some(*weight)
            {
                format!("{symbol} is given two meanings")
            } else {
                return Ok(());
            };
            Err(Diagnostic::bad_options(why))
        })
    }

    pub(crate) fn symbol(mut self, symbol: &str, meaning: Meaning) -> Self {
        self.symbols.push((Symbol::of(symbol), meaning));
        self
    }

    pub(crate) fn meaning_of(&self, symbol: &Symbol) -> Option<Meaning> {
        let named = self.symbols.iter().find(|(named, _)| named == symbol);
        let is_open = || self.weight_of(symbol).is_some() || self.rules.may_be_sign(symbol);
        named.map(|&(_, meaning)| meaning).or_else(|| is_open().then_some(Meaning::Open))
    }

    /// Whether a symbol's cells are kept, for a rule to say what they are.
    pub(crate) fn is_sign(&self, symbol: &Symbol) -> bool {
        self.rules.stairs.contains(symbol)
            || self.rules.may_be_sign(symbol) && self.named_symbols().all(|named| named != symbol)
    }

    pub(crate) fn weight_of(&self, symbol: &Symbol) -> Option<f64> {
        self.weighted.iter().find(|(named, _)| named == symbol).map(|&(_, weight)| weight)
    }

    /// For a table in which any number is a cell, such as one of queries or points.
    pub(crate) fn of_numbers() -> Self {
        Self::new().weights().open("0")
    }

    pub(crate) fn named_symbols(&self) -> impl Iterator<Item = &Symbol> {
        let weighted = self.weighted.iter().map(|it| &it.0);
        self.symbols.iter().map(|it| &it.0).chain(weighted).chain(&self.rules.stairs)
    }

    /// The same options, with each number that they name as `round` would store it.
    pub(crate) fn rounded(&self, round: impl Fn(f64) -> f64) -> Self {
        let mut options = self.clone();
        let weighted = options.weighted.iter_mut().map(|it| &mut it.0);
        for symbol in options.symbols.iter_mut().map(|it| &mut it.0).chain(weighted) {
            *symbol = symbol.number().map_or(symbol.clone(), |it| Symbol::of_number(round(it)));
        }
        options
    }

    pub(crate) fn gives_goal(&self) -> bool {
        let has_point =
            !self.ends.goals.is_empty() || self.rules.ends.iter().any(|it| it.0 == End::Goal);
        let has_position = self.ends_in_metres.iter().any(|it| it.0 == End::Goal);
        self.has_central_goal || self.has_edge_goal || has_point || has_position
    }

    pub(crate) fn has_range(&self) -> bool {
        self.line_range.is_some() || self.col_range.is_some()
    }

    pub(crate) fn is_weighted(&self) -> bool {
        self.has_weights || !self.weighted.is_empty()
    }

    /// Whether any symbol is said to have this meaning.
    pub(crate) fn names(&self, meaning: Meaning) -> bool {
        self.symbols.iter().any(|&(_, named)| named == meaning)
    }

    pub(crate) fn names_terrain(&self) -> bool {
        self.names(Meaning::Wall) || self.names(Meaning::Open)
    }

    /// What a symbol means that is neither named nor a mark, if the flags imply that.
    pub(crate) fn meaning_of_the_rest(&self) -> Option<Meaning> {
        match (self.names(Meaning::Wall), self.names(Meaning::Open)) {
            (true, false) => Some(Meaning::Open),
            (false, true) => Some(Meaning::Wall),
            _ => None,
        }
    }

    pub(crate) fn lines(&self) -> RangeInclusive<usize> {
        self.line_range.clone().unwrap_or(1..=usize::MAX)
    }
}

/// The same range of things that are counted from 1.
fn inclusive(range: &impl RangeBounds<usize>) -> RangeInclusive<usize> {
    let first = match range.start_bound() {
        Bound::Included(&first) => first,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 1,
    };
    let last = match range.end_bound() {
        Bound::Included(&last) => last,
        Bound::Excluded(&after) => after.saturating_sub(1),
        Bound::Unbounded => usize::MAX,
    };
    first..=last
}
