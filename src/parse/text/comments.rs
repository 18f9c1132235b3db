//! Blanks out the comments in pasted code.

use crate::parse::lines::{Line, has_word, is_separator, quoted_len};
use crate::parse::{ReadOptions, offset_of};

/// The text of `lines` with a space for each character of a comment, so that places still
/// hold. `None` if there is no bracket.
pub fn without_comments(text: &str, lines: &[Line], options: &ReadOptions) -> Option<String> {
    let last = lines.last()?.text;
    let mut rest = &text[offset_of(lines[0].text, text)..offset_of(last, text) + last.len()];
    memchr::memchr3(b'[', b'{', b'(', rest.as_bytes())?;
    let mut code = String::with_capacity(rest.len());
    // Where the present line ends, as a length of `rest`, and what is known of its tail.
    let (mut beyond_line, mut tail_is_wordless) = (usize::MAX, false);
    let mut last_seen = ' ';
    while let Some(c) = rest.chars().next() {
        if rest.len() <= beyond_line {
            beyond_line = rest.len() - rest.find(['\n', '\r']).unwrap_or(rest.len());
            tail_is_wordless = false;
        }
        let tail = &rest[..rest.len() - beyond_line];
        let comment = match c {
            '/' if rest.starts_with("//") => Some(tail.len()),
            '/' if rest.starts_with("/*") => Some(rest.find("*/").map_or(rest.len(), |at| at + 2)),
            // These two are also walls, so it takes more to make them comments.
            '#' | '%' if !tail_is_wordless => {
                tail_is_wordless = !"]})".contains(last_seen) && !has_word(tail, options);
                (!tail_is_wordless).then_some(tail.len())
            }
            _ => None,
        };
        let len = comment.or_else(|| quoted_len(tail)).unwrap_or(c.len_utf8());
        let piece;
        (piece, rest) = rest.split_at(len);
        if comment.is_some() {
            code.extend(piece.chars().map(|c| if c == '\n' || c == '\r' { c } else { ' ' }));
        } else {
            code.push_str(piece);
            last_seen = if is_separator(c) { last_seen } else { c };
        }
    }
    Some(code)
}
