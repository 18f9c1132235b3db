//! The queue of a search over nodes: Dial's buckets (1969), each a twelfth of a step wide.
//!
//! Few entries share a bucket, and most are never popped, so few are ever compared. The order is
//! exact all the same: the present bucket is a heap, and so is all that lies past the last.

use std::hint::select_unpredictable;

use crate::base::{Heap, Node, Pending, Queue};

const BUCKETS: usize = 4096;
const BUCKET_BITS: u32 = 28;
const NO_MORE: u32 = u32::MAX;

/// A node in the queue. All is in one number, so that a comparison takes no branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Keyed(u128);

impl Keyed {
    /// Among equal keys, the entry that has come furthest is popped first.
    pub fn new(key: u64, node: Node, so_far: u64) -> Self {
        Self(u128::from(key) << 64 | u128::from(!(so_far >> 24) << 32 | u64::from(node)))
    }

    pub fn key(self) -> u64 {
        (self.0 >> 64) as u64
    }

    pub fn node(self) -> Node {
        self.0 as Node
    }

    /// Whether it was made at another cost. A tiny difference may go unnoticed.
    #[inline(always)]
    pub fn is_stale(self, so_far: u64) -> bool {
        self != Self::new(self.key(), self.node(), so_far)
    }
}

#[derive(Default)]
pub struct Agenda {
    /// The key at which the first bucket begins.
    base: u64,
    present: usize,
    now: Heap<Keyed>,
    busy: Pending,
    /// For a busy bucket, its latest in `entries`; each entry names the one before it.
    latest: Vec<u32>,
    entries: Vec<(Keyed, u32)>,
    beyond: Heap<Keyed>,
}

impl Agenda {
    /// Empties it for keys that will be `least` or a little more.
    #[inline]
    pub fn reset(&mut self, least: u64) {
        self.now.clear();
        self.beyond.clear();
        self.busy.reset(BUCKETS);
        self.latest.resize(BUCKETS, NO_MORE);
        self.begin_at(least);
    }

    fn begin_at(&mut self, base: u64) {
        (self.base, self.present) = (base, 0);
        self.entries.clear();
    }

    #[inline(always)]
    fn bucket(&self, entry: Keyed) -> usize {
        (entry.key().saturating_sub(self.base) >> BUCKET_BITS).min(BUCKETS as u64) as usize
    }

    /// Moves the buckets on to the entries beyond them, and says whether there were any.
    #[cold]
    fn move_on(&mut self) -> bool {
        let Some(first) = self.beyond.peek() else { return false };
        fast_path!("buckets move on");
        self.begin_at(first.key());
        while let Some(&entry) = self.beyond.peek().filter(|&&it| self.bucket(it) < BUCKETS) {
            self.beyond.pop();
            self.push(entry);
        }
        true
    }
}

impl Queue<Keyed> for Agenda {
    #[inline(always)]
    fn push(&mut self, entry: Keyed) {
        match self.bucket(entry) {
            bucket if bucket <= self.present => self.now.push(entry),
            BUCKETS => self.beyond.push(entry),
            bucket => {
                let latest = std::mem::replace(&mut self.latest[bucket], self.entries.len() as u32);
                let before = select_unpredictable(self.busy.insert(bucket), NO_MORE, latest);
                self.entries.push((entry, before));
            }
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Keyed> {
        loop {
            if let Some(entry) = self.now.pop() {
                return Some(entry);
            } else if let Some(bucket) = self.busy.pop_first() {
                self.present = bucket;
                let (mut least, mut before) = self.entries[self.latest[bucket] as usize];
                while let Some(&(entry, next)) = self.entries.get(before as usize) {
                    self.now.push(entry.max(least));
                    (least, before) = (entry.min(least), next);
                }
                return Some(least);
            } else if !self.move_on() {
                return None;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Dice, assert_ran};

    #[test]
    fn it_pops_in_the_order_of_a_heap_however_far_the_keys_spread() {
        let (mut dice, mut agenda, mut heap) = (Dice::new(1), Agenda::default(), Heap::default());
        let mut least = 0;
        agenda.reset(least);
        for node in 0..20_000 {
            let spread = 1 << dice.pick(&[20, 33, 44]);
            let entry = Keyed::new(least + dice.below(spread) as u64, node, 0);
            agenda.push(entry);
            heap.push(entry);
            while let Some(want) = dice.flip().then(|| heap.pop()).flatten() {
                assert!(agenda.pop() == Some(want));
                least = want.key();
            }
        }
        assert_ran(&["buckets move on"]);
    }
}
