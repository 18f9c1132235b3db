//! Finds the rows of an array pasted from JSON, Python, C, Java or MATLAB.

use std::iter::repeat;

use super::brackets::{Brackets, Fault};
use super::glue::refuse_computed;
use crate::parse::table::{Line, is_separator, quoted_len};
use crate::parse::{Diagnostic, Place, ReadOptions, Result, offset_of};

/// The rows in `code`, which begins at `start`, and any lines of numbers around them. `None` if
/// most of the text lies outside brackets: then they belong to a title or a drawing.
pub fn rows<'a>(
    code: &'a str,
    start: Place,
    options: &ReadOptions,
) -> Result<Option<Vec<Line<'a>>>> {
    let Brackets { mut pairs, bare, fault, is_nested } = Brackets::find(code, options)?;
    let size = |pieces: &[&str]| pieces.iter().map(|piece| piece.trim().len()).sum::<usize>();
    if size(&pairs) <= size(&bare) && !(fault.is_some() && bare.is_empty()) {
        return Ok(None);
    }
    // Where several statements hold brackets, what stands between them is no glue.
    if !pairs.is_empty() && fault.as_ref().is_none_or(|fault| !fault.is_new_statement) {
        refuse_computed(code, &pairs, start)?;
    }
    if let Some(Fault { at, message, .. }) = fault {
        let advice =
            "mazer reads one array of rows, such as [[0,1],[0,2]]; pick it out of the file";
        let error = Diagnostic::at(start.after(&code[..at]), message);
        return Err(error.ambiguous().ask_for_lines(advice));
    }
    if let [only] = pairs[..] {
        pairs = rows_of_one_pair(only, is_nested);
    }
    let (rows, others) = (pairs.iter().zip(repeat(true)), bare.iter().zip(repeat(false)));
    let mut pieces: Vec<_> = rows.chain(others).collect();
    pieces.sort_by_key(|(text, _)| offset_of(text, code));
    let (mut place, mut done) = (start, 0);
    let locate = |(&text, pinned)| {
        let at = offset_of(text, code);
        (place, done) = (place.after(&code[done..at]), at);
        Line { text, place, pinned, delimiter: None }
    };
    Ok(Some(pieces.into_iter().map(locate).collect()))
}

/// With one level of brackets, a row is a quoted string, or ends at `;` or a line end.
fn rows_of_one_pair(inside: &str, is_nested: bool) -> Vec<&str> {
    if is_nested {
        return vec![inside];
    }
    let mut strings = Vec::new();
    let mut rest = inside.trim_start_matches(is_separator);
    while let Some(len) = quoted_len(rest) {
        strings.push(&rest[..len]);
        rest = rest[len..].trim_start_matches(is_separator);
    }
    if rest.is_empty() && !strings.is_empty() {
        strings
    } else {
        inside.split([';', '\n', '\r']).filter(|row| !row.trim().is_empty()).collect()
    }
}
