//! Depth-first search in eight directions: the same path as `dfs`, with one look-up a step.
//!
//! Each step waits for the one before, so little may stand between two reads of the mask. A cell
//! is marked only after its block is read, and the top of the stack is plain bytes.

use fearless_simd::{Level, dispatch};

use super::blocks::{CornerRule, DIRECTIONS, OFFSETS, directions_of, is_inner};
use super::forks::{Fork, Forks};
use super::strips::Strips;
use crate::maze::{Direction, Goals, Order, Preference, Spot, Steps};
use crate::solve::{Outcome, Task};

/// The steps between two looks at the stack and the forks as a whole.
const STRETCH: usize = 64;

/// What the search does with some choices.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Turn {
    offset: i8,
    /// That of the step, in a block.
    bit: u8,
    direction: u8,
    is_fork: bool,
}

pub fn search(task: &Task) -> Outcome {
    fast_path!("depth-first in eight");
    let unvisited = Strips::of_open(task.board.grid().raster(), task.threads);
    let (start, goals) = task.ends_in(&unvisited);
    let (preference, mut turns) = (Preference::new(&task.order), [[Turn::default(); 512]; 8]);
    let headings = if task.order == Order::Ahead { 8 } else { 1 };
    for (block, choices) in (0..512).map(directions_of).enumerate() {
        for (heading, turns) in Direction::ALL.into_iter().zip(&mut turns).take(headings) {
            let direction = preference.first(heading, choices);
            let bit = bit_of(direction);
            turns[block] = Turn {
                offset: OFFSETS[bit],
                bit: bit as u8,
                direction: direction as u8,
                is_fork: choices.has_several(),
            };
        }
    }
    let (rule, facing) = (CornerRule::of(task), task.heading());
    let mut search =
        Search { unvisited, goals, rule, facing, steps: Steps::default(), forks: Forks::default() };
    let goal = if headings == 1 {
        dispatch!(Level::new(), _ => search.run::<1>(start, &turns))
    } else {
        dispatch!(Level::new(), _ => search.run::<8>(start, &turns))
    };
    Outcome::in_strips(task, goal.map(|goal| (goal, search.steps)), search.unvisited)
}

fn bit_of(direction: Direction) -> usize {
    [1, 2, 5, 8, 7, 6, 3, 0][direction as usize]
}

struct Search {
    unvisited: Strips,
    goals: Goals<Spot>,
    rule: CornerRule,
    facing: Direction,
    steps: Steps,
    forks: Forks,
}

impl Search {
    /// `turns` are by the heading, if there are that many, and the choices.
    #[inline(always)]
    fn run<const HEADINGS: usize>(
        &mut self,
        mut spot: Spot,
        turns: &[[Turn; 512]; 8],
    ) -> Option<Spot> {
        let mut recent = [0; STRETCH];
        loop {
            let (base, before) = (self.steps.len(), self.steps.last().unwrap_or(self.facing) as u8);
            let (slots, mut forks, mut top) = (self.forks.spare::<STRETCH>(), 0, 0);
            let mut heading = before;
            let is_stuck = loop {
                let choices = self.unvisited.block(spot) & self.rule.steps_from(spot);
                self.unvisited.clear(spot);
                if top == STRETCH || self.goals.contains(spot) || choices | forks == 0 {
                    break choices == 0;
                } else if choices == 0 {
                    forks -= 1;
                    (spot, top) =
                        (slots[forks % STRETCH].spot, slots[forks % STRETCH].depth - base);
                    heading = if top == 0 { before } else { recent[(top - 1) % STRETCH] };
                    continue;
                }
                let turn = turns[usize::from(heading) % HEADINGS][choices % 512];
                // Written in either case, since a branch here would often be mispredicted.
                slots[forks % STRETCH] = Fork { spot, depth: base + top };
                (recent[top % STRETCH], heading) = (turn.direction, turn.direction);
                (forks, top) = (forks + usize::from(turn.is_fork), top + 1);
                spot = if is_inner(spot) {
                    spot.offset(turn.offset.into())
                } else {
                    self.unvisited.neighbour(spot, turn.bit.into())
                };
            };
            self.forks.keep(forks);
            if self.goals.contains(spot) {
                self.steps.push_bytes(&recent, top);
                return Some(spot);
            } else if is_stuck && let Some(fork) = self.forks.pop() {
                if fork.depth > base {
                    self.steps.push_bytes(&recent, top);
                }
                spot = fork.spot;
                self.steps.truncate(fork.depth);
                continue;
            }
            self.steps.push_bytes(&recent, top);
            if is_stuck {
                spot = self.unvisited.neighbour(spot, bit_of(self.steps.pop()?.opposite()));
            } else if recent[STRETCH - 8..] == [heading; 8] {
                spot = self.repeat(spot, &turns[usize::from(heading) % HEADINGS], heading);
            }
        }
    }

    /// After several like steps, more are likely.
    #[inline(always)]
    fn repeat(&mut self, mut spot: Spot, turns: &[Turn; 512], heading: u8) -> Spot {
        let turn = turns[(self.unvisited.block(spot) & self.rule.steps_from(spot)) % 512];
        if turn.direction != heading {
            return spot;
        }
        fast_path!("like steps");
        let (last, count) = self.unvisited.repeat(spot, turn.bit.into(), &self.rule, &self.goals);
        if turn.is_fork && count > STRETCH {
            self.forks.forget();
        } else if turn.is_fork {
            for (slot, depth) in
                self.forks.spare::<STRETCH>()[..count].iter_mut().zip(self.steps.len()..)
            {
                *slot = Fork { spot, depth };
                spot = self.unvisited.neighbour(spot, turn.bit.into());
            }
            self.forks.keep(count);
        }
        self.steps.push_run(DIRECTIONS[usize::from(turn.bit)], count);
        last
    }
}
