//! What a file turned out to hold.

use super::error::{Diagnostic, ReadError};
use super::options::ReadOptions;
use super::place::Place;
use crate::maze::{Ends, EndsError, Grid, Kind, KnownEnds, Maze, Point};

/// What the reader of one form hands over.
pub struct Found {
    pub grid: Grid,
    pub marked: KnownEnds,
    /// An error only if the start is needed and no flag gives it.
    pub second_start: Option<Place>,
    pub notes: Vec<Diagnostic>,
    /// Whether 0 was taken for open, which about a quarter of digit grids mean the other way.
    pub is_zero_open: bool,
}

impl Found {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            marked: KnownEnds::default(),
            second_start: None,
            notes: Vec::new(),
            is_zero_open: false,
        }
    }
}

/// A file that has been [`read`](crate::read): its grid, and its ends if they could be found.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) grid: Grid,
    pub(crate) ends: Result<Ends, MissingEnds>,
    pub(crate) notes: Vec<Diagnostic>,
}

/// The ends that are known, and why the rest are not.
#[derive(Clone, Debug)]
pub struct MissingEnds {
    pub known: KnownEnds,
    pub why: Diagnostic,
}

impl Reading {
    pub(super) fn new(found: Found, options: &ReadOptions) -> Result<Self, Diagnostic> {
        let Found { grid, marked, second_start, mut notes, is_zero_open } = found;
        let (given, notation) = (&options.ends, options.notation);
        let explain = |error: EndsError| {
            let may_be_inverted = is_zero_open && error.suggests_inversion();
            let first =
                if may_be_inverted { "if 1 means open here, use --wall 0; otherwise " } else { "" };
            Diagnostic::new(error.describe(notation))
                .hint(format!("{first}give {}", error.flags(notation)))
        };
        given.check(&grid).map_err(explain)?;
        let goals = if given.goals.is_empty() { marked.goals } else { given.goals.clone() };
        let known = KnownEnds::new(given.start.or(marked.start), goals);

        let ends = if let (Some(place), None) = (second_start, given.start) {
            let hint = format!("choose one with --start {}", notation.placeholder());
            let why = Diagnostic::at(place, "a second start").hint(hint);
            Err(MissingEnds { known: KnownEnds { start: None, ..known }, why })
        } else {
            Ends::find(&grid, known.clone())
                .map_err(|error| MissingEnds { known, why: explain(error) })
        };
        let is_assumed = ends.as_ref().is_ok_and(|ends| ends.assumed.start || ends.assumed.goal);
        let rests_on_custom = is_zero_open && is_assumed && !options.names_terrain();
        if rests_on_custom && has_open_border_around_walls(&grid) {
            let note = Diagnostic::new("the whole border is open");
            notes.push(note.hint("if 0 means wall here, use --wall 0"));
        }
        notes.extend(ignored_options(grid.kind(), options));
        Ok(Self { grid, ends, notes })
    }

    /// What was skipped or merged on the way, and may be worth telling a user.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.notes.iter().map(Diagnostic::to_string)
    }

    /// The walls alone, which is all that a [`Router`](crate::Router) needs.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The maze with its start and goals: given, marked or, where that is safe, assumed.
    ///
    /// # Errors
    ///
    /// If the ends can't be told.
    pub fn into_maze(self) -> Result<Maze, ReadError> {
        match self.ends {
            Ok(ends) => Ok(Maze::with_ends(self.grid, ends)),
            Err(missing) => Err(ReadError(missing.why)),
        }
    }
}

fn has_open_border_around_walls(grid: &Grid) -> bool {
    let (rows, cols) = (grid.rows(), grid.cols());
    let is_open = |row, col| grid.is_open(Point::new(row, col));
    (0..cols).all(|col| is_open(0, col) && is_open(rows - 1, col))
        && (0..rows).all(|row| is_open(row, 0) && is_open(row, cols - 1))
        && grid.raster().open().count_ones() < rows * cols
}

/// Not an error, since one set of flags may serve files of several kinds.
fn ignored_options(kind: Kind, options: &ReadOptions) -> Option<Diagnostic> {
    let form = match kind {
        Kind::Png => "a PNG, where dark is wall",
        Kind::MovingAi => "a Moving AI map, whose terrains are fixed",
        Kind::Grid | Kind::Lines | Kind::Contest => return None,
    };
    let is_given = !options.symbols.is_empty() || options.line_range.is_some();
    is_given
        .then(|| Diagnostic::new(format!("symbol flags and --line-range don't apply to {form}")))
}
