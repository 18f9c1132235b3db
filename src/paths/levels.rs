//! Dijkstra's search from the goals, in which every tie is seen.

use std::rc::Rc;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::base::{Bits, Buckets, Cell, Priority, Progress, Queue, Space, best_first, memory};
use crate::maze::{Direction, Directions, StepCosts};
use crate::paths::CountError;
use crate::solve::Task;

#[derive(Clone, Copy)]
struct Arrival {
    cost: u64,
    cell: Cell,
}

impl Priority for Arrival {
    fn priority(self) -> u64 {
        self.cost
    }
}

/// Cells, each with a value that is gathered from all its least-cost ways in.
struct Ties<'a, T, M, V> {
    task: &'a Task<'a>,
    step_costs: StepCosts,
    unsettled: Bits,
    /// The least cost so far of each queued cell, and the value gathered at that cost.
    fringe: FxHashMap<Cell, (u64, T)>,
    /// Adds a way in to what has been gathered, if anything.
    merge: M,
    /// Sees a cell's final value and the size of the fringe, and says whether to stop.
    visit: V,
    is_done: bool,
}

impl<T, M, V> Space for Ties<'_, T, M, V>
where
    M: Fn(Option<&T>, &T, Direction) -> T,
    V: FnMut(Cell, &T, usize) -> bool,
{
    type Entry = Arrival;

    fn settle(&mut self, Arrival { cell, .. }: Arrival) -> bool {
        let is_new = self.unsettled.get(cell);
        if is_new {
            self.unsettled.clear(cell);
            self.is_done = (self.visit)(cell, &self.fringe[&cell].1, self.fringe.len());
        }
        is_new
    }

    fn is_goal(&self, _: Arrival) -> bool {
        self.is_done
    }

    fn expand(&mut self, from: Arrival, queue: &mut impl Queue<Arrival>) {
        let board = &self.task.board;
        let (_, value) = self.fringe.remove(&from.cell).expect("it was queued");
        for direction in board.exits_into(&self.unsettled, from.cell).iter() {
            let cost = from.cost + self.step_costs.of_step(direction);
            let cell = board.step(from.cell, direction);
            match self.fringe.get_mut(&cell) {
                Some((known, _)) if *known < cost => {}
                Some((known, sum)) if *known == cost => {
                    *sum = (self.merge)(Some(sum), &value, direction);
                }
                _ => {
                    self.fringe.insert(cell, (cost, (self.merge)(None, &value, direction)));
                    queue.push(Arrival { cost, cell });
                }
            }
        }
    }
}

fn spread<T: Clone>(
    task: &Task,
    at_goals: &T,
    merge: impl Fn(Option<&T>, &T, Direction) -> T,
    visit: impl FnMut(Cell, &T, usize) -> bool,
) {
    let goals = task.goals.cells();
    let first = goals.iter().map(|&cell| Arrival { cost: 0, cell }).collect();
    let mut ties = Ties {
        task,
        step_costs: StepCosts::exact(task.board.movement(), task.cost),
        unsettled: task.board.cells(),
        fringe: goals.iter().map(|&goal| (goal, (0, at_goals.clone()))).collect(),
        merge,
        visit,
        is_done: false,
    };
    best_first(&mut ties, &mut Buckets::new(first, usize::MAX));
}

/// For each cell no further from the goals than the start, the [`Directions`] in which a
/// shortest path goes on.
pub fn downhill(task: &Task) -> Vec<u8> {
    let mut downhill = memory::zeroed(task.board.open().len());
    let merge = |others: Option<&Directions>, _: &_, way_in: Direction| {
        others.copied().unwrap_or_default() | Directions::only(way_in.opposite())
    };
    spread(task, &Directions::default(), merge, |cell, back, _| {
        downhill[cell.0] = back.0;
        cell == task.start
    });
    downhill
}

pub fn count_shortest(
    task: &Task,
    memory: usize,
    progress: Progress,
) -> Result<BigUint, CountError> {
    const CELLS_A_REPORT: usize = 1 << 12;
    const BYTES_AN_ARRIVAL: usize = 96;
    let (mut settled, open) = (0usize, task.board.grid().open_count());
    let mut result = Ok(BigUint::ZERO);
    let add = |others: Option<&Rc<BigUint>>, count: &Rc<BigUint>, _| {
        others.map_or_else(|| Rc::clone(count), |others| Rc::new(&**others + &**count))
    };
    spread(task, &Rc::new(BigUint::from(1u8)), add, |cell, count, waiting| {
        settled += 1;
        if settled.is_multiple_of(CELLS_A_REPORT) {
            progress(settled, open);
        }
        if cell == task.start {
            result = Ok(BigUint::clone(count));
        } else if waiting * (BYTES_AN_ARRIVAL + count.bits() as usize / 8) > memory {
            result = Err(CountError::OutOfMemory { limit: memory });
        }
        cell == task.start || result.is_err()
    });
    result
}
