//! Arithmetic on single words.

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

/// The greatest common divisor; that of 0 and a number is the number.
pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
