//! What a file turned out to hold.

use super::error::{Diagnostic, ReadError};
use super::marks::Marks;
use super::options::ReadOptions;
use crate::maze::{Ends, EndsError, Grid, KnownEnds, Maze, Point};

/// What the reader of one form hands over.
pub struct Found {
    pub grid: Grid,
    pub marks: Marks,
    pub notes: Vec<Diagnostic>,
    /// Whether 0 was taken for open, which about a quarter of digit grids mean the other way.
    pub is_zero_open: bool,
}

impl Found {
    pub fn new(grid: Grid) -> Self {
        Self { grid, marks: Marks::default(), notes: Vec::new(), is_zero_open: false }
    }
}

/// A file that has been [`read`](crate::read): its grid, and its ends if they could be found.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) grid: Grid,
    /// Without all of the ends: those that are known, and why the rest are not.
    pub(crate) ends: Result<Ends, (KnownEnds, Diagnostic)>,
    pub(crate) notes: Vec<Diagnostic>,
}

impl Reading {
    pub(super) fn new(found: Found, options: &ReadOptions) -> Result<Self, Diagnostic> {
        let Found { grid, marks, mut notes, is_zero_open } = found;
        let notation = options.notation;
        let explain = |error: EndsError| {
            let flags = error.flags(notation);
            Diagnostic::new(error.describe(notation)).hint(
                if is_zero_open && error.suggests_inversion() {
                    format!("if 1 means open here, use --wall 0; otherwise give {flags}")
                } else {
                    format!("give {flags}")
                },
            )
        };
        let given = &options.ends;
        given.check(&grid).map_err(explain)?;
        let goals = if given.goals.is_empty() { marks.ends.goals } else { given.goals.clone() };
        let known = KnownEnds::new(given.start.or(marks.ends.start), goals);

        let ends = match marks.second_start.filter(|_| given.start.is_none()) {
            Some(place) => {
                let hint = format!("choose one with --start {}", notation.placeholder());
                Err((
                    KnownEnds { start: None, ..known },
                    Diagnostic::at(place, "a second start").hint(hint),
                ))
            }
            None => Ends::find(&grid, known.clone()).map_err(|error| (known, explain(error))),
        };
        let is_assumed = ends.as_ref().is_ok_and(|ends| ends.assumed.start || ends.assumed.goal);
        if is_zero_open
            && is_assumed
            && !options.names_terrain()
            && has_open_border_around_walls(&grid)
        {
            notes.push(
                Diagnostic::new("the whole border is open")
                    .hint("if 0 means wall here, use --wall 0"),
            );
        }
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
            Err((_, why)) => Err(ReadError(why)),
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
