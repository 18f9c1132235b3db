//! Arithmetic on single words.

/// A word with its lowest `count` bits set; `count` is at most 64.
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
#[inline(always)]
pub fn transpose(mut rows: [u64; 64]) -> [u64; 64] {
    let mut low_blocks = u64::MAX;
    for size in [32, 16, 8, 4, 2, 1] {
        low_blocks ^= low_blocks << size;
        for band in rows.chunks_exact_mut(2 * size) {
            let (uppers, lowers) = band.split_at_mut(size);
            for (upper, lower) in uppers.iter_mut().zip(lowers) {
                let differing = (*upper >> size ^ *lower) & low_blocks;
                *upper ^= differing << size;
                *lower ^= differing;
            }
        }
    }
    rows
}

/// The greatest common divisor; that of 0 and a number is the number.
pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
