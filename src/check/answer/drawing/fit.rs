//! Finds the runs of lines that have the shape of the maze, and its walls in the right places.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::cells::Split;
use crate::base::Point;
use crate::check::answer::lists::{is_within_a_list, lists_points};
use crate::check::answer::wording::{letter_runs, names_a_path};
use crate::maze::{Grid, Maze};
use crate::read::{is_among, offset_of};

/// Every layout is tried only so many lines from either end of an output. In between, a drawing has
/// to be laid out like one that has been found.
const LINES_AT_THE_ENDS: usize = 200;

/// A better fit is looked for from so many of a drawing's first rows, and from the line above it.
const REACH_OF_RIVALS: usize = 3;

/// What speaks against some lines being a drawing, the gravest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Flaws {
    /// It has an empty row, or blank cells beside a floor of zeros.
    has_stray_blanks: bool,
    walls_drawn_otherwise: usize,
    has_floor_drawn_as_wall: bool,
}

/// A symbol of one drawing, as an index into its `symbols`.
pub type SymbolId = usize;

pub struct Drawing<'a> {
    pub symbols: Vec<&'a str>,
    /// Whether each symbol is that of a wall. In a matrix of the path, it is the floor's too.
    pub are_walls: Vec<bool>,
    /// Whether its title is like `Solution 2:`.
    pub is_numbered: bool,
    /// Whether a list of points seems to run on into its rows, or out of them.
    pub is_within_a_list: bool,
    pub line: usize,
    cells: Vec<u32>,
    extent: Extent,
    flaws: Flaws,
}

impl Drawing<'_> {
    /// Whether each wall of the maze is drawn in the symbol of a wall.
    pub fn has_every_wall(&self) -> bool {
        self.flaws.walls_drawn_otherwise == 0
    }

    /// Each point of the maze that is drawn, and its symbol. In a line maze, those are the rooms.
    pub fn points(&self, grid: &Grid) -> impl Iterator<Item = (Point, SymbolId)> {
        self.extent.raster_points(grid).zip(&self.cells).filter_map(|(at, &symbol)| {
            let point = grid.to_units(at?);
            (Some(grid.to_raster(point)) == at).then_some((point, symbol as SymbolId))
        })
    }
}

/// How much of the maze's raster a drawing shows.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Whole,
    /// It adds a frame of its own.
    Framed,
    /// It leaves out the outer wall.
    Inside,
    /// It has only the rooms of a line maze.
    Rooms,
}

impl Extent {
    /// The rows of the raster that it draws, or its columns. A frame lies outside the raster.
    fn indices(self, side: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let (first, end, step) = match self {
            Self::Whole => (1, side + 1, 1),
            Self::Framed => (0, side + 2, 1),
            Self::Inside => (2, side, 1),
            Self::Rooms => (2, side + 1, 2),
        };
        (first..end).step_by(step).map(|index: usize| index.wrapping_sub(1))
    }

