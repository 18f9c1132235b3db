//! Writes the turns of many paths, at a few nanoseconds each.

use crate::maze::{Grid, Notation, SmallPoint};

/// A number's digits and the byte after them, padded to a word whose last byte is their count.
type Spelling = [u8; 8];

pub struct WaypointWriter {
    notation: Notation,
    /// Indexed by the number; larger ones are spelled as they come.
    spellings: Vec<Spelling>,
}

impl WaypointWriter {
    pub fn new(grid: &Grid, notation: Notation) -> Self {
        const MOST: usize = 1 << 14;
        let spell = |number: usize| {
            let (mut spelling, mut digits) = ([b','; 8], itoa::Buffer::new());
            let digits = digits.format(number).as_bytes();
            spelling[..digits.len()].copy_from_slice(digits);
            spelling[7] = digits.len() as u8 + 1;
            spelling
        };
        let largest = grid.rows().max(grid.cols()).min(MOST);
        Self { notation, spellings: (0..=largest).map(spell).collect() }
    }

    /// As `R,C R,C`; `points` must not be empty.
    pub fn write(&self, points: &[SmallPoint], out: &mut Vec<u8>) {
        for &point in points {
            let numbers = self.notation.numbers(point.into());
            if let [Some(first), Some(second)] = numbers.map(|number| self.spellings.get(number)) {
                // Copying whole words and cutting back is quicker than copying so few bytes.
                let (at, split) = (out.len(), usize::from(first[7] % 8));
                let len = split + usize::from(second[7] % 8);
                out.extend_from_slice(&[0; 16]);
                let room = &mut out[at..at + 16];
                room[..8].copy_from_slice(first);
                room[split..split + 8].copy_from_slice(second);
                room[(len - 1) % 16] = b' ';
                out.truncate(at + len);
            } else {
                out.extend_from_slice(self.notation.show(point.into()).as_bytes());
                out.push(b' ');
            }
        }
        out.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Point;
    use crate::testing::Dice;

    #[test]
    fn points_are_spelled_as_the_notation_shows_them() {
        let (grid, mut dice) = (Grid::from_fn(3, 20_000, |_| true), Dice::new(1));
        for _ in 0..20 {
            let notation = Notation::new(dice.flip(), dice.flip());
            let points = [1, 10, 100, 1000, 17_000, 20_000, 20_000]
                .map(|cols| Point::new(dice.below(3), dice.below(cols)));
            let mut text = Vec::new();
            WaypointWriter::new(&grid, notation).write(&points.map(Into::into), &mut text);
            assert_eq!(text, points.map(|point| notation.show(point)).join(" ").as_bytes());
        }
    }
}
