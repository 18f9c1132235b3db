//! Least costs: on weighted terrain, with turns, through every goal, and from every cell.
//!
//! `prices` says what a step costs. `textbook` honours every rule, and can be watched. Where
//! turns are free, a `front` on a `calendar` queue is much faster, and two of them `meet`.

mod calendar;
mod distances;
mod front;
mod meet;
mod options;
mod prices;
mod textbook;
mod tour;

pub use distances::Distances;
pub use options::{Charge, CostError, CostOptions};
pub(crate) use prices::{Amount, Prices};

use crate::base::{Bits, Cell, Point, Progress};
use crate::maze::{Grid, Path, Steps, Terrain, Weights};
use crate::solve::{Observer, Outcome, Task, Unobserved};

/// Which way a search runs along the paths that it finds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flow {
    FromStart,
    FromGoals,
}

/// The only searches that can weigh a step.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Method {
    Fastest,
    Dijkstra,
    AStar,
}

/// A [`Task`] whose steps have prices. It keeps that task to itself, so that no search that only
/// counts steps can be run on it.
pub(crate) struct PricedTask<'a> {
    task: Task<'a>,
    pub prices: Prices<'a>,
    pub visits_all_goals: bool,
}

impl<'a> PricedTask<'a> {
    /// The ends must be open, and `goals` in reading order.
    pub fn new(
        (grid, weights): (&'a Grid, Option<&'a Weights>),
        start: Point,
        goals: &[Point],
        options: &CostOptions,
    ) -> Result<Self, CostError> {
        options.check()?;
        let task = Task::between(grid, start, goals, &options.rules);
        let prices = Prices::new(&task, weights, options);
        Ok(Self { task, prices, visits_all_goals: options.visits_all_goals })
    }

    pub fn solve(&self, method: Method, progress: Progress) -> Result<Outcome, CostError> {
        let outcome = match method {
            _ if self.visits_all_goals => tour::search(self, method, progress)?,
            Method::Fastest if !self.prices.counts_turns() => meet::search(self),
            _ => {
                let Ok(outcome) = self.solve_observed(method, &mut Unobserved);
                return outcome;
            }
        };
        outcome.path.iter().try_for_each(|path| self.prices.of_path(path).check())?;
        Ok(outcome)
    }

    /// To the nearest goal, by the textbook.
    pub fn solve_observed<O: Observer>(
        &self,
        method: Method,
        observer: &mut O,
    ) -> Result<Result<Outcome, CostError>, O::Stop> {
        textbook::search(self, method != Method::Dijkstra, usize::MAX, observer)
    }

    /// Steps that cost nothing may lead round a loop or past a goal; those are left out.
    fn outcome(&self, steps: Option<Steps>, unvisited: Bits) -> Outcome {
        let Task { board, start, goals, .. } = &self.task;
        let found = steps.map(|steps| {
            let (mut on_path, mut kept, mut cell) =
                (board.open().blank(), Steps::default(), *start);
            on_path.set(cell);
            for direction in steps.iter() {
                let next = board.step(cell, direction);
                if goals.contains(cell) {
                    break;
                } else if !on_path.get(next) {
                    on_path.set(next);
                    kept.push(direction);
                    cell = next;
                }
                while cell != next {
                    on_path.clear(cell);
                    cell = board.step(cell, kept.pop().expect("it is on the path").opposite());
                }
            }
            (cell, kept)
        });
        Outcome::new(&self.task, found, unvisited)
    }

    fn sources(&self, flow: Flow) -> &[Cell] {
        match flow {
            Flow::FromStart => std::slice::from_ref(&self.task.start),
            Flow::FromGoals => self.task.goals.cells(),
        }
    }

    /// Whether `path` is as good as `best`.
    pub fn is_as_good(&self, path: &Path, best: &Path) -> bool {
        let [ours, least] = [path, best].map(|path| self.prices.of_path(path));
        ours.is_at_most(least)
            && (!self.prices.wants_fewest_turns
                || self.prices.turns(path) <= self.prices.turns(best))
    }
}

impl Terrain {
    /// A path of the least cost, with that cost, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// If the cost can't be exact, or `options` can't be met.
    pub fn cheapest(&self, options: &CostOptions) -> Result<Option<(Path, f64)>, CostError> {
        let task = self.task(options)?;
        let path = task.solve(Method::Fastest, &|_, _| {})?.path;
        Ok(path.map(|path| (task.prices.of_path(&path).0, path)).map(|(cost, path)| (path, cost)))
    }

    /// The least cost from each point to its nearest goal.
    ///
    /// # Errors
    ///
    /// If a cost can't be exact.
    pub fn distances_to_goals(&self, options: &CostOptions) -> Result<Distances, CostError> {
        self.task(options)?.distances(Flow::FromGoals)
    }

    /// The least cost from the start to each point.
    ///
    /// # Errors
    ///
    /// If a cost can't be exact.
    pub fn distances_from_start(&self, options: &CostOptions) -> Result<Distances, CostError> {
        self.task(options)?.distances(Flow::FromStart)
    }

    pub(crate) fn task(&self, options: &CostOptions) -> Result<PricedTask<'_>, CostError> {
        let Self { maze, weights } = self;
        PricedTask::new((maze.grid(), weights.as_deref()), maze.start(), maze.goals(), options)
    }
}

#[cfg(test)]
mod tests;
