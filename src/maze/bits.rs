//! Flat arrays of bits, read one at a time or 64 at a time from any position.

use super::prefer_huge_pages;

/// A word with its lowest `count` bits set; `count` is at most 64.
#[inline(always)]
pub const fn low_bits(count: usize) -> u64 {
    ((1u128 << count) - 1) as u64
}

/// The positions of a word's set bits, lowest first.
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// Mirrors a square of bits in its diagonal, by swapping ever smaller blocks.
pub fn transpose(mut rows: [u64; 64]) -> [u64; 64] {
    let mut low_blocks = u64::MAX;
    for size in [32, 16, 8, 4, 2, 1] {
        low_blocks ^= low_blocks << size;
        for upper in (0..64).filter(|row| row & size == 0) {
            let differing = (rows[upper] >> size ^ rows[upper + size]) & low_blocks;
            rows[upper] ^= differing << size;
            rows[upper + size] ^= differing;
        }
    }
    rows
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Bits(Vec<u64>);

impl Bits {
    /// As many bits as `self`, all clear.
    pub fn blank(&self) -> Self {
        let words = vec![0; self.0.len()];
        prefer_huge_pages(&words);
        Self(words)
    }

    pub fn len(&self) -> usize {
        self.0.len() * 64
    }

    #[inline(always)]
    pub fn get(&self, at: usize) -> bool {
        self.0[at / 64] >> (at % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn set(&mut self, at: usize) {
        self.0[at / 64] |= 1 << (at % 64);
    }

    #[inline(always)]
    pub fn clear(&mut self, at: usize) {
        self.0[at / 64] &= !(1 << (at % 64));
    }

    /// The 64 bits from `at` on.
    #[inline(always)]
    pub fn window(&self, at: usize) -> u64 {
        let (high, low) = (self.0[at / 64 + 1], self.0[at / 64]);
        ((u128::from(high) << 64 | u128::from(low)) >> (at % 64)) as u64
    }

    /// Fills `windows` with the bits from `at` on.
    pub fn copy_windows(&self, at: usize, windows: &mut [u64]) {
        let (words, shift) = (&self.0[at / 64..=at / 64 + windows.len()], at % 64);
        for ((window, low), high) in windows.iter_mut().zip(words).zip(&words[1..]) {
            *window = low >> shift | high << 1 << (63 - shift);
        }
    }

    /// Flips those of the 64 bits from `at` on that `mask` has set.
    #[inline(always)]
    pub fn flip_window(&mut self, at: usize, mask: u64) {
        let wide = u128::from(mask) << (at % 64);
        self.0[at / 64 + 1] ^= (wide >> 64) as u64;
        self.0[at / 64] ^= wide as u64;
    }

    /// Flips every bit that `other` has set.
    pub fn flip_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours ^= theirs);
    }

    pub fn count_ones(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn ones(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(i, &word)| ones(word).map(move |bit| i * 64 + bit))
    }
}

impl Clone for Bits {
    fn clone(&self) -> Self {
        let mut words = Vec::with_capacity(self.0.len());
        prefer_huge_pages(&words);
        words.extend_from_slice(&self.0);
        Self(words)
    }
}

/// [`Bits`] that can number their set bits.
pub struct RankedBits {
    bits: Bits,
    /// How many are set before each word, and last in all.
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
    pub fn rank(&self, at: usize) -> Option<usize> {
        let lower = || (self.bits.0[at / 64] & low_bits(at % 64)).count_ones();
        self.bits.get(at).then(|| (self.before[at / 64] + lower()) as usize)
    }
}

/// Builds [`Bits`] from front to back.
#[derive(Default)]
pub struct BitWriter {
    words: Vec<u64>,
    /// The last `len % 64` bits, which don't fill a word yet.
    pending: u64,
    len: usize,
}

impl BitWriter {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Appends the lowest `count` bits of `bits`, whose other bits must be clear.
    #[inline(always)]
    pub fn push(&mut self, bits: u64, count: usize) {
        self.push_chunks(1, count, |_| bits);
    }

    /// As `push`, for each of `chunk(0)` to `chunk(chunks - 1)`.
    #[inline(always)]
    pub fn push_chunks(
        &mut self,
        chunks: usize,
        count: usize,
        mut chunk: impl FnMut(usize) -> u64,
    ) {
        let (mut pending, mut used) = (self.pending, self.len % 64);
        self.len += chunks * count;
        if self.len / 64 >= self.words.capacity() {
            self.grow();
        }
        if count == 64 {
            // Every chunk completes a word, which makes for a loop without branches.
            let first = self.words.len();
            self.words.resize(first + chunks, 0);
            for (index, word) in self.words[first..].iter_mut().enumerate() {
                let bits = chunk(index);
                (*word, pending) = (pending | bits << used, bits >> 1 >> (63 - used));
            }
        } else {
            for index in 0..chunks {
                let bits = chunk(index);
                pending |= bits << used;
                if used + count >= 64 {
                    self.words.push(pending);
                    pending = bits >> 1 >> (63 - used);
                }
                used = (used + count) % 64;
            }
        }
        self.pending = pending;
    }

    /// Appends `len` of `bits`, from `at` on.
    pub fn push_bits(&mut self, bits: &Bits, at: usize, len: usize) {
        let head = len.min(self.len.wrapping_neg() % 64);
        self.push(bits.window(at) & low_bits(head), head);
        let (at, words, tail) = (at + head, (len - head) / 64, (len - head) % 64);
        self.len += 64 * words;
        if self.len / 64 >= self.words.capacity() {
            self.grow();
        }
        let first = self.words.len();
        self.words.resize(first + words, 0);
        bits.copy_windows(at, &mut self.words[first..]);
        self.push(bits.window(at + 64 * words) & low_bits(tail), tail);
    }

    pub fn push_run(&mut self, bit: bool, count: usize) {
        let word = if bit { u64::MAX } else { 0 };
        self.push_chunks(count / 64, 64, |_| word);
        self.push(word & low_bits(count % 64), count % 64);
    }

    #[cold]
    fn grow(&mut self) {
        const SMALL: usize = 1 << 14;
        const LARGE: usize = 1 << 21;
        // Past a small size, leap: pages cost nothing until they are written.
        let needed = self.len / 64 + 1;
        let capacity =
            if needed < SMALL { 2 * needed + 32 } else { LARGE.max(needed + needed / 2) };
        self.words.reserve_exact(capacity - self.words.len());
        prefer_huge_pages(&self.words);
    }

    /// Forgets every bit from `len` on.
    pub fn truncate(&mut self, len: usize) {
        self.pending = self.words.get(len / 64).unwrap_or(&self.pending) & low_bits(len % 64);
        self.words.truncate(len / 64);
        self.len = len;
    }

    pub fn finish(mut self) -> Bits {
        self.words.push(self.pending);
        Bits(self.words)
    }
}
