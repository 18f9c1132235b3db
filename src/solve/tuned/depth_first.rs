//! Depth-first search in four directions: the same path as `dfs`, several turns at
//! a time.
//!
//! Between any two calls, `steps` is the textbook's stack and `unvisited` its mask. A `Window`
//! takes two steps with one look, a `Run` crosses a word, and `Forks` pops a whole dead end.

use std::array::from_fn;

use fearless_simd::{Level, dispatch};

use super::forks::{Fork, Forks};
use super::run::Run;
use super::strips::Strips;
use super::window::{Door, Window};
use crate::maze::Spot;
use crate::maze::{Direction, Directions, Goals, Order, Steps};
use crate::solve::{Outcome, Task};

pub fn search(task: &Task) -> Outcome {
    fast_path!("depth-first");
    let mut unvisited = Strips::of_open(task.board.grid().raster(), task.threads);
    let (start, goals) = task.ends_in(&unvisited);
    unvisited.clear(start);
    let mut search = Search {
        unvisited,
        goals,
        forks: Forks::default(),
        steps: Steps::default(),
        spot: start,
        heading: task.heading(),
        facing: task.heading(),
        turns: Turns::new(&task.order),
    };
    // No vectors here: this brings the bit instructions that come with them.
    let is_found = dispatch!(Level::new(), _ => search.run());
    Outcome::in_strips(task, is_found.then_some((search.spot, search.steps)), search.unvisited)
}

/// What the search does in a room.
#[derive(Clone, Copy)]
struct Turn {
    door: Door,
    side: u8,
    /// Both steps, packed for the stack.
    steps: u8,
    is_fork: bool,
}

/// What an order comes to, by the side that the search is heading for and the sides that are
/// unvisited.
struct Turns {
    first: [[Direction; 16]; 4],
    in_room: [[Turn; 16]; 4],
    /// Whether it goes straight past any opening.
    keeps_ahead: bool,
}

impl Turns {
    fn new(order: &Order) -> Self {
        let first: [[Direction; 16]; 4] = from_fn(|ahead| {
            from_fn(|sides| {
                let is_choice =
                    |to: &Direction| !to.is_diagonal() && sides >> Door::side_of(*to) & 1 == 1;
                order
                    .ranked(Door::BY_SIDE[ahead].direction)
                    .find(is_choice)
                    .unwrap_or(Direction::North)
            })
        });
        let turn = |ahead: usize, sides: usize| {
            let choices = sides & !(1 << ((ahead + 2) % 4));
            // With no choice, the door ahead fails the window's test.
            let side = if choices == 0 { ahead } else { Door::side_of(first[ahead][choices]) };
            let door = Door::BY_SIDE[side];
            Turn {
                door,
                side: side as u8,
                steps: door.direction as u8 / 2 * 0b0101,
                is_fork: choices.count_ones() > 1,
            }
        };
        Self {
            in_room: from_fn(|ahead| from_fn(|sides| turn(ahead, sides))),
            first,
            keeps_ahead: *order == Order::Ahead,
        }
    }

    #[inline(always)]
    fn first(&self, heading: Direction, choices: Directions) -> Direction {
        if self.keeps_ahead {
            return choices.first_from(heading);
        }
        // West, north, east and south are then bits 0, 2, 4 and 6.
        let spread = usize::from(choices.turned(2).0);
        self.first[Door::side_of(heading)]
            [spread & 1 | spread >> 1 & 2 | spread >> 2 & 4 | spread >> 3 & 8]
    }
}

struct Search {
    turns: Turns,
    facing: Direction,
    unvisited: Strips,
    goals: Goals<Spot>,
    forks: Forks,
    steps: Steps,
    /// The top of the stack, and the direction in which it was entered.
    spot: Spot,
    heading: Direction,
}

