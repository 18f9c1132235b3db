//! Depth-first search in eight directions: the same path as `dfs`, with one look-up a step.

use fearless_simd::{Level, dispatch};

use super::blocks::{Block, CornerRule, DIRECTIONS, directions_of};
use super::forks::{Fork, Forks};
use super::strips::Strips;
use crate::maze::{Direction, Goals, Preference, Spot, Steps};
use crate::solve::{Outcome, Task};

/// So many like steps in a row promise more.
const RUN_FROM: usize = 12;

pub fn search(task: &Task) -> Outcome {
    fast_path!("depth-first in eight");
    let mut unvisited = Strips::of_open(task.board.grid().raster(), task.threads);
    let (start, goals) = task.ends_in(&unvisited);
    unvisited.clear(start);
    let (preference, mut first) = (Preference::new(&task.order), [[0; 512]; 8]);
    let bits =
        Direction::ALL.map(|to| DIRECTIONS.iter().position(|&it| it == to).unwrap_or(0) as u8);
    for (block, choices) in (0..512).map(directions_of).enumerate() {
        for (heading, first) in Direction::ALL.into_iter().zip(&mut first) {
            first[block] = bits[preference.first(heading, choices) as usize];
        }
    }
    let mut search =
        Search { unvisited, goals, rule: CornerRule::of(task), steps: Steps::default() };
    let goal = dispatch!(Level::new(), _ => search.run(start, task.heading(), &first));
    Outcome::in_strips(task, goal.map(|goal| (goal, search.steps)), search.unvisited)
}

struct Search {
    unvisited: Strips,
    goals: Goals<Spot>,
    rule: CornerRule,
    steps: Steps,
}

impl Search {
    #[inline(always)]
    fn choices(&self, spot: Spot) -> Block {
        self.unvisited.block(spot) & self.rule.steps_from(spot)
    }

    /// `first` is the bit of the first choice, by the heading and the choices.
    #[inline(always)]
    fn run(&mut self, mut spot: Spot, facing: Direction, first: &[[u8; 512]; 8]) -> Option<Spot> {
        let (mut forks, mut heading, mut alike) = (Forks::default(), facing, 0);
        while !self.goals.contains(spot) {
            let choices = self.choices(spot);
            if choices == 0 {
                if let Some(fork) = forks.pop() {
                    spot = fork.spot;
                    self.steps.truncate(fork.depth);
                } else {
                    let back = self.steps.pop()?.opposite();
                    spot = self
                        .unvisited
                        .neighbour(spot, DIRECTIONS.iter().position(|&it| it == back)?);
                }
                (heading, alike) = (self.steps.last().unwrap_or(facing), 0);
                continue;
            }
            let (bit, is_fork) =
                (usize::from(first[heading as usize][choices % 512]), choices & (choices - 1) != 0);
            alike = (alike + 1) * usize::from(DIRECTIONS[bit] == heading);
            heading = DIRECTIONS[bit];
            if alike >= RUN_FROM {
                if is_fork {
                    forks.forget();
                }
                (spot, alike) = (self.repeat(spot, choices, bit), 0);
                continue;
            }
            *forks.spare() = [Fork { spot, depth: self.steps.len() }];
            forks.keep(is_fork.into());
            spot = self.unvisited.neighbour(spot, bit);
            self.unvisited.clear(spot);
            self.steps.push_either(heading);
        }
        Some(spot)
    }

    /// Takes one step for as long as the choices stay the same. The next spot then waits for no
    /// look-up, so the processor runs far ahead.
    #[inline(always)]
    fn repeat(&mut self, mut spot: Spot, choices: Block, bit: usize) -> Spot {
        fast_path!("like steps");
        let mut count = 0;
        loop {
            (spot, count) = (self.unvisited.neighbour(spot, bit), count + 1);
            let is_alike = self.choices(spot) == choices;
            self.unvisited.clear(spot);
            if !is_alike || self.goals.contains(spot) {
                self.steps.push_run(DIRECTIONS[bit], count);
                return spot;
            }
        }
    }
}
