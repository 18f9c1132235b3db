//! Tells words from rows of letters.

use crate::parse::{ReadOptions, Symbol};

pub fn is_fence(text: &str) -> bool {
    text.trim_start().starts_with("```")
}

/// Whether a run of letters is varied enough that no row would hold it.
pub fn has_word(text: &str, options: &ReadOptions) -> bool {
    let is_named = |symbol| options.meaning_of(&symbol).is_some();
    let is_word = |run: &str| {
        let mut letters = Vec::new();
        run.chars().filter(|&c| !"XxWO".contains(c) && !is_named(Symbol::Char(c))).any(|c| {
            if !letters.contains(&c) {
                letters.push(c);
            }
            letters.len() >= 3 || letters.iter().filter(|c| !c.is_ascii()).count() >= 2
        })
    };
    // Rows are long and seldom hold a letter, and this test is many times faster.
    let may_have_letters = text.bytes().max() >= Some(b'A');
    let mut runs = text.split(|c: char| !c.is_alphabetic());
    let is_cell = |symbol: Symbol| symbol.is_value() || is_named(symbol);
    may_have_letters && runs.any(|run| run.len() > 1 && is_word(run) && !is_cell(Symbol::of(run)))
}
