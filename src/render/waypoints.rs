//! Writes the turns of many paths, at a few nanoseconds each.

use crate::maze::{Grid, Notation};
use crate::route::Stop;

/// A number's digits and the byte after them, padded to a word whose last byte is their count.
type Spelling = [u8; 8];

pub struct WaypointWriter {
    notation: Notation,
    /// Indexed by a row or a column; larger ones are spelled as they come.
    spellings: Vec<Spelling>,
}

impl WaypointWriter {
    pub fn new(grid: &Grid, notation: Notation) -> Self {
        const MOST: usize = 1 << 14;
        let spell = |number: usize| {
            let (mut spelling, mut digits) = ([b','; 8], itoa::Buffer::new());
            let digits = digits.format(number + usize::from(notation.one_based)).as_bytes();
            spelling[..digits.len()].copy_from_slice(digits);
            spelling[7] = digits.len() as u8 + 1;
            spelling
        };
        Self {
            notation,
            spellings: (0..grid.rows().max(grid.cols()).min(MOST)).map(spell).collect(),
        }
    }

    /// As `R,C R,C`; `stops` must not be empty.
    pub fn write(&self, stops: &[Stop], out: &mut Vec<u8>) {
        for &stop in stops {
            let [first, second] =
                if self.notation.xy { [stop.col, stop.row] } else { [stop.row, stop.col] };
            if let (Some(first), Some(second)) =
                (self.spellings.get(first as usize), self.spellings.get(second as usize))
            {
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
                out.extend_from_slice(self.notation.show(stop.into()).as_bytes());
                out.push(b' ');
            }
        }
        out.pop();
    }
}
