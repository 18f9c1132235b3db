//! A* without a heap, for any movement (the queue of Orlin, Madduri, Subramani and Williamson,
//! 2010).
//!
//! A step raises the estimate of the whole path by one of only a few amounts. Estimates are
//! popped in rising order, so a plain queue for each amount stays sorted by itself.

use std::collections::VecDeque;

use crate::graph::{Queue, Space, best_first};
use crate::maze::{Bits, Direction, SmallPoint, StepCosts};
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
    /// The estimate of the entry that was popped last.
    present: u64,
    /// Entries at that estimate. A stack, so that the search dives for the goal.
    level: Vec<Entry>,
    by_rise: Vec<(u64, VecDeque<Entry>)>,
    queued: usize,
    /// How many were left after the last sweep for stale ones.
    swept: usize,
}

impl Queue<Entry> for Buckets {
    #[inline(always)]
    fn push(&mut self, entry: Entry) {
        let rise = entry.estimate - self.present;
        if rise == 0 {
            return self.level.push(entry);
        }
        self.queued += 1;
        match self.by_rise.iter_mut().find(|(known, _)| *known == rise) {
            Some((_, queue)) => queue.push_back(entry),
            None => self.by_rise.push((rise, VecDeque::from([entry]))),
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        self.level.pop().or_else(|| {
            let queues = self.by_rise.iter_mut().map(|(_, queue)| queue);
            let queue = queues.filter(|queue| !queue.is_empty()).min_by_key(|it| it[0].estimate);
            let entry = queue?.pop_front()?;
            (self.queued, self.present) = (self.queued - 1, entry.estimate);
            Some(entry)
        })
    }

    #[inline(always)]
    fn prune(&mut self, is_live: impl Fn(&Entry) -> bool) {
        const SWEEP_FROM: usize = if cfg!(test) { 1 << 6 } else { 1 << 16 };
        // On open ground most queued cells are settled long before their turn comes.
        if self.queued >= SWEEP_FROM.max(2 * self.swept) {
            fast_path!("sweep buckets");
            self.by_rise.iter_mut().for_each(|(_, queue)| queue.retain(&is_live));
            self.queued = self.by_rise.iter().map(|(_, queue)| queue.len()).sum();
            self.swept = self.queued;
        }
        while self.level.pop_if(|entry| !is_live(entry)).is_some() {}
        if self.level.is_empty() {
            for (_, queue) in &mut self.by_rise {
                while queue.pop_front_if(|entry| !is_live(entry)).is_some() {
                    self.queued -= 1;
                }
            }
        }
    }
}

struct Cells<'a> {
    task: &'a Task<'a>,
    step_costs: StepCosts,
    unvisited: Bits,
    arrivals: Arrivals,
    /// If not, it is Dijkstra's search.
    is_guided: bool,
    /// The cells that may still be visited.
    budget: usize,
}

impl Space for Cells<'_> {
    type Entry = Entry;

    #[inline(always)]
    fn settle(&mut self, entry: Entry) -> bool {
        let cell = self.task.board.cell(entry.point.into());
        let is_new = self.unvisited.get(cell);
        if is_new {
            self.budget -= 1;
            self.unvisited.clear(cell);
            self.arrivals.set(cell, entry.arrival);
        }
        is_new
    }

    #[inline(always)]
    fn is_goal(&self, entry: Entry) -> bool {
        self.budget == 0 || self.task.goals.contains(self.task.board.cell(entry.point.into()))
    }

    #[inline(always)]
    fn expand(&mut self, entry: Entry, queue: &mut impl Queue<Entry>) {
        let (Task { board, goals, .. }, point) = (self.task, entry.point.into());
        let left_from =
            |point| if self.is_guided { self.step_costs.across(goals.least_gap(point)) } else { 0 };
        let so_far = entry.estimate - left_from(point);
        // Straight on goes last, onto the top of the stack, which keeps the turns few.
        let exits = board.exits_into(&self.unvisited, board.cell(point));
        let turns = exits.turned(7 - entry.arrival as u32);
        for arrival in turns.iter().map(|turn| turn.turned(entry.arrival as usize + 1)) {
            let next = point.step(arrival);
            let estimate = so_far + self.step_costs.of_step(arrival) + left_from(next);
            queue.push(Entry { estimate, point: next.into(), arrival });
        }
        queue.prune(|entry| self.unvisited.get(board.cell(entry.point.into())));
    }
}

/// `None` if it has visited `budget` cells, which must be at least 1, without an answer.
pub fn search(task: &Task, is_guided: bool, budget: usize) -> Option<Outcome> {
    fast_path!("bucket A*");
    let Task { board, start, goals, .. } = task;
    let step_costs = StepCosts::tidy(board.movement(), task.cost);
    let mut cells = Cells {
        task,
        step_costs,
        unvisited: board.cells(),
        arrivals: Arrivals::new(board),
        is_guided,
        budget,
    };
    let point = board.point(*start);
    let estimate = if is_guided { step_costs.across(goals.least_gap(point)) } else { 0 };
    let mut buckets = Buckets { present: estimate, ..Buckets::default() };
    buckets.push(Entry { estimate, point: point.into(), arrival: Direction::North });
    let goal = best_first(&mut cells, &mut buckets).map(|goal| board.cell(goal.point.into()));
    let found = goal.map(|goal| (goal, cells.arrivals.steps(board, *start, goal)));
    (cells.budget > 0).then(|| Outcome::new(task, found, cells.unvisited))
}
