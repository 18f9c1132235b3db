//! Finds the path among the lines of an answer. A line is passed over only if it can't be a part
//! of the path, so that a mistyped move is an error and never a verdict.

use super::{Reader, moves, words};
use crate::parse::{Answer, Diagnostic, Result};

/// A label with one of these is about something other than the path itself.
const ASIDES: &str = "name student author id class date length len steps cost distance total time \
    visited explored expanded nodes start goal end from to algorithm size count 姓名 长度 步数";
const DENIALS: &str =
    "no path,no-path,no solution,no route,no way,impossible,unsolvable,unreachable,无解";

enum Role<'a> {
    Path {
        part: &'a str,
        is_labelled: bool,
    },
    Denial,
    /// A line that is no part of the path, such as a name, a length or a title.
    Aside,
}

pub fn read(reader: Reader) -> Result<Answer> {
    let lines = || reader.text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let is_number = |line: &str| line.parse::<usize>().is_ok();
    if lines().all(is_number)
        || lines().nth(1).is_none()
            && reader.text.chars().all(|c| c.is_whitespace() || "UDLRNESWudlrnesw".contains(c))
    {
        return reader.path(&[reader.text]);
    }
    let (mut parts, mut denial, mut has_label, mut aside_after) = (Vec::new(), None, false, None);
    for line in lines() {
        match role(reader, line) {
            Role::Path { is_labelled: true, .. } if has_label => {
                return Err(reader.refuse(line, "is a second answer"));
            }
            Role::Path { part, is_labelled } => {
                if let Some(aside) = aside_after {
                    return Err(reader.refuse(aside, "stands within the path"));
                }
                has_label |= is_labelled;
                parts.push(part);
            }
            Role::Denial => denial = Some(line),
            Role::Aside if words(line).next().is_none() => {}
            Role::Aside => aside_after = aside_after.or(Some(line).filter(|_| !parts.is_empty())),
        }
    }
    match (denial, parts.is_empty()) {
        (Some(_), true) => Ok(Answer::NoPath),
        (Some(line), false) => {
            Err(reader.refuse(line, "says that there is no path, but one is given"))
        }
        (None, true) => Err(lines().next().map_or(Diagnostic::new("it is empty"), |line| {
            reader.refuse(line, "is no path, nor is any line after it")
        })),
        (None, false) => reader.path(&parts),
    }
}

fn role<'a>(reader: Reader, line: &'a str) -> Role<'a> {
    if line.starts_with("```") {
        return Role::Aside;
    }
    let line = without_numbering(line);
    let labelled = line
        .rsplit_once([':', '='])
        .filter(|(label, rest)| label.contains(char::is_alphabetic) && !rest.starts_with('>'));
    let (label, rest) = labelled.map_or(("", line), |(label, rest)| (label, rest.trim()));
    let is_aside = |text: &str| {
        let mut words = text.split(|c: char| !c.is_alphabetic());
        words.any(|word| ASIDES.split(' ').any(|aside| aside.eq_ignore_ascii_case(word)))
    };
    let names_path = ["path", "route", "moves", "solution", "answer"]
        .iter()
        .any(|it| label.to_lowercase().contains(it));
    let is_one_number = rest.trim_end_matches('.').parse::<f64>().is_ok();
    if is_denial(rest) && (!is_aside(label) || rest == "-1") {
        Role::Denial
    } else if is_one_number
        || rest.is_empty()
        || is_aside(label) && !names_path && !label.eq_ignore_ascii_case("steps")
        || is_name(rest)
    {
        Role::Aside
    } else if reader.path(&[rest]).is_ok()
        || is_mostly_path(rest)
        || names_path && !is_aside(rest) && words(rest).nth(1).is_some()
    {
        Role::Path { part: rest, is_labelled: !label.is_empty() }
    } else {
        Role::Aside
    }
}

/// The line without any `3.`, `3)` or `Step 3:` before it, which is no count of moves.
fn without_numbering(line: &str) -> &str {
    let number = line.strip_prefix("Step ").or(line.strip_prefix("step ")).unwrap_or(line);
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after
        .strip_prefix(['.', ')', ':'])
        .filter(|rest| after.len() < number.len() && rest.starts_with(' '));
    rest.unwrap_or(line).trim_start()
}

fn is_denial(text: &str) -> bool {
    let text = if text.len() < 200 { text.to_lowercase() } else { return false };
    let bare = text.trim_matches(|c: char| ".!\"'".contains(c));
    ["no", "-1", "none", "null"].contains(&bare)
        || DENIALS.split(',').any(|denial| text.contains(denial))
}

/// Whether it is somebody's name. `Sue` and `Drew` would otherwise be read as moves.
fn is_name(text: &str) -> bool {
    words(text).all(|word| {
        let mut letters = word.chars();
        letters.next().is_some_and(char::is_uppercase)
            && word.len() > 1
            && letters.all(char::is_lowercase)
            && moves::named(word).is_none()
            && !word.starts_with("Forward")
    })
}

/// Whether it may be a path with a slip in it.
fn is_mostly_path(text: &str) -> bool {
    let pieces = || words(text).flat_map(moves::pieces);
    let is_moves = |piece: &str| {
        let moves = piece.matches(|c: char| "UDLRNESWF".contains(c.to_ascii_uppercase())).count();
        let is_one_case =
            !piece.contains(char::is_lowercase) || !piece.contains(char::is_uppercase);
        is_one_case
            && 4 * moves >= 3 * (piece.len() - usize::from(piece.len() > 2))
            && !piece.eq_ignore_ascii_case("yes")
    };
    let is_number = |piece: &&str| piece.starts_with(|c: char| c.is_ascii_digit());
    let numbers = pieces().filter(is_number).count();
    let fitting =
        pieces().filter(|piece| is_moves(piece)).count() + if numbers > 1 { numbers } else { 0 };
    pieces().any(|piece| moves::named(piece).is_some() && !piece.starts_with(['>', '<', 'v']))
        || 2 * fitting > pieces().count()
}
