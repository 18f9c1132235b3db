//! A packed stack of steps: the search's stack and the finished path alike.

use super::{Direction, Length};
use crate::base::{Point, low_bits, memory};

/// The low bit of each step in a word of quarters.
const EACH_STEP: u64 = 0x5555_5555_5555_5555;

/// The lower half of each group of 2, 4, 8, 16 and 32 steps in a word.
const GROUPS: [u64; 5] = [
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

/// Two bits a step for the quarter of the compass, and a third once any step is diagonal.
/// Bits past `len` hold anything.
#[derive(Clone, Debug, Default)]
pub struct Steps {
    quarters: Vec<u64>,
    /// A bit for each step that is diagonal. Steps past the end of this list are straight.
    diagonals: Vec<u64>,
    len: usize,
}

impl Steps {
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Direction {
        let quarter = self.quarters[index / 32] >> (index % 32 * 2) & 3;
        let diagonal = self.diagonals.get(index / 64).map_or(0, |word| word >> (index % 64) & 1);
        Direction::from_index((quarter * 2 + diagonal) as usize)
    }

    /// The direction of the last step; north before the first.
    #[inline(always)]
    pub fn heading(&self) -> Direction {
        self.last().unwrap_or(Direction::North)
    }

    #[inline(always)]
    pub fn last(&self) -> Option<Direction> {
        self.len.checked_sub(1).map(|last| self.get(last))
    }

    #[inline(always)]
    pub fn push(&mut self, direction: Direction) {
        if direction.is_diagonal() || !self.diagonals.is_empty() {
            overwrite_from(&mut self.diagonals, self.len, direction.is_diagonal().into());
        }
        overwrite_from(&mut self.quarters, self.len * 2, direction as u64 / 2);
        self.len += 1;
    }

    /// Pushes the first `count` of `directions`. Each byte is an index into [`Direction::ALL`].
    #[inline(always)]
    pub fn push_bytes(&mut self, directions: &[u8; 64], count: usize) {
        let (mut diagonals, mut quarters) = (0, 0);
        for &eight in directions.as_chunks().0.iter().rev() {
            let bytes = u64::from_le_bytes(eight);
            // Each multiplication moves one or two bits from every byte into the top byte. The
            // shifted copies never overlap, so nothing carries.
            let four = |bytes: u64| ((bytes >> 1 & 0x0303_0303) * 0x0104_1040) >> 24 & 0xFF;
            diagonals = diagonals << 8
                | (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            quarters = quarters << 16 | u128::from(four(bytes) | four(bytes >> 32) << 8);
        }
        let words = [(2 * self.len, quarters as u64), (2 * self.len + 64, (quarters >> 64) as u64)];
        for (at, bits) in words {
            overwrite_window(&mut self.quarters, at, bits);
        }
        overwrite_window(&mut self.diagonals, self.len, diagonals);
        self.len += count;
    }

    /// Pushes `count` steps in one direction.
    pub fn push_run(&mut self, direction: Direction, count: usize) {
        let diagonals = if direction.is_diagonal() { u64::MAX } else { 0 };
        let words = (self.len / 64 + 1..=(self.len + count) / 64).map(|word| 64 * word);
        for at in std::iter::once(self.len).chain(words) {
            overwrite_from(&mut self.diagonals, at, diagonals);
        }
        self.push_straight_run(direction, count);
    }

    /// Pushes the steps of `other`, the last one first. Each keeps its direction.
    pub fn extend_last_first(&mut self, other: &Self) {
        if !self.diagonals.is_empty() || !other.diagonals.is_empty() {
            return self.extend(other.iter().rev());
        }
        for (quarters, count) in other.packed(32).rev() {
            self.push_packed(Self::last_first(quarters, count), count);
        }
    }

    /// The first `count` steps of a word of quarters, in the opposite order.
    #[inline(always)]
    pub fn last_first(quarters: u64, count: usize) -> u64 {
        // Reversing the word also swaps the two bits of each step, so they are swapped back.
        let bits = quarters.reverse_bits() >> (32 - count) >> (32 - count);
        bits >> 1 & EACH_STEP | (bits & EACH_STEP) << 1
    }

    /// Straight steps in groups of `len`, which must divide 32: each as two bits a step, and its
    /// number of steps. The bits above those hold anything.
    pub fn packed(&self, len: usize) -> impl DoubleEndedIterator<Item = (u64, usize)> {
        let group =
            move |at: usize| (self.quarters[at / 32] >> (at % 32 * 2), len.min(self.len - at));
        (0..self.len).step_by(len).map(group)
    }

    /// As [`push_packed`](Self::push_packed), but a step that goes back along the last one takes
    /// that off the stack. None of the new steps may go back along another of them.
    #[inline(always)]
    pub fn push_cancelling(&mut self, quarters: u64, count: usize) {
        let compared = self.len.min(count);
        let from = self.len - compared;
        let word = |index: usize| u128::from(self.quarters.get(index).copied().unwrap_or(0));
        let latest = (word(from / 32 + 1) << 64 | word(from / 32)) >> (from % 32 * 2);
        // Opposite quarters differ in just their higher bit, so a step that cancels gives zeros.
        let mismatches = Self::last_first(latest as u64, compared) ^ quarters ^ !EACH_STEP;
        let cancelled = compared.min(mismatches.trailing_zeros() as usize / 2);
        self.len -= cancelled;
        self.push_packed(quarters >> cancelled >> cancelled, count - cancelled);
    }

    /// Calls [`push_cancelling`](Self::push_cancelling) with all the steps of `other`.
    pub fn extend_cancelling(&mut self, other: &Self) {
        other.packed(32).for_each(|(quarters, count)| self.push_cancelling(quarters, count));
    }

    /// Takes each straight step twice, which turns steps between rooms into steps over cells. The
    /// first `skipped` of those, at most one, are left out.
    pub fn doubled(&self, mut skipped: usize) -> Self {
        let mut cells = Self::default();
        for (quarters, count) in self.packed(16) {
            // Each round opens gaps between ever smaller groups.
            let open = |bits: u64, round: usize| (bits | bits << (2 << round)) & GROUPS[round];
            let spread = (0..4).rev().fold(quarters & GROUPS[4], open);
            cells.push_packed((spread | spread << 2) >> (2 * skipped), 2 * count - skipped);
            skipped = 0;
        }
        cells
    }

    /// Keeps every second step, which turns steps over cells into steps between rooms.
    pub fn halved(mut self) -> Self {
        // Each round closes the gaps between pairs of ever larger groups.
        let close = |bits: u64, round: usize| (bits | bits >> (1 << round)) & GROUPS[round];
        let squeezed = |word: u64| (1..5).fold(word & GROUPS[0], close);
        for index in 0..self.len.div_ceil(64) {
            let half = |at| self.quarters.get(at).map_or(0, |&word| squeezed(word));
            self.quarters[index] = half(2 * index) | half(2 * index + 1) << 32;
        }
        Self { len: self.len / 2, ..self }
    }

    /// Turns each step a quarter clockwise.
    pub fn turned_right(mut self) -> Self {
        // Adding 1 to a pair of bits flips the low one, and the high one if the low was set.
        self.quarters.iter_mut().for_each(|word| *word ^= EACH_STEP | (*word & EACH_STEP) << 1);
        self
    }

    /// Pushes up to 32 straight steps, given as two bits each, onto a stack that has never held
    /// a diagonal one.
    #[inline(always)]
    pub fn push_packed(&mut self, quarters: u64, count: usize) {
        debug_assert!(self.diagonals.is_empty());
        let used = self.len % 32;
        let next_word = (self.len - used + 32) * 2;
        let spilled = quarters >> 2 >> (62 - 2 * used);
        overwrite_from(&mut self.quarters, self.len * 2, quarters);
        overwrite_from(&mut self.quarters, next_word, spilled);
        self.len += count;
    }

    /// Pushes `count` straight steps in one direction, and leaves `diagonals` as they are.
    #[inline(always)]
    pub fn push_straight_run(&mut self, direction: Direction, count: usize) {
        let repeated = direction as u64 / 2 * EACH_STEP;
        let end = self.len + count;
        overwrite_from(&mut self.quarters, self.len * 2, repeated);
        if end / 32 > self.len / 32 {
            overwrite_from(&mut self.quarters, end / 32 * 64, repeated);
            self.quarters[self.len / 32 + 1..end / 32].fill(repeated);
        }
        self.len = end;
    }

    /// Whether the last step, and the last whole word of steps, all go east or west.
    #[inline(always)]
    pub fn ends_in_long_row(&self) -> bool {
        let word = (self.len / 32).checked_sub(1).map(|word| self.quarters[word]);
        word.is_some_and(|word| word & EACH_STEP == EACH_STEP) && self.heading() as usize % 4 == 2
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Direction> {
        self.len = self.len.checked_sub(1)?;
        Some(self.get(self.len))
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = len;
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator {
        (0..self.len).map(|index| self.get(index))
    }

    /// The steps that lead back along the same way.
    pub fn reversed(&self) -> impl Iterator<Item = Direction> {
        self.iter().rev().map(Direction::opposite)
    }

    /// `start`, and the point after each step from it.
    pub fn points_from(&self, start: Point) -> impl Iterator<Item = Point> {
        let after_each_step = self.iter().scan(start, |here, direction| {
            *here = here.step(direction);
            Some(*here)
        });
        std::iter::once(start).chain(after_each_step)
    }

    /// A copy without the words that a deeper stack has left behind.
    pub fn trimmed(&self) -> Self {
        let used = |words: &[u64], per_word| {
            words[..words.len().min(self.len.div_ceil(per_word))].to_vec()
        };
        Self {
            quarters: used(&self.quarters, 32),
            diagonals: used(&self.diagonals, 64),
            len: self.len,
        }
    }

    pub fn length(&self) -> Length {
        let (whole, rest) = self.diagonals.split_at(self.diagonals.len().min(self.len / 64));
        let last = rest.first().map_or(0, |word| word & low_bits(self.len % 64));
        let in_whole: usize = whole.iter().map(|word| word.count_ones() as usize).sum();
        Length { steps: self.len, diagonals: in_whole + last.count_ones() as usize }
    }
}

/// Writes 64 bits at position `at`, and clears the rest of the last word that they touch.
#[inline(always)]
fn overwrite_window(words: &mut Vec<u64>, at: usize, bits: u64) {
    overwrite_from(words, at, bits);
    overwrite_from(words, at / 64 * 64 + 64, bits >> 1 >> (63 - at % 64));
}

/// Writes the low end of `bits` at position `at`, up to the end of that word.
#[inline(always)]
fn overwrite_from(words: &mut Vec<u64>, at: usize, bits: u64) {
    #[cold]
    fn grow(words: &mut Vec<u64>, last: usize) {
        const SPARE: usize = 256;
        if last + SPARE >= words.capacity() {
            memory::reserve(words, last + SPARE + 1 - words.len());
        }
        words.resize(last + 1 + last.min(SPARE), 0);
    }

    if at / 64 >= words.len() {
        grow(words, at / 64);
    }
    let word = &mut words[at / 64];
    *word = *word & !(u64::MAX << (at % 64)) | bits << (at % 64);
}

impl Extend<Direction> for Steps {
    fn extend<I: IntoIterator<Item = Direction>>(&mut self, directions: I) {
        directions.into_iter().for_each(|direction| self.push(direction));
    }
}

impl FromIterator<Direction> for Steps {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        let mut steps = Self::default();
        steps.extend(directions);
        steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Dice;

    /// Straight steps, none of which goes back along the one before.
    fn onward(dice: &mut Dice) -> Vec<Direction> {
        let mut heading = dice.pick(&Direction::STRAIGHT);
        let mut turn = |dice: &mut Dice| {
            heading = heading.turned(dice.pick(&[0, 2, 6]));
            heading
        };
        (0..dice.below(150)).map(|_| turn(dice)).collect()
    }

    #[test]
    fn whole_words_of_steps_are_rearranged_as_single_ones_would_be() {
        let mut dice = Dice::new(1);
        for _ in 0..500 {
            let list = onward(&mut dice);
            let steps: Steps = list.iter().copied().collect();

            let mut twice = steps.clone();
            twice.extend_last_first(&steps);
            assert!(twice.iter().eq(steps.iter().chain(steps.iter().rev())));

            let skipped = dice.below(2);
            let doubled = list.iter().flat_map(|&step| [step; 2]).skip(skipped);
            assert!(steps.doubled(skipped).iter().eq(doubled));
            assert!(steps.doubled(0).halved().iter().eq(steps.iter()));

            let kept = dice.below(list.len() + 1);
            let mut undone = steps.clone();
            undone.extend_cancelling(&steps.reversed().take(list.len() - kept).collect());
            assert!(undone.iter().eq(steps.iter().take(kept)));
        }
    }
}
