//! Reads an answer that is only a number, or a yes or a no.

use super::Answer;
use super::reader::Reader;
use super::worded::without_points;
use super::wording::{has_stem, is_denial, without_prompt};
use crate::maze::Maze;
use crate::read::{Diagnostic, Result, is_among};

const MEASURES: &str = "step length len move distance dist shortest fewest minimum min cell square \
    pasos passos 步 长度 距离 格 最短 最少";
/// A number beside one of these is no length.
const OTHER_COUNTS: &str =
    "visit explor expand time took elapsed sec ms size row column 访问 时间 耗时";
const BARE_ASSENTS: &str = "yes y true 1 possible ok si sí sim 是 有 能 可以";
const ASSENTS: &str = "yes true found exist solvable solved reachable reached possible escaped success \
    找到 存在 可以 成功 有解 有路 有通路 能走";

/// What kind of answer was asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Expect {
    /// A path, or a claim that there is none.
    #[default]
    Path,
    /// The fewest steps that a path can have.
    Length,
    /// The cells on such a path, with both its ends.
    Cells,
    /// Whether there is a path.
    YesNo,
}

impl Expect {
    /// The name of each, with a few words on what it is.
    pub const NAMED: &[(&str, Self, &str)] = &[
        ("path", Self::Path, "A path, or a claim that there is none"),
        ("length", Self::Length, "The fewest steps"),
        ("cells", Self::Cells, "The cells on a shortest path, with both ends"),
        ("yes-no", Self::YesNo, "Whether there is a path"),
    ];

    pub(super) fn read(self, reader: Reader, maze: &Maze) -> Result<Answer> {
        let lines = reader.text.lines().map(|line| without_prompt(line).trim());
        let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        let is_denied =
            |line: &&str| is_denial(line) || self == Self::YesNo && is_among("0 n", value_of(line));
        let denial = lines.iter().copied().find(is_denied);
        let others = lines.iter().copied().filter(|line| !is_denied(line));
        let found = if self == Self::YesNo {
            others.into_iter().find(|line| is_assent(line)).map(|line| (line, Answer::SomePath))
        } else {
            let number = length_in(others, denial.is_some(), reader)?;
            number.map(|(word, number)| (word, self.of_number(number, maze)))
        };
        match (found, denial) {
            (None | Some((_, Answer::NoPath)), Some(_)) => Ok(Answer::NoPath),
            (Some((_, answer)), None) => Ok(answer),
            (Some((part, _)), Some(_)) => {
                Err(reader.doubt(part, "is contradicted by another line"))
            }
            (None, None) if self == Self::YesNo => {
                Err(Diagnostic::new("it says neither yes nor no"))
            }
            (None, None) => Err(Diagnostic::new("it has no number that may be the length")),
        }
    }

    /// Many programs print 0 for no path, which is plain wherever a path would need a step.
    fn of_number(self, number: usize, maze: &Maze) -> Answer {
        match (self, number) {
            (Self::Length, 0) if maze.goals().contains(&maze.start()) => Answer::Length(0),
            (_, 0) => Answer::NoPath,
            (Self::Cells, _) => Answer::Length(number - 1),
            _ => Answer::Length(number),
        }
    }
}

/// Says which flag is missing, if a text that has no path has a number or a yes.
pub fn with_hint(error: Diagnostic, reader: Reader, maze: &Maze) -> Diagnostic {
    /// An answer comes at the end, and a hint is not worth reading a long text again.
    const LAST_BYTES: usize = 4096;
    let text = &reader.text
        [reader.text.ceil_char_boundary(reader.text.len().saturating_sub(LAST_BYTES))..];
    let has = |expect: Expect| expect.read(Reader { text, ..reader }, maze).is_ok();
    let flags = match (has(Expect::Length), has(Expect::YesNo)) {
        (true, _) => "if the answer is a number, say which: --expect length, or --expect cells",
        (false, true) => "if the answer is only yes or no, say so: --expect yes-no",
        (false, false) => return error,
    };
    Diagnostic { hints: Vec::new(), message: format!("{}; {flags}", error.message), ..error }
}

fn value_of(line: &str) -> &str {
    line.rsplit([':', '=', '?']).next().unwrap_or(line).trim_matches([' ', '.', '!', ','])
}

fn is_assent(line: &str) -> bool {
    let is_legend = line.contains(|c: char| c.is_ascii_digit()) && line.contains('=');
    is_among(BARE_ASSENTS, value_of(line)) || has_stem(ASSENTS, line) && !is_legend
}

/// The number that is called a length. Failing that it is one that has a line to itself, and
/// failing that the only number of all.
fn length_in<'a>(
    lines: impl Iterator<Item = &'a str>,
    is_denied: bool,
    reader: Reader<'a>,
) -> Result<Option<(&'a str, usize)>> {
    let [mut named, mut alone, mut others] = [const { Vec::new() }; 3];
    for line in lines {
        if let Ok(number) = line.parse() {
            alone.push((line, number));
            continue;
        }
        // A line such as `step 3: (1, 2)` numbers a point.
        let (pieces, points) = without_points(reader, line);
        if points == 1 && pieces.last().is_some_and(|tail| numbers_in(tail).next().is_none()) {
            continue;
        }
        let clauses = pieces.into_iter().flat_map(|piece| piece.split([',', ';', '(']));
        for clause in clauses.filter(|it| !has_stem(OTHER_COUNTS, it)) {
            // What stands before a colon, as in `Case 2: 14`, only numbers the line.
            let numbers = numbers_in(value_of(clause.trim_end_matches([':', ' '])));
            if has_stem(MEASURES, clause) { named.extend(numbers) } else { others.extend(numbers) }
        }
    }
    if is_denied {
        others.clear();
    }
    let numbers = [named, alone, others].into_iter().find(|it| !it.is_empty()).unwrap_or_default();
    match numbers.iter().find(|it| it.1 != numbers[0].1) {
        Some((other, _)) => Err(reader.doubt(other, "is a second number that may be the length")),
        None => Ok(numbers.first().copied()),
    }
}

/// The whole numbers of a text.
fn numbers_in(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let runs = text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-');
    let runs = runs.map(|run| run.trim_end_matches('.').trim_end_matches(".0"));
    runs.filter_map(|run| Some((run, run.parse().ok()?)))
}
