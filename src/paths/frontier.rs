//! Counts the paths through one block, by carrying a count for each state along a sweep.
//!
//! A few steps in a row leave most slots alone, and states that differ in which of those are
//! touched can't meet during them. So the states are dealt into shards by that pattern, and each
//! shard goes through the whole stage by itself: in cache, and on any thread.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use num_bigint::BigUint;

use super::count::{CountError, Progress};
use super::junctions::Network;
use super::state::State;
use super::sweep::{MOST_SLOTS, Step, Sweep};
use super::table::Table;
use crate::maze::ones;
use crate::threads::Threads;

/// Fewer states fit in cache as they are.
const STATES_WORTH_SHARDS: usize = 4000;
const MOST_STEPS_A_STAGE: usize = 8;

pub fn count(
    block: &Network,
    memory: usize,
    threads: Threads,
    progress: Progress,
) -> Result<BigUint, CountError> {
    let sweep = Sweep::choose(block).ok_or(CountError::TooWide)?;
    let count =
        if sweep.width() <= u128::SLOTS { count_in::<u128> } else { count_in::<[u8; MOST_SLOTS]> };
    count(&sweep.steps, memory, threads, progress).ok_or(CountError::OutOfMemory { limit: memory })
}

/// Some steps in a row, and slots that they leave alone.
struct Stage<'a> {
    steps: &'a [Step],
    shard_slots: Vec<u8>,
}

impl<'a> Stage<'a> {
    /// Takes from the front of `steps`, for about so many states.
    fn take(steps: &mut &'a [Step], states: usize) -> Self {
        let live = steps.first().map_or(0, |step| step.live);
        let wanted = if states < STATES_WORTH_SHARDS {
            0
        } else {
            (states / 2000).ilog2().min(live.count_ones() * 2 / 3).min(14)
        };
        let (mut alone, mut len) = (live, 0);
        for step in steps.iter().take(MOST_STEPS_A_STAGE) {
            let left = step
                .slot
                .iter()
                .chain(&step.targets)
                .fold(alone, |alone, slot| alone & !(1 << slot));
            if len > 0 && left.count_ones() < wanted {
                break;
            }
            (alone, len) = (left, len + 1);
        }
        let steps = steps.split_off(..len).expect("no more were counted than there are");
        Self {
            steps,
            shard_slots: ones(alone).take(wanted as usize).map(|slot| slot as u8).collect(),
        }
    }

    #[inline]
    fn shard_of(&self, state: &impl State) -> usize {
        self.shard_slots
            .iter()
            .fold(0, |shard, &slot| shard << 1 | usize::from(state.is_touched(slot)))
    }

    /// Enough for the sum of all counts at its end, given the states and their largest count now.
    fn limbs(&self, states: usize, most_bits: usize) -> usize {
        let bits = |number: usize| number.next_power_of_two().ilog2() as usize;
        let growth: usize = self.steps.iter().map(|step| bits(step.most_successors())).sum();
        (most_bits + bits(states) + growth).div_ceil(64)
    }
}

/// `None` if it runs out of memory.
pub fn count_in<S: State>(
    mut steps: &[Step],
    memory: usize,
    threads: Threads,
    progress: Progress,
) -> Option<BigUint> {
    let (total_steps, mut paths) = (steps.len(), BigUint::ZERO);
    let mut first = Table::new(1);
    first.push(S::EMPTY, &[1]);
    let (mut shards, mut stage) = (vec![first], Stage::take(&mut steps, 1));
    let mut most_bits = 1;
    while !stage.steps.is_empty() {
        let states: usize = shards.iter().map(Table::len).sum();
        let (next_stage, limbs) = (Stage::take(&mut steps, states), stage.limbs(states, most_bits));
        let dealer = Dealer {
            shards: (0..1 << next_stage.shard_slots.len())
                .map(|_| Mutex::new(Table::new(limbs)))
                .collect(),
            bytes: shards.iter().map(Table::bytes).sum::<usize>().into(),
            stage: &next_stage,
            memory,
        };
        // The largest first, so that no thread is left with one at the end.
        shards.retain(|shard| shard.len() > 0);
        shards.sort_by_key(|shard| std::cmp::Reverse(shard.len()));
        let results = threads.map_with(shards, Bench::new, |bench, shard| {
            bench.run(shard, stage.steps, limbs, &dealer)
        });
        most_bits = 1;
        for result in results {
            let (completed, bits) = result?;
            (paths, most_bits) = (paths + completed, most_bits.max(bits));
        }
        shards = dealer
            .shards
            .into_iter()
            .map(|shard| shard.into_inner().expect("no thread panicked"))
            .collect();
        progress(total_steps - steps.len() - next_stage.steps.len(), total_steps);
        stage = next_stage;
    }
    Some(paths)
}

/// Collects the shards of the next stage.
struct Dealer<'a, S> {
    shards: Vec<Mutex<Table<S>>>,
    /// Those of both stages. Nothing is taken off as a shard is freed, so that whether the
    /// limit is passed doesn't depend on the order of the work.
    bytes: AtomicUsize,
    stage: &'a Stage<'a>,
    memory: usize,
}

/// One thread's working space.
struct Bench<S> {
    now: Table<S>,
    next: Table<S>,
    index: Vec<u32>,
    by_shard: Vec<Vec<u32>>,
}

impl<S: State> Bench<S> {
    fn new() -> Self {
        Self { now: Table::new(1), next: Table::new(1), index: Vec::new(), by_shard: Vec::new() }
    }

    /// Takes a shard through a stage. Gives the paths completed, and the largest count's bits.
    fn run(
        &mut self,
        shard: Table<S>,
        steps: &[Step],
        limbs: usize,
        dealer: &Dealer<S>,
    ) -> Option<(BigUint, usize)> {
        /// The share of the limit that one table may take; a bench has two, and their index.
        const BENCH_SHARE: usize = 8;
        const MOST_STATES: usize = 1 << 26;
        let is_spent = || dealer.bytes.load(Relaxed) > dealer.memory;
        let mut paths = BigUint::ZERO;
        self.now.reset(limbs);
        self.now.reserve(shard.len()).ok().filter(|()| !is_spent())?;
        shard.iter().for_each(|(state, count)| self.now.push(state, count));
        drop(shard);
        for step in steps {
            if self.now.bytes() > dealer.memory / BENCH_SHARE || self.now.len() > MOST_STATES {
                dealer.bytes.fetch_max(dealer.memory.saturating_add(1), Relaxed);
                return None;
            }
            self.now.advance(step, &mut self.next, &mut self.index, &mut paths).ok()?;
            std::mem::swap(&mut self.now, &mut self.next);
        }
        dealer.bytes.fetch_add(self.now.bytes(), Relaxed);
        if is_spent() {
            return None;
        }
        self.deal(dealer)?;
        Some((paths, self.now.most_bits()))
    }

    fn deal(&mut self, dealer: &Dealer<S>) -> Option<()> {
        self.by_shard.resize(dealer.shards.len(), Vec::new());
        for (position, (state, _)) in (0..).zip(self.now.iter()) {
            self.by_shard[dealer.stage.shard_of(&state)].push(position);
        }
        for (positions, shard) in
            self.by_shard.iter_mut().zip(&dealer.shards).filter(|pair| !pair.0.is_empty())
        {
            let mut shard = shard.lock().expect("no thread panicked");
            shard.reserve(positions.len()).ok()?;
            for (state, count) in
                positions.drain(..).map(|position| self.now.get(position as usize))
            {
                shard.push(state, count);
            }
        }
        Some(())
    }
}
