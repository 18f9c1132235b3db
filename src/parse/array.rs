//! Finds the rows of an array pasted from JSON, Python, C, Java or MATLAB.

use super::error::{Diagnostic, Place, Result};
use super::line::{Line, is_quote, is_separator, offset_of, quoted_len};
use super::options::ReadOptions;
use super::role::has_word;
use super::source::too_much_to_hold;
use crate::maze::limits::HELD_LINES;

const DEEPEST: usize = 16;

/// A pair of brackets that is still open.
struct Open {
    at: usize,
    bracket: char,
    has_pairs: bool,
}

/// The rows in `code`, which begins at `start`, and any lines of numbers around them. `None` if
/// most of the text lies outside brackets: then they belong to a title or a drawing.
pub fn rows<'a>(
    code: &'a str,
    start: Place,
    options: &ReadOptions,
) -> Result<Option<Vec<Line<'a>>>> {
    let mut scan = Scan {
        code,
        open: Vec::new(),
        pairs: Vec::new(),
        bare: Vec::new(),
        fault: None,
        is_nested: false,
        holder: None,
        options,
    };
    scan.run()?;
    let Scan { mut pairs, bare, fault, is_nested, .. } = scan;
    let size = |pieces: &[&str]| pieces.iter().map(|piece| piece.trim().len()).sum::<usize>();
    if size(&pairs) <= size(&bare) && !(fault.is_some() && bare.is_empty()) {
        return Ok(None);
    }
    if let Some((at, message)) = fault {
        return Err(Diagnostic::at(start.after(&code[..at]), message).hint(
            "mazer reads one array of rows, such as [[0,1],[0,2]]; --line-range FIRST:LAST picks \
             it out of a longer file",
        ));
    }
    if let [only] = pairs[..] {
        pairs = rows_of_one_pair(only, is_nested);
    }
    let mut pieces: Vec<_> = pairs
        .into_iter()
        .map(|row| (row, true))
        .chain(bare.into_iter().map(|line| (line, false)))
        .collect();
    pieces.sort_by_key(|(text, _)| offset_of(text, code));
    let (mut place, mut done) = (start, 0);
    let locate = |(text, pinned)| {
        let at = offset_of(text, code);
        (place, done) = (place.after(&code[done..at]), at);
        Line { text, place, pinned }
    };
    Ok(Some(pieces.into_iter().map(locate).collect()))
}

/// With one level of brackets, a row is a quoted string, or ends at `;` or a line end.
fn rows_of_one_pair(inside: &str, is_nested: bool) -> Vec<&str> {
    let mut strings = Vec::new();
    let mut rest = inside.trim_start_matches(is_separator);
    while let Some(len) = quoted_len(rest) {
        strings.push(&rest[..len]);
        rest = rest[len..].trim_start_matches(is_separator);
    }
    if is_nested {
        vec![inside]
    } else if rest.is_empty() && !strings.is_empty() {
        strings
    } else {
        inside.split([';', '\n', '\r']).filter(|row| !row.trim().is_empty()).collect()
    }
}

struct Scan<'a, 'o> {
    code: &'a str,
    open: Vec<Open>,
    /// The insides of the innermost pairs.
    pairs: Vec<&'a str>,
    /// Lines without words that lie outside all brackets.
    bare: Vec<&'a str>,
    fault: Option<(usize, &'static str)>,
    /// Whether the last of `pairs` lies directly in a pair of its own kind.
    is_nested: bool,
    /// Where the pair that holds the rows opens, if there is one.
    holder: Option<usize>,
    options: &'o ReadOptions,
}

impl Scan<'_, '_> {
    fn run(&mut self) -> Result<()> {
        let code = self.code;
        // Where the text since the last bracket begins, and how many pairs came before this line.
        let (mut since, mut earlier_pairs, mut line_has_bracket) = (0, 0, false);
        let (mut at, mut subscript_end) = (0, None);
        while let Some(c) = code[at..].chars().next().or((at == code.len()).then_some('\n')) {
            let mut next = at + c.len_utf8();
            match c {
                '"' | '\'' => next = at + quoted_len(&code[at..]).unwrap_or(1),
                '[' | '{' | '(' => {
                    self.check_between(since, at);
                    if self.open.len() == DEEPEST {
                        self.complain(at, "brackets nest too deeply for an array of rows");
                        return Ok(());
                    }
                    self.open.push(Open { at, bracket: c, has_pairs: false });
                    (since, line_has_bracket) = (next, true);
                }
                ']' | '}' | ')' => {
                    self.close(since, at, c, &mut subscript_end);
                    (since, line_has_bracket) = (next, true);
                }
                // What comes before is the declaration, as in `int maze [5][5] =`.
                '=' if self.open.is_empty() => {
                    self.pairs.truncate(earlier_pairs);
                    line_has_bracket = true;
                }
                '\n' | '\r' if self.open.is_empty() => {
                    let line = &code[since..at];
                    if !line_has_bracket
                        && !line.trim_matches(is_separator).is_empty()
                        && !has_word(line, self.options)
                    {
                        self.bare.push(line);
                    }
                    (since, earlier_pairs, line_has_bracket) = (next, self.pairs.len(), false);
                }
                _ => {}
            }
            if self.pairs.len() + self.bare.len() > HELD_LINES {
                return Err(too_much_to_hold());
            }
            if at == code.len() {
                break;
            }
            at = next;
        }
        if let Some(open) = self.open.last() {
            self.complain(open.at, "this bracket is never closed");
        }
        Ok(())
    }

    fn close(&mut self, since: usize, at: usize, bracket: char, subscript_end: &mut Option<usize>) {
        if self.open.last().is_some_and(|open| open.has_pairs) {
            self.check_between(since, at);
        }
        let open = self
            .open
            .pop()
            .filter(|open| matches!((open.bracket, bracket), ('[', ']') | ('{', '}') | ('(', ')')));
        let Some(open) = open else { return self.complain(at, "this bracket closes nothing") };
        let inside = &self.code[open.at + 1..at];
        let follows_name =
            self.code[..open.at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let is_subscript = open.bracket != '{' && (follows_name || *subscript_end == Some(open.at));
        let is_aside = || {
            inside.trim().is_empty() || !inside.contains(is_quote) && has_word(inside, self.options)
        };
        if !open.has_pairs && (is_subscript || self.open.is_empty() && is_aside()) {
            *subscript_end = Some(at + 1);
            return;
        }
        if !open.has_pairs {
            if inside.contains(':') {
                self.complain(open.at, "this is an object with named fields, not a row of cells");
            }
            let holder = self.open.last().map(|outer| outer.at);
            if std::mem::replace(&mut self.holder, holder) != holder && !self.pairs.is_empty() {
                self.complain(open.at, "this is not in the same array as the rows before it");
            }
            self.is_nested = self.open.last().is_some_and(|outer| outer.bracket == open.bracket);
            self.pairs.push(inside);
        }
        if let Some(outer) = self.open.last_mut() {
            outer.has_pairs = true;
        }
    }

    /// Between the rows of an array there may be names, but no values: they would be lost.
    fn check_between(&mut self, from: usize, to: usize) {
        let mut words = self.code[from..to].split(|c| is_separator(c) || c == ':');
        let value = words.find(|word| word.trim_matches(is_quote).parse::<f64>().is_ok());
        if let (Some(value), false) = (value, self.open.is_empty()) {
            self.complain(
                offset_of(value, self.code),
                "this value is in no row, so this is not a plain grid of cells",
            );
        }
    }

    fn complain(&mut self, at: usize, message: &'static str) {
        self.fault.get_or_insert((at, message));
    }
}
