//! A few steps of a sweep, and how their states divide into shards.
//!
//! The steps leave most slots alone, and states that differ in which of those are touched can't
//! meet during them. So the states are dealt into shards by that pattern.

use super::state::State;
use super::sweep::Step;
use crate::base::ones;

/// Fewer states than this fit in cache without being divided.
const STATES_WORTH_SHARDS: usize = 4000;
const STATES_A_SHARD: usize = STATES_WORTH_SHARDS / 2;
const MOST_SHARD_SLOTS: u32 = 14;
const MOST_STEPS: usize = 8;

pub struct Stage<'a> {
    pub steps: &'a [Step],
    /// Some of the slots that the steps leave alone.
    shard_slots: Vec<u8>,
}

impl<'a> Stage<'a> {
    /// Takes a stage off the front of `steps`, with shards to suit the number of `states`.
    pub fn take(steps: &mut &'a [Step], states: usize) -> Self {
        let live = steps.first().map_or(0, |step| step.live);
        let wanted = if states < STATES_WORTH_SHARDS {
            0
        } else {
            (states / STATES_A_SHARD).ilog2().min(live.count_ones() * 2 / 3).min(MOST_SHARD_SLOTS)
        };
        let (mut alone, mut len) = (live, 0);
        for step in steps.iter().take(MOST_STEPS) {
            let named = step.slot.iter().chain(&step.targets);
            let left = named.fold(alone, |alone, slot| alone & !(1 << slot));
            if len > 0 && left.count_ones() < wanted {
                break;
            }
            (alone, len) = (left, len + 1);
        }
        let steps = steps.split_off(..len).expect("no more were counted than there are");
        let shard_slots = ones(alone).take(wanted as usize).map(|slot| slot as u8).collect();
        Self { steps, shard_slots }
    }

    pub fn shards(&self) -> usize {
        1 << self.shard_slots.len()
    }

    #[inline]
    pub fn shard_of(&self, state: &impl State) -> usize {
        let pattern = self.shard_slots.iter().map(|&slot| usize::from(state.is_touched(slot)));
        pattern.fold(0, |shard, bit| shard << 1 | bit)
    }

    /// The words that a count needs by the end of the stage, given the states and largest count
    /// now.
    pub fn limbs(&self, states: usize, most_bits: usize) -> usize {
        let bits = |number: usize| number.next_power_of_two().ilog2() as usize;
        let growth: usize = self.steps.iter().map(|step| bits(step.most_successors())).sum();
        (most_bits + bits(states) + growth).div_ceil(64)
    }
}
