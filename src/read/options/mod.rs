//! What the user says about a file, where its content does not say enough.

pub mod conflicts;
mod groups;
mod room_bits;
mod rules;
mod settings;

use std::borrow::Cow;
use std::num::NonZeroUsize;
use std::ops::{Bound, RangeBounds, RangeInclusive};
use std::path::PathBuf;

use groups::{
    GivenEnds, MapOptions, Margins, PictureOptions, RoomOptions, SymbolOptions, TextOptions,
};
pub use groups::{Location, MIDDLE_GREY, Unknown};
pub use room_bits::RoomBits;
pub use rules::RuleOptions;
pub use settings::{Setting, Settings};

use super::symbols::{Meaning, Symbol};
use crate::base::{Point, Threads};
use crate::maze::{End, Notation};

/// Overrides for [`read`](crate::read). Each method does what the command's flag of that name does.
///
/// ```
/// use mazer::{ReadOptions, SearchOptions};
///
/// let vault = mazer::read("a.S.AG".as_bytes(), &ReadOptions::new().keys())?.into_maze()?;
/// let solution = mazer::Solver::new(SearchOptions::new()).solve(&vault)?;
/// assert_eq!(solution.path().map(|walk| walk.steps()), Some(7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    pub(crate) symbols: SymbolOptions,
    pub(crate) text: TextOptions,
    pub(crate) margins: Option<Margins>,
    pub(crate) rooms: RoomOptions,
    pub(crate) picture: PictureOptions,
    pub(crate) map: MapOptions,
    pub(crate) rules: RuleOptions,
    pub(crate) ends: GivenEnds,
    pub(crate) clearance: Option<f64>,
    pub(crate) notation: Notation,
    pub(crate) threads: Threads,
}

impl ReadOptions {
    /// No overrides.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the options of a reading that mazer has suggested, as a user does by pasting its flags.
    pub fn with(&self, settings: &Settings) -> Self {
        settings.0.iter().cloned().fold(self.clone(), Self::set)
    }

