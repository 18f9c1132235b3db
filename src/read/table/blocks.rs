//! Parts a file that holds several tables: by their sizes, their brackets, or the gaps between.

use std::ops::Range;

use super::{ColumnUnit, Line, Role, Roles, numbers};
use crate::maze::limits::HELD_LINES;
use crate::read::{ReadOptions, offset_of};

/// One table among the lines of a file, with whatever stands above it.
#[derive(Debug)]
pub struct Block {
    /// Where its text begins, in bytes, and the number of that line.
    pub offset: usize,
    pub first_line: usize,
    len: usize,
    /// Those of its lines, counted from 0, that are known to be rows.
    pinned: Range<usize>,
}

impl Block {
    /// `text` is the one in which the block was found.
    pub fn lines<'a>(&self, text: &'a str) -> Vec<Line<'a>> {
        let lines = Line::split(&text[self.offset..]).take(self.len).enumerate();
        lines
            .map(|(at, line)| Line::new(self.first_line + at, line.text, self.pinned.contains(&at)))
            .collect()
    }
}

/// Where some lines stand in their file.
#[derive(Clone, Copy)]
pub struct Portion {
    pub is_first: bool,
    pub is_last: bool,
    /// It is false if the tables before these lines had no sizes above them.
    pub may_be_sized: bool,
}

#[derive(Default)]
pub struct Parted {
    pub blocks: Vec<Block>,
    /// The number in a first line that counts the tables.
    pub count: Option<usize>,
    pub are_sized: bool,
}

/// Finds the tables in `lines`, which are slices of `text`. Only a first line that counts them and
/// a last one of zeros are left out.
pub fn blocks(text: &str, lines: &[Line], options: &ReadOptions) -> Vec<Block> {
    let whole = Portion { is_first: true, is_last: true, may_be_sized: true };
    blocks_in(text, lines, whole, options).blocks
}

/// As [`blocks`], for a portion of a file.
///
/// If more lines follow, the last block may be cut short. There are no blocks then unless these
/// lines are enough to tell how the file is parted.
pub fn blocks_in(text: &str, lines: &[Line], portion: Portion, options: &ReadOptions) -> Parted {
    let Portion { is_first, is_last, may_be_sized } = portion;
    let lines: Vec<Line> = lines.iter().map(|&line| Line { pinned: false, ..line }).collect();
    let roles = Roles::new(&lines, options);
    let is_used = |line: &Line| !line.is_blank() && !roles.is_text(line);
    let first = lines.iter().position(is_used).unwrap_or(0);
    let count = match lines.get(first).and_then(|it| numbers(it.content())).as_deref() {
        Some(&[count]) if is_first => Some(count),
        _ => None,
    };
    let counts = |skip: usize, tables: &[Range<usize>]| {
        let last_possible = if is_last { tables.len() } else { HELD_LINES };
        skip == 0 || count.is_some_and(|it| (tables.len()..=last_possible).contains(&it))
    };
    let skips = || count.map(|_| first + 1).into_iter().chain([0]);
    let layouts = skips().flat_map(|skip| [(skip, false), (skip, true)]);
    let sized = layouts.filter(|_| may_be_sized).find_map(|(skip, xy)| {
        let (rows, end) = by_sizes(&lines, skip, xy, is_last, is_used)?;
        counts(skip, &rows).then_some((skip, rows, end))
    });
    let are_sized = sized.is_some();
    let (mut from, tables, last_end) = sized.unwrap_or_else(|| {
        let arrays = statements(&lines);
        let is_in_array = || text.matches(['[', '{']).count() > text.matches([']', '}']).count();
        if arrays.len() > 1 || !is_last && is_in_array() {
            return (0, arrays, lines.len());
        }
        let mut parted = skips().map(|skip| (skip, by_gaps(&lines, skip, &roles), lines.len()));
        parted.find(|(skip, rows, _)| counts(*skip, rows)).expect("one skips nothing")
    });
    let count = count.filter(|_| from > 0);
    // Only the number of tables tells a count from a first row of digits.
    if count.is_some() && !is_last && !are_sized && roles.may_be_row(&lines, first) {
        return Parted::default();
    }
    let block = |(index, rows): (usize, &Range<usize>)| {
        let end = if index + 1 == tables.len() { last_end } else { rows.end };
        let first = std::mem::replace(&mut from, end);
        // A row whose symbols spell a word would be taken for a title, unless it is pinned.
        let is_array = || lines[rows.start].text.contains(['[', '{']);
        let has_word = || lines[rows.clone()].iter().any(|line| roles.is_text(line));
        let is_pinned = are_sized || !is_array() && has_word();
        Block {
            offset: offset_of(lines[first].text, text),
            first_line: lines[first].place.line,
            len: end - first,
            pinned: if is_pinned { rows.start - first..rows.end - first } else { 0..0 },
        }
    };
    Parted { blocks: tables.iter().enumerate().map(block).collect(), count, are_sized }
}

