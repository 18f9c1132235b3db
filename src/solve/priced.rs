//! Chooses among the searches that weigh steps, for a task or for a whole [`Terrain`].

use super::costs::{CostOptions, Distances, Flow, PricedTask, meet, textbook, tour};
use super::states;
use crate::base::Progress;
use crate::maze::{Path, Terrain};
use crate::solve::{Algorithm, CostError, Observer, Outcome, Stopped};

impl PricedTask<'_> {
    /// `algorithm` is Dijkstra's search, A*, or the fastest.
    pub fn solve(&self, algorithm: Algorithm, progress: Progress) -> Result<Outcome, CostError> {
        let outcome = if self.visits_all_goals {
            tour::search(self, |leg| leg.solve(algorithm, &|_, _| {}), progress)?
        } else if algorithm != Algorithm::Shortest {
            return Observer::unwatched(|observer| self.watch(algorithm, observer));
        } else if self.is_ruled() || self.prices.counts_turns() || self.prices.has_free_cells() {
            states::search(self)?
        } else {
            meet::search(self)
        };
        self.exact(outcome)
    }

    /// Searches for the nearest goal, by the textbook. Under rules, A* has no bound to go by.
    pub fn watch(
        &self,
        algorithm: Algorithm,
        observer: &mut Observer,
    ) -> Result<Result<Outcome, CostError>, Stopped> {
        if self.is_ruled() {
            return states::watch(self, observer);
        }
        textbook::search(self, algorithm != Algorithm::Dijkstra, usize::MAX, observer)
    }
}

impl Terrain {
    /// A path of the least cost, with that cost, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// If the cost can't be exact, or `options` can't be met.
    pub fn cheapest(&self, options: &CostOptions) -> Result<Option<(Path, f64)>, CostError> {
        let task = PricedTask::new(self.into(), options)?;
        let path = task.solve(Algorithm::Shortest, &|_, _| {})?.path;
        let cost = path.as_ref().map(|path| task.prices.of_path(path).0);
        Ok(path.zip(cost))
    }

    /// The least cost from each point to its nearest goal.
    ///
    /// # Errors
    ///
    /// If a cost can't be exact.
    pub fn distances_to_goals(&self, options: &CostOptions) -> Result<Distances, CostError> {
        PricedTask::new(self.into(), options)?.without_rules()?.distances(Flow::FromGoals)
    }

    /// The least cost from the start to each point.
    ///
    /// # Errors
    ///
    /// If a cost can't be exact.
    pub fn distances_from_start(&self, options: &CostOptions) -> Result<Distances, CostError> {
        PricedTask::new(self.into(), options)?.without_rules()?.distances(Flow::FromStart)
    }
}
