//! A* without a heap, for any movement.
//!
//! A step raises the estimate of the whole path by one of only a few amounts. Estimates are
//! popped in rising order, so a plain queue for each amount stays sorted by itself.

use std::collections::VecDeque;

use crate::maze::{Direction, SmallPoint, Weights};
use crate::solve::arrivals::Arrivals;
use crate::solve::{Outcome, Task};

#[derive(Clone, Copy)]
struct Entry {
    estimate: u64,
    point: SmallPoint,
    arrival: Direction,
}

#[derive(Default)]
struct Buckets {
    /// Entries at the present estimate. A stack, so that the search dives for the goal.
    level: Vec<Entry>,
    by_rise: Vec<(u64, VecDeque<Entry>)>,
    queued: usize,
}

impl Buckets {
    #[inline(always)]
    fn push(&mut self, rise: u64, entry: Entry) {
        if rise == 0 {
            return self.level.push(entry);
        }
        self.queued += 1;
        match self.by_rise.iter_mut().find(|(known, _)| *known == rise) {
            Some((_, queue)) => queue.push_back(entry),
            None => self.by_rise.push((rise, VecDeque::from([entry]))),
        }
    }

    /// Drops the entries that are not `wanted` on the way.
    #[inline(always)]
    fn pop(&mut self, wanted: impl Fn(&Entry) -> bool) -> Option<Entry> {
        while let Some(entry) = self.level.pop() {
            if wanted(&entry) {
                return Some(entry);
            }
        }
        for (_, queue) in &mut self.by_rise {
            while queue.front().is_some_and(|entry| !wanted(entry)) {
                queue.pop_front();
                self.queued -= 1;
            }
        }
        let queues =
            self.by_rise.iter_mut().map(|(_, queue)| queue).filter(|queue| !queue.is_empty());
        let entry = queues.min_by_key(|queue| queue[0].estimate)?.pop_front();
        self.queued -= 1;
        entry
    }

    fn retain(&mut self, wanted: impl Fn(&Entry) -> bool) {
        self.by_rise.iter_mut().for_each(|(_, queue)| queue.retain(&wanted));
        self.queued = self.by_rise.iter().map(|(_, queue)| queue.len()).sum();
    }
}

pub fn search(task: &Task) -> Outcome {
    const TIDY_FROM: usize = 1 << 16;
    let Task { board, start, goals, .. } = task;
    let weights = Weights::tidy(board.movement(), task.cost);
    let left_from = |point| weights.across(goals.least_gap(point));
    let mut unvisited = board.places();
    let mut arrivals = Arrivals::new(board);
    let (mut buckets, mut tidy_at) = (Buckets::default(), TIDY_FROM);
    let point = board.point(*start).into();
    buckets.push(0, Entry { estimate: 0, point, arrival: Direction::North });

    while let Some(entry) = buckets.pop(|entry| unvisited.get(board.cell(entry.point.into()))) {
        let point = entry.point.into();
        let cell = board.cell(point);
        unvisited.clear(cell);
        arrivals.set(cell, entry.arrival);
        if goals.contains(cell) {
            let steps = arrivals.steps(board, *start, cell);
            return Outcome::new(task, Some((cell, steps)), unvisited);
        }
        let left = left_from(point);
        // Straight on goes last, onto the top of the stack, which keeps the turns few.
        let turns = board.exits_into(&unvisited, cell).turned(7 - entry.arrival as u32);
        for direction in turns.iter().map(|turn| turn.turned(entry.arrival as usize + 1)) {
            let next = point.step(direction);
            let rise = weights.of_step(direction) + left_from(next) - left;
            let estimate = entry.estimate + rise;
            buckets.push(rise, Entry { estimate, point: next.into(), arrival: direction });
        }
        // On open ground most queued cells are settled long before their turn comes.
        if buckets.queued >= tidy_at {
            buckets.retain(|entry| unvisited.get(board.cell(entry.point.into())));
            tidy_at = TIDY_FROM.max(2 * buckets.queued);
        }
    }
    Outcome::new(task, None, unvisited)
}
