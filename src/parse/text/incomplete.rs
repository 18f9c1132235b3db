//! Refuses text that is not the whole of its data: a shortened print, or code that computes it.

use std::ops::Range;

use crate::parse::lines::{Line, has_word, is_separator, quoted_len};
use crate::parse::{Diagnostic, Place, ReadOptions, Result, Symbol};

/// Functions and methods of NumPy, PyTorch and MATLAB that move, add or change cells.
const CHANGES: &str = "reshape resize view transpose swapaxes permute flip fliplr flipud rot90 \
    roll reversed reverse tile repeat repmat kron pad invert logical_not where zip";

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

/// `rows` are the bytes of `code` from the first row of its array to the last.
pub fn refuse_computed(code: &str, rows: Range<usize>, start: Place) -> Result<()> {
    let line_start = |at: usize| code[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1);
    let opening =
        code[..rows.start].trim_end_matches(|c: char| c.is_whitespace() || "[{(".contains(c));
    let closing = code[rows.end..].trim_start_matches(|c| is_separator(c) || "]})".contains(c));
    let closed = code[..code.len() - closing.len()].trim_end().len().max(rows.end);
    let statement = line_start(opening.len())
        ..code[closed..].find(['\n', '\r']).map_or(code.len(), |len| closed + len);

    let mut at = statement.start;
    while let Some(c) = code[at..].chars().next() {
        let (before, rest) = code.split_at(at);
        let change = call(before, rest)
            .or_else(|| operator(rest).filter(|_| (rows.start..statement.end).contains(&at)))
            .or_else(|| negation(before, rest).filter(|_| at < rows.start))
            .or_else(|| assignment(rest).filter(|_| at >= statement.end));
        if let Some(change) = change {
            let message =
                format!("'{}' changes the array, and mazer runs no code", change.escape_debug());
            return Err(Diagnostic::at(start.after(before), message)
                .hint("print the finished array, or save it with numpy.savetxt or numpy.save"));
        }
        at += quoted_len(rest).unwrap_or(c.len_utf8());
    }
    Ok(())
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn name_len(text: &str) -> usize {
    text.find(|c| !is_in_name(c)).unwrap_or(text.len())
}

/// As `.reshape(`, `flipud(` or `.T`.
fn call<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    let dot = usize::from(rest.starts_with('.'));
    let name = match dot {
        0 if before.ends_with(is_in_name) => return None,
        _ => &rest[dot..dot + name_len(&rest[dot..])],
    };
    let end = dot + name.len();
    if dot == 1
        && name == "T"
        && (before.ends_with([']', ')']) || before.ends_with(char::is_lowercase))
    {
        return Some(&rest[..end]);
    }
    (CHANGES.split(' ').any(|it| it == name) && rest[end..].starts_with('(')).then(|| &rest[..=end])
}

/// What follows a closing bracket, as in `]*6`, `] + [`, `][::-1]`, `] for` or MATLAB's `]'`.
fn operator(rest: &str) -> Option<&str> {
    let after = rest.strip_prefix([']', ')'])?;
    let next = after.trim_start_matches([' ', '\t']);
    let len = if next.starts_with("for ") || next.starts_with("==") || next.starts_with("!=") {
        name_len(next).max(2)
    } else if after.starts_with('\'') || after.starts_with("[:") {
        1 + usize::from(after.starts_with('['))
    } else {
        let operand =
            next.strip_prefix(['*', '+', '-', '/', '^', '<', '>'])?.trim_start_matches(' ');
        next.len() - operand.len()
            + name_len(operand).min(20).min(operand.find(|c: char| !c.is_ascii()).unwrap_or(20))
    };
    Some(rest[..rest.len() - next.len() + len].trim_end())
}

/// As `= 1 - np.array(` or `= ~`.
fn negation<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    let is_negation = rest.starts_with(['~', '-']) && {
        let operand = before.trim_end_matches([' ', '1']);
        operand.is_empty() || operand.ends_with(['=', '\n']) && !rest[1..].starts_with('-')
    };
    let is_of_array = || {
        rest[1..]
            .trim_start()
            .trim_start_matches(|c| is_in_name(c) || c == '.')
            .starts_with(['(', '['])
    };
    (is_negation && is_of_array()).then(|| &rest[..1])
}

/// As the end of `maze[2][3] = 1`.
fn assignment(rest: &str) -> Option<&str> {
    let value = rest.strip_prefix(']')?.trim_start_matches(' ').strip_prefix('=')?;
    let is_cell = !value.trim_start().starts_with(['=', '{', '[']);
    is_cell.then(|| &rest[..rest.len() - value.len()])
}
