//! The options that turn on a rule which lies in the maze itself.

use std::ops::RangeInclusive;

use crate::maze::Direction;
use crate::read::symbols::Symbol;

/// The two spellings of an arrow, for each direction of [`Direction::STRAIGHT`].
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
}

impl RuleOptions {
    pub fn is_any(&self) -> bool {
        self.reads_symbols() || self.has_floors || self.takes_any_start
    }

    pub fn reads_symbols(&self) -> bool {
        self.has_things() || self.climb.is_some() || !self.stairs.is_empty()
    }

    /// Whether some cells hold keys, doors, portals or arrows.
    pub fn has_things(&self) -> bool {
        self.has_keys || self.has_portals || self.has_arrows
    }

    pub fn arrow(&self, symbol: &Symbol) -> Option<Direction> {
        let at = ARROWS.iter().position(|arrows| self.has_arrows && symbol.is_one_of(arrows))?;
        Some(Direction::STRAIGHT[at])
    }

    /// Whether a rule might give this symbol a meaning. Its cells are then kept open until all of
    /// the grid is known, since a capital is a door only if its key turns up.
    pub fn may_be_sign(&self, symbol: &Symbol) -> bool {
        if !self.is_any() {
            return false;
        } else if self.stairs.contains(symbol) || self.arrow(symbol).is_some() {
            return true;
        }
        // `E` is a goal only beside an `S`, which may be on another floor.
        let may_be_mark = self.has_floors && symbol.is_usually_mark();
        match symbol.as_byte() {
            Some(b'@') => self.has_keys,
            Some(b'3'..=b'9') => self.has_portals,
            Some(letter) if self.climb.is_some() => letter.is_ascii_lowercase() || may_be_mark,
            Some(letter) if letter.is_ascii_alphabetic() => {
                self.has_keys || self.has_portals || may_be_mark
            }
            _ => false,
        }
    }

    /// Every symbol that [`may_be_sign`](Self::may_be_sign) may hold for.
    pub fn candidates(&self) -> impl Iterator<Item = Symbol> {
        let chars = self.is_any().then(|| ('0'..='z').chain("↑→↓←".chars()));
        chars.into_iter().flatten().map(Symbol::Char).chain(self.stairs.iter().cloned())
    }
}
