//! From a maze to a path. The textbook searches are here, a file each; faster twins are in `tuned`.

mod arrivals;
mod astar;
mod best_first;
mod bfs;
mod costs;
pub(crate) mod dead_ends;
mod dfs;
mod dijkstra;
mod flood;
mod greedy;
mod observer;
mod options;
mod outcome;
mod task;
mod thresholds;
mod tremaux;
mod tuned;
mod wall_follower;

pub(crate) use arrivals::Arrivals;
pub(crate) use costs::{Amount, Method, PricedTask};
pub use costs::{Charge, CostError, CostOptions, Distances};
pub(crate) use flood::flood;
pub(crate) use observer::{Observer, Unobserved};
pub use options::{Algorithm, SearchOptions};
pub(crate) use outcome::Outcome;
pub(crate) use task::Task;
pub(crate) use thresholds::Thresholds;

use crate::maze::{Maze, Path};

/// Finds a path from the start to a goal, or `None` if there is none.
///
/// The default, a depth-first search, finds some path; [`Algorithm::Shortest`] finds a best one.
///
/// ```
/// use mazer::{Algorithm, Maze, SearchOptions};
///
/// let maze: Maze = "S..\n...\nG..".parse()?;
/// let some = mazer::solve(&maze, &SearchOptions::new()).unwrap();
/// let best = mazer::solve(&maze, &SearchOptions::new().algorithm(Algorithm::Shortest)).unwrap();
/// assert_eq!((some.steps(), best.steps()), (6, 2));
/// # Ok::<(), mazer::ReadError>(())
/// ```
pub fn solve(maze: &Maze, options: &SearchOptions) -> Option<Path> {
    Task::new(maze, options).solve(options.algorithm).path
}

impl Task<'_> {
    /// If there is no path, every reachable cell has been visited.
    pub fn solve(&self, algorithm: Algorithm) -> Outcome {
        if algorithm == Algorithm::DepthFirst
            && let Some(outcome) = tuned::depth_first(self)
        {
            return outcome;
        }
        let Ok(outcome) = self.solve_observed(algorithm, &mut Unobserved);
        outcome
    }

    /// Runs the textbook search. [`Algorithm::Shortest`] has none, and no events to report.
    pub fn solve_observed<O: Observer>(
        &self,
        algorithm: Algorithm,
        observer: &mut O,
    ) -> Result<Outcome, O::Stop> {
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

#[cfg(test)]
mod tests;
