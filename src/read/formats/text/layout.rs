//! Chooses, from a file's rows, how they split and what their symbols mean.

use super::drawing::Columns;
use crate::read::symbols::{Legend, unknown_symbols};
use crate::read::table::{Line, Roles, Split, is_quote};
use crate::read::{Census, Diagnostic, Meaning, ReadOptions, Result, Symbol};

pub struct Spelling {
    pub legend: Legend,
    pub shape: RowShape,
}

pub enum RowShape {
    /// Every row has `width` cells, and spaces only separate.
    Rectangle { split: Split, width: usize },
    /// The space is a cell.
    Drawing(Columns),
}

/// What the spaces in the rows are.
#[derive(Clone, Copy, PartialEq)]
enum Spaces {
    Cells,
    /// Spaces separate cells, which may have several characters.
    Separators,
    /// Spaces mean nothing, and every other character is a cell.
    Nothing,
    Unclear,
}

/// The rules that say what spaces are. The first that applies decides. If none does, spaces mean
/// nothing.
const RULES: [fn(&RowSample) -> Option<Spaces>; 6] = [
    a_flag_names_the_space,
    every_row_has_as_many_values,
    a_lone_symbol_is_drawn_on_spaces,
    spaces_fill_out_rows_beside_a_named_symbol,
    numbers_and_named_words_are_separated,
    spaces_fill_out_rows_of_unnamed_symbols,
];

/// What the rules go by.
struct RowSample<'a> {
    rows: &'a [&'a Line<'a>],
    typical: &'a str,
    options: &'a ReadOptions,
    columns: &'a dyn Fn() -> Columns,
    /// The census of the characters other than spaces.
    census: Census,
    legend: Legend,
    /// The characters that are no marks.
    terrain: Vec<Symbol>,
}

impl RowSample<'_> {
    /// Whether the rows make a rectangle only if their spaces count.
    fn needs_spaces(&self) -> bool {
        !self.census.is_rectangle && (self.columns)().has_spaces(self.rows)
    }

    fn names_wall_and_open(&self) -> bool {
        self.options.symbols.names(Meaning::Wall) && self.options.symbols.names(Meaning::Open)
    }

    /// Whether cells are words of several characters, such as `1.0`, `True` or one named by a flag.
    fn has_long_cells(&self, row: &str) -> bool {
        let is_known = |word: &str| {
            let symbol = Symbol::of(word);
            symbol.is_value() || self.options.meaning_of(&symbol).is_some()
        };
        if !row.contains(char::is_whitespace) {
            // A single word is a packed row, unless it is a single column's `1.0` or `True`.
            let is_decimal = row.starts_with(|c: char| c.is_ascii_digit()) && row.contains('.');
            return is_decimal && is_known(row)
                || row.len() < 6 && matches!(Symbol::of(row), Symbol::Truth(_));
        }
        let mut long =
            row.split_whitespace().filter(|word| word.chars().nth(1).is_some()).peekable();
        long.peek().is_some() && long.all(is_known)
    }

    fn has_as_many_words_in_each_row(&self) -> bool {
        let words = |row: &Line| row.content().split_whitespace().count();
        let first = words(self.rows[0]);
        first > 1 && self.rows.iter().all(|row| words(row) == first)
    }
}

fn a_flag_names_the_space(sample: &RowSample) -> Option<Spaces> {
    sample.options.meaning_of(&Symbol::SPACE).map(|_| Spaces::Cells)
}

/// If every row has equally many values, spaces separate them. A `1.0` among many `1` is then one
/// cell, and not three.
fn every_row_has_as_many_values(sample: &RowSample) -> Option<Spaces> {
    let is_spelled_out = |row: &&Line| {
        row.content().contains(|c: char| !c.is_ascii_digit() && c != ' ')
            && sample.has_long_cells(row.content().trim_start())
    };
    let applies = sample.terrain.len() > 1
        && sample.has_as_many_words_in_each_row()
        && (sample.rows.iter().any(is_spelled_out) || sample.terrain.iter().all(Symbol::is_number));
    applies.then_some(Spaces::Separators)
}

/// If there is only one symbol, spaces are the other. The exception is `0 0 0` over `0 0`, which is
/// a row cut short.
fn a_lone_symbol_is_drawn_on_spaces(sample: &RowSample) -> Option<Spaces> {
    let may_fill_a_grid = |symbol: &Symbol| {
        symbol.is_usually_open()
            || symbol.is_number()
            || sample.options.meaning_of(symbol) == Some(Meaning::Open)
    };
    let applies = !sample.names_wall_and_open()
        && match &sample.terrain[..] {
            [only] if may_fill_a_grid(only) => sample.needs_spaces(),
            terrain => terrain.len() < 2,
        };
    applies.then_some(Spaces::Cells)
}

fn spaces_fill_out_rows_beside_a_named_symbol(sample: &RowSample) -> Option<Spaces> {
    let applies = sample.options.symbols.meaning_of_the_rest().is_some()
        && !sample.has_long_cells(sample.typical)
        && sample.needs_spaces();
    applies.then_some(Spaces::Cells)
}

