//! Proposes which part of a text is the maze: a rectangle of lines and columns, or several mazes.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::evidence::{LATER_FRAME, LEAVES_OUT_ROWS, RANGE, ROOMS_AGREE, SMALLER_FRAME};
use super::proposal::Proposal;
use super::surroundings::{Surroundings, core_of};
use crate::parse::table::{
    ColumnUnit, Line, Roles, blocks, counts_up, is_separator, numbers, statements,
};
use crate::parse::{OptionName, ReadOptions, bits_that_fit, offset_of};

/// So many lines and characters tell what a grid is made of.
const SAMPLE: usize = 100;

#[derive(Default)]
pub struct Frame {
    pub proposal: Proposal,
    /// Whether it leaves out lines that are like its rows.
    pub is_partial: bool,
    /// Whether it is a small part of a long text, where a few lines look like rows by chance.
    pub is_excerpt: bool,
    pub around: Surroundings,
}

pub fn propose(text: &str, options: &ReadOptions, takes_cases: bool) -> Vec<Frame> {
    const MOST_RUNS: usize = 6;
    let page = Page::new(text, options);
    let mut runs = match &options.line_range {
        _ if options.has_cases => Vec::new(),
        Some(given) => {
            let end = page.lines.len().min(*given.end());
            std::iter::once(given.start().saturating_sub(1).min(end)..end).collect()
        }
        None => [page.runs_of_rows(), statements(&page.lines)].concat(),
    };
    runs.retain(|run| !run.is_empty());
    runs.sort_by_cached_key(|run| (Reverse(page.size(run)), run.start, run.end));
    runs.dedup();
    runs.truncate(MOST_RUNS);
    let mut frames: Vec<Frame> = runs.iter().map(|run| page.frame(run, &runs)).collect();

    let whole = |settings: Vec<_>, evidence| Frame {
        proposal: Proposal::new(settings, evidence),
        is_partial: false,
        is_excerpt: page.is_excerpt(runs.iter().map(Range::len).max().unwrap_or(0)),
        around: Surroundings::of_whole(&page.lines),
    };
    // The parser would take such a line for a row, and its letters for marks.
    let is_false_row = |at: usize| page.lines.get(at).is_some_and(|line| page.roles.is_row(line));
    let has_false_row = runs.first().is_some_and(|run| {
        let alphabet = Alphabet::of(&page.cores[run.clone()]);
        let beside = [run.start.wrapping_sub(1), run.end].into_iter();
        beside.filter(|&at| is_false_row(at)).any(|at| alphabet.new_symbols(&page.cores[at]) > 2)
    });
    if options.line_range.is_none() && !has_false_row {
        frames.insert(0, whole(Vec::new(), 0.0));
    }
    let chosen = Line::in_range(text, options).unwrap_or_default();
    if takes_cases && !options.has_cases && blocks(&chosen, options).len() > 1 {
        let cases = whole(vec![OptionName::Cases.alone()], 0.0);
        let rows = (0..page.lines.len()).filter(|&at| page.roles.may_be_row(&page.lines, at));
        frames.insert(0, Frame { is_excerpt: page.is_excerpt(2 * rows.count()), ..cases });
    }
    if options.bits.is_none() && options.symbols.is_empty() && !options.is_weighted() {
        let in_rooms = |frame: &Frame| {
            let fitting = bits_that_fit(text, &options.with(&frame.proposal.settings));
            let bits = Proposal::new([OptionName::Bits.set_to(fitting.first()?)], ROOMS_AGREE);
            let around = frame.around.clone();
            Some(Frame { proposal: frame.proposal.and(&bits), around, ..*frame })
        };
        let listed: Vec<Frame> = frames.iter().take(3).filter_map(in_rooms).collect();
        frames.splice(..0, listed);
    }
    frames
}

/// The lines of a text, and of each the part that may be a row.
struct Page<'a> {
    lines: Vec<Line<'a>>,
    cores: Vec<Line<'a>>,
    roles: Roles<'a>,
    options: &'a ReadOptions,
}

