//! All the paths: listing them, and counting them without listing. `docs/counting.md` explains how.

mod count;
mod error;
mod levels;
mod list;

pub use count::{Count, count_paths, count_shortest_paths};
pub use error::CountError;
pub use list::{Paths, paths, shortest_paths};

use crate::maze::Puzzle;
use crate::solve::{Search, SolveError, Solver};

impl Solver<'_> {
    /// Lists every path, or with [`Algorithm::Shortest`](crate::Algorithm::Shortest) every
    /// shortest one, as [`paths()`] and [`shortest_paths`] do.
    ///
    /// # Errors
    ///
    /// If the rules don't suit the maze, or steps have prices.
    pub fn paths<'a>(&self, maze: impl Into<Puzzle<'a>>) -> Result<Paths<'a>, SolveError> {
        let Search::Counted(task) = self.search(maze.into())? else {
            return Err(SolveError::CannotWeigh);
        };
        Ok(Paths::new(task, self.options.rules.wants_shortest()))
    }

    /// Counts what [`paths`](Self::paths) would list, without listing it.
    ///
    /// # Errors
    ///
    /// As [`paths`](Self::paths) and [`count_paths`].
    pub fn count<'a>(&self, maze: impl Into<Puzzle<'a>>) -> Result<Count, CountError> {
        let Search::Counted(task) = self.search(maze.into())? else {
            return Err(SolveError::CannotWeigh.into());
        };
        let count = if self.options.rules.wants_shortest() { count::shortest } else { count::all };
        count(&task, self.options.rules.memory(), self.progress)
    }
}

#[cfg(test)]
mod tests;