fn numbers_and_named_words_are_separated(sample: &RowSample) -> Option<Spaces> {
    let are_spaced_digits = sample.legend.is_digits && sample.typical.contains(char::is_whitespace);
    // A packed row such as `73.` is a number by chance, so a single column needs most of its rows.
    let is_one_column = || {
        let long = sample.rows.iter().filter(|row| {
            let text = row.content().trim();
            sample.has_long_cells(text) || Symbol::of(text).is_value()
        });
        2 * long.count() > sample.rows.len()
    };
    let has_long_cells = sample.has_long_cells(sample.typical)
        && (sample.typical.contains(char::is_whitespace) || is_one_column());
    (are_spaced_digits || has_long_cells).then_some(Spaces::Separators)
}

/// If spaces fill out rows that have two other symbols, there are three kinds of cell, and nothing
/// says which are walls.
fn spaces_fill_out_rows_of_unnamed_symbols(sample: &RowSample) -> Option<Spaces> {
    let applies = sample.terrain.len() > 1
        && !sample.legend.is_digits
        && !sample.options.symbols.names_terrain()
        && sample.needs_spaces();
    applies.then_some(Spaces::Unclear)
}

fn rows_of<'l, 't>(body: &'l [Line<'t>], roles: &Roles) -> Result<Vec<&'l Line<'t>>> {
    let rows: Vec<&Line> = body.iter().filter(|line| roles.is_row(line)).collect();
    if rows.is_empty() {
        return Err(Diagnostic::new("no maze found: no line is a row of cells").ambiguous());
    }
    Ok(rows)
}

fn is_punctuated(rows: &[&Line], roles: &Roles) -> bool {
    let typical = roles.typical().trim_start();
    typical.starts_with(is_quote) && typical.ends_with(is_quote)
        || typical.contains([',', ';', '\t'])
        || rows[0].delimiter.is_some()
}

/// What the spaces are, the census of the other characters, and the legend so far.
fn judge_spaces(
    body: &[Line],
    rows: &[&Line],
    roles: &Roles,
    options: &ReadOptions,
) -> Result<(Spaces, Census, Legend)> {
    let census = Census::take(rows, Split::Chars)?;
    let mut legend = Legend::of_marks(&census, options);
    let symbols = census.tallies.iter().map(|tally| tally.symbol.clone());
    let terrain = symbols
        .filter(|it| {
            !legend.meaning(it).is_some_and(Meaning::is_mark)
                && options.symbols.weight_of(it).is_none()
                && !legend.is_sign(it)
        })
        .collect();
    let typical = roles.typical().trim_start();
    let columns = &|| Columns::measure(body, roles);
    let sample = RowSample { rows, typical, options, columns, census, legend, terrain };
    let spaces = RULES.iter().find_map(|rule| rule(&sample)).unwrap_or(Spaces::Nothing);
    legend = sample.legend;
    if let (Spaces::Cells, [wall], false) =
        (spaces, &sample.terrain[..], options.symbols.names_terrain())
    {
        legend.add(wall.clone(), Meaning::Wall);
    }
    Ok((spaces, sample.census, legend))
}

impl Spelling {
    pub fn survey(body: &[Line], roles: &Roles, options: &ReadOptions) -> Result<Self> {
        let rows = rows_of(body, roles)?;
        let rectangle = |split, census: Census| {
            let shape = RowShape::Rectangle { split, width: census.width };
            Ok(Self { legend: Legend::of(&census, options)?, shape })
        };
        let fields = || rectangle(Split::Fields, Census::take(&rows, Split::Fields)?);
        if is_punctuated(&rows, roles) {
            return fields();
        }
        match judge_spaces(body, &rows, roles, options)? {
            (Spaces::Separators, ..) => fields(),
            (Spaces::Nothing, census, _) => rectangle(Split::Chars, census),
            (Spaces::Unclear, census, legend) => {
                let census = census.with_spaces(&rows);
                let mut unknown = legend.unknown(&census);
                unknown.sort_by_key(|tally| tally.count);
                Err(unknown_symbols(&unknown))
            }
            (Spaces::Cells, census, legend) => Ok(Self {
                legend: legend.complete(&census.with_spaces(&rows), options)?,
                shape: RowShape::Drawing(Columns::measure(body, roles)),
            }),
        }
    }
}

/// The cells of the rows, split as they would be once every symbol is named. The space is among
/// them if the rows need it, or padding, to make a rectangle.
pub fn census(body: &[Line], roles: &Roles, options: &ReadOptions) -> Result<Census> {
    let rows = rows_of(body, roles)?;
    if is_punctuated(&rows, roles) {
        return Census::take(&rows, Split::Fields);
    }
    let (spaces, chars, _) = judge_spaces(body, &rows, roles, options)?;
    let fields =
        Census::take(&rows, Split::Fields).ok().filter(|it| it.is_rectangle && it.width > 1);
    Ok(match (spaces, fields) {
        (Spaces::Separators, Some(fields)) => fields,
        (Spaces::Nothing, _)
            if chars.is_rectangle && !Columns::measure(body, roles).has_spaces(&rows) =>
        {
            chars
        }
        _ => chars.with_spaces(&rows),
    })
}
