//! What may stand around and between the rows of a pasted array. mazer runs no code, so it refuses
//! whatever is not known to leave the cells as they are.

use super::blanking::{is_in_name, name_len};
use super::{Line, has_word, is_separator, quoted_len};
use crate::read::{Diagnostic, Place, ReadOptions, Result, Symbol, offset_of};

const SAVE_HINT: &str = "print the finished array, or save it with numpy.savetxt or numpy.save";

/// NumPy and pandas print `...` for the rows and columns that they leave out. Among symbols,
/// dots are just open cells.
pub fn refuse_shortened(lines: &[Line], options: &ReadOptions) -> Result<()> {
    let is_between = |c| is_separator(c) || "[](){}".contains(c);
    let Some(line) = lines.iter().find(|line| {
        (line.text.contains("...") || line.text.contains('…'))
            && !has_word(line.text, options)
            && line.text.split(is_between).any(|word| word == "..." || word == "…")
    }) else {
        return Ok(());
    };
    let is_of_values = |line: &&Line| {
        let cells = || line.text.split(is_between).filter(|word| !word.is_empty());
        let values = cells().filter(|cell| Symbol::of(cell).is_value()).count();
        2 * values > cells().count() && (values > 1 || !line.text.contains('.'))
    };
    if 2 * lines.iter().filter(is_of_values).count()
        < lines.iter().filter(|it| !it.is_blank()).count()
    {
        return Ok(());
    }
    let dots = line.text.find("...").or(line.text.find('…')).unwrap_or(0);
    let message = "'...' stands for cells that were left out when this was printed";
    Err(Diagnostic::at(line.place_of(&line.text[dots..]), message)
        .hint("save all of it, for instance with numpy.savetxt or numpy.save"))
}

/// The parts of `code` that lie outside the rows.
struct Statement<'a> {
    /// The name that the array is given, or nothing.
    name: &'a str,
    /// From any `=` to the first row, between the rows, and from the last row to the line's end.
    glue: Vec<&'a str>,
    later_lines: &'a str,
}

impl<'a> Statement<'a> {
    fn around(code: &'a str, rows: &[&'a str]) -> Self {
        let starts = rows.iter().map(|row| offset_of(row, code));
        let ends = rows.iter().map(|row| offset_of(row, code) + row.len());
        let first = starts.clone().next().unwrap_or(0);
        let last = ends.clone().next_back().unwrap_or(0);
        let opening =
            code[..first].trim_end_matches(|c: char| c.is_whitespace() || "[{(".contains(c));
        let line_start = opening.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let (declaration, begin) = match opening[line_start..].find('=') {
            Some(len) => (&opening[line_start..line_start + len], line_start + len + 1),
            None => ("", line_start),
        };
        let closing = code[last..].trim_start_matches(|c| is_separator(c) || "]})".contains(c));
        let closed = code[..code.len() - closing.len()].trim_end().len().max(last);
        let end = code[closed..].find(['\n', '\r']).map_or(code.len(), |len| closed + len);
        let glue = [begin].into_iter().chain(ends).zip(starts.chain([end]));
        let target = declaration.split(':').next().unwrap_or_default();
        let mut words = target.split_whitespace().map(|word| &word[..name_len(word)]);
        Self {
            name: words.rfind(|word| !word.is_empty()).unwrap_or_default(),
            // Where the brackets don't match, one row may lie within another.
            glue: glue.map(|(from, to)| &code[from..to.max(from)]).collect(),
            later_lines: &code[end..],
        }
    }

    /// The later lines that speak of the array, each from its name on.
    fn uses(&self) -> impl Iterator<Item = &'a str> {
        let (name, text) = (self.name, self.later_lines);
        let uses = text.match_indices(name).filter(move |&(at, _)| {
            !name.is_empty()
                && !text[..at].ends_with(is_in_name)
                && !text[at + name.len()..].starts_with(is_in_name)
        });
        uses.map(move |(at, _)| &text[at..])
    }
}

/// `rows` are the insides of the array's innermost brackets, in their order.
pub fn refuse_computed(code: &str, rows: &[&str], start: Place) -> Result<()> {
    let statement = Statement::around(code, rows);
    let is_changed_by = |rest: &&str| {
        let before = code[..offset_of(rest, code)].trim_end_matches([' ', '\t']);
        before.ends_with(['\n', '\r'])
            && rest[statement.name.len()..].trim_start().starts_with(['[', '.', '=', '('])
    };
    let change = (statement.glue.iter().enumerate())
        .find_map(|(index, glue)| unknown_in(glue, index > 0, index == rows.len()))
        .or_else(|| statement.uses().find(is_changed_by).and_then(|rest| rest.lines().next()));
    let Some(change) = change else { return Ok(()) };
    let message =
        format!("{} may change the array, and mazer runs no code", Symbol::Word(change.into()));
    Err(Diagnostic::at(start.of_part(change, code), message).hint(SAVE_HINT))
}

/// A note on a later line that does something with the array.
pub fn later_use(code: &str, lines: &[Line], start: Place) -> Option<Diagnostic> {
    let rows: Vec<&str> = lines.iter().filter(|line| line.pinned).map(|line| line.text).collect();
    let rest = Statement::around(code, &rows).uses().next()?;
    Some(Diagnostic::at(start.of_part(rest, code), "skipped code that uses the array"))
}

/// The first call, attribute, subscript, operator or variable in a piece of glue.
fn unknown_in(glue: &str, follows_row: bool, is_last: bool) -> Option<&str> {
    let mut at = 0;
    while let Some(c) = glue[at..].chars().next() {
        // Looking back over a long run of spaces from each of them would take quadratic time.
        if c.is_whitespace() {
            at += c.len_utf8();
            continue;
        }
        let (before, rest) = (glue[..at].trim_end(), &glue[at..]);
        let (word, after) = rest.split_at(name_len(rest));
        let follows_bracket = before.ends_with([']', ')', '}']);
        let is_element =
            follows_row && !is_last && before.ends_with(',') && after.trim_start().starts_with(',');
        let len = match c {
            '\'' if follows_row && glue[..at].ends_with([']', ')']) => 1,
            '*' | '+' | '-' | '/' | '^' | '~' | '%' | '@' | '|' => 1 + name_len(&rest[1..]),
            '[' if is_last && follows_bracket => rest.find(']').map_or(1, |end| end + 1),
            '<' | '>' | '=' | '!' if follows_row && follows_bracket => 1,
            _ if word.is_empty() || word == "." => 0,
            _ if after.starts_with('(') => word.len() + 1,
            '.' if word != "..." && follows_bracket => word.len(),
            _ if follows_bracket && ["for", "if"].contains(&word) || is_element => word.len(),
            _ => 0,
        };
        if len > 0 {
            return Some(&rest[..len]);
        }
        at += quoted_len(rest).unwrap_or(word.len().max(c.len_utf8()));
    }
    None
}
