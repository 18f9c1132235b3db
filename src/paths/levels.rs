//! Dijkstra's search from the goals, a whole cost at a time, so that every tie is seen.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

use num_bigint::BigUint;

use crate::maze::{Cell, Direction, Directions, Weights};
use crate::paths::CountError;
use crate::solve::Task;
use crate::threads::Progress;

/// A least-cost way into `cell`, from a neighbour that had `value`.
struct Arrival<T> {
    cost: u64,
    cell: Cell,
    /// `None` on a goal.
    direction: Option<Direction>,
    value: T,
}

/// Asks `settle` for each cell's value, in rising order of cost, and says how many arrivals wait.
fn spread<T: Clone, R>(
    task: &Task,
    at_goals: &T,
    mut settle: impl FnMut(&[Arrival<T>], usize) -> ControlFlow<R, T>,
) -> Option<R> {
    let board = &task.board;
    let weights = Weights::exact(board.movement(), task.cost);
    let mut unsettled = board.places();
    // Straight steps and diagonal steps: with one weight each, both stay sorted.
    let mut queues = [VecDeque::new(), VecDeque::new()];
    let goals = task.goals.cells().iter();
    queues[0].extend(goals.map(|&cell| Arrival {
        cost: 0,
        cell,
        direction: None,
        value: at_goals.clone(),
    }));
    let mut level = Vec::new();
    loop {
        let cost = queues.iter().filter_map(VecDeque::front).map(|arrival| arrival.cost).min()?;
        level.clear();
        for queue in &mut queues {
            let count = queue.iter().take_while(|arrival| arrival.cost == cost).count();
            level.extend(queue.drain(..count).filter(|arrival| unsettled.get(arrival.cell)));
        }
        level.sort_unstable_by_key(|arrival| arrival.cell);
        for arrivals in level.chunk_by(|a, b| a.cell == b.cell) {
            let value = match settle(arrivals, level.len() + queues[0].len() + queues[1].len()) {
                Continue(value) => value,
                Break(result) => return Some(result),
            };
            unsettled.clear(arrivals[0].cell);
            for direction in board.exits_into(&unsettled, arrivals[0].cell).iter() {
                let (cost, cell) =
                    (cost + weights.of_step(direction), board.step(arrivals[0].cell, direction));
                let arrival =
                    Arrival { cost, cell, direction: Some(direction), value: value.clone() };
                queues[usize::from(direction.is_diagonal())].push_back(arrival);
            }
        }
    }
}

/// For each cell no further from the goals than the start, the [`Directions`] in which a
/// shortest path goes on.
pub fn downhill(task: &Task) -> Vec<u8> {
    let mut downhill = vec![0; task.board.open().len()];
    spread(task, &(), |arrivals, _| {
        let back: Directions = arrivals.iter().filter_map(|arrival| arrival.direction).collect();
        downhill[arrivals[0].cell] = back.turned(4).0;
        if arrivals[0].cell == task.start { Break(()) } else { Continue(()) }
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
    let count = spread(task, &Rc::new(BigUint::from(1u8)), |arrivals, waiting| {
        let count = match arrivals {
            [only] => Rc::clone(&only.value),
            _ => Rc::new(arrivals.iter().map(|arrival| &*arrival.value).sum()),
        };
        settled += 1;
        if settled.is_multiple_of(CELLS_A_REPORT) {
            progress(settled, open);
        }
        if arrivals[0].cell == task.start {
            Break(Ok(Rc::unwrap_or_clone(count)))
        } else if waiting * (BYTES_AN_ARRIVAL + count.bits() as usize / 8) > memory {
            Break(Err(CountError::OutOfMemory { limit: memory }))
        } else {
            Continue(count)
        }
    });
    count.unwrap_or(Ok(BigUint::ZERO))
}
