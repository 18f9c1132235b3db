//! What every generator promises.

use rustc_hash::FxHashMap;

use super::Generator::{Backtracker, Division, Eller, Kruskal, Prim, Wilson};
use super::*;
use crate::base::Point;
use crate::maze::{Board, Grid, Movement, Units};
use crate::testing::least_costs;

const ALL: [Generator; 6] = [Backtracker, Kruskal, Prim, Wilson, Eller, Division];

fn grid(generator: Generator, rows: usize, cols: usize, braid: f64, seed: u64) -> Grid {
    let raster = generator.generate(Size::new(rows, cols).unwrap(), braid, seed);
    Grid::new(raster, Units::Rooms)
}

fn dead_ends(grid: &Grid) -> usize {
    let board = Board::new(grid, Movement::Four);
    board.cells().ones().filter(|&cell| board.exits(cell).len() == 1).count()
}

#[test]
fn every_maze_is_perfect() {
    for generator in ALL {
        for (seed, (rows, cols)) in (0..).zip([(1, 1), (1, 9), (9, 1), (2, 2), (13, 40), (33, 7)]) {
            let grid = grid(generator, rows, cols, 0.0, seed);
            let reached = least_costs(&grid, Movement::Four, crate::Cost::Steps, Point::default());
            assert!(grid.raster().is_lattice());
            assert_eq!(reached.len(), rows * cols, "{generator:?}");
            assert_eq!(grid.raster().open().count_ones(), 2 * rows * cols - 1, "{generator:?}");
        }
    }
}

#[test]
fn braiding_removes_its_share_of_dead_ends() {
    for generator in ALL {
        let before = dead_ends(&grid(generator, 30, 30, 0.0, 5));
        assert_eq!(dead_ends(&grid(generator, 30, 30, 1.0, 5)), 0);
        let left = dead_ends(&grid(generator, 30, 30, 0.25, 5));
        assert!((before - left).abs_diff(before.div_ceil(4)) <= 1, "{generator:?} {before} {left}");
    }
}

#[test]
fn wilson_is_uniform() {
    // A lattice of 2×3 rooms has 15 spanning trees, and one of 3×3 has 192.
    for (rows, cols, trees, chi_square_at_one_in_1000) in [(2, 3, 15, 36.1), (3, 3, 192, 257.1)] {
        const EACH: usize = 200;
        let mut counts = FxHashMap::<_, usize>::default();
        for seed in 0..(trees * EACH) as u64 {
            let walls: Vec<_> =
                grid(Wilson, rows, cols, 0.0, seed).raster().open().ones().collect();
            *counts.entry(walls).or_default() += 1;
        }
        let squares: usize = counts.values().map(|count| count.abs_diff(EACH).pow(2)).sum();
        assert_eq!(counts.len(), trees);
        assert!((squares as f64 / EACH as f64) < chi_square_at_one_in_1000);
    }
}
