//! Which lines are rows of the grid.

use rustc_hash::FxHashMap;

use super::size::could_be_size;
use super::{Line, has_word, is_fence, is_quote, is_separator, numbers};
use crate::read::{ReadOptions, Symbol};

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
    Numbers(Vec<usize>),
}

/// Tells the lines of one file apart.
#[derive(Clone)]
pub struct Roles<'a> {
    pub options: &'a ReadOptions,
    /// A row of the commonest shape.
    typical: String,
    /// Which of `=` and `-` the grid uses, so that a line of them is a row and not a rule.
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
                let is_drawn = uses(&|c| c == rule) || rule == '-' && !shows_open;
                roles.is_named(rule) || is_drawn && !options.symbols.are_weights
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

    /// As `is_row`, but a line as long as its neighbour gets the benefit of the doubt: symbols side
    /// by side can spell a word or a number.
    pub fn may_be_row(&self, lines: &[Line], at: usize) -> bool {
        /// A shorter number is likelier a size.
        const LEAST_DIGITS: usize = 4;
        let text = lines[at].content();
        let mut beside = [at + 1, at.wrapping_sub(1)].into_iter().filter_map(|it| lines.get(it));
        let has_twin = beside.any(|other| other.content().len() == text.len());
        let is_packed = || !text.contains(is_separator);
        let has_few_letters = || 2 * text.matches(char::is_alphabetic).count() < text.len();
        match self.of(&lines[at]) {
            Role::Row => true,
            Role::Prose => has_twin && (has_few_letters() || is_packed()),
            Role::Numbers(_) => has_twin && text.len() >= LEAST_DIGITS && is_packed(),
            _ => false,
        }
    }

    /// Whether it is a title, a fence or a rule.
    pub fn is_text(&self, line: &Line) -> bool {
        matches!(self.plain_role(line), Some(Role::Prose | Role::Ornament))
    }

    /// The lines from the first row to the last, with whatever lies between.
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
        PLAIN_RULES.iter().find_map(|rule| rule(self, line)).filter(|role| *role != Role::Row)
    }

    pub fn of(&self, line: &Line) -> Role {
        let mut rules = PLAIN_RULES.iter().chain(&COMPARING_RULES);
        rules.find_map(|rule| rule(self, line)).unwrap_or(Role::Row)
    }

    /// Whether a line has as many cells as the rows, whatever they are.
    fn is_shaped_like_a_row(&self, line: &Line) -> bool {
        shape(line.content()) == shape(&self.typical)
    }

    /// Where the space is open, a row such as `1 1` may look like a size.
    fn is_drawn_in_one_digit(&self, text: &str) -> bool {
        ["0", "1"].into_iter().any(|digit| {
            let is_drawn = |text: &str| {
                let mut digits = text.matches(|c: char| c.is_ascii_digit());
                text.contains(digit) && digits.all(|found| found == digit)
            };
            is_drawn(text)
                && is_drawn(&self.typical)
                && text.len().abs_diff(self.typical.len()) <= 1
        })
    }

    fn is_clearly_a_size(&self, text: &str, numbers: &[usize]) -> bool {
        let is_cell =
            |c: char| is_separator(c) || is_quote(c) || "012".contains(c) || self.is_named(c);
        let among_digits = self.typical.contains(|c: char| c.is_ascii_digit())
            || self.typical.chars().all(|c| is_separator(c) || "SGsg".contains(c));
        // Any numbers may be a row of weights.
        let may_be_cells =
            self.options.symbols.are_weights || among_digits && text.chars().all(is_cell);
        could_be_size(numbers) && !may_be_cells
    }
}

type RoleRule = fn(&Roles, &Line) -> Option<Role>;

/// The first rule that applies decides, and a line to which none does is a row.
const PLAIN_RULES: [RoleRule; 4] =
    [nothing_is_blank, a_pinned_line_is_a_row, fences_and_rules_are_ornaments, words_are_prose];
/// These come next, and need to know what a row looks like.
const COMPARING_RULES: [RoleRule; 3] = [
    a_few_numbers_stand_apart,
    a_title_may_hold_the_letters_of_marks,
    beside_pinned_rows_a_line_is_stray,
];

fn nothing_is_blank(_: &Roles, line: &Line) -> Option<Role> {
    line.is_blank().then_some(Role::Blank)
}

fn a_pinned_line_is_a_row(_: &Roles, line: &Line) -> Option<Role> {
    (line.pinned || line.delimiter.is_some()).then_some(Role::Row)
}

fn fences_and_rules_are_ornaments(roles: &Roles, line: &Line) -> Option<Role> {
    let text = line.content().trim_start();
    let is_fence = is_fence(text) || text == "~~~" && !roles.is_named('~');
    // Excel takes its delimiter from such a line.
    let is_directive = text.trim_matches(is_quote).trim_end_matches(is_separator) == "sep=";
    let is_rule = |c| !roles.rule_symbols.contains(c) && text.trim_matches(c).is_empty();
    (is_fence || is_directive || is_rule('=') || is_rule('-')).then_some(Role::Ornament)
}

fn words_are_prose(roles: &Roles, line: &Line) -> Option<Role> {
    // One bad cell doesn't make a row of numbers a title.
    let words = || line.content().split(is_separator).filter(|word| !word.is_empty());
    let is_mostly_numbers =
        || 2 * words().filter(|word| Symbol::of(word).is_number()).count() > words().count();
    let is_prose = has_word(line.content(), roles.options)
        && !(roles.options.symbols.are_weights && is_mostly_numbers());
    is_prose.then_some(Role::Prose)
}

fn a_few_numbers_stand_apart(roles: &Roles, line: &Line) -> Option<Role> {
    let text = line.content();
    let numbers = numbers(text)?;
    let fits_as_row = !roles.options.symbols.are_weights && roles.is_drawn_in_one_digit(text)
        || roles.is_shaped_like_a_row(line) && !roles.is_clearly_a_size(text, &numbers);
    (roles.are_rows_pinned || !fits_as_row).then_some(Role::Numbers(numbers))
}

fn a_title_may_hold_the_letters_of_marks(roles: &Roles, line: &Line) -> Option<Role> {
    let text = Some(line.content())
        .filter(|_| !roles.options.symbols.named.is_empty() || roles.options.rules.is_any())?;
    let is_title = || {
        // A rule may give every letter a meaning, so there a title is told by its lack of walls.
        let has_walls = text.contains('#');
        let may_be_text = |c: char| !has_walls && roles.options.is_sign(&Symbol::Char(c));
        let unnamed = text
            .chars()
            .filter(|&c| c.is_alphabetic() && (!roles.is_named(c) || may_be_text(c)))
            .count();
        2 * unnamed > text.matches(|c| !is_separator(c)).count()
    };
    (has_word(text, &ReadOptions::new()) && is_title() && !roles.is_shaped_like_a_row(line))
        .then_some(Role::Prose)
}

fn beside_pinned_rows_a_line_is_stray(roles: &Roles, _: &Line) -> Option<Role> {
    roles.are_rows_pinned.then_some(Role::Stray)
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
