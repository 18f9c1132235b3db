//! Runs an algorithm: the textbook's if somebody watches, and otherwise its fastest twin.

use super::costs::PricedTask;
use super::{
    Algorithm, CostError, Observer, Outcome, SolveError, Stopped, Task, astar, bfs, dead_ends, dfs,
    dijkstra, greedy, tremaux, tuned, wall_follower,
};
use crate::base::Progress;
use crate::maze::{Amount, Path};

impl Task<'_> {
    /// Runs the fastest form of a search. If it finds no path, it has visited every reachable cell.
    pub fn solve(&self, algorithm: Algorithm) -> Outcome {
        let tuned = (algorithm == Algorithm::DepthFirst).then(|| tuned::depth_first(self));
        tuned.flatten().unwrap_or_else(|| Observer::unwatched(|it| self.watch(algorithm, it)))
    }

    /// Runs the textbook search. [`Algorithm::Shortest`] has none, and no events to report.
    pub fn watch(&self, algorithm: Algorithm, observer: &mut Observer) -> Result<Outcome, Stopped> {
        match algorithm {
            Algorithm::DepthFirst => dfs::search(self, observer),
            Algorithm::BreadthFirst => bfs::search(self, observer),
            Algorithm::AStar => astar::search(self, observer),
            Algorithm::Dijkstra => dijkstra::search(self, observer),
            Algorithm::Greedy => greedy::search(self, observer),
            Algorithm::LeftHand => wall_follower::search(self, wall_follower::LEFT, observer),
            Algorithm::RightHand => wall_follower::search(self, wall_follower::RIGHT, observer),
            Algorithm::Tremaux => tremaux::search(self, observer),
            Algorithm::DeadEnd => dead_ends::search(self, observer),
            Algorithm::Shortest => Ok(tuned::shortest(self)),
        }
    }
}

/// A task whose steps are either counted or priced.
pub enum Search<'a> {
    Counted(Task<'a>),
    Priced(PricedTask<'a>),
}

impl<'a> Search<'a> {
    /// The board and the ends, without any prices.
    pub fn task(&self) -> &Task<'a> {
        let (Self::Counted(task) | Self::Priced(PricedTask { task, .. })) = self;
        task
    }

    pub fn run(&self, algorithm: Algorithm, progress: Progress) -> Result<Outcome, CostError> {
        match self {
            Self::Counted(task) => Ok(task.solve(algorithm)),
            Self::Priced(task) => task.solve(algorithm, progress),
        }
    }

    pub fn watch(
        &self,
        algorithm: Algorithm,
        observer: &mut Observer,
    ) -> Result<Outcome, SolveError> {
        let outcome = match self {
            Self::Counted(task) => task.watch(algorithm, observer).map(Ok),
            Self::Priced(task) => task.watch(algorithm, observer),
        };
        Ok(outcome.map_err(|Stopped| SolveError::Stopped)??)
    }

    /// What a path costs, or `None` if steps are only counted.
    pub fn cost_of(&self, path: &Path) -> Option<Amount> {
        let Self::Priced(task) = self else { return None };
        Some(task.prices.of_path(path))
    }
}
