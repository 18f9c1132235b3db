//! A piece of text that knows where in the file it stands.

use crate::base::memory;
use crate::maze::limits::HELD_LINES;
use crate::read::{Diagnostic, Place, ReadOptions, Result, first_line_len, offset_of};

/// A line without its line end, or a row of an array, which may span several.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    pub place: Place,
    /// Whether it is known to belong to the grid, by a line range or by its brackets.
    pub pinned: bool,
    /// What ends each of its cells, if it is a row of a table that has empty ones.
    pub delimiter: Option<char>,
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

pub fn is_quote(c: char) -> bool {
    c == '"' || c == '\''
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str, pinned: bool) -> Self {
        let text = text.trim_end_matches(['\n', '\r']);
        let place = Place::line(number);
        Self { text, place, pinned, delimiter: None }
    }

    pub fn split(mut text: &'a str) -> impl Iterator<Item = Self> {
        (1..).map_while(move |number| {
            let line;
            (line, text) = text.split_at(first_line_len(text.as_bytes()).unwrap_or(text.len()));
            (!line.is_empty()).then(|| Self::new(number, line, false))
        })
    }

    /// The lines of `text` that lie in the chosen range.
    pub fn in_range(text: &'a str, options: &ReadOptions) -> Result<Vec<Self>> {
        let range = options.text.lines();
        let pinned = options.text.line_range.is_some();
        let mut lines = Vec::new();
        (Self::split(text).take(*range.end()))
            .filter(|line| range.contains(&line.place.line))
            .take(HELD_LINES + 1)
            .for_each(|line| memory::push(&mut lines, Self { pinned, ..line }));
        if lines.len() > HELD_LINES { Err(Diagnostic::too_much_to_hold()) } else { Ok(lines) }
    }

    /// The text without trailing separators, or quotes around the whole of it.
    pub fn content(&self) -> &'a str {
        match self.delimiter {
            Some(_) => self.text,
            None => self.unquoted().trim_end_matches(is_separator),
        }
    }

    /// The text without any quotes around the whole of it.
    pub fn unquoted(&self) -> &'a str {
        let text = self.text.trim_end_matches(is_separator);
        let unquoted = ['"', '\''].into_iter().find_map(|quote| {
            let inner = text.strip_suffix(quote)?.trim_start().strip_prefix(quote)?;
            (!inner.contains(quote)).then_some(inner)
        });
        unquoted.unwrap_or(self.text)
    }

    /// As `content`, with any spaces that follow it.
    pub fn padded(&self) -> &'a str {
        let whole = self.unquoted();
        let after = &whole[whole.trim_end_matches(is_separator).len()..];
        &whole[..whole.len() - after.trim_start_matches(' ').len()]
    }

    pub fn is_blank(&self) -> bool {
        self.content().is_empty()
    }

    /// Whether a digit comes first, after any quotes and brackets.
    pub fn starts_with_digit(&self) -> bool {
        let is_opening = |c: char| c.is_whitespace() || is_quote(c) || c == '(';
        self.text.trim_start_matches(is_opening).starts_with(|c: char| c.is_ascii_digit())
    }

    /// The line from `part` on, which must be a slice of its text.
    pub fn starting_at(&self, part: &'a str) -> Self {
        Self { text: &self.text[offset_of(part, self.text)..], place: self.place_of(part), ..*self }
    }

    /// The place of `part`, which must be a slice of this line's text.
    pub fn place_of(&self, part: &str) -> Place {
        self.place.of_part(part, self.text)
    }

    /// The place just past the content.
    pub fn end(&self) -> Place {
        let content = self.content();
        self.place_of(&content[content.len()..])
    }
}

/// The length of the quoted string that `text` begins with, if it closes on the same line.
pub fn quoted_len(text: &str) -> Option<usize> {
    let quote = text.chars().next().filter(|&c| is_quote(c))?;
    let end = text[1..].find([quote, '\n', '\r'])? + 1;
    text[end..].starts_with(quote).then_some(end + 1)
}
