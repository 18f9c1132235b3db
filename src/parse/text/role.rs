//! Which lines are rows of the grid.

use rustc_hash::FxHashMap;

use super::line::{Line, is_quote, is_separator};
use super::prose::has_word;
use crate::parse::options::ReadOptions;
use crate::parse::symbol::Symbol;

/// Enough lines to tell what a row looks like.
const LINES_COMPARED: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Row,
    Blank,
    /// A code fence or a rule.
    Ornament,
    Prose,
    /// It might be a row, but stands outside the array that holds the rows.
    Stray,
    /// A few whole numbers that are not shaped like a row; only a size may stay.
    Numbers(Vec<u64>),
}

/// Tells the lines of one file apart.
#[derive(Clone)]
pub struct Roles<'a> {
    options: &'a ReadOptions,
    /// A row of the commonest shape.
    typical: String,
    /// Those of `=` and `-` that the grid uses, so that a line of them is a row.
    rule_symbols: String,
    are_rows_pinned: bool,
}

impl<'a> Roles<'a> {
    /// Learns what a row looks like from `lines`.
    pub fn new(lines: &[Line], options: &'a ReadOptions) -> Self {
        let are_rows_pinned = lines.iter().any(|line| line.pinned);
        let mut roles =
            Self { options, typical: String::new(), rule_symbols: String::new(), are_rows_pinned };
        let candidates = |roles: &Self| -> Vec<&str> {
            let plain = lines.iter().filter(|line| {
                line.pinned == roles.are_rows_pinned && roles.plain_role(line).is_none()
            });
            plain.map(Line::content).take(LINES_COMPARED).collect()
        };
        let others = candidates(&roles);
        let uses = |wanted: &dyn Fn(char) -> bool| others.iter().any(|row| row.contains(wanted));
        // Where no row shows an open cell, a line of dashes is more likely a corridor than a rule.
        let shows_open = uses(&|c| c.is_ascii_digit() || Symbol::Char(c).is_usually_open());
        roles.rule_symbols = (['=', '-'].into_iter())
            .filter(|&rule| {
                roles.is_named(rule) || uses(&|c| c == rule) || rule == '-' && !shows_open
            })
            .collect();
        roles.typical = most_typical(&candidates(&roles)).into();
        roles
    }

    pub fn typical(&self) -> &str {
        &self.typical
    }

    pub fn is_row(&self, line: &Line) -> bool {
        self.of(line) == Role::Row
    }

    /// From the first row to the last, with whatever lies between.
    pub fn body<'l, 't>(&self, lines: &'l [Line<'t>]) -> &'l [Line<'t>] {
        let belongs = |line: &Line| line.pinned || self.is_row(line);
        match (lines.iter().position(belongs), lines.iter().rposition(belongs)) {
            (Some(first), Some(last)) => &lines[first..=last],
            _ => &[],
        }
    }

    fn is_named(&self, c: char) -> bool {
        self.options.meaning_of(&Symbol::Char(c)).is_some()
    }

    /// The role of a line, if that can be told without knowing the rows.
    fn plain_role(&self, line: &Line) -> Option<Role> {
        let text = line.content().trim_start();
        let is_rule = |c| !self.rule_symbols.contains(c) && text.trim_matches(c).is_empty();
        if text.is_empty() {
            Some(Role::Blank)
        } else if line.pinned {
            None
        } else if text.starts_with("```")
            || text == "~~~" && !self.is_named('~')
            || is_rule('=')
            || is_rule('-')
        {
            Some(Role::Ornament)
        } else {
            has_word(text, self.options).then_some(Role::Prose)
        }
    }

    pub fn of(&self, line: &Line) -> Role {
        let is_apart =
            |numbers: &Vec<u64>| self.are_rows_pinned || !self.fits_as_row(line.content(), numbers);
        self.plain_role(line).unwrap_or_else(|| match numbers(line.content()) {
            _ if line.pinned => Role::Row,
            Some(numbers) if is_apart(&numbers) => Role::Numbers(numbers),
            _ if self.are_rows_pinned => Role::Stray,
            _ => Role::Row,
        })
    }

    fn fits_as_row(&self, text: &str, numbers: &[u64]) -> bool {
        let typical = &self.typical;
        // Where the space is open, a row such as `1 1` may look like a size.
        let drawn_in_one_digit = ["0", "1"].into_iter().any(|digit| {
            let is_drawn = |text: &str| {
                let mut digits = text.matches(|c: char| c.is_ascii_digit());
                text.contains(digit) && digits.all(|found| found == digit)
            };
            is_drawn(text) && is_drawn(typical) && text.len().abs_diff(typical.len()) <= 1
        });
        let is_cell =
            |c: char| is_separator(c) || is_quote(c) || "012".contains(c) || self.is_named(c);
        let among_digits = typical.contains(|c: char| c.is_ascii_digit())
            || typical.chars().all(|c| is_separator(c) || "SGsg".contains(c));
        let is_clearly_size =
            could_be_size(numbers) && !(among_digits && text.chars().all(is_cell));
        drawn_in_one_digit || shape(text) == shape(typical) && !is_clearly_size
    }
}

/// The line's numbers, if it holds a few whole numbers and nothing else.
fn numbers(text: &str) -> Option<Vec<u64>> {
    const MOST: usize = 8;
    const MOST_DIGITS: usize = 10;
    let unquoted = text.trim_start_matches(|c: char| c.is_whitespace() || is_quote(c));
    if !unquoted.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let is_between = |c| is_separator(c) || is_quote(c) || "xX×".contains(c);
    let parse = |word: &str| {
        let is_plain = word.len() <= MOST_DIGITS && (word == "0" || !word.starts_with(['0', '+']));
        word.parse().ok().filter(|_| is_plain)
    };
    let words = text.split(is_between).filter(|word| !word.is_empty());
    let numbers: Vec<u64> = words.take(MOST + 1).map(parse).collect::<Option<_>>()?;
    let is_drawing = text.contains(['x', 'X']) && numbers.contains(&0);
    let has_empty_cell = text.contains(",,") || text.contains(";;");
    (numbers.len() <= MOST && !is_drawing && !has_empty_cell).then_some(numbers)
}

fn could_be_size(numbers: &[u64]) -> bool {
    numbers.len() <= 2 && !numbers.contains(&0)
}

/// What rows of one rectangle have in common: how many words, or how long the only one is.
fn shape(text: &str) -> (usize, usize) {
    match text.split(is_separator).filter(|word| !word.is_empty()).count() {
        1 => (1, text.trim().chars().count()),
        words => (words, 0),
    }
}

fn most_typical<'t>(lines: &[&'t str]) -> &'t str {
    let drawn: Vec<&str> = lines.iter().copied().filter(|line| numbers(line).is_none()).collect();
    let pool = if 2 * drawn.len() >= lines.len() { &drawn } else { lines };
    let shapes: Vec<_> = pool.iter().map(|line| shape(line)).collect();
    let mut counts = FxHashMap::<_, usize>::default();
    for &shape in &shapes {
        *counts.entry(shape).or_default() += 1;
    }
    let rank = |(line, shape): &(&&str, _)| {
        (counts[shape], !numbers(line).is_some_and(|numbers| could_be_size(&numbers)))
    };
    pool.iter().zip(shapes).max_by_key(rank).map_or("", |(line, _)| line)
}
