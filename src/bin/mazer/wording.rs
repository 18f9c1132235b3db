//! Phrases that several commands use.

use mazer::Notation;

/// A number with its noun: `1 step`, `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A number of cells, or in a line maze of rooms.
pub fn places(count: usize, grid: &mazer::Grid) -> String {
    counted(count, if grid.is_line_maze() { "room" } else { "cell" })
}

/// How a caption or a hint writes points. In a traced picture they are `X,Y`, as in any viewer.
pub fn notation(own: Notation, is_traced: bool) -> Notation {
    if is_traced && own == Notation::default() { Notation::pixels() } else { own }
}

pub fn end(shown: String, is_assumed: bool) -> String {
    if is_assumed { shown + " (assumed)" } else { shown }
}

/// Words of a command, each quoted if a shell needs that.
pub fn for_shell(words: &[String]) -> String {
    let quoted = |word: &String| match word.as_str() {
        "" => "''".into(),
        "'" => "\"'\"".into(),
        plain if plain.chars().all(|c| c.is_alphanumeric() || "._-+@%,:/=".contains(c)) => {
            word.clone()
        }
        other => format!("'{}'", other.replace('\'', r"'\''")),
    };
    words.iter().map(quoted).collect::<Vec<_>>().join(" ")
}
