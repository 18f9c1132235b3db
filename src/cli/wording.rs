//! Phrases that several commands use.

use crate::maze::{Length, Units};

/// `1 step`, `2 steps`
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `1 cell`, `2 rooms`
pub fn places(count: usize, units: Units) -> String {
    counted(count, if units == Units::Rooms { "room" } else { "cell" })
}

/// The steps, and the distance if that is another number.
pub fn length(length: Length) -> String {
    let steps = counted(length.steps, "step");
    if length.diagonals == 0 { steps } else { format!("{steps} (distance {length})") }
}

pub fn end(shown: String, is_assumed: bool) -> String {
    if is_assumed { shown + " (assumed)" } else { shown }
}

/// Words of a command, each quoted if a shell needs that.
pub fn for_shell(words: &[String]) -> String {
    let quoted = |word: &String| match word.as_str() {
        "'" => "\"'\"".into(),
        plain if plain.chars().all(|c| c.is_alphanumeric() || "._-+@%,:/".contains(c)) => {
            word.clone()
        }
        other => format!("'{}'", other.replace('\'', r"'\''")),
    };
    words.iter().map(quoted).collect::<Vec<_>>().join(" ")
}
