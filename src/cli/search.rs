//! The search that the flags ask for: one that counts steps, or one that prices them.

use super::flags::{Loaded, TourFlags};
use super::progress::Progress;
use crate::maze::{Path, StepCosts};
use crate::solve::{Algorithm, Amount, CostError, Method, Observer, Outcome, PricedTask, Task};

pub enum Search<'a> {
    Steps(Task<'a>, Algorithm),
    Priced(PricedTask<'a>, Method),
}

impl<'a> Search<'a> {
    /// With any of `flags`, `algorithm` must be one that finds a least cost.
    pub fn new(
        loaded: &'a Loaded,
        flags: &TourFlags,
        algorithm: Algorithm,
    ) -> Result<Self, CostError> {
        let Some(options) = flags.options(&loaded.options) else {
            return Ok(Self::Steps(Task::new(loaded.maze(), &loaded.options), algorithm));
        };
        let method = match algorithm {
            Algorithm::Dijkstra => Method::Dijkstra,
            Algorithm::AStar => Method::AStar,
            _ => Method::Fastest,
        };
        Ok(Self::Priced(loaded.terrain.task(&options)?, method))
    }

    pub fn run(&self, shows_progress: bool) -> Result<Outcome, CostError> {
        match self {
            Self::Steps(task, algorithm) => Ok(task.solve(*algorithm)),
            Self::Priced(task, method) => {
                let progress = Progress::new("touring", shows_progress);
                task.solve(*method, &|done, all| progress.show(done, Some(all)))
            }
        }
    }

    pub fn watch<O: Observer>(
        &self,
        observer: &mut O,
    ) -> Result<Result<Outcome, CostError>, O::Stop> {
        match self {
            Self::Steps(task, algorithm) => task.solve_observed(*algorithm, observer).map(Ok),
            Self::Priced(task, method) => task.solve_observed(*method, observer),
        }
    }

    pub fn cost_of(&self, path: &Path) -> Option<Amount> {
        match self {
            Self::Steps(..) => None,
            Self::Priced(task, _) => Some(task.prices.of_path(path)),
        }
    }

    pub fn is_as_good(&self, path: &Path, best: &Path) -> bool {
        match self {
            Self::Steps(task, _) => {
                let step_costs = StepCosts::exact(task.board.movement(), task.cost);
                step_costs.of(path.length()) <= step_costs.of(best.length())
            }
            Self::Priced(task, _) => task.is_as_good(path, best),
        }
    }
}
