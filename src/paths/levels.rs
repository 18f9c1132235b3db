//! Dijkstra's search from the goals, in which every tie is seen.

use std::collections::VecDeque;
use std::rc::Rc;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::graph::{Queue, Space, best_first};
use crate::maze::{Bits, Cell, Direction, Directions, StepCosts, memory};
use crate::paths::CountError;
use crate::solve::Task;
use crate::threads::Progress;

/// A way into `cell` from a neighbour, which is a goal if there is no `direction`.
#[derive(Clone, Copy)]
struct Arrival {
    cost: u64,
    cell: Cell,
    direction: Option<Direction>,
}

/// Straight steps and diagonal steps: with one cost each, both queues stay sorted.
#[derive(Default)]
struct TwoQueues([VecDeque<Arrival>; 2]);

impl Queue<Arrival> for TwoQueues {
    fn push(&mut self, arrival: Arrival) {
        self.0[usize::from(arrival.direction.is_some_and(Direction::is_diagonal))]
            .push_back(arrival);
    }

    fn pop(&mut self) -> Option<Arrival> {
        self.0.iter_mut().filter(|it| !it.is_empty()).min_by_key(|it| it[0].cost)?.pop_front()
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
                    queue.push(Arrival { cost, cell, direction: Some(direction) });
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
    let (goals, mut queue) = (task.goals.cells(), TwoQueues::default());
    queue.0[0].extend(goals.iter().map(|&cell| Arrival { cost: 0, cell, direction: None }));
    let mut ties = Ties {
        task,
        step_costs: StepCosts::exact(task.board.movement(), task.cost),
        unsettled: task.board.cells(),
        fringe: goals.iter().map(|&goal| (goal, (0, at_goals.clone()))).collect(),
        merge,
        visit,
        is_done: false,
    };
    best_first(&mut ties, &mut queue);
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
