//! All the paths: listing them, and counting them without listing. `docs/counting.md` explains how.

mod count;
mod error;
mod levels;
mod list;
mod slopes;

pub use count::{Count, count_paths, count_shortest_paths};
pub use error::CountError;
pub use list::{Paths, paths, shortest_paths};

use crate::maze::Puzzle;
use crate::solve::{CostError, Search, SolveError, Solver};

impl Solver<'_> {
    /// Lists every path, or with [`Algorithm::Shortest`](crate::Algorithm::Shortest) every
    /// shortest or cheapest one, as [`paths()`] and [`shortest_paths`] do.
    ///
    /// # Errors
    ///
    /// If the rules don't suit the maze, or steps have prices and not just the cheapest paths are
    /// wanted, or a cell weighs 0.
    pub fn paths<'a>(&self, maze: impl Into<Puzzle<'a>>) -> Result<Paths<'a>, SolveError> {
        Ok(match self.search_for_all(maze.into())? {
            Search::Counted(task) => Paths::new(task, self.options.rules.wants_shortest()),
            Search::Priced(job) => {
                Paths::downhill(levels::downhill(&slopes::Priced::new(&job)), job.task)
            }
        })
    }

    /// Counts what [`paths`](Self::paths) would list, without listing it.
    ///
    /// # Errors
    ///
    /// As [`paths`](Self::paths) and [`count_paths`].
    pub fn count<'a>(&self, maze: impl Into<Puzzle<'a>>) -> Result<Count, CountError> {
        let (rules, progress) = (&self.options.rules, self.progress);
        match self.search_for_all(maze.into())? {
            Search::Priced(job) => {
                count::shortest(&slopes::Priced::new(&job), rules.memory(), progress)
            }
            Search::Counted(task) if rules.wants_shortest() => {
                count::shortest(&task, rules.memory(), progress)
            }
            Search::Counted(task) => count::all(&task, rules.memory(), progress),
        }
    }

    fn search_for_all<'a>(&self, puzzle: Puzzle<'a>) -> Result<Search<'a>, SolveError> {
        match self.search(puzzle)? {
            Search::Priced(job) if !self.options.rules.wants_shortest() || job.visits_all_goals => {
                Err(SolveError::CannotWeigh)
            }
            Search::Priced(job) if job.prices.has_free_cells() => Err(CostError::FreeCells.into()),
            Search::Priced(job) => Ok(Search::Priced(job.without_rules()?)),
            counted @ Search::Counted(_) => Ok(counted),
        }
    }
}

#[cfg(test)]
mod tests;
