//! Writes the turns of many paths. On a maze that is most of the work of answering a query.

use crate::base::SmallPoint;
use crate::maze::Notation;
use crate::route::Route;

impl Route<'_> {
    /// Appends the [`waypoints`](Self::waypoints) in the map's notation, as `R,C R,C`.
    pub fn write_waypoints(&self, out: &mut Vec<u8>) {
        write(self.waypoints, self.notation, out);
        out.truncate(out.len() - usize::from(!self.waypoints.is_empty()));
    }
}

/// Appends each point as `R,C` and a space.
fn write(points: &[SmallPoint], notation: Notation, out: &mut Vec<u8>) {
    for &point in points {
        match notation.numbers(point.into()) {
            [first @ ..10_000, second @ ..10_000] => write_short_pair(first, second, out),
            _ => out.extend(notation.show(point.into()).bytes().chain([b' '])),
        }
    }
}

/// Works out the eight digits of two numbers below 10,000 side by side in one word.
#[inline(always)]
fn write_short_pair(first: usize, second: usize, out: &mut Vec<u8>) {
    fast_path!("short pair");
    // Within each lane, `n * 5243 >> 19` is `n / 100` below 10,000, and `n * 103 >> 10` is
    // `n / 10` below 100. No product reaches the next lane.
    let pair = first as u64 | (second as u64) << 32;
    let hundreds = (pair * 5243) >> 19 & 0x7F_0000_007F;
    let halves = hundreds | (pair - 100 * hundreds) << 16;
    let tens = (halves * 103) >> 10 & 0x000F_000F_000F_000F;
    let digits = tens | (halves - 10 * tens) << 8;
    let spelled = |digits: u64, after: u8| {
        let zeros = (digits | 1 << 24).trailing_zeros() / 8;
        let text = (digits | 0x3030_3030 | u64::from(after) << 32) >> (8 * zeros);
        (text.to_le_bytes(), 5 - zeros as usize)
    };
    let ((first, first_len), (second, second_len)) =
        (spelled(digits & 0xFFFF_FFFF, b','), spelled(digits >> 32, b' '));
    // Copying whole words and cutting off the excess is quicker than copying so few bytes.
    let len = out.len();
    out.extend_from_slice(&[0; 16]);
    out[len..][..8].copy_from_slice(&first);
    out[len + first_len..][..8].copy_from_slice(&second);
    out.truncate(len + first_len + second_len);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Point;

    #[test]
    fn every_number_is_spelled_as_the_notation_shows_it() {
        let points: Vec<_> = (0..=10_100).map(|n| Point::new(n, n * 7 % 10_007).into()).collect();
        for notation in Notation::ALL {
            let mut text = Vec::new();
            write(&points, notation, &mut text);
            let shown = points.iter().map(|&point| notation.show(point.into()) + " ");
            assert_eq!(text, shown.collect::<String>().as_bytes());
        }
        crate::testing::assert_ran(&["short pair"]);
    }
}