/// The rows of each table, and where the last one ends, if a true size stands above every one.
/// Unless the lines are the file's last, a table that they don't finish is left out.
fn by_sizes(
    lines: &[Line],
    mut at: usize,
    is_width_first: bool,
    is_last: bool,
    is_used: impl Fn(&Line) -> bool,
) -> Option<(Vec<Range<usize>>, usize)> {
    let mut tables = Vec::new();
    let next = |at: usize| Some(at + lines.get(at..)?.iter().position(&is_used)?);
    while let Some(line) = next(at) {
        let size = numbers(lines[line].content())?;
        if size.iter().all(|&number| number == 0) {
            return (!tables.is_empty() && next(line + 1).is_none()).then_some((tables, line));
        }
        let first = size[0];
        let second = *size.get(1).unwrap_or(&size[0]);
        let (height, width) = if is_width_first { (second, first) } else { (first, second) };
        let is_filled = |&at: &usize| !lines[at].text.is_empty();
        let top = (line + 1..lines.len()).find(is_filled).or((!is_last).then_some(lines.len()))?;
        at = top.checked_add(height)?;
        let is_cut = !is_last && at > lines.len();
        if is_cut && !tables.is_empty() {
            return Some((tables, line));
        }
        let rows = if is_cut { &lines[top..] } else { lines.get(top..at)? };
        let cells = |row: &Line| ColumnUnit::of_fields(row.text).columns(row).count();
        let as_wide = rows.iter().filter(|row| [width, width + 1].contains(&cells(row))).count();
        // A drawing may have lost the spaces at the ends of its rows.
        let longest = rows.iter().map(|row| row.padded().chars().count().min(width + 1)).max();
        let tight = rows.iter().map(|row| row.content().chars().count()).max();
        let is_true = 2 * as_wide > rows.len() || [longest, tight].contains(&Some(width));
        if is_cut {
            return is_true.then_some((tables, line));
        }
        is_true.then(|| tables.push(top..at))?;
    }
    (!tables.is_empty()).then_some((tables, lines.len()))
}

/// The runs of lines between empty lines and titles.
fn by_gaps(lines: &[Line], mut at: usize, roles: &Roles) -> Vec<Range<usize>> {
    let are_digits = roles.typical().contains(|c: char| c.is_ascii_digit());
    let is_row = |at: usize| match (roles.of(&lines[at]), lines[at].text) {
        // The tables need not be equally wide.
        (Role::Numbers(_), _) => are_digits,
        // A row of open cells may be all spaces, or all delimiters.
        (Role::Blank, text) => {
            let width = |line: &Line| match ColumnUnit::of_fields(text) {
                ColumnUnit::Words => line.text.chars().count(),
                unit => unit.columns(line).count(),
            };
            let beside = [at + 1, at.wrapping_sub(1)].map(|it| lines.get(it).map(width));
            !are_digits && text.len() > 1 && beside.contains(&Some(width(&lines[at])))
        }
        _ => roles.may_be_row(lines, at),
    };
    let kinds: Vec<bool> = (at..lines.len()).map(is_row).collect();
    let runs = kinds.chunk_by(|a, b| a == b).filter_map(|run| {
        at += run.len();
        run[0].then(|| at - run.len()..at)
    });
    runs.collect()
}

/// The statements of pasted code that hold several pairs of brackets, or run over several lines.
pub fn statements(lines: &[Line]) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut first = 0;
    let mut opened = 0;
    let mut closed = 0;
    for (at, line) in lines.iter().enumerate() {
        opened += line.text.matches(['[', '{']).count();
        closed += line.text.matches([']', '}']).count();
        if closed >= opened {
            if opened > 2 || at > first {
                ranges.push(first..at + 1);
            }
            first = at + 1;
            opened = 0;
            closed = 0;
        }
    }
    ranges
}
