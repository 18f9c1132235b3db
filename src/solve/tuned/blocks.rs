//! The 3×3 cells around a spot as nine bits in reading order, for searches in eight directions.

use super::strips::Strips;
use crate::maze::{Corners, Direction, Directions, Goals, Movement, Spot, low_bits, ones};
use crate::solve::Task;

pub type Block = usize;

/// The step to each bit of a block. The middle has none.
pub const DIRECTIONS: [Direction; 9] = {
    use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
    [NorthWest, North, NorthEast, West, North, East, SouthWest, South, SouthEast]
};
/// The same steps within a strip, padded so that an index needs no check.
pub const OFFSETS: [i8; 16] = [-65, -64, -63, -1, 0, 1, 63, 64, 65, 0, 0, 0, 0, 0, 0, 0];
const MIDDLE: Block = 1 << 4;

pub fn directions_of(block: Block) -> Directions {
    (0..9).filter(|bit| (block & !MIDDLE) >> bit & 1 == 1).map(|bit| DIRECTIONS[bit]).collect()
}

/// Whether all of its block is in its own strip.
#[inline(always)]
pub fn is_inner(spot: Spot) -> bool {
    spot.shift().wrapping_sub(1) < 62
}

impl Strips {
    #[inline(always)]
    pub fn neighbour(&self, spot: Spot, bit: usize) -> Spot {
        let next = spot.offset(OFFSETS[bit % 16].into());
        if is_inner(spot) {
            return next;
        }
        std::hint::cold_path();
        match (spot.shift(), bit % 3) {
            (0, 0) => next + 64 - self.next_strip(),
            (63, 2) => next - 64 + self.next_strip(),
            _ => next,
        }
    }

    #[inline(always)]
    pub fn block(&self, spot: Spot) -> Block {
        if !is_inner(spot) {
            return self.block_at_edge(spot);
        }
        let [above, here, below] = self.rows_around(spot);
        let three = |row: u64| (row >> (spot.shift() - 1) & 7) as Block;
        three(above) | three(here) << 3 | three(below) << 6
    }

    #[cold]
    fn block_at_edge(&self, spot: Spot) -> Block {
        let three = |spot: Spot| match spot.shift() {
            0 => self.word(spot) << 1 & 6 | self.word(spot - self.next_strip()) >> 63,
            _ => self.word(spot) >> 62 | (self.word(spot + self.next_strip()) & 1) << 2,
        } as Block;
        three(spot - 64) | three(spot) << 3 | three(spot + 64) << 6
    }

    #[inline(always)]
    pub fn flip_block(&mut self, spot: Spot, block: Block) {
        if is_inner(spot) {
            let rows = self.words_mut()[spot.word() - 1..]
                .first_chunk_mut::<3>()
                .expect("strips are padded");
            for (index, row) in rows.iter_mut().enumerate() {
                *row ^= (block as u64 >> (3 * index) & 7) << (spot.shift() - 1);
            }
        } else {
            std::hint::cold_path();
            for bit in ones(block as u64) {
                let next = self.neighbour(spot, bit);
                self.flip(next, 1 << next.shift());
            }
        }
    }
}

impl Strips {
    /// Takes the step to `bit` for as long as the choices stay as they are at `spot`, and no goal
    /// is met. Gives the last spot, and how many steps that was.
    #[inline(always)]
    pub fn repeat(
        &mut self,
        mut spot: Spot,
        bit: usize,
        rule: &CornerRule,
        goals: &Goals<Spot>,
    ) -> (Spot, usize) {
        let (choices, mut count) = (self.block(spot) & rule.steps_from(spot), 0);
        loop {
            (spot, count) = (self.neighbour(spot, bit), count + 1);
            self.clear(spot);
            if self.block(spot) & rule.steps_from(spot) != choices || goals.contains(spot) {
                return (spot, count);
            }
            if is_inner(spot) {
                let leap = match bit {
                    1 | 7 if rule.walls.is_none() => self.along_column(spot, bit == 7, goals),
                    3 | 5 => self.along_row(spot, bit == 5, rule, goals),
                    _ => 0,
                };
                (spot, count) =
                    (spot.offset(leap as isize * isize::from(OFFSETS[bit])), count + leap);
            }
        }
    }

    /// Visits the cells ahead, short of any goal, whose blocks are just like that of `spot`.
    #[inline(always)]
    fn along_column(&mut self, spot: Spot, is_south: bool, goals: &Goals<Spot>) -> usize {
        let ([above, here, below], way) = (self.rows_around(spot), if is_south { 64 } else { -64 });
        let (behind, ahead) = if is_south { (above, below) } else { (below, above) };
        let (three, middle) = (7 << (spot.shift() - 1), 1 << spot.shift());
        if (behind ^ here | (ahead ^ middle) ^ here) & three != 0 {
            return 0;
        }
        let (mut next, mut count) = (spot.offset(way), 0);
        while (self.word(next.offset(way)) ^ ahead) & three == 0 && !goals.contains(next) {
            fast_path!("along a column");
            self.flip(next, middle);
            (next, count) = (next.offset(way), count + 1);
        }
        count
    }

    /// As `along_column`, within a word.
    #[inline(always)]
    fn along_row(
        &mut self,
        spot: Spot,
        is_east: bool,
        rule: &CornerRule,
        goals: &Goals<Spot>,
    ) -> usize {
        // A bit for each cell that differs from the one at `spot`.
        let changes = |row: u64| row ^ (row >> spot.shift() & 1).wrapping_neg();
        let [above, here, below] = self.rows_around(spot);
        let mut sides = changes(above) | changes(below);
        if let Some((open, _)) = &rule.walls {
            let [above, here, below] = open.rows_around(spot);
            sides |= changes(above) | changes(here) | changes(below);
        }
        let stops = sides | !here | goals.word(spot);
        let (behind, clear) = if is_east {
            (
                sides >> (spot.shift() - 1),
                ((stops | 1 << 63) >> (spot.shift() + 1)).trailing_zeros(),
            )
        } else {
            (sides >> (spot.shift() + 1), ((stops | 1) << (64 - spot.shift())).leading_zeros())
        };
        let count = if behind & 1 == 0 { clear.saturating_sub(1) as usize } else { 0 };
        if count > 0 {
            fast_path!("along a row");
            self.flip(
                spot,
                low_bits(count) << if is_east { spot.shift() + 1 } else { spot.shift() - count },
            );
        }
        count
    }
}

/// The steps that a corner rule allows.
pub struct CornerRule {
    /// The open cells, and the steps for each block of them. `squeeze` needs neither.
    walls: Option<(Strips, Vec<u16>)>,
}

impl CornerRule {
    pub fn of(task: &Task) -> Self {
        let movement = task.board.movement();
        let allowed = |open: Block| {
            let steps = movement.allowed(directions_of(open));
            (0..9)
                .filter(|&bit| bit != 4 && steps.contains(DIRECTIONS[bit]))
                .map(|bit| 1 << bit)
                .sum()
        };
        let walls = || {
            (
                Strips::of_open(task.board.grid().raster(), task.threads),
                (0..512).map(allowed).collect(),
            )
        };
        Self { walls: (movement != Movement::Eight(Corners::Squeeze)).then(walls) }
    }

    /// Walls may be among them.
    #[inline(always)]
    pub fn steps_from(&self, spot: Spot) -> Block {
        self.walls.as_ref().map_or(511 ^ MIDDLE, |(open, allowed)| allowed[open.block(spot)].into())
    }
}
