//! Refusals of unknown symbols, each with flags to paste. A guess made here is only ever shown.

use std::cmp::Reverse;
use std::iter;

use super::census::{Census, Tally};
use super::legend::Legend;
use crate::parse::error::Diagnostic;
use crate::parse::place::Place;
use crate::parse::symbol::{Symbol, list};

/// For a symbol that turns up after the census.
pub fn late_symbol(symbol: &Symbol, place: Place) -> Diagnostic {
    let value = symbol.for_shell();
    Diagnostic::at(place, format!("unknown symbol {symbol}")).hint(format!(
        "if it is no typo, use --start-mark {value} or --goal-mark {value}, or name every symbol \
         with --wall and --open"
    ))
}

/// For the symbols in `census` that `legend` lacks; there must be one.
pub fn unknown_symbols(legend: &Legend, census: &Census) -> Diagnostic {
    const MOST_IN_A_MAZE: usize = 6;
    let unknown = legend.unknown(census);
    let culprit =
        unknown.iter().find(|tally| !tally.symbol.is_one_of("01 ")).unwrap_or(&unknown[0]);
    let names = list(unknown.iter().map(|tally| &tally.symbol));
    let refusal = |message: String| Diagnostic::at(culprit.first, message);
    if unknown.len() > MOST_IN_A_MAZE {
        return refusal(format!("this is not a grid of cells: it holds {names}"))
            .hint("a grid has one symbol for each cell, such as 1 for wall and 0 for open");
    }
    let flags = example_flags(legend, census);
    if legend.is_digits && culprit.symbol.is_number() {
        refusal(format!("files disagree on what {} means", culprit.symbol))
            .hint(format!("say what is what, for example {flags} (and --wall 0 if 0 is wall)"))
    } else if unknown.len() == 1 {
        refusal(format!("unknown symbol {names}"))
            .hint(format!("if it is no typo, say what is what, for example {flags}"))
    } else {
        refusal(format!("can't tell what {names} mean"))
            .hint(format!("say what is what, for example {flags}"))
    }
}

/// A plausible reading: the two commonest symbols are wall and open, and the rest are marks.
fn example_flags(legend: &Legend, census: &Census) -> String {
    let is_digit = |tally: &Tally, digits| legend.is_digits && tally.symbol.is_one_of(digits);
    let mut terrain: Vec<&Tally> = census.tallies.iter().collect();
    terrain.retain(|tally| !legend.is_letter_mark(&tally.symbol));
    terrain.sort_by_key(|tally| (!is_digit(tally, "01"), Reverse(tally.count)));
    let common = terrain.iter().take(2).filter(|tally| tally.count > 1 || is_digit(tally, "01"));
    let mut marks = terrain.split_off(common.count());
    if terrain.iter().all(|tally| is_digit(tally, "01")) {
        terrain.clear();
    }
    // A maze most often begins with its outer wall, and has a single start.
    terrain.sort_by_key(|tally| (tally.symbol.is_usually_open(), tally.first));
    let has_three = marks.iter().any(|tally| is_digit(tally, "3"));
    marks.sort_by_key(|tally| (tally.count, is_digit(tally, "2") != has_three, tally.first));
    let start = (marks.len() > 1 && marks[0].count == 1).then_some("--start-mark");
    let mark_flags = start.into_iter().chain(iter::repeat("--goal-mark"));
    let flags = terrain.iter().zip(["--wall", "--open"]).chain(marks.iter().zip(mark_flags));
    let flags = flags.map(|(tally, flag)| format!("{flag} {}", tally.symbol.for_shell()));
    flags.collect::<Vec<_>>().join(" ")
}

/// For a drawing whose spaces look like cells, although it has two other symbols or more.
pub fn several_symbols_and_spaces(legend: &Legend, census: &Census) -> Diagnostic {
    let mut symbols = legend.unknown(census);
    symbols.sort_by_key(|tally| Reverse(tally.count));
    let (wall, others) = (&symbols[0].symbol, &symbols[1..]);
    let names = list(others.iter().map(|tally| &tally.symbol));
    let message = format!("the rows differ in length, and hold {names} besides {wall} and spaces");
    Diagnostic::at(others[0].first, message).hint(format!(
        "if spaces are open cells use --wall {}, and name any marks with --start-mark and \
         --goal-mark",
        wall.for_shell()
    ))
}
