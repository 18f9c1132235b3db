//! The runs of lines that may be the grid, in a file that holds more than one plain grid.

use std::ops::{Range, RangeInclusive};

use crate::parse::lines::{Line, Role, Roles, is_separator};
use crate::parse::{Mention, ReadOptions, words};

pub struct Stretch {
    /// Counted from 1. It ends at `usize::MAX` if only blank lines follow.
    pub lines: RangeInclusive<usize>,
    /// How many characters it holds.
    pub size: usize,
    /// The whole numbers on the other lines, in order, but for those among words.
    pub numbers: Vec<usize>,
    /// The ends that the other lines name.
    pub mentions: Vec<Mention>,
}

/// The largest first. If `--line-range` is given, just that.
pub fn stretches(text: &str, options: &ReadOptions) -> Vec<Stretch> {
    const MOST: usize = 6;
    let lines: Vec<Line> = Line::split(text).collect();
    let mut ranges = match &options.line_range {
        Some(given) => {
            let end = lines.len().min(*given.end());
            let range = given.start().saturating_sub(1).min(end)..end;
            vec![range]
        }
        None => [runs_of_rows(&lines, options), bracketed(&lines)].concat(),
    };
    let size = |range: &Range<usize>| -> usize {
        let lines = lines.get(range.clone()).unwrap_or_default();
        lines.iter().map(|line| line.content().chars().count()).sum()
    };
    ranges.sort_by_cached_key(|range| (std::cmp::Reverse(size(range)), range.start, range.end));
    ranges.dedup();
    let stretch = |range: &Range<usize>| {
        const LINES_AROUND: usize = 20;
        let above = &lines[range.start.saturating_sub(LINES_AROUND)..range.start];
        let around = || above.iter().chain(lines[range.end..].iter().take(LINES_AROUND));
        let is_last = lines[range.end..].iter().all(|line| line.text.is_empty());
        Stretch {
            lines: range.start + 1..=if is_last { usize::MAX } else { range.end },
            size: size(range),
            numbers: around().flat_map(bare_numbers).collect(),
            mentions: around().flat_map(|line| Mention::all_in(line.text, line.place)).collect(),
        }
    };
    ranges.iter().take(MOST).map(stretch).collect()
}

fn bare_numbers(line: &Line) -> Vec<usize> {
    const MOST: usize = 8;
    let words = words(line.text).flat_map(|word| word.split(['x', 'X'])).take(MOST + 1);
    let numbers: Option<Vec<usize>> = words.map(|word| word.parse().ok()).collect();
    numbers.filter(|numbers| numbers.len() <= MOST).unwrap_or_default()
}

/// Between lines that are no rows: with the blank lines among them, split at those, and without
/// a first or last line that has little in common with the rest.
fn runs_of_rows(lines: &[Line], options: &ReadOptions) -> Vec<Range<usize>> {
    let roles = Roles::new(lines, options);
    let is_row = |at: usize| {
        let (line, letters) = (&lines[at], lines[at].text.matches(char::is_alphabetic).count());
        let is_as_long = |other: Option<&Line>| {
            other.is_some_and(|it| it.content().len() == line.content().len())
        };
        let has_twin = is_as_long(lines.get(at + 1)) || is_as_long(lines.get(at.wrapping_sub(1)));
        let is_packed = !line.content().contains(is_separator);
        match roles.of(line) {
            Role::Row => true,
            // Marks side by side can spell a word.
            Role::Prose => has_twin && (2 * letters < line.content().len() || is_packed),
            Role::Numbers(_) => has_twin && line.content().len() > 3 && is_packed,
            _ => false,
        }
    };
    let kinds: Vec<Option<bool>> =
        (0..lines.len()).map(|at| (!lines[at].is_blank()).then(|| is_row(at))).collect();
    let runs = |belongs: fn(Option<bool>) -> bool| {
        let mut end = 0;
        let chunks = kinds.chunk_by(move |&a, &b| belongs(a) == belongs(b));
        let ranges = chunks.map(move |chunk| {
            end += chunk.len();
            end - chunk.len()..end
        });
        ranges.filter(|range| {
            kinds[range.clone()].iter().filter(|&&kind| kind == Some(true)).count() > 1
        })
    };
    let mut ranges: Vec<_> = runs(|kind| kind == Some(true)).collect();
    for range in ranges.clone() {
        let (first, last) = (range.start, range.end - 1);
        let start = first + usize::from(is_foreign(&lines[first], &lines[first + 1..range.end]));
        let end = range.end - usize::from(is_foreign(&lines[last], &lines[first..last]));
        ranges.extend(Some(start..end).filter(|range| range.len() > 1));
    }
    // A line of spaces may be a row of open cells, but an empty one at an end is not.
    let without_empty_ends = |range: Range<usize>| {
        let is_used = |&at: &usize| !lines[at].text.is_empty();
        Some(range.clone().find(is_used)?..range.rev().find(is_used)? + 1)
    };
    ranges.extend(runs(|kind| kind != Some(false)).filter_map(without_empty_ends));
    ranges
}

/// Whether most of its characters stand nowhere in the lines nearest to it.
fn is_foreign(line: &Line, others: &[Line]) -> bool {
    let chars = || line.text.chars().filter(|&c| !is_separator(c)).take(100);
    let is_new = |&c: &char| !others.iter().take(20).any(|other| other.text.contains(c));
    2 * chars().filter(is_new).count() > chars().count()
}

/// The statements of pasted code that hold several pairs of brackets, or run over several lines.
fn bracketed(lines: &[Line]) -> Vec<Range<usize>> {
    let (mut ranges, mut first, mut opened, mut closed) = (Vec::new(), 0, 0, 0);
    for (at, line) in lines.iter().enumerate() {
        opened += line.text.matches(['[', '{']).count();
        closed += line.text.matches([']', '}']).count();
        if closed >= opened {
            if opened > 2 || at > first {
                ranges.push(first..at + 1);
            }
            (first, opened, closed) = (at + 1, 0, 0);
        }
    }
    ranges
}
