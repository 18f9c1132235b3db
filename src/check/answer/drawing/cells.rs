//! The ways in which a line of a drawing may split into cells.

/// The widest cell is like `'#', ` in a list of Python's.
const WIDEST_CELL: usize = 5;
const WIDEST_MARGIN: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Split {
    /// Spaces or commas stand between the cells, perhaps after the number of the row.
    Words { has_label: bool },
    /// Tabs do, so a cell may be a space.
    Tabs,
    /// Each cell has so many columns, after a margin.
    Columns {
        pitch: usize,
        margin: usize,
        /// Whether every character outside ASCII takes two columns, as on a Chinese terminal.
        has_wide_symbols: bool,
    },
}

/// Whether a character only stands between cells, or around a row of them.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '[' | ']' | '{' | '}' | '\'' | '"')
}

impl Split {
    pub fn all() -> impl Iterator<Item = Self> {
        let columns = (0..=WIDEST_MARGIN).flat_map(|margin| {
            let widths =
                (1..=WIDEST_CELL).map(|pitch| (pitch, false)).chain([(2, true), (3, true)]);
            widths.map(move |(pitch, has_wide_symbols)| Self::Columns {
                pitch,
                margin,
                has_wide_symbols,
            })
        });
        let others =
            [Self::Words { has_label: false }, Self::Tabs, Self::Words { has_label: true }];
        others.into_iter().chain(columns)
    }

    /// Appends exactly `count` cells, and returns what stood before them. It is `None` if the line
    /// has another number of cells. Spaces at its end may have been trimmed.
    pub fn cells<'a>(
        self,
        line: &'a str,
        count: usize,
        cells: &mut Vec<&'a str>,
    ) -> Option<&'a str> {
        let before = cells.len();
        let label = match self {
            Self::Words { has_label } => {
                let mut words =
                    line.split(|c| is_padding(c) || c == '|').filter(|it| !it.is_empty());
                let label = if has_label { words.next()? } else { "" };
                cells.extend(words.take(count + 1));
                label
            }
            Self::Tabs => {
                let line = line.strip_suffix('\t').unwrap_or(line);
                cells.extend(line.split('\t').take(count + 1).map(str::trim));
                ""
            }
            // A line such as `0,1` is a point, however its characters might be divided.
            Self::Columns { .. } if line.matches(',').count() == 1 && count > 2 => return None,
            Self::Columns { pitch, margin, has_wide_symbols } => {
                let mut rest = line;
                let label = take_columns(&mut rest, margin, false)?;
                // The dot of a numbered list is no cell.
                if label.ends_with(|c: char| c.is_ascii_digit()) && rest.starts_with(". ") {
                    return None;
                }
                for _ in 0..count {
                    let cell = take_columns(&mut rest, pitch, has_wide_symbols)?;
                    let words = cell.split(' ').filter(|it| it.contains(char::is_alphanumeric));
                    // These columns cut through words or numbers.
                    if words.count() > 1 {
                        return None;
                    }
                    cells.push(cell.trim_matches(is_padding));
                }
                if !rest.chars().all(is_padding) {
                    return None;
                }
                label
            }
        };
        (cells.len() == before + count)
            .then(|| label.trim_matches(|c| is_padding(c) || c == ':' || c == '|'))
    }
}

/// It is `None` if the columns end in the middle of a wide character.
fn take_columns<'a>(rest: &mut &'a str, columns: usize, has_wide_symbols: bool) -> Option<&'a str> {
    let mut chars = rest.chars();
    let mut left = columns;
    while left > 0
        && let Some(c) = chars.next()
    {
        left = left.checked_sub(if has_wide_symbols && !c.is_ascii() { 2 } else { 1 })?;
    }
    let taken = &rest[..rest.len() - chars.as_str().len()];
    *rest = chars.as_str();
    Some(taken)
}
