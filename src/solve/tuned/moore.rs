//! Moore's breadth-first search (1959), in eight directions and three bits a cell.
//!
//! Neighbours lie at most one level apart, so a cell's level modulo 3 tells which of them come
//! before it. When the front narrows to one cell, every path passes through it: the path so far is
//! settled, and the corridor ahead is simply walked.

use fearless_simd::{Level, dispatch};

use super::blocks::{Block, CornerRule, DIRECTIONS};
use super::strips::Strips;
use crate::maze::{Goals, Spot, Steps, ones};
use crate::solve::{Outcome, Task};

pub fn search(task: &Task) -> Outcome {
    fast_path!("Moore");
    let raster = task.board.grid().raster();
    let mut unvisited = Strips::of_open(raster, task.threads);
    let (start, goals) = task.ends_in(&unvisited);
    unvisited.clear(start);
    let (thirds, rule) = ([0, 1].map(|_| Strips::blank(raster)), CornerRule::of(task));
    let mut wavefront =
        Wavefront { task, goals, unvisited, thirds, rule, settled: Steps::default() };
    let goal = dispatch!(Level::new(), _ => wavefront.spread(start));
    Outcome::in_strips(task, goal.map(|goal| (goal, wavefront.settled)), wavefront.unvisited)
}

struct Wavefront<'a> {
    task: &'a Task<'a>,
    goals: Goals<Spot>,
    unvisited: Strips,
    /// The cells whose level, counted from the last settled cell, leaves 1 and 2.
    thirds: [Strips; 2],
    rule: CornerRule,
    settled: Steps,
}

impl Wavefront<'_> {
    #[inline(always)]
    fn exits(&self, spot: Spot) -> Block {
        self.unvisited.block(spot) & self.rule.steps_from(spot)
    }

    #[inline(always)]
    fn spread(&mut self, mut source: Spot) -> Option<Spot> {
        let (mut front, mut next) = (Vec::new(), Vec::new());
        loop {
            source = self.walk_corridor(source);
            if self.goals.contains(source) {
                return Some(source);
            }
            self.thirds.iter_mut().for_each(|third| third.clear(source));
            front.clear();
            front.push(source);
            for level in 1.. {
                self.advance(&front, &mut next, level % 3);
                std::mem::swap(&mut front, &mut next);
                let only = Some(*front.first()?).filter(|_| front.len() == 1);
                if let Some(reached) =
                    front.iter().copied().find(|&spot| self.goals.contains(spot)).or(only)
                {
                    self.settle(reached, level);
                    source = reached;
                    break;
                }
            }
        }
    }

    #[inline(always)]
    fn advance(&mut self, front: &[Spot], next: &mut Vec<Spot>, remainder: usize) {
        // Few cells have more than two exits, so two are always written, and kept without a branch.
        next.resize(2 * front.len(), Spot::default());
        let mut len = 0;
        for &spot in front {
            let exits = self.exits(spot);
            self.unvisited.flip_block(spot, exits);
            let second = exits & exits.wrapping_sub(1);
            next[len] = self.unvisited.neighbour(spot, (exits | 256).trailing_zeros() as usize);
            next[len + 1] =
                self.unvisited.neighbour(spot, (second | 256).trailing_zeros() as usize);
            len += usize::from(exits != 0) + usize::from(second != 0);
            for bit in ones((second & second.wrapping_sub(1)) as u64) {
                next.push(Spot::default());
                next[len] = self.unvisited.neighbour(spot, bit);
                len += 1;
            }
        }
        next.truncate(len);
        if let Some(third) = self.thirds.get_mut(remainder.wrapping_sub(1)) {
            for &spot in &*next {
                third.set(spot);
            }
        }
    }

    /// Goes on while there is exactly one way on, and gives the cell where that ends.
    #[inline(always)]
    fn walk_corridor(&mut self, mut spot: Spot) -> Spot {
        let mut exits = self.exits(spot);
        while exits.is_power_of_two() && !self.goals.contains(spot) {
            fast_path!("Moore along a corridor");
            let bit = exits.trailing_zeros() as usize;
            let count;
            (spot, count) = self.unvisited.repeat(spot, bit, &self.rule, &self.goals);
            exits = self.exits(spot);
            self.settled.push_run(DIRECTIONS[bit], count);
        }
        spot
    }

    fn settle(&mut self, mut spot: Spot, levels: usize) {
        /// Straight steps first, for the least zigzag.
        const BY_LIKING: [usize; 8] = [1, 3, 5, 7, 0, 2, 6, 8];
        let (grid, mut point) = (self.task.board.grid(), self.unvisited.point(spot));
        let (mut backwards, mut last) = (Steps::default(), 1);
        for level in (0..levels).rev() {
            let [first, second] = [0, 1].map(|third| self.thirds[third].block(spot));
            let alike = [!(first | second | self.unvisited.block(spot)), first, second][level % 3];
            let before = alike & self.rule.steps_from(spot);
            let is_before =
                |&bit: &usize| before >> bit & 1 == 1 && grid.is_open(point.step(DIRECTIONS[bit]));
            let mut liked = Some(last).filter(|last| last % 2 == 1).into_iter().chain(BY_LIKING);
            last = liked.find(is_before).expect("each level has one before it");
            (spot, point) = (self.unvisited.neighbour(spot, last), point.step(DIRECTIONS[last]));
            backwards.push(DIRECTIONS[last].opposite());
        }
        self.settled.extend(backwards.iter().rev());
    }
}
