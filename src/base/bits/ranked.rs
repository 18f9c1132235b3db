//! Numbers the set bits of a mask, so that they can index a plain array.

use super::{Bits, Cell, low_bits};

pub struct RankedBits {
    bits: Bits,
    /// How many bits are set before each word. The last entry is the total.
    before: Vec<u32>,
}

impl RankedBits {
    pub fn new(bits: Bits) -> Self {
        let sums = bits.0.iter().scan(0, |sum, word| {
            *sum += word.count_ones();
            Some(*sum)
        });
        Self { before: std::iter::once(0).chain(sums).collect(), bits }
    }

    pub fn bits(&self) -> &Bits {
        &self.bits
    }

    pub fn count(&self) -> usize {
        self.before[self.bits.0.len()] as usize
    }

    /// How many set bits come before this one, if it is set.
    #[inline(always)]
    pub fn rank(&self, at: Cell) -> Option<usize> {
        let lower = || (self.bits.0[at.word()] & low_bits(at.shift())).count_ones();
        self.bits.get(at).then(|| (self.before[at.word()] + lower()) as usize)
    }
}
