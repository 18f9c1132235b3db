//! What each symbol means.

use super::advice;
use super::census::{Census, Tally};
use crate::parse::error::{Diagnostic, Result};
use crate::parse::options::ReadOptions;
use crate::parse::symbol::Meaning::{self, Goal, Open, Start, Wall};
use crate::parse::symbol::{Symbol, list};

/// The usual marks, each with the mark that it needs beside it.
const MARKS: [(char, Meaning, Option<char>); 7] = [
    ('S', Start, None),
    ('G', Goal, None),
    ('F', Goal, None),
    ('E', Goal, Some('S')),
    ('T', Goal, Some('S')),
    ('A', Start, Some('B')),
    ('B', Goal, Some('A')),
];

pub struct Legend {
    /// The first entry for a symbol counts.
    entries: Vec<(Symbol, Meaning)>,
    by_byte: [Option<Meaning>; 128],
    /// Marks that were not in the census, each with the mark that must turn up too.
    pub provisional: Vec<(char, char)>,
    pub is_digits: bool,
    pub note: Option<Diagnostic>,
}

impl Legend {
    /// Only what the flags say, and the marks.
    pub fn of_marks(census: &Census, options: &ReadOptions) -> Result<Self> {
        let mut legend = Self {
            entries: Vec::new(),
            by_byte: [None; 128],
            provisional: Vec::new(),
            is_digits: false,
            note: None,
        };
        for (symbol, meaning) in &options.symbols {
            if legend.meaning(symbol).is_some_and(|earlier| earlier != *meaning) {
                return Err(Diagnostic::new(format!("{symbol} is given two meanings")));
            }
            legend.add(symbol.clone(), *meaning);
        }
        let is_present = |letter: char| {
            let is_letter =
                |s: &Symbol| matches!(s, Symbol::Char(c) if c.eq_ignore_ascii_case(&letter));
            census.has(|s| is_letter(s) && options.meaning_of(s).is_none_or(Meaning::is_mark))
        };
        for (letter, meaning, partner) in MARKS.into_iter().filter(|mark| !options.names(mark.1)) {
            if let Some(partner) = partner.filter(|&partner| !is_present(partner)) {
                if is_present(letter) {
                    continue;
                }
                legend.provisional.push((letter, partner));
            }
            legend.add(Symbol::Char(letter), meaning);
            legend.add(Symbol::Char(letter.to_ascii_lowercase()), meaning);
        }
        let is_terrain = |s: &Symbol| *s != Symbol::SPACE && !legend.is_letter_mark(s);
        let is_drawn_with_zeros =
            census.has(Symbol::is_usually_wall) && !census.has(|s| s.is_one_of("1"));
        legend.is_digits =
            2 * census.count(Symbol::is_number) > census.count(is_terrain) && !is_drawn_with_zeros;
        if legend.is_digits && !options.names(Goal) {
            legend.add(Symbol::Char('2'), Goal);
        }
        Ok(legend)
    }

    /// Gives a meaning to every other symbol in the census, or says why not.
    pub fn complete(mut self, census: &Census, options: &ReadOptions) -> Result<Self> {
        let rest = self.unknown(census);
        match (options.names(Wall), options.names(Open)) {
            (true, true) => {}
            (true, false) => self.merge(&rest, Open, census)?,
            (false, true) => self.merge(&rest, Wall, census)?,
            (false, false) if self.is_digits => {
                self.add(Symbol::Char('1'), Wall);
                self.add(Symbol::Char('0'), Open);
                self.add(Symbol::SPACE, Open);
            }
            (false, false) => self.add_usual_terrain(&rest),
        }
        if self.unknown(census).is_empty() {
            Ok(self)
        } else {
            Err(advice::unknown_symbols(&self, census))
        }
    }

    /// A lone symbol is the wall, unless it is one that is usually open.
    fn add_usual_terrain(&mut self, rest: &[&Tally]) {
        let commonest = |wanted: fn(&Symbol) -> bool| {
            let usual = rest.iter().filter(|tally| wanted(&tally.symbol));
            usual.max_by_key(|tally| tally.count).map(|tally| &tally.symbol)
        };
        let open = commonest(Symbol::is_usually_open);
        let mut drawn =
            rest.iter().map(|tally| &tally.symbol).filter(|&symbol| *symbol != Symbol::SPACE);
        let wall = match (drawn.next(), drawn.next()) {
            (lone @ Some(Symbol::Char(_)), None) if lone != open => lone,
            _ => commonest(Symbol::is_usually_wall),
        };
        self.add(wall.cloned().unwrap_or(Symbol::Char('#')), Wall);
        if let Some(open) = open {
            self.add(open.clone(), Open);
        }
    }

    fn merge(&mut self, rest: &[&Tally], meaning: Meaning, census: &Census) -> Result<()> {
        if rest.iter().filter(|tally| tally.symbol.is_number()).count() > 1 {
            return Err(advice::unknown_symbols(self, census));
        }
        if rest.len() > 1 {
            let symbols = list(rest.iter().map(|tally| &tally.symbol));
            let meaning = if meaning == Wall { "wall" } else { "open" };
            self.note = Some(Diagnostic::new(format!("read {symbols} all as {meaning}")));
        }
        for tally in rest {
            self.add(tally.symbol.clone(), meaning);
        }
        Ok(())
    }

    /// Has no effect on a symbol that already has a meaning.
    pub fn add(&mut self, symbol: Symbol, meaning: Meaning) {
        if self.meaning(&symbol).is_none() {
            if let Some(byte) = symbol.as_byte() {
                self.by_byte[usize::from(byte)] = Some(meaning);
            }
            self.entries.push((symbol, meaning));
        }
    }

    #[inline]
    pub fn meaning(&self, symbol: &Symbol) -> Option<Meaning> {
        match symbol.as_byte() {
            Some(byte) => self.by_byte[usize::from(byte)],
            None => self.entries.iter().find(|entry| entry.0 == *symbol).map(|entry| entry.1),
        }
    }

    pub fn is_letter_mark(&self, symbol: &Symbol) -> bool {
        !symbol.is_number() && self.meaning(symbol).is_some_and(Meaning::is_mark)
    }

    pub fn is_terrain(&self, c: char) -> bool {
        self.meaning(&Symbol::Char(c)).is_some_and(|meaning| !meaning.is_mark())
    }

    /// A short row of a drawing has lost its trailing spaces, so it is padded with those.
    pub fn pads_with_open(&self) -> bool {
        self.meaning(&Symbol::SPACE) != Some(Wall)
    }

    pub fn unknown<'c>(&self, census: &'c Census) -> Vec<&'c Tally> {
        census.tallies.iter().filter(|tally| self.meaning(&tally.symbol).is_none()).collect()
    }

    /// The wall byte and the open byte, if there is just one of each. Later rows can then be
    /// read without a census of their own.
    pub fn pair(&self) -> Option<(u8, u8)> {
        let only = |wanted: Meaning| {
            let mut symbols =
                self.entries.iter().filter(|(s, m)| *m == wanted && *s != Symbol::SPACE);
            symbols.next().filter(|_| symbols.next().is_none())?.0.as_byte()
        };
        only(Wall).zip(only(Open))
    }
}
