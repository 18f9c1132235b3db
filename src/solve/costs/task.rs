//! One question for a search whose steps have prices.

use super::{CostOptions, Flow, Motion, Prices};
use crate::base::{Bits, Cell, Point};
use crate::maze::{Amount, Fixtures, Path, Puzzle, Steps};
use crate::solve::{CostError, Outcome, Task};

pub struct PricedTask<'a> {
    pub task: Task<'a>,
    pub prices: Prices<'a>,
    pub visits_all_goals: bool,
    /// Whether a tour ends back at its start.
    pub returns: bool,
    pub motion: Motion,
    pub fixtures: Option<&'a Fixtures>,
    pub other_starts: &'a [Point],
    pub ends_anywhere: bool,
    /// The bytes that states may take.
    pub memory: usize,
}

impl<'a> PricedTask<'a> {
    pub fn new(puzzle: Puzzle<'a>, options: &CostOptions) -> Result<Self, CostError> {
        options.check()?;
        let task = Task::new(puzzle, &options.rules);
        let prices = Prices::new(&task, puzzle.weights, options);
        let CostOptions { visits_all_goals, returns, motion, ref rules, .. } = *options;
        let is_ruled = motion.is_ruled() || puzzle.has_rules();
        if is_ruled && visits_all_goals {
            return Err(CostError::RulesClash);
        }
        Ok(Self {
            task,
            prices,
            visits_all_goals,
            returns,
            motion: motion.fitted(puzzle)?,
            fixtures: puzzle.fixtures,
            other_starts: puzzle.other_starts,
            ends_anywhere: puzzle.goals.is_empty(),
            // Headings alone grow only with the grid, which has a limit of its own.
            memory: if is_ruled {
                rules.memory()
            } else {
                rules.memory_limit.unwrap_or(usize::MAX)
            },
        })
    }

    pub fn is_ruled(&self) -> bool {
        self.motion.is_ruled() || self.fixtures.is_some()
    }

    pub fn without_rules(self) -> Result<Self, CostError> {
        if self.is_ruled() { Err(CostError::RulesNotFollowed) } else { Ok(self) }
    }

    /// Fails if it is too large to be exact.
    pub fn cost_of(&self, path: &Path) -> Result<Amount, CostError> {
        Some(self.prices.of_path(path)).filter(|it| it.is_within_limit()).ok_or(CostError::TooLarge)
    }

    /// Fails if the cost of the outcome's path is too large to be exact.
    pub fn exact(&self, outcome: Outcome) -> Result<Outcome, CostError> {
        outcome.path.as_ref().map(|path| self.cost_of(path)).transpose().map(|_| outcome)
    }

    /// Steps that cost nothing may lead round a loop or past a goal; those are left out.
    pub fn outcome(&self, steps: Option<Steps>, unvisited: Bits) -> Outcome {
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

    pub fn sources(&self, flow: Flow) -> &[Cell] {
        match flow {
            Flow::FromStart => std::slice::from_ref(&self.task.start),
            Flow::FromGoals => self.task.goals.cells(),
        }
    }
}
