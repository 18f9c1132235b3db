//! What stands around a maze in its text: numbers, a legend, and words that point at its ends.

use std::ops::Range;

use super::evidence::{NUMBERED_ENDS, STATED};
use crate::maze::End;
use crate::parse::table::{Line, has_word};
use crate::parse::{Clues, ReadOptions, end_named, offset_of, words};

const LINES_AROUND: usize = 20;

#[derive(Clone, Default)]
pub struct Surroundings {
    /// The whole numbers on the other lines, in order, but for those among words.
    pub numbers: Vec<usize>,
    pub remarks: Clues,
    pub pointers: Vec<Pointer>,
    /// Whether any word names an end, so that the parser may find numbers for it.
    names_an_end: bool,
}

/// The name of an end, beside the maze or just above or below it.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub end: End,
    /// How far down and across it stands, from 0 to 1.
    pub at: [f32; 2],
}

/// The longest part of a line between words and arrows, if it has any of those.
pub fn core_of<'a>(line: &Line<'a>, options: &ReadOptions) -> Option<Line<'a>> {
    let is_arrow = |word: &str| {
        matches!(word.trim_matches(['-', '=']), "<" | ">" | "←" | "→") && word.len() > 1
    };
    let is_aside = |word: &&str| {
        let is_lettered = || 2 * word.matches(char::is_alphabetic).count() > word.chars().count();
        is_arrow(word) || has_word(word, options) && is_lettered()
    };
    line.text.contains(|c| c > ';').then_some(())?;
    let (mut from, mut parts) = (0, Vec::new());
    for aside in line.text.split_whitespace().filter(is_aside) {
        parts.push(&line.text[from..offset_of(aside, line.text)]);
        from = offset_of(aside, line.text) + aside.len();
    }
    let last = Some(&line.text[from..]).filter(|_| from > 0)?;
    let core = parts.into_iter().chain([last]).map(str::trim).max_by_key(|part| part.len())?;
    Some(Line { text: core, ..line.starting_at(core) })
}

impl Surroundings {
    /// Where the parser is to find the maze, only a legend is of use.
    pub fn of_whole(lines: &[Line]) -> Self {
        let (top, rest) = lines.split_at(lines.len().min(LINES_AROUND));
        let found = Self::of_lines(top.iter().chain(rest.iter().rev().take(LINES_AROUND)));
        let remarks = Clues { keys: found.remarks.keys, ..Clues::default() };
        Self { remarks, numbers: Vec::new(), ..found }
    }

    fn of_lines<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> Self {
        let mut found = Self::default();
        for line in lines {
            found.numbers.extend(bare_numbers(line));
            found.remarks.hear(line.text, line.place);
            let mut names = line.text.split(|c: char| !c.is_alphabetic()).filter(|it| it.len() > 1);
            found.names_an_end |= names.any(|word| end_named(word).is_some());
        }
        found
    }

    /// The most evidence that any ends can get from it.
    pub fn most_for_ends(&self) -> f32 {
        if self.names_an_end || !self.pointers.is_empty() {
            STATED.max(NUMBERED_ENDS)
        } else if self.numbers.is_empty() {
            0.0
        } else {
            NUMBERED_ENDS
        }
    }

    /// `cores` are the parts of `lines` that may be rows, and those in `run` are.
    pub fn of(lines: &[Line], cores: &[Line], run: &Range<usize>) -> Self {
        let above = &lines[run.start.saturating_sub(LINES_AROUND)..run.start];
        let around = above.iter().chain(lines[run.end..].iter().take(LINES_AROUND));
        Self { pointers: pointers(lines, cores, run), ..Self::of_lines(around) }
    }
}

fn bare_numbers(line: &Line) -> Vec<usize> {
    const MOST: usize = 8;
    let words = words(line.text).flat_map(|word| word.split(['x', 'X'])).take(MOST + 1);
    let numbers: Option<Vec<usize>> = words.map(|word| word.parse().ok()).collect();
    numbers.filter(|numbers| numbers.len() <= MOST).unwrap_or_default()
}

fn pointers(lines: &[Line], cores: &[Line], run: &Range<usize>) -> Vec<Pointer> {
    /// An arrow may stand between a word and the maze.
    const REACH: usize = 3;
    let span = |core: &Line| (core.place_of(core.text.trim_start()).column, core.end().column);
    let spans = cores[run.clone()].iter().filter(|core| !core.is_blank()).map(span);
    let (left, right) = spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    let along = |at: usize, first: usize, end: usize| {
        ((at as f32 - first as f32) / (end - first).max(2).saturating_sub(1) as f32).clamp(0.0, 1.0)
    };
    let pointer = |at: usize| {
        let line = &lines[at];
        let has_aside = !run.contains(&at) || cores[at].text.len() < line.text.len();
        let names = || {
            words(line.text).filter(|word| word.len() > 1 && word.starts_with(char::is_alphabetic))
        };
        // In a sentence, or before numbers, it points at nothing.
        let is_alone = has_aside
            && names().nth(1).is_none()
            && (run.contains(&at)
                || words(line.text).all(|it| it.len() > 1 && end_named(it).is_some() || it == "v"));
        let name = names().next().filter(|_| is_alone)?;
        let column = line.place_of(name).column + name.len() / 2;
        Some(Pointer {
            end: end_named(name)?,
            at: [along(at, run.start, run.end), along(column, left, right)],
        })
    };
    (run.start.saturating_sub(REACH)..lines.len().min(run.end + REACH))
        .filter_map(pointer)
        .take(2)
        .collect()
}
