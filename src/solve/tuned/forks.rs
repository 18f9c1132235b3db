//! The latest cells of a depth-first search that had a second way on.

use crate::maze::Spot;

#[derive(Clone, Copy, Default)]
pub struct Fork {
    pub spot: Spot,
    pub depth: usize,
}

/// Lets the search jump back over a whole dead end. It always holds every fork above its oldest,
/// but forgets older ones to stay small; the search then backtracks a step at a time.
#[derive(Default)]
pub struct Forks {
    slots: Vec<Fork>,
    len: usize,
}

impl Forks {
    const MOST: usize = 1 << 15;

    /// Slots for the next `N` forks. They count once `keep` is called.
    #[inline(always)]
    pub fn spare<const N: usize>(&mut self) -> &mut [Fork; N] {
        if self.len + N > self.slots.len() {
            self.make_room(N);
        }
        self.slots[self.len..].first_chunk_mut().expect("there is room now")
    }

    #[cold]
    fn make_room(&mut self, count: usize) {
        if self.slots.len() < Self::MOST {
            self.slots.resize(2 * (self.len + count), Fork::default());
        } else {
            self.slots.copy_within(self.len / 2..self.len, 0);
            self.len -= self.len / 2;
            fast_path!("forget forks");
        }
    }

    #[inline(always)]
    pub fn keep(&mut self, count: usize) {
        self.len += count;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Fork> {
        self.len = self.len.checked_sub(1)?;
        Some(self.slots[self.len])
    }

    /// For when a fork was passed without being noted.
    #[inline(always)]
    pub fn forget(&mut self) {
        self.len = 0;
    }
}
