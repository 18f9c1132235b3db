//! The 3×3 cells around a spot, as nine bits in reading order.

use crate::base::{StripSpot, ones};
use crate::maze::{Corners, Direction, Directions, Movement, Strips};
use crate::solve::Task;

pub type Block = usize;

/// The direction of the step to each bit of a block. The entry for the middle is never used.
pub const DIRECTIONS: [Direction; 9] = {
    use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
    [NorthWest, North, NorthEast, West, North, East, SouthWest, South, SouthEast]
};
/// What each of those steps adds to a spot within a strip. It is padded to 16 entries, so that an
/// index taken modulo 16 needs no bounds check.
pub const OFFSETS: [i8; 16] = [-65, -64, -63, -1, 0, 1, 63, 64, 65, 0, 0, 0, 0, 0, 0, 0];
/// Every bit of a block but the middle.
pub const RING: Block = 0b111_101_111;

pub fn directions_of(block: Block) -> Directions {
    (0..9).filter(|bit| (block & RING) >> bit & 1 == 1).map(|bit| DIRECTIONS[bit]).collect()
}

/// Whether the whole block around a spot lies in one strip.
#[inline(always)]
pub fn is_inner(spot: StripSpot) -> bool {
    spot.shift().wrapping_sub(1) < 62
}

impl Strips {
    #[inline(always)]
    pub fn neighbour(&self, spot: StripSpot, bit: usize) -> StripSpot {
        let next = spot.offset(OFFSETS[bit % 16].into());
        if is_inner(spot) {
            return next;
        }
        std::hint::cold_path();
        self.carried_across(spot, next)
    }

    /// Corrects a step that left its strip. `next` is `spot` plus an offset from [`OFFSETS`], which
    /// wraps around within the strip; the result lies in the strip beside it.
    #[inline(always)]
    pub fn carried_across(&self, spot: StripSpot, next: StripSpot) -> StripSpot {
        // A step that wraps changes the column by 63, and any other by at most 1. So this is 1 or
        // -1 for a step that left to the east or the west, and otherwise 0.
        let leaves = (spot.shift() as isize - next.shift() as isize + 2) >> 6;
        next.offset(leaves * (self.next_strip() as isize - 64))
    }

    /// The block around a spot. For a spot outside the grid the middle bit is clear, and the others
    /// mean nothing.
    #[inline(always)]
    pub fn block(&self, spot: StripSpot) -> Block {
        let Some(&[above, here, below]) = self.rows_if_any(spot).filter(|_| is_inner(spot)) else {
            std::hint::cold_path();
            return self.block_at_edge(spot);
        };
        // A rotation puts each row's three bits in their place at once, where shifts would take two.
        let left = spot.shift() as u32 - 1;
        let three = |row: u64, place: u32| row.rotate_right(left.wrapping_sub(place)) & 7 << place;
        (three(above, 0) | three(here, 3) | three(below, 6)) as Block
    }

    #[inline(always)]
    fn block_at_edge(&self, spot: StripSpot) -> Block {
        let is_first = usize::from(spot.shift() == 0);
        let west = spot - is_first * self.next_strip();
        let (west, east) = (self.rows_around(west), self.rows_around(west + self.next_strip()));
        let three = |row: usize| ((west[row] >> 62 | east[row] << 2) >> is_first & 7) as Block;
        three(0) | three(1) << 3 | three(2) << 6
    }

    #[inline(always)]
    pub fn flip_block(&mut self, spot: StripSpot, block: Block) {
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

/// The steps that a corner rule allows.
pub struct CornerRule {
    /// The open cells, and the steps that are allowed for each block of them. It is `None` under
    /// `Corners::Squeeze`, which allows every step.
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

    /// The open cells, or `None` if walls never forbid a step between two of them.
    #[inline(always)]
    pub fn open(&self) -> Option<&Strips> {
        self.walls.as_ref().map(|(open, _)| open)
    }

    /// The steps that the corner rule allows from a spot, whether or not they end on a wall.
    #[inline(always)]
    pub fn steps_from(&self, spot: StripSpot) -> Block {
        self.walls.as_ref().map_or(RING, |(open, allowed)| allowed[open.block(spot)].into())
    }
}