    fn raster_points(self, grid: &Grid) -> impl Iterator<Item = Option<Point>> + use<> {
        let (height, width) = (grid.raster().height(), grid.raster().width());
        self.indices(height).flat_map(move |row| {
            self.indices(width)
                .map(move |col| (row < height && col < width).then_some(Point::new(row, col)))
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Layout {
    extent: Extent,
    split: Split,
    /// It is 2 if an empty line or a rule stands between the rows.
    spacing: usize,
}

/// The drawings in a text, and the text with their lines left empty.
pub fn take_out<'a>(text: &'a str, maze: &Maze) -> (Vec<Drawing<'a>>, Cow<'a, str>) {
    let mut finder = Finder::new(text, maze);
    let mut drawings = Vec::new();
    let mut rest = String::new();
    let mut done = 0;
    let mut top = 0;
    let mut line = 1;
    while top < finder.rows.len() {
        let Some((mut drawing, rows)) = finder.drawing_from(top) else {
            top += 1;
            continue;
        };
        let last = finder.rows[rows.end - 1];
        let span = offset_of(finder.rows[rows.start], text)..offset_of(last, text) + last.len();
        let before = &text[done..span.start];
        let title = before.lines().rfind(|it| !it.trim().is_empty()).unwrap_or_default();
        let ends_in_number =
            title.trim_end_matches([':', '：', ' ']).ends_with(|c: char| c.is_ascii_digit());
        drawing.is_numbered =
            names_a_path(title) && ends_in_number && letter_runs(title).count() == 1;
        let own_lines = text[span.clone()].matches('\n').count();
        drawing.line = line + before.matches('\n').count();
        line = drawing.line + own_lines;
        drawings.push(drawing);
        rest += before;
        rest += &"\n".repeat(own_lines);
        (done, top) = (span.end, rows.end);
    }
    (drawings, if done == 0 { text.into() } else { (rest + &text[done..]).into() })
}

struct Finder<'a, 'm> {
    maze: &'m Maze,
    /// The pieces of the text that may each be a row.
    rows: Vec<&'a str>,
    layouts: Vec<Layout>,
    /// How many of them, at the front, have fitted a drawing.
    known: usize,
    /// The cells that may still be looked at in vain, which keeps the search linear.
    budget: usize,
    cells: Vec<&'a str>,
}

impl<'a, 'm> Finder<'a, 'm> {
    fn new(text: &'a str, maze: &'m Maze) -> Self {
        const LEAST_BUDGET: usize = 4 << 20;
        let grid = maze.grid();
        let mut rows = Vec::new();
        for line in text.lines().map(after_any_label) {
            // Python prints a whole matrix on one line.
            let is_matrix = line.starts_with("[[") && line.matches("],").count() + 1 == grid.rows();
            if is_matrix { rows.extend(line.split("],")) } else { rows.push(line) }
        }
        let (walls, border) = grid.walls_on_border();
        let third = if grid.is_line_maze() {
            Some(Extent::Rooms)
        } else {
            (walls + 2 >= border && grid.rows().min(grid.cols()) > 2).then_some(Extent::Inside)
        };
        let mut layouts = Vec::new();
        for spacing in [1, 2] {
            for extent in [Extent::Whole, Extent::Framed].into_iter().chain(third) {
                layouts.extend(Split::all().map(|split| Layout { extent, split, spacing }));
            }
        }
        Self { maze, rows, layouts, known: 0, budget: LEAST_BUDGET + text.len(), cells: Vec::new() }
    }

    /// The drawing that begins at a row, perhaps with the numbers of its columns, and its rows.
    fn drawing_from(&mut self, top: usize) -> Option<(Drawing<'a>, Range<usize>)> {
        const MOST_HEADINGS: usize = 4;
        let height = self.maze.grid().raster().height();
        let is_near_an_end = top < LINES_AT_THE_ENDS
            || [1, 2]
                .iter()
                .any(|it| self.rows.len().abs_diff(top + it * height) < LINES_AT_THE_ENDS);
        let tried = if is_near_an_end { self.layouts.len() } else { self.known };
        if tried == 0 || has_a_word(self.rows[top]) {
            return None;
        }
        let headings =
            self.rows[top..].iter().take(MOST_HEADINGS).position(|it| counts_columns(it));
        let is_tens = |line: &&str| {
            line.starts_with("  ") && line.bytes().all(|it| it.is_ascii_digit() || it == b' ')
        };
        let below = headings
            .filter(|&it| self.rows[top..top + it].iter().all(is_tens))
            .map(|it| top + it + 1)
            // The point `1 2` counts columns too.
            .filter(|&below| !is_within_a_list(&self.rows, below - 1..below, 0));
        for first in below.into_iter().chain([top]) {
            for at in 0..tried {
                let layout = self.layouts[at];
                if let Some((drawing, end)) = self.fit(first, layout) {
                    if self.has_better_fit(
                        &drawing,
                        first.saturating_sub(1)..end.min(first + REACH_OF_RIVALS),
                        tried,
                    ) {
                        continue;
                    }
                    if at >= self.known {
                        self.layouts[self.known..=at].rotate_right(1);
                        self.known += 1;
                    }
                    return Some((drawing, top..end));
                }
            }
        }
        None
    }

    /// A small maze has so few walls that a title or an empty line may pass for its first row.
    fn has_better_fit(&mut self, drawing: &Drawing, tops: Range<usize>, layouts: usize) -> bool {
        const MOST_CELLS: usize = 400;
        let grid = self.maze.grid();
        let has_blanks = drawing.symbols.contains(&"");
        if drawing.flaws.walls_drawn_otherwise == 0 && !has_blanks || grid.size() > MOST_CELLS {
            return false;
        }
        let budget = self.budget;
        let has_better =
            tops.flat_map(|top| (0..layouts).map(move |at| (top, at))).any(|(top, at)| {
                let layout = self.layouts[at];
                let rows = top..top + grid.raster().height();
                // Lines with a word for every cell have no blank cells, even if their walls are wrong.
                let is_by_words = matches!(
                    layout,
                    Layout { split: Split::Words { .. }, extent: Extent::Whole, spacing: 1 }
                );
                self.fit(top, layout).is_some_and(|rival| rival.0.flaws < drawing.flaws)
                    || has_blanks
                        && is_by_words
                        && rows.end <= self.rows.len()
                        && self.split_rows(rows, layout).is_some()
            });
        self.budget = budget;
        has_better
    }

    fn fit(&mut self, top: usize, layout: Layout) -> Option<(Drawing<'a>, usize)> {
        let height = layout.extent.indices(self.maze.grid().raster().height()).len();
        let end = top + layout.spacing * (height - 1) + 1;
        if end > self.rows.len() || self.budget == 0 {
            return None;
        }
        self.cells.clear();
        let drawing =
            self.split_rows(top..end, layout).and_then(|()| self.with_walls(layout.extent));
        if drawing.is_none() {
            self.budget = self.budget.saturating_sub(self.cells.len());
        }
        let drawing = drawing?;
        let is_within_a_list = is_within_a_list(&self.rows, top..end, layout.spacing - 1);
        Some((Drawing { is_within_a_list, ..drawing }, end))
    }

    /// Fills `cells`, unless a row has another length, or a blank where the maze has a wall.
    fn split_rows(&mut self, rows: Range<usize>, layout: Layout) -> Option<()> {
        let raster = self.maze.grid().raster();
        let cols = layout.extent.indices(raster.width());
        let mut last_label: Option<usize> = None;
        let lines = self.rows[rows.clone()].iter().step_by(layout.spacing);
        for (line, row) in lines.clone().zip(layout.extent.indices(raster.height())) {
            let first = self.cells.len();
            let label = layout.split.cells(line, cols.len(), &mut self.cells)?;
            let is_open = |col| {
                row < raster.height()
                    && col < raster.width()
                    && raster.is_open(Point::new(row, col))
            };
            let lacks_wall = |(cell, col): (&&str, usize)| cell.is_empty() && !is_open(col);
            if self.cells[first..].iter().zip(cols.clone()).any(lacks_wall) || has_a_word(line) {
                return None;
            } else if !label.is_empty() {
                let number = label.parse().ok()?;
                if last_label.replace(number).is_some_and(|last| last.abs_diff(number) != 1) {
                    return None;
                }
            }
        }
        let is_rule = |line: &&str| {
            !line.contains(char::is_alphanumeric)
                && line.chars().all(|c| " -+=_|".contains(c) || is_stroke(c))
        };
        let mut between = self.rows[rows].iter().skip(1).step_by(2);
        let is_drawn_in =
            |col: usize| self.cells.iter().skip(col).step_by(cols.len()).any(|it| !it.is_empty());
        let has_walls = self.maze.grid().open_count() + 2 < self.maze.grid().size();
        let is_whole = is_drawn_in(cols.len() - 1) || has_walls;
        let is_spaced_rightly = layout.spacing == 1 || between.all(is_rule);
        (is_whole && is_spaced_rightly && !lists_points(&lines, cols.len())).then_some(())
    }

    /// Makes a drawing of `cells`, if most of the maze's walls have the same symbol.
    fn with_walls(&self, extent: Extent) -> Option<Drawing<'a>> {
        let grid = self.maze.grid();
        let mut symbols: Vec<&str> = Vec::new();
        let mut ids: FxHashMap<&str, usize> = FxHashMap::default();
        // How often each symbol stands on a wall, and on an open cell that is no end.
        let mut counts: Vec<[usize; 2]> = Vec::new();
        let mut on_start = None;
        let mut frame_number = None;
        let mut cells = Vec::with_capacity(self.cells.len());
        for (at, &cell) in extent.raster_points(grid).zip(&self.cells) {
            let is_wall_stroke =
                grid.is_line_maze() && cell.starts_with(|c| is_stroke(c) || "+-|".contains(c));
            let is_post =
                grid.is_line_maze() && at.is_some_and(|it| it.row % 2 == 0 && it.col % 2 == 0);
            let symbol = match cell {
                _ if is_wall_stroke || is_post => "+",
                // A matrix of the path is often one of floats.
                "0." | "0.0" => "0",
                "1." | "1.0" => "1",
                _ => cell,
            };
            let id = *ids.entry(symbol).or_insert_with(|| {
                symbols.push(symbol);
                counts.push([0; 2]);
                symbols.len() - 1
            });
            cells.push(id as u32);
            if at == Some(grid.to_raster(self.maze.start())) {
                on_start = Some(id);
            } else if let Some(at) = at {
                counts[id][usize::from(grid.raster().is_open(at))] += 1;
            } else if cell.contains(char::is_numeric) && *frame_number.get_or_insert(id) != id {
                // A frame is a wall. Numbers that vary are a table of something else.
                return None;
            }
        }
        // The symbol on the start is no wall's, unless it is the 0 of a matrix that leaves the start out.
        let may_be_wall = |&id: &usize| {
            counts[id][0] > 0
                && (Some(id) != on_start || symbols[id] == "0")
                && (counts[id][1] == 0 || is_among(FILLINGS, symbols[id]))
        };
        let commonest = (0..counts.len()).filter(may_be_wall).max_by_key(|&id| counts[id][0]);
        // Walls may have a few symbols, such as `+`, `-` and `|`.
        let is_wall = |id: usize| {
            Some(id) == commonest || counts[id][0] > 1 && counts[id][1] == 0 && may_be_wall(&id)
        };
        let are_walls: Vec<bool> = (0..counts.len()).map(is_wall).collect();
        let on_walls = |wanted: bool| {
            (0..counts.len())
                .filter(|&id| are_walls[id] == wanted)
                .map(|id| counts[id][0])
                .sum::<usize>()
        };
        let wall_symbols = are_walls.iter().filter(|&&it| it).count();
        let fits = wall_symbols <= MOST_WALL_SYMBOLS
            && on_walls(false) <= on_walls(true).min(2 + on_walls(true) / 4);
        let flaws = Flaws {
            has_stray_blanks: self
                .cells
                .chunks(extent.indices(grid.raster().width()).len())
                .any(|row| row.iter().all(|it| it.is_empty()))
                || symbols.contains(&"") && symbols.iter().any(|it| is_among("0 O", it)),
            walls_drawn_otherwise: on_walls(false),
            has_floor_drawn_as_wall: commonest.is_some_and(|id| counts[id][1] > 0),
        };
        fits.then_some(Drawing {
            symbols,
            are_walls,
            is_numbered: false,
            is_within_a_list: false,
            line: 0,
            cells,
            extent,
            flaws,
        })
    }
}

const MOST_WALL_SYMBOLS: usize = 4;
/// These may stand on walls and on open cells alike: in a matrix of the path, or where dead ends are
/// filled in. Any other symbol that does is a path through a wall.
const FILLINGS: &str = "0 1 false - _ # ## █ ██ ■ □ ⬛ ⬜ + .";

fn is_stroke(c: char) -> bool {
    ('─'..='╿').contains(&c)
}

/// A prompt or a label may stand before the first row.
fn after_any_label(line: &str) -> &str {
    const LONGEST_LABEL: usize = 200;
    let start = &line[..line.floor_char_boundary(LONGEST_LABEL)];
    match start.rmatch_indices([':', '?', '：']).next() {
        Some((at, mark))
            if has_a_word(&line[..at]) && !line[at + mark.len()..].trim().is_empty() =>
        {
            let rest = &line[at + mark.len()..];
            rest.strip_prefix(' ').unwrap_or(rest)
        }
        _ => line,
    }
}

/// Whether the start of a line has a run of letters that can't be cells: one with many different
/// letters, or the name of an axis.
fn has_a_word(line: &str) -> bool {
    const FIRST_BYTES: usize = 80;
    let is_word = |run: &str| {
        let letters =
            run.char_indices().filter(|&(at, c)| !c.is_ascii_uppercase() && !run[..at].contains(c));
        letters.count() >= if run.starts_with(char::is_uppercase) { 3 } else { 4 }
            && !matches!(run, "True" | "False" | "true" | "false" | "None")
            || matches!(run, "row" | "col")
    };
    letter_runs(&line[..line.floor_char_boundary(FIRST_BYTES)]).any(is_word)
}

/// Whether a line numbers the columns, as `0 1 2 3` does, or gives their last digits.
fn counts_columns(line: &str) -> bool {
    let steps_up = |numbers: Vec<u32>| {
        numbers.len() > 1
            && numbers[0] <= 1
            && numbers.array_windows().all(|[a, b]| (a + 1) % 10 == b % 10)
    };
    let words: Option<Vec<u32>> = line.split_whitespace().map(|it| it.parse().ok()).collect();
    words.is_some_and(steps_up)
        || line.trim().chars().map(|c| c.to_digit(10)).collect::<Option<_>>().is_some_and(steps_up)
}