    fn set(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Symbol(symbol, meaning) => self.symbols.named.push((symbol, meaning)),
            Setting::End(end, numbers) => {
                self.ends.add(end, Location::Point(self.notation.point(numbers)));
            }
            Setting::EdgeGoal => self.ends.goals.push(Location::Edge),
            Setting::LineRange(lines) => self.text.line_range = Some(lines),
            Setting::ColRange(columns) => self.text.col_range = Some(columns),
            Setting::Cases => self.text.has_cases = true,
            Setting::Variable(name) => self.text.variable = Some(name),
            Setting::Diagonals => self.text.has_diagonals = true,
            Setting::Trim => self.margins = Some(Margins::Trim),
            Setting::NoTrim => self.margins = Some(Margins::Keep),
            Setting::Rooms => self.rooms.are_asked_for = true,
            Setting::Bits(bits) => {
                self.rooms = RoomOptions { are_asked_for: true, bits: Some(bits) }
            }
            Setting::Pixels => self.notation = Notation::pixels(),
            Setting::Threshold(lightness) => self.picture.threshold = Some(lightness),
            Setting::Invert => self.picture.is_inverted = true,
            Setting::UnknownIsWall => self.map.unknown = Some(Unknown::Wall),
            Setting::Keys => self.rules.has_keys = true,
            Setting::AllKeys => (self.rules.has_keys, self.rules.needs_all_keys) = (true, true),
            Setting::Portals => self.rules.has_portals = true,
            Setting::Arrows => self.rules.has_arrows = true,
            Setting::ClimbByOne => self.rules.climb = Some(f64::NEG_INFINITY..=1.0),
            Setting::Floors => self.rules.has_floors = true,
            Setting::AnyStart => self.rules.takes_any_start = true,
        }
        self
    }

    /// Adds a symbol that means wall. If no symbol is said to be open, all the others are.
    pub fn wall(self, symbol: &str) -> Self {
        self.set(Setting::Symbol(Symbol::of(symbol), Meaning::Wall))
    }

    /// Adds a symbol that means open. If no symbol is said to be wall, all the others are.
    pub fn open(self, symbol: &str) -> Self {
        self.set(Setting::Symbol(Symbol::of(symbol), Meaning::Open))
    }

    /// Adds a symbol that marks the start, in place of the usual ones.
    pub fn start_mark(self, symbol: &str) -> Self {
        self.set(Setting::Symbol(Symbol::of(symbol), Meaning::Start))
    }

    /// Adds a symbol that marks a goal, in place of the usual ones.
    pub fn goal_mark(self, symbol: &str) -> Self {
        self.set(Setting::Symbol(Symbol::of(symbol), Meaning::Goal))
    }

    /// Says that the grid's numbers are weights. What is negative or not finite is a wall, and 0
    /// must be named as a wall or as open.
    pub fn weights(mut self) -> Self {
        self.symbols.are_weights = true;
        self
    }

    /// Says that a symbol is open and weighs so much. Other open cells weigh 1.
    pub fn weight(mut self, symbol: &str, weight: f64) -> Self {
        self.symbols.weighted.push((Symbol::of(symbol), weight));
        self
    }

    /// Says which lines, counted from 1, are the grid.
    pub fn line_range(self, lines: impl RangeBounds<usize>) -> Self {
        self.set(Setting::LineRange(inclusive(&lines)))
    }

    /// Says which cells of each row, counted from 1, are the grid. In a packed row they are
    /// characters.
    pub fn col_range(self, columns: impl RangeBounds<usize>) -> Self {
        self.set(Setting::ColRange(inclusive(&columns)))
    }

    /// Says that each block of a text is a maze of its own, for
    /// [`Reader::read_all`](crate::Reader::read_all).
    pub fn cases(self) -> Self {
        self.set(Setting::Cases)
    }

    /// Says that the file is a program, and which of its variables holds the maze. The second
    /// literal of one name is `NAME#2`.
    pub fn variable(self, name: &str) -> Self {
        self.set(Setting::Variable(name.into()))
    }

    /// Says that the blank ground around a drawing or a picture is no part of the maze.
    pub fn trim(self) -> Self {
        self.set(Setting::Trim)
    }

    /// Keeps every margin of a drawing or a picture as open cells.
    pub fn no_trim(self) -> Self {
        self.set(Setting::NoTrim)
    }

    /// Says that the file lists walls by room, even if it would pass for a grid, or else that its
    /// cells draw a lattice of rooms.
    pub fn rooms(self) -> Self {
        self.set(Setting::Rooms)
    }

    /// Says that the file has a number for each room, and what its bits stand for.
    pub fn bits(self, bits: RoomBits) -> Self {
        self.set(Setting::Bits(bits))
    }

    /// Says how many pixels wide a cell of a picture is.
    pub fn cell_size(mut self, pixels: NonZeroUsize) -> Self {
        self.picture.cell_size = Some(pixels);
        self
    }

    /// Says that in a picture, wall is what is darker than this.
    pub fn threshold(self, lightness: u8) -> Self {
        self.set(Setting::Threshold(lightness))
    }

    /// Says that in a picture, wall is the light part.
    pub fn invert(self) -> Self {
        self.set(Setting::Invert)
    }

    /// Says what the unknown cells of a robot's map are. A picture with only the tones of such a map
    /// is then read as one.
    pub fn unknown(mut self, unknown: Unknown) -> Self {
        self.map.unknown = Some(unknown);
        self
    }

    /// Says in which folder to look for the picture that a map's YAML names. Without one, no file is
    /// ever opened. [`Reader::read_path`](crate::Reader::read_path) takes the map's own folder.
    pub fn folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.map.folder = Some(folder.into());
        self
    }

    /// Says that a small letter is a key, its capital a door, and `@` a start.
    pub fn keys(self) -> Self {
        self.set(Setting::Keys)
    }

    /// As [`keys`](Self::keys), and a walk must take them all. It needs no goal.
    pub fn all_keys(self) -> Self {
        self.set(Setting::AllKeys)
    }

    /// Says that a digit or letter that occurs twice, and means nothing else, joins its two cells.
    pub fn portals(self) -> Self {
        self.set(Setting::Portals)
    }

    /// Says that a cell `^ > v <` or `↑ → ↓ ←` can be left only that way.
    pub fn arrows(self) -> Self {
        self.set(Setting::Arrows)
    }

    /// Says that numbers or small letters are heights, and what a step may add to the height.
    pub fn climb(mut self, change: RangeInclusive<f64>) -> Self {
        self.rules.climb = Some(change);
        self
    }

    /// Says that the blocks of a text, or the first axis of an array, are [floors](crate::Floors).
    pub fn floors(self) -> Self {
        self.set(Setting::Floors)
    }

    /// Adds a symbol for stairs. Floors then change only between two such cells.
    pub fn stairs(mut self, symbol: &str) -> Self {
        self.rules.stairs.push(Symbol::of(symbol));
        self
    }

    /// Allows several starts, of which the best is taken.
    pub fn any_start(self) -> Self {
        self.set(Setting::AnyStart)
    }

    /// Sets the start, in place of any mark.
    pub fn start(mut self, point: Point) -> Self {
        self.ends.starts = vec![Location::Point(point)];
        self
    }

    /// Adds a goal, in place of any marks.
    pub fn goal(self, point: Point) -> Self {
        self.end(End::Goal, None, point)
    }

    /// Adds an end, in place of any marks, on a floor if the maze has [`floors`](Self::floors).
    /// More than one start takes [`any_start`](Self::any_start).
    pub fn end(mut self, end: End, floor: Option<usize>, point: Point) -> Self {
        self.ends.add(end, floor.map_or(Location::Point(point), |it| Location::OnFloor(it, point)));
        self
    }

    /// Adds an end at X and Y in [`metres`](Self::metres), in place of any marks.
    pub fn end_at(mut self, end: End, position: [f64; 2]) -> Self {
        self.ends.add(end, Location::Metres(position));
        self
    }

    /// Adds the open ones of the 1, 2 or 4 middle cells as goals, in place of any marks.
    pub fn central_goal(mut self) -> Self {
        self.ends.goals.push(Location::Centre);
        self
    }

    /// Adds every open cell of the border but the start as a goal, in place of any marks. In a line
    /// maze, those are the rooms with a gap in the outer wall.
    pub fn edge_goal(self) -> Self {
        self.set(Setting::EdgeGoal)
    }

    /// Makes a wall of each cell whose centre is at most `radius` from a wall's. It counts cells,
    /// unless the notation is [`metres`](Self::metres).
    pub fn clearance(self, radius: f64) -> Self {
        Self { clearance: Some(radius), ..self }
    }

    /// Sets how messages write points. If it counts rows from the bottom, or counts pixels, so do
    /// the points given to [`start`](Self::start) and [`goal`](Self::goal).
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Sets the notation to [`Notation::metres`].
    pub fn metres(self) -> Self {
        self.notation(Notation::metres())
    }

    /// Uses at most so many threads, in place of one for each core.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Threads(Some(threads)), ..self }
    }

    /// Options for a table in which any number is a cell, such as one of queries or of points.
    pub(crate) fn of_numbers() -> Self {
        Self::new().weights().open("0")
    }

    pub(crate) fn keeps_margins(&self) -> bool {
        self.margins == Some(Margins::Keep)
    }

    pub(crate) fn counts_pixels(&self) -> bool {
        self.notation.pixels.is_some()
    }

    /// What the options say that a symbol means. A weight or a rule makes it open.
    pub(crate) fn meaning_of(&self, symbol: &Symbol) -> Option<Meaning> {
        let named = self.symbols.named.iter().find(|(named, _)| named == symbol);
        let is_open = || self.symbols.weight_of(symbol).is_some() || self.rules.may_be_sign(symbol);
        named.map(|&(_, meaning)| meaning).or_else(|| is_open().then_some(Meaning::Open))
    }

    /// Whether a symbol's cells are kept, for a rule to say what they are.
    pub(crate) fn is_sign(&self, symbol: &Symbol) -> bool {
        self.rules.stairs.contains(symbol)
            || self.rules.may_be_sign(symbol) && self.named_symbols().all(|named| named != symbol)
    }

    /// Every symbol that an option names.
    pub(crate) fn named_symbols(&self) -> impl Iterator<Item = &Symbol> {
        let weighted = self.symbols.weighted.iter().map(|it| &it.0);
        self.symbols.named.iter().map(|it| &it.0).chain(weighted).chain(&self.rules.stairs)
    }

    /// The same options, with each number that they name as `round` would store it.
    pub(crate) fn rounded(&self, round: impl Fn(f64) -> f64) -> Cow<'_, Self> {
        if self.symbols.named.is_empty() && self.symbols.weighted.is_empty() {
            return Cow::Borrowed(self);
        }
        let mut options = self.clone();
        let SymbolOptions { named, weighted, .. } = &mut options.symbols;
        let symbols = named.iter_mut().map(|it| &mut it.0);
        for symbol in symbols.chain(weighted.iter_mut().map(|it| &mut it.0)) {
            if let Some(number) = symbol.number() {
                *symbol = Symbol::of_number(round(number));
            }
        }
        Cow::Owned(options)
    }
}

/// Spells any range of things that are counted from 1 as an inclusive one.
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
