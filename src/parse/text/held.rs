//! Reads a text that is held whole: takes off what wraps its rows, and hands them to their reader.

use super::comments::without_comments;
use super::json::{Document, is_matrix_of_objects, read_objects};
use super::layout::{self, Layout, Shape};
use super::rows::RowReader;
use super::{array, drawing, headings, incomplete, line_art, weights};
use crate::parse::lines::{Line, Roles};
use crate::parse::{
    Census, Diagnostic, Mention, OptionName, ReadOptions, Reading, Result, offset_of, rooms,
};

pub fn read<'a>(text: &str, options: &'a ReadOptions) -> Result<Held<'a>> {
    with_bare_rows(text, options, |table| table.read(options))
}

/// The symbols of the grid in `text`, whatever they may mean.
pub fn census(text: &str, options: &ReadOptions) -> Result<Census> {
    with_bare_rows(text, options, |table| {
        let lines = table.lines;
        let roles = Roles::new(&lines, options);
        let body = roles.body(&lines);
        let in_rooms =
            line_art::Style::of(body, options).map(|style| line_art::census(&lines, &roles, style));
        in_rooms.and_then(Result::ok).map_or_else(|| layout::census(body, &roles, options), Ok)
    })
}

/// The rows of a text, out of any JSON, brackets or headings.
struct BareRows<'a> {
    lines: Vec<Line<'a>>,
    /// Whether `lines` are just those of the file.
    is_bare: bool,
    document: Option<&'a Document<'a>>,
    notes: Vec<Diagnostic>,
    mentions: Vec<Mention>,
}

pub enum Held<'a> {
    Read(Box<Reading>),
    /// A plain rectangle, which is quicker to read from its bytes. The notes are for afterwards.
    Streamable(Box<RowReader<'a>>, Vec<Diagnostic>),
}

fn with_bare_rows<T>(
    text: &str,
    options: &ReadOptions,
    then: impl FnOnce(BareRows) -> Result<T>,
) -> Result<T> {
    let lines = Line::in_range(text, options)?;
    let (Some(first), Some(last), false) =
        (lines.first(), lines.last(), lines.iter().all(Line::is_blank))
    else {
        let what =
            if options.line_range.is_some() { "those lines hold no text" } else { "it is empty" };
        return Err(Diagnostic::no_maze(what));
    };
    // JSON may have been pasted with a code fence or a comment around it.
    let is_inner = |line: &&Line| {
        !line.is_blank() && !["```", "//"].iter().any(|it| line.text.starts_with(it))
    };
    let (top, bottom) = (
        lines.iter().find(is_inner).unwrap_or(first),
        lines.iter().rfind(is_inner).unwrap_or(last),
    );
    let inner = &text[offset_of(top.text, text)..offset_of(bottom.text, text) + bottom.text.len()];
    let mut table = BareRows {
        lines: Vec::new(),
        is_bare: false,
        document: None,
        notes: Vec::new(),
        mentions: Vec::new(),
    };
    if let Some(document) = &Document::parse(inner, top.place)? {
        let matrix = document.matrix()?;
        if !is_matrix_of_objects(matrix) {
            table.lines =
                array::rows(matrix, document.place_of(matrix), options)?.unwrap_or_default();
        }
        return then(BareRows { document: Some(document), ..table });
    }
    incomplete::refuse_shortened(&lines, options)?;
    let code = without_comments(text, &lines, options);
    let rows = code.as_deref().map(|code| array::rows(code, first.place, options)).transpose();
    // The points in a pyamaze file look like an array of pairs.
    if !rooms::is_pyamaze(&lines)
        && let Some(Some(rows)) = rows?
    {
        let mentions =
            lines.iter().flat_map(|line| Mention::all_in(line.text, line.place)).collect();
        return then(BareRows { lines: rows, mentions, ..table });
    }
    table.lines = lines;
    table.notes.extend(headings::remove(&mut table.lines, options));
    then(BareRows { is_bare: table.notes.is_empty(), ..table })
}

impl BareRows<'_> {
    fn read(self, options: &ReadOptions) -> Result<Held<'_>> {
        let Self { lines, is_bare, document, mut notes, mentions } = self;
        let mut found = if let Some(document) = document.filter(|_| lines.is_empty()) {
            read_objects(document, options)?
        } else if options.has_weights {
            weights::read(&lines, options)?
        } else if let Some(found) = rooms::read_text(&lines, options)? {
            found
        } else {
            if rooms::is_also_listed(&lines) {
                let note = Diagnostic::new("this grid is also a valid list of rooms");
                notes.push(note.remedy("to read it as one, say so", [OptionName::Rooms.alone()]));
            }
            match read_cells(&lines, is_bare, options)? {
                Held::Read(found) => *found,
                Held::Streamable(reader, _) => return Ok(Held::Streamable(reader, notes)),
            }
        };
        found.notes.extend(notes);
        found.clues.mentions.extend(mentions);
        if let Some(document) = document {
            document.add_ends(&mut found);
        }
        Ok(Held::Read(found.into()))
    }
}

fn read_cells<'a>(lines: &[Line], is_bare: bool, options: &'a ReadOptions) -> Result<Held<'a>> {
    let roles = Roles::new(lines, options);
    let body = roles.body(lines);
    if let Some(style) = line_art::Style::of(body, options) {
        return Ok(Held::Read(line_art::read(lines, roles, style, options)?.into()));
    }
    let Layout { legend, shape } = Layout::survey(body, &roles, options)?;
    let found = match shape {
        Shape::Drawing(columns) => drawing::read(lines, roles, columns, legend, options)?,
        Shape::Rectangle { split, width } => {
            let mut reader = RowReader::new(roles, legend, split, width)?;
            if is_bare {
                return Ok(Held::Streamable(reader.into(), Vec::new()));
            }
            lines.iter().try_for_each(|line| reader.read_line(line).map(drop))?;
            reader.finish()?
        }
    };
    Ok(Held::Read(found.into()))
}