impl<'a> Page<'a> {
    fn new(text: &'a str, options: &'a ReadOptions) -> Self {
        const SHORTEST_CORE: usize = 5;
        let lines: Vec<Line> = Line::split(text).collect();
        let least = SHORTEST_CORE.max(Roles::new(&lines, options).typical().trim().len() / 2);
        let core = |line: &Line<'a>| core_of(line, options).filter(|core| core.text.len() >= least);
        let cores: Vec<Line> = lines.iter().map(|line| core(line).unwrap_or(*line)).collect();
        Self { roles: Roles::new(&cores, options), lines, cores, options }
    }

    fn is_excerpt(&self, rows: usize) -> bool {
        const MOST_REMARKS: usize = 8;
        let mut others = self.lines.iter().filter(|line| !line.is_blank()).skip(rows);
        others.nth(rows.max(MOST_REMARKS)).is_some()
    }

    fn size(&self, run: &Range<usize>) -> usize {
        self.cores[run.clone()].iter().map(|line| line.content().len()).sum()
    }

    /// Between lines that are no rows: with the blank lines among them, and split at those.
    fn runs_of_rows(&self) -> Vec<Range<usize>> {
        // A line of spaces may be a row of open cells, but an empty one at an end is not.
        let kind = |at: usize| {
            (!self.lines[at].is_blank()).then(|| self.roles.may_be_row(&self.cores, at))
        };
        let kinds: Vec<Option<bool>> = (0..self.lines.len()).map(kind).collect();
        let mut runs = Vec::new();
        for has_blanks in [false, true] {
            let (belongs, mut end) = (|kind: Option<bool>| kind.unwrap_or(has_blanks), 0);
            for chunk in kinds.chunk_by(|&a, &b| belongs(a) == belongs(b)) {
                end += chunk.len();
                if chunk.iter().filter(|&&kind| kind == Some(true)).count() > 1 {
                    runs.push(self.without_foreign_ends(end - chunk.len()..end));
                }
            }
        }
        runs
    }

    fn without_foreign_ends(&self, mut run: Range<usize>) -> Range<usize> {
        let alphabet = Alphabet::of(&self.cores[run.clone()]);
        let is_foreign =
            |at: usize| self.lines[at].text.is_empty() || alphabet.is_foreign(&self.cores[at]);
        while run.len() > 2 && is_foreign(run.start) {
            run.start += 1;
        }
        while run.len() > 2 && is_foreign(run.end - 1) {
            run.end -= 1;
        }
        run
    }

    /// `runs` are all that there are, the largest first.
    fn frame(&self, run: &Range<usize>, runs: &[Range<usize>]) -> Frame {
        let (above, below) = (&self.cores[..run.start], &self.cores[run.end..]);
        let alphabet = Alphabet::of(&self.cores[run.clone()]);
        let is_given = self.options.line_range.is_some();
        let mut outside = above.iter().rev().take(SAMPLE).chain(below.iter().take(SAMPLE));
        let is_partial = !is_given && outside.any(|line| alphabet.could_be_row(line));
        let is_last = below.iter().all(|line| line.text.is_empty());
        let lines = run.start + 1..=if is_last { usize::MAX } else { run.end };
        let lines = (!is_given).then(|| OptionName::LineRange.range(&lines));
        let columns =
            self.columns(run).map(|it| OptionName::ColRange.range(&(it.start + 1..=it.end)));
        let is_later = runs.iter().any(|other| other.end <= run.start);
        let smaller = 1.0 - self.size(run) as f32 / self.size(&runs[0]).max(1) as f32;
        let clues = [(is_partial, LEAVES_OUT_ROWS), (is_later, LATER_FRAME), (true, RANGE)];
        let evidence: f32 = clues.iter().filter(|it| it.0).map(|it| it.1).sum();
        Frame {
            proposal: Proposal::new(
                lines.into_iter().chain(columns),
                evidence + SMALLER_FRAME * smaller,
            ),
            is_partial,
            is_excerpt: !is_given && self.is_excerpt(run.len()),
            around: Surroundings::of(&self.lines, &self.cores, run),
        }
    }

