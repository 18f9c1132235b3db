//! Writes the turns of many paths. On a maze that is most of the work of answering a query.

use crate::base::{Point, SmallPoint, with_avx2};
use crate::maze::Notation;
use crate::route::Route;

impl Route<'_> {
    /// Appends the [`waypoints`](Self::waypoints) in the map's notation, as `R,C R,C`.
    pub fn write_waypoints(&self, out: &mut Vec<u8>) {
        write(self.waypoints, self.notation, out);
        out.truncate(out.len() - usize::from(!self.waypoints.is_empty()));
    }
}

/// How many points are spelled at a time.
const BATCH: usize = 64;
/// The numbers below this have digits that fit in a `u32`.
const SHORT: u32 = 10_000;

/// Appends each point as `R,C` and a space.
fn write(points: &[SmallPoint], notation: Notation, out: &mut Vec<u8>) {
    // A notation only scales and shifts each axis, which takes no branch once it is known how.
    let [origin, next] = [0, 1].map(|at| notation.numbers(Point::new(at, at)).map(|it| it as u32));
    let number = move |axis: usize, at: usize| {
        next[axis].wrapping_sub(origin[axis]).wrapping_mul(at as u32).wrapping_add(origin[axis])
    };
    let (mut words, mut text) = ([[0; BATCH]; 2], [0; 16 * BATCH + 8]);
    with_avx2!(for batch in points.chunks(BATCH) {
        let ([firsts, seconds], mut most) = (&mut words, 0);
        for ((first, second), &point) in firsts.iter_mut().zip(&mut *seconds).zip(batch) {
            let Point { row, col } = point.into();
            let (a, b) = if notation.xy { (col, row) } else { (row, col) };
            let (a, b) = (number(0, a), number(1, b));
            (*first, *second, most) = (spell(a, b','), spell(b, b' '), a.max(b).max(most));
        }
        if most >= SHORT || notation.metres.is_some() {
            out.extend(batch.iter().flat_map(|&it| (notation.show(it.into()) + " ").into_bytes()));
            continue;
        }
        fast_path!("short numbers");
        // Each number is copied as a whole word, and the next one overwrites the excess.
        let mut len = 0;
        let mut append = |word: u64| {
            text[len % (16 * BATCH)..][..8].copy_from_slice(&word.to_le_bytes());
            len += (word >> 56) as usize;
        };
        for (&first, &second) in firsts[..batch.len()].iter().zip(&*seconds) {
            append(first);
            append(second);
        }
        out.extend_from_slice(&text[..len]);
    });
}

/// A short number's digits and the byte after them, in a word whose top byte is their count. It has
/// no branch, so that a loop of it runs in vectors.
#[inline(always)]
fn spell(number: u32, after: u8) -> u64 {
    // `n * 5243 >> 19` is `n / 100` below 10,000, and `n * 103 >> 10` is `n / 10` below 100, where
    // the product stays within its half of the word.
    let number = number.min(SHORT - 1);
    let hundreds = (number * 5243) >> 19;
    let halves = hundreds | (number - 100 * hundreds) << 16;
    let tens = (halves * 103) >> 10 & 0x000F_000F;
    let digits = tens | (halves - 10 * tens) << 8 | u32::from_le_bytes(*b"0000");
    let zeros = u32::from(number < 1000) + u32::from(number < 100) + u32::from(number < 10);
    (u64::from(digits) | u64::from(after) << 32) >> (8 * zeros) | u64::from(5 - zeros) << 56
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_is_spelled_as_the_notation_shows_it() {
        let points: Vec<_> = (0..=10_100).map(|n| Point::new(n, n * 7 % 10_007).into()).collect();
        let upwards = Notation::default().upwards(true).on(None, points.len());
        for notation in Notation::ALL.into_iter().chain([upwards]) {
            let mut text = Vec::new();
            write(&points, notation, &mut text);
            let shown = points.iter().map(|&point| notation.show(point.into()) + " ");
            assert_eq!(text, shown.collect::<String>().as_bytes());
        }
        crate::testing::assert_ran(&["short numbers"]);
    }
}
