//! Writes the turns of many paths, at a few nanoseconds each.

use crate::maze::{Grid, Notation, Point, SmallPoint};

const BATCH: usize = 64;

/// A number's digits and the byte after them, padded to a word whose last byte is their count.
type Spelling = [u8; 8];

pub struct WaypointWriter {
    notation: Notation,
    /// Those of the first number and of the second, by row or column. Far ones have none.
    spellings: [Vec<Spelling>; 2],
}

impl WaypointWriter {
    pub fn new(grid: &Grid, notation: Notation) -> Self {
        const MOST: usize = 1 << 14;
        let spellings = [(0, b','), (1, b' ')].map(|(place, after)| {
            let spell = |at: usize| {
                let (mut spelling, mut digits) = ([after; 8], itoa::Buffer::new());
                let digits = digits.format(notation.numbers(Point::new(at, at))[place]).as_bytes();
                spelling[..7].get_mut(..=digits.len())?[..digits.len()].copy_from_slice(digits);
                spelling[7] = digits.len() as u8 + 1;
                Some(spelling)
            };
            let len = if (place == 0) == notation.xy { grid.cols() } else { grid.rows() };
            (0..len.min(MOST)).map_while(spell).collect()
        });
        Self { notation, spellings }
    }

    /// As `R,C R,C`; `points` must not be empty.
    pub fn write(&self, points: &[SmallPoint], out: &mut Vec<u8>) {
        for batch in points.chunks(BATCH) {
            let spelled = if self.notation.xy {
                self.spell(batch, |point| [point.col, point.row], out)
            } else {
                self.spell(batch, |point| [point.row, point.col], out)
            };
            for &point in if spelled.is_some() { &[] } else { batch } {
                out.extend_from_slice(self.notation.show(point.into()).as_bytes());
                out.push(b' ');
            }
        }
        out.pop();
    }

    /// Writes all, or nothing if a point has no spelling.
    #[inline(always)]
    fn spell(
        &self,
        batch: &[SmallPoint],
        in_order: fn(Point) -> [usize; 2],
        out: &mut Vec<u8>,
    ) -> Option<()> {
        let (mut text, mut len) = ([0; 16 * BATCH + 8], 0);
        for &point in batch {
            for (spellings, at) in self.spellings.iter().zip(in_order(point.into())) {
                // Copying whole words, each over the end of the last, is quicker than so few bytes.
                let spelling = spellings.get(at)?;
                text[len % (16 * BATCH)..][..8].copy_from_slice(spelling);
                len += usize::from(spelling[7]);
            }
        }
        fast_path!("spelled ahead");
        out.extend_from_slice(&text[..len]);
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Dice, assert_ran};

    #[test]
    fn points_are_spelled_as_the_notation_shows_them() {
        let (grid, mut dice) = (Grid::from_fn(3, 20_000, |_| true), Dice::new(1));
        for _ in 0..20 {
            let notation = Notation::new(dice.flip(), dice.flip());
            let far = dice.pick(&[1000, 20_000]);
            let points = [1, 10, 100, 1000, far, far, far]
                .map(|cols| Point::new(dice.below(3), dice.below(cols)));
            let mut text = Vec::new();
            WaypointWriter::new(&grid, notation).write(&points.map(Into::into), &mut text);
            assert_eq!(text, points.map(|point| notation.show(point)).join(" ").as_bytes());
        }
        assert_ran(&["spelled ahead"]);
    }
}
