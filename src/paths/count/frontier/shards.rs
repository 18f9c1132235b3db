//! Takes one shard of states through a stage, and deals what comes out into the next stage's.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use num_bigint::BigUint;

use super::stage::Stage;
use super::state::State;
use super::state_counts::StateCounts;
use super::sweep::Step;

const UNPOISONED: &str = "a panic ends the count";

/// Collects the shards of the next stage.
pub struct Dealer<'a, S> {
    shards: Vec<Mutex<StateCounts<S>>>,
    /// The bytes of both stages' states. Nothing is taken off as a shard is freed, so that whether
    /// the limit is passed doesn't depend on the order of the work.
    bytes: AtomicUsize,
    stage: &'a Stage<'a>,
    limbs: usize,
    memory: usize,
}

impl<'a, S: State> Dealer<'a, S> {
    /// A dealer for what comes of `shards`, whose counts take `limbs` words, within `memory` bytes.
    pub fn new(
        stage: &'a Stage<'a>,
        shards: &[StateCounts<S>],
        limbs: usize,
        memory: usize,
    ) -> Self {
        let bytes = shards.iter().map(StateCounts::bytes).sum::<usize>().into();
        let shards = (0..stage.shards()).map(|_| Mutex::new(StateCounts::new(limbs))).collect();
        Self { shards, bytes, stage, limbs, memory }
    }

    /// The shards, the largest first, so that no thread is left with a large one at the end.
    pub fn into_shards(self) -> Vec<StateCounts<S>> {
        let unlocked = self.shards.into_iter().map(|shard| shard.into_inner().expect(UNPOISONED));
        let mut shards: Vec<_> = unlocked.filter(|shard| shard.len() > 0).collect();
        shards.sort_by_key(|shard| std::cmp::Reverse(shard.len()));
        shards
    }
}

/// One thread's working space.
pub struct Worker<S> {
    now: StateCounts<S>,
    next: StateCounts<S>,
    index: Vec<u32>,
    by_shard: Vec<Vec<u32>>,
}

impl<S: State> Worker<S> {
    pub fn new() -> Self {
        Self {
            now: StateCounts::new(1),
            next: StateCounts::new(1),
            index: Vec::new(),
            by_shard: Vec::new(),
        }
    }

    /// Takes a shard through a stage. Gives the paths completed, and the largest count's bits.
    pub fn run(
        &mut self,
        shard: StateCounts<S>,
        steps: &[Step],
        dealer: &Dealer<S>,
    ) -> Option<(BigUint, usize)> {
        /// The share of the limit that one table may take; a worker has two, and their index.
        const BENCH_SHARE: usize = 8;
        const MOST_STATES: usize = 1 << 26;
        let is_spent = || dealer.bytes.load(Relaxed) > dealer.memory;
        let mut paths = BigUint::ZERO;
        self.now.reset(dealer.limbs);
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
        let hands = self.by_shard.iter_mut().zip(&dealer.shards);
        for (positions, shard) in hands.filter(|(positions, _)| !positions.is_empty()) {
            let mut shard = shard.lock().expect(UNPOISONED);
            shard.reserve(positions.len()).ok()?;
            for position in positions.drain(..) {
                let (state, count) = self.now.get(position as usize);
                shard.push(state, count);
            }
        }
        Some(())
    }
}