    /// The columns of the rows, if words stand beside them or a first column numbers them.
    fn columns(&self, run: &Range<usize>) -> Option<Range<usize>> {
        let rows = || run.clone().filter(|&at| !self.lines[at].is_blank());
        let label = |at: usize| {
            self.cores[at].text.trim_start().split(|c: char| !c.is_ascii_digit()).next()
        };
        let is_numbered = counts_up(rows().filter_map(label)) > Some(2);
        let has_asides = rows().any(|at| self.cores[at].text.len() < self.lines[at].text.len());
        if self.options.col_range.is_some() || !is_numbered && !has_asides {
            return None;
        }
        let unit = ColumnUnit::of(&self.lines[run.clone()], self.options);
        let span = |at: usize| {
            let (line, mut core) = (&self.lines[at], self.cores[at].text.trim());
            if is_numbered {
                core = core[label(at)?.len()..].trim_start_matches(|c| is_separator(c) || c == ':');
            }
            let bytes = offset_of(core, line.text)..offset_of(core, line.text) + core.len();
            let is_inside = |(_, it): &(_, &str)| {
                bytes.contains(&offset_of(it.trim_start(), line.text)) && !it.trim().is_empty()
            };
            let mut inside = unit.columns(line).enumerate().filter(is_inside).map(|it| it.0);
            let first = inside.next()?;
            Some(first..inside.last().unwrap_or(first) + 1)
        };
        rows().filter_map(span).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
    }
}

/// What the rows of a grid are made of.
struct Alphabet {
    /// In how many of the rows each symbol stands.
    rows_with: FxHashMap<char, usize>,
    /// The usual number of symbols in a row, and of characters.
    symbols: usize,
    len: usize,
}

/// All the characters that draw boxes count as one.
fn symbols<'a>(line: &Line<'a>) -> impl Iterator<Item = char> + use<'a> {
    let chars = line.text.chars().filter(|&c| !is_separator(c)).take(SAMPLE);
    chars.map(|c| if ('─'..='╿').contains(&c) { '─' } else { c })
}

impl Alphabet {
    fn of(lines: &[Line]) -> Self {
        let rows = || lines.iter().filter(|line| !line.is_blank()).take(SAMPLE);
        let mut rows_with = FxHashMap::default();
        for symbol in rows().flat_map(|row| distinct(symbols(row))) {
            *rows_with.entry(symbol).or_default() += 1;
        }
        let median = |measure: fn(&Line) -> usize| {
            let mut values: Vec<usize> = rows().map(measure).collect();
            values.sort_unstable();
            values.get(values.len() / 2).copied().unwrap_or(0)
        };
        let len = median(|row| row.content().chars().count());
        Self { rows_with, symbols: median(|row| symbols(row).count()), len }
    }

    fn is_common(&self, symbol: char) -> bool {
        self.rows_with.get(&symbol) > Some(&1)
    }

    fn new_symbols(&self, line: &Line) -> usize {
        distinct(symbols(line).filter(|&c| !self.is_common(c))).len()
    }

    /// A row may well hold both marks, so it takes more than two symbols of its own, or a size.
    fn is_foreign(&self, line: &Line) -> bool {
        let common = symbols(line).filter(|&c| self.is_common(c)).count();
        let is_as_long = line.content().chars().count() == self.len;
        let most_new = if is_as_long { 3 } else { 2 };
        let mut leading = line.text.trim_start().split(|c: char| !c.is_ascii_digit() && c != 'x');
        let has_size = !self.is_common('x')
            && leading.next().and_then(numbers).is_some_and(|it| it.len() == 2);
        has_size
            || self.new_symbols(line) > most_new
            || !is_as_long && 2 * common < symbols(line).count()
    }

    /// Two numbers are a size or a point, whatever their digits.
    fn could_be_row(&self, line: &Line) -> bool {
        let common = symbols(line).filter(|&c| self.is_common(c)).count();
        2 * common > self.symbols.max(symbols(line).count())
            && numbers(line.text).is_none_or(|it| it.len() != 2)
    }
}

fn distinct(symbols: impl Iterator<Item = char>) -> Vec<char> {
    let mut symbols: Vec<char> = symbols.collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols
}
