//! The options that turn on a rule which lies in the maze itself.

use std::ops::RangeInclusive;

use crate::base::Point;
use crate::maze::{Direction, End};
use crate::parse::{Diagnostic, Meaning, OptionName, ReadOptions, Result, Symbol};

/// Each is followed by the arrow for the same direction of [`Direction::STRAIGHT`].
const ARROWS: [&str; 4] = ["^↑", ">→", "v↓", "<←"];

#[derive(Clone, Debug, Default)]
pub struct RuleOptions {
    pub has_keys: bool,
    pub needs_all_keys: bool,
    pub has_portals: bool,
    pub has_arrows: bool,
    pub climb: Option<RangeInclusive<f64>>,
    pub has_floors: bool,
    pub stairs: Vec<Symbol>,
    pub takes_any_start: bool,
    /// The given ends that have a floor, and the starts besides the first.
    pub ends: Vec<(End, Option<usize>, Point)>,
}

impl RuleOptions {
    pub fn is_any(&self) -> bool {
        self.reads_symbols() || self.has_floors || self.takes_any_start
    }

    pub fn reads_symbols(&self) -> bool {
        self.has_things() || self.climb.is_some() || !self.stairs.is_empty()
    }

    fn has_things(&self) -> bool {
        self.has_keys || self.has_portals || self.has_arrows
    }

    pub fn arrow(&self, symbol: &Symbol) -> Option<Direction> {
        let at = ARROWS.iter().position(|arrows| self.has_arrows && symbol.is_one_of(arrows))?;
        Some(Direction::STRAIGHT[at])
    }

    /// Whether a symbol that no option names is kept open until all of the grid is known.
    pub fn may_be_sign(&self, symbol: &Symbol) -> bool {
        self.is_any()
            && (self.stairs.contains(symbol)
                || self.arrow(symbol).is_some()
                || match symbol.as_byte() {
                    Some(b'@') => self.has_keys,
                    Some(b'3'..=b'9') => self.has_portals,
                    Some(b'a'..=b'z') if self.climb.is_some() => true,
                    Some(letter) if letter.is_ascii_alphabetic() && self.climb.is_none() => {
                        // A mark's partner may be on another floor.
                        self.has_keys
                            || self.has_portals
                            || self.has_floors && symbol.is_usually_mark()
                    }
                    _ => false,
                })
    }

    /// Every symbol that [`may_be_sign`](Self::may_be_sign) may hold for.
    pub fn candidates(&self) -> impl Iterator<Item = Symbol> {
        let chars = self.is_any().then(|| ('0'..='z').chain("↑→↓←".chars()));
        chars.into_iter().flatten().map(Symbol::Char).chain(self.stairs.iter().cloned())
    }
}

/// Each of these makes a [`Solver`](crate::Solver) find a best walk under that rule. Take the
/// maze from [`Reading::puzzle`](crate::Reading::puzzle).
///
/// ```
/// use mazer::{ReadOptions, SearchOptions, Solver};
///
/// let vault = mazer::read("a.S.AG".as_bytes(), &ReadOptions::new().keys())?;
/// let solution = Solver::new(SearchOptions::new()).solve(vault.puzzle()?)?;
/// assert_eq!(solution.path().map(|walk| walk.steps()), Some(7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl ReadOptions {
    /// Says that a small letter is a key, its capital a door, and `@` a start.
    pub fn keys(mut self) -> Self {
        self.rules.has_keys = true;
        self
    }

    /// As [`keys`](Self::keys), and a walk must take them all. It needs no goal.
    pub fn all_keys(mut self) -> Self {
        self.rules.needs_all_keys = true;
        self.keys()
    }

    /// Says that a digit or letter that occurs twice, and means nothing else, joins its two cells.
    pub fn portals(mut self) -> Self {
        self.rules.has_portals = true;
        self
    }

    /// Says that a cell `^ > v <` or `↑ → ↓ ←` can be left only that way.
    pub fn arrows(mut self) -> Self {
        self.rules.has_arrows = true;
        self
    }

    /// Says that numbers or small letters are heights, and what a step may add to the height.
    pub fn climb(mut self, change: RangeInclusive<f64>) -> Self {
        self.rules.climb = Some(change);
        self
    }

    /// Says that the blocks of a text, or the first axis of an array, are [floors](crate::Floors).
    pub fn floors(mut self) -> Self {
        self.rules.has_floors = true;
        self
    }

    /// Adds a symbol for stairs. Floors then change only between two such cells.
    pub fn stairs(mut self, symbol: &str) -> Self {
        self.rules.stairs.push(Symbol::of(symbol));
        self
    }

    /// Allows several starts, of which the best is taken.
    pub fn any_start(mut self) -> Self {
        self.rules.takes_any_start = true;
        self
    }

    /// Adds an end, in place of any marks, on a floor if the maze has [`floors`](Self::floors).
    /// More than one start takes [`any_start`](Self::any_start).
    pub fn end(mut self, end: End, floor: Option<usize>, point: Point) -> Self {
        match (end, floor, self.ends.start) {
            (End::Goal, None, _) => return self.goal(point),
            (End::Start, None, None) => return self.start(point),
            _ => self.rules.ends.push((end, floor, point)),
        }
        self
    }

    /// Fails if the rules can't be combined with each other, or with the other options.
    pub(crate) fn check_rules(&self) -> Result<()> {
        let rules = &self.rules;
        let ends =
            rules.ends.iter().map(|it| it.0).chain(self.ends_in_metres.iter().map(|it| it.0));
        let starts = ends.filter(|&end| end == End::Start).count();
        let has_floor = |wanted: bool| rules.ends.iter().any(|it| it.1.is_some() == wanted);
        let is_named = |symbol: &Symbol| {
            self.symbols.iter().any(|it| it.0 == *symbol && it.1 != Meaning::Open)
        };
        let twofold = rules.stairs.iter().find(|it| is_named(it) || rules.arrow(it).is_some());
        let why = if let Some(symbol) = twofold {
            &format!("{symbol} is given two meanings")
        } else if starts + usize::from(self.ends.start.is_some()) > 1 && !rules.takes_any_start {
            let error = Diagnostic::bad_options("more than one start is given");
            return Err(
                error.remedy("to take the best, solve with", [OptionName::AnyStart.alone()])
            );
        } else if !rules.has_floors && (has_floor(true) || !rules.stairs.is_empty()) {
            let error = Diagnostic::bad_options("stairs, and points of three numbers, take floors");
            return Err(error.remedy("solve with", [OptionName::Floors.alone()]));
        } else if rules.has_floors
            && (has_floor(false)
                || self.ends.missing().count() < 2
                || self.notation.metres.is_some())
        {
            "on floors, a point is FLOOR,ROW,COL"
        } else if rules.has_floors
            && (self.has_cases
                || self.has_central_goal
                || self.has_edge_goal
                || self.clearance.is_some())
        {
            "floors take no cases, no clearance, and no goal at the centre or the edge"
        } else if rules.climb.is_some()
            && (rules.has_things() || self.is_weighted() || !rules.stairs.is_empty())
        {
            "cells that are heights can't be weights, keys, portals, arrows or stairs"
        } else if rules.climb.as_ref().is_some_and(RangeInclusive::is_empty) {
            "the least change of height must come first"
        } else if self.has_weights && rules.has_things() {
            "cells that are weights can't be keys, portals or arrows"
        } else {
            return Ok(());
        };
        Err(Diagnostic::bad_options(why))
    }
}
