//! Seeded choices, and small helpers that several tests share.

use mazer::{Grid, Point};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// Every point of a grid, in reading order.
pub fn points(grid: &Grid) -> impl Iterator<Item = Point> + use<> {
    let cols = grid.cols();
    (0..grid.rows() * cols).map(move |at| Point::new(at / cols, at % cols))
}

pub fn open_points(grid: &Grid) -> Vec<Point> {
    points(grid).filter(|&point| grid.is_open(point)).collect()
}
