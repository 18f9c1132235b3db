//! Depth-first search in eight directions. It finds the same path as the textbook's, with one table
//! look-up for each step.
//!
//! Each step depends on the one before, so speed is set by the time between two reads of the mask.
//! That is why a cell is marked only after its block is read, the top of the stack is kept as plain
//! bytes, and a dead end is handled without a branch.

use std::hint::{cold_path, select_unpredictable};
use std::mem;

use super::blocks::{CornerRule, DIRECTIONS, OFFSETS, RING, directions_of, is_inner};
use super::forks::{Fork, Forks};
use crate::base::{StripSpot, with_avx2};
use crate::maze::{Direction, Goals, Order, Preference, Steps, Strips};
use crate::solve::{Outcome, Task};

/// How many steps are taken before the stack and the forks are brought up to date.
const STRETCH: usize = 64;

/// What the search does, given the block of unvisited cells around it.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Decision {
    /// It is 0 at a dead end.
    offset: i8,
    /// The step's bit in a block.
    bit: u8,
    direction: u8,
    /// The change in the number of forks: a fork adds one, and a dead end uses one up.
    forks: i8,
}

/// The decision for each heading and each block. Unless the order depends on the heading, only the
/// first row is filled.
type Decisions = [[Decision; 512]; 8];

pub fn search(task: &Task) -> Outcome {
    fast_path!("depth-first in eight");
    let unvisited = Strips::of_open(task.board.grid().raster(), task.threads);
    let (start, goals) = task.ends_in(&unvisited);
    let preference = Preference::new(&task.order);
    let mut turns = [[Decision::default(); 512]; 8];
    let headings = if task.order == Order::Ahead { 8 } else { 1 };
    for (block, choices) in (0..512).map(directions_of).enumerate() {
        for (heading, turns) in Direction::ALL.into_iter().zip(&mut turns).take(headings) {
            let direction = preference.first(heading, choices);
            let bit = bit_of(direction);
            turns[block] = Decision {
                offset: if choices.is_empty() { 0 } else { OFFSETS[bit] },
                bit: bit as u8,
                direction: direction as u8,
                forks: i8::from(choices.has_several()) - i8::from(choices.is_empty()),
            };
        }
    }
    let rule = CornerRule::of(task);
    let facing = task.heading();
    let steps = Steps::default();
    let forks = Forks::default();
    let recent = [0; STRETCH];
    let mut search = DepthFirst { unvisited, goals, rule, facing, steps, recent, forks };
    let goal = match (headings, search.rule.open()) {
        (1, None) => with_avx2!(search.run::<1, true>(start, &turns)),
        (1, _) => with_avx2!(search.run::<1, false>(start, &turns)),
        _ => with_avx2!(search.run::<8, false>(start, &turns)),
    };
    Outcome::in_strips(task, goal.map(|goal| (goal, search.steps)), search.unvisited)
}

/// The inverse of `DIRECTIONS`.
#[inline(always)]
fn bit_of(direction: Direction) -> usize {
    // Each hexadecimal digit is the bit for one direction, with north at the right. An array would
    // compile to an unpredictable jump.
    const BITS: usize = 0x0367_8521;
    BITS >> (4 * direction as usize) & 0xF
}

struct DepthFirst {
    unvisited: Strips,
    goals: Goals<StripSpot>,
    rule: CornerRule,
    facing: Direction,
    steps: Steps,
    /// The steps of the last stretch.
    recent: [u8; STRETCH],
    forks: Forks,
}

impl DepthFirst {
    #[inline(always)]
    fn run<const HEADINGS: usize, const SQUEEZES: bool>(
        &mut self,
        mut spot: StripSpot,
        turns: &Decisions,
    ) -> Option<StripSpot> {
        loop {
            let is_stuck;
            (spot, is_stuck) = self.stretch::<HEADINGS, SQUEEZES>(spot, turns);
            let Self { unvisited, goals, rule, steps, recent, forks, .. } = self;
            let heading = recent[STRETCH - 1];
            if goals.contains(spot) {
                return Some(spot);
            } else if is_stuck {
                let has_forks = forks.recall(
                    steps,
                    spot,
                    #[inline(always)]
                    |spot, step| {
                        let before = unvisited.neighbour(spot, bit_of(step.opposite()));
                        (before, unvisited.block(before) & rule.steps_from(before) != 0)
                    },
                );
                has_forks.then_some(())?;
            } else if recent[STRETCH - 8..] == [heading; 8] {
                spot = self.repeat(spot, &turns[usize::from(heading) % HEADINGS], heading);
            }
        }
    }

    /// Takes steps until `recent` is full, a goal is reached, or there is no way on and no fork in
    /// memory. Returns the last spot, and whether it has no way on.
    #[inline(always)]
    fn stretch<const HEADINGS: usize, const SQUEEZES: bool>(
        &mut self,
        mut spot: StripSpot,
        turns: &Decisions,
    ) -> (StripSpot, bool) {
        let Self { goals, rule, facing, steps, recent, .. } = self;
        let (slots, mut forks) = self.forks.open(STRETCH + 1);
        // The stack is `steps` up to `base`, and `recent` from there to `depth`.
        let (mut base, mut depth) = (steps.len(), steps.len());
        // Local variables can stay in registers, which the fields of `self` can't.
        let mut unvisited = mem::take(&mut self.unvisited);
        let near_goal = goals.vicinity(0);
        let is_stuck = loop {
            // The table ignores the middle bit, so the look-up need not wait for that bit to be
            // masked off.
            let block = unvisited.block(spot);
            let block = if SQUEEZES { block } else { block & rule.steps_from(spot) };
            let choices = block & RING;
            unvisited.clear(spot);
            let is_goal = near_goal.contains(spot) && goals.contains(spot);
            if depth - base == STRETCH || is_goal || choices | forks == 0 {
                break choices == 0;
            }
            let heading = match depth - base {
                _ if HEADINGS == 1 => 0,
                0 => depth.checked_sub(1).map_or(*facing, |last| steps.get(last)) as u8,
                top => recent[(top - 1) % STRETCH],
            };
            let turn = &turns[usize::from(heading) % HEADINGS][block % 512];

            // The jump back to a fork is chosen without a branch, while the table is being read.
            let [back, spare] = slots[forks..].first_chunk_mut().expect("there are spare slots");
            (*spare, recent[(depth - base) % STRETCH]) = (Fork { spot, depth }, turn.direction);
            let from = select_unpredictable(choices == 0, back.spot, spot);
            let mut next = from.offset(turn.offset.into());
            if !is_inner(spot) {
                cold_path();
                next = unvisited.carried_across(from, next);
            }
            spot = next;
            depth = select_unpredictable(choices == 0, back.depth, depth + 1);
            base = base.min(depth);
            forks = forks.wrapping_add_signed(turn.forks.into());
        };
        self.unvisited = unvisited;
        self.forks.set_len(forks);
        steps.truncate(base);
        steps.push_bytes(recent, depth - base);
        (spot, is_stuck)
    }

    /// Continues along `heading` many cells at a time. After several steps in one direction, more
    /// are likely.
    #[inline(always)]
    fn repeat(&mut self, mut spot: StripSpot, turns: &[Decision; 512], heading: u8) -> StripSpot {
        let turn = turns[(self.unvisited.block(spot) & self.rule.steps_from(spot)) % 512];
        if turn.direction != heading {
            return spot;
        }
        fast_path!("like steps");
        let (last, count) = self.unvisited.repeat(spot, turn.bit.into(), &self.rule, &self.goals);
        if turn.forks > 0 && count > STRETCH {
            self.forks.forget();
        } else if turn.forks > 0 {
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