impl Search {
    #[inline(always)]
    fn run(&mut self) -> bool {
        loop {
            while self.pass_doors() {
                self.run_on();
            }
            if self.goals.contains(self.spot) {
                return true;
            }
            let choices = self.unvisited.cross(self.spot);
            if !choices.is_empty() {
                self.push(choices);
            } else if !self.backtrack() {
                return false;
            }
        }
    }

    #[inline(always)]
    fn push(&mut self, choices: Directions) {
        self.heading = self.turns.first(self.heading, choices);
        *self.forks.spare() = [Fork { spot: self.spot, depth: self.steps.len() }];
        self.forks.keep(choices.has_several().into());
        self.spot = self.unvisited.step(self.spot, self.heading);
        self.unvisited.clear(self.spot);
        self.steps.push_packed(self.heading as u64 / 2, 1);
        self.run_on();
    }

    /// Says whether anything was left on the stack.
    #[inline(always)]
    fn backtrack(&mut self) -> bool {
        let Self { unvisited, forks, steps, spot, .. } = self;
        forks.recall(
            steps,
            *spot,
            #[inline(always)]
            |spot, step| {
                let before = unvisited.step(spot, step.opposite());
                (before, !unvisited.cross(before).is_empty())
            },
        );
        let Some(fork) = forks.pop() else { return false };
        fast_path!("back to a fork");
        self.spot = fork.spot;
        self.steps.truncate(fork.depth);
        self.heading = self.steps.last().unwrap_or(self.facing);
        true
    }

    /// Takes two steps at a time, up to a word of the stack. Says whether it got that far.
    ///
    /// Each turn waits for the one before, so little may stand between two reads of the mask:
    /// one look-up decides, and a cell is marked only after its surroundings are read.
    #[inline(always)]
    fn pass_doors(&mut self) -> bool {
        let (mut spot, depth) = (self.spot, self.steps.len());
        if depth == 0 {
            return false;
        }
        let mut side = Door::side_of(self.heading);
        let (words, near_goal) = (self.unvisited.words_mut(), self.goals.vicinity(Window::REACH));
        let (mut packed, mut count) = (0, 0);
        let (slots, mut forks) = (self.forks.spare::<16>(), 0);
        while count < 32 && !near_goal.contains(spot) {
            let Some(mut window) = Window::around(spot, words) else { break };
            let turn = &self.turns.in_room[side % 4][window.sides];
            window.remove::<1, 3>(Door::BY_SIDE[side % 4].trail);
            if !window.has(&turn.door) {
                break;
            }
            // Written in either case, since a branch here would often be mispredicted.
            slots[forks % 16] = Fork { spot, depth: depth + count };
            forks += usize::from(turn.is_fork);
            packed |= u64::from(turn.steps) << (2 * count);
            (spot, side) = (spot.offset(turn.door.to_beyond as isize), turn.side.into());
            count += 2;
            fast_path!("through doors");
        }
        (self.spot, self.heading) = (spot, Door::BY_SIDE[side % 4].direction);
        self.unvisited.clear(spot);
        self.unvisited.clear(self.unvisited.step(spot, self.heading.opposite()));
        self.forks.keep(forks);
        self.steps.push_packed(packed, count);
        count == 32
    }

    /// After a long way east or west, goes on by whole words for as long as it can.
    #[inline(always)]
    fn run_on(&mut self) {
        if !self.steps.ends_in_long_row() {
            return;
        }
        while !self.goals.contains(self.spot) {
            let choices = self.unvisited.cross(self.spot);
            if !choices.contains(self.heading)
                || self.turns.first(self.heading, choices) != self.heading
            {
                break;
            }
            let run = Run::from(self.spot, self.heading, &self.unvisited, &self.goals);
            let len =
                if self.turns.keeps_ahead { run.len } else { run.len.min(run.to_side_opening) };
            if choices.has_several() || run.to_side_opening < len {
                self.forks.forget();
            }
            self.spot = run.take(len, &mut self.unvisited, &self.goals, &mut self.steps);
        }
    }
}
