//! One table under grids, weights, lists of rooms, queries and answers.
//!
//! A text becomes `line`s. Pasted code gives up its rows to `array`, and a sheet loses its
//! `headings` and empty `columns`. Then `role` says which lines are rows, `checker` checks the
//! others, and `split` cuts a row into cells. `blocks` part a file of several tables.

mod array;
mod blanking;
mod blocks;
mod brackets;
mod checker;
mod columns;
mod glue;
mod headings;
mod line;
mod prose;
mod role;
mod size;
mod split;

pub use array::rows as rows_of_array;
pub use blanking::{is_harmless_call, without_wrappers};
pub use blocks::{Block, Parted, Portion, blocks, blocks_in, statements};
pub use checker::{BLANK_NOTE, LineChecker};
pub use columns::ColumnUnit;
pub use headings::{LEAST_COUNTED, counts_up};
pub use line::{Line, is_quote, is_separator, quoted_len};
pub use prose::{has_word, is_fence};
pub use role::{Role, Roles};
pub use size::{numbers, without_size};
pub use split::Split;

use super::{Diagnostic, ReadOptions, Remarks, Result, offset_of};

/// The lines of a text, with nothing but cells left in its rows.
#[derive(Default)]
pub struct Table<'a> {
    pub lines: Vec<Line<'a>>,
    /// Whether `lines` are just those of the file, but for any heading and its index.
    pub is_bare: bool,
    /// Whether the rows came out of brackets.
    pub is_array: bool,
    /// How many columns on the left were frame.
    pub skipped_columns: usize,
    pub heading: Option<Line<'a>>,
    /// What its index was counted in, if it had one.
    pub index_unit: Option<ColumnUnit>,
    /// What the code round an array says.
    pub remarks: Remarks,
    pub notes: Vec<Diagnostic>,
}

/// The part of `text` from the first of `lines` to the last. There must be one.
pub fn text_of<'a>(text: &'a str, lines: &[Line]) -> &'a str {
    let last = lines[lines.len() - 1].text;
    &text[offset_of(lines[0].text, text)..offset_of(last, text) + last.len()]
}

impl<'a> Table<'a> {
    /// `lines` are slices of `text`. `scratch` holds any copy of it that has to be made.
    pub fn new(
        text: &'a str,
        mut lines: Vec<Line<'a>>,
        scratch: &'a mut [String; 2],
        options: &ReadOptions,
    ) -> Result<Self> {
        glue::refuse_shortened(&lines, options)?;
        let text = text_of(text, &lines);
        let start = lines[0].place;
        let [plain, code] = scratch;
        if memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_none() {
            return Ok(Self::of_sheet(lines, options));
        }
        *plain = without_wrappers(text);
        *code = blanking::without_comments(plain, options);
        if let Some(rows) = array::rows(code, start, options)? {
            let mut table = Self::of_array(rows, options);
            table.notes.extend(glue::later_use(code, &table.lines, start));
            for line in &lines {
                table.remarks.hear(line.text, line.place);
            }
            return Ok(table);
        }
        for line in &mut lines {
            line.text = &plain[offset_of(line.text, text)..][..line.text.len()];
        }
        let table = Self::of_sheet(lines, options);
        Ok(Self { is_bare: table.is_bare && plain == text, ..table })
    }

    pub fn of_array(rows: Vec<Line<'a>>, options: &ReadOptions) -> Self {
        let mut table = Self { lines: rows, is_array: true, ..Self::default() };
        columns::keep_chosen(&mut table, options);
        table
    }

    /// Takes off the columns that are frame, and the headings.
    pub fn of_sheet(lines: Vec<Line<'a>>, options: &ReadOptions) -> Self {
        let mut table = Self { lines, is_bare: true, ..Self::default() };
        columns::keep_chosen(&mut table, options);
        let roles = Roles::new(&table.lines, options);
        let unit = ColumnUnit::of_fields(roles.typical());
        columns::drop_empty(&mut table, unit, options);
        headings::remove(&mut table, unit, &roles);
        columns::mark_empty_cells(&mut table, unit, options);
        table
    }
}
