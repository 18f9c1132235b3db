//! Dial's algorithm (1969): Dijkstra's search with a bucket for each cost, for small whole weights
//! in four directions.
//!
//! A step costs the weight of the cell that it enters, so the first way into a cell is its best, and
//! each cell is queued once.

use super::{Charge, WeightedTask};
use crate::base::{Bits, Cell, Point, memory, with_avx2};
use crate::maze::{Board, Direction, Directions, Kind, Steps, Values};
use crate::solve::arrivals::retrace;
use crate::solve::{Outcome, Task};

/// So many cells are expanded before their successors are queued.
const BATCH: usize = 64;
/// A step is its cell's number times this, plus its direction.
const DIRECTIONS: u32 = 8;

/// Returns `None` if the task is not of its kind.
pub fn search(job: &WeightedTask) -> Option<Outcome> {
    let (task, board) = (&job.task, &job.task.board);
    let weights = job.prices.weights.filter(|it| it.least > 0.0)?;
    let Values::Bytes(bytes) = &weights.values else { return None };
    let is_small = board.open().len() <= task.thresholds.cells_for_one_front;
    if job.prices.charge != Charge::Entered || board.kind() != Kind::Straight || !is_small {
        return None;
    }
    fast_path!("Dial");
    let mut cells = memory::zeroed(board.open().len());
    for (row, weights) in bytes.chunks_exact(board.grid().cols()).enumerate() {
        cells[board.cell(Point::new(row, 0)).0..][..weights.len()].copy_from_slice(weights);
    }
    let mut unqueued = task.unvisited();
    let goal = with_avx2!(cheapest_goal(task, weights.most as usize, &mut cells, &mut unqueued));
    let found = goal.map(|goal| {
        let mut steps = Steps::default();
        let arrival = |cell: Cell, _| Direction::from_index(cells[cell.0].into());
        retrace(board, task.start, goal, &mut steps, arrival);
        (goal, steps)
    });
    Some(Outcome::new(task, found, unqueued))
}

/// `cells` has the weight of each cell. Once a cell is queued, it has the direction of the step into
/// that cell instead.
#[inline(always)]
fn cheapest_goal(
    task: &Task,
    heaviest: usize,
    cells: &mut [u8],
    unqueued: &mut Bits,
) -> Option<Cell> {
    let board = task.board;
    let near_goals = task.goals.vicinity(0);
    let steps_for = steps_by_exits(&board);
    // Queued costs differ by at most the heaviest weight, so the buckets can be used in turn.
    let count = (heaviest + 1).next_power_of_two();
    // A front across open ground is about as long as two sides of the grid.
    let room = (4 * (board.grid().rows() + board.grid().cols()) / count).min(1 << 12);
    let mut buckets: Vec<Vec<u32>> = (0..count).map(|_| Vec::with_capacity(room)).collect();
    let mut steps = [0; 4 * BATCH + 4];
    buckets[0].push(task.start.0 as u32);
    let mut queued = 1;
    let mut cost = 0;
    while queued > 0 {
        let mut cheapest = std::mem::take(&mut buckets[cost & (count - 1)]);
        for batch in cheapest.chunks(BATCH) {
            let mut found = 0;
            for &number in batch {
                let cell = Cell(number as usize);
                if near_goals.contains(cell) && task.goals.contains(cell) {
                    return Some(cell);
                }
                // Four steps are always written, and the false ones are then written over. A branch
                // for each would be hard to predict.
                let exits = board.take_cross(unqueued, cell);
                let own = steps_for[index_of(exits)].map(|it| it.wrapping_add(number * DIRECTIONS));
                steps[found % (4 * BATCH)..][..4].copy_from_slice(&own);
                found += exits.len();
            }
            for &step in &steps[..found] {
                let (next, direction) = (step / DIRECTIONS, step % DIRECTIONS);
                let weight = std::mem::replace(&mut cells[next as usize], direction as u8);
                buckets[(cost + usize::from(weight)) & (count - 1)].push(next);
            }
            queued = queued + found - batch.len();
        }
        cheapest.clear();
        buckets[cost & (count - 1)] = cheapest;
        cost += 1;
    }
    None
}

/// For each set of straight directions, a list that begins with their steps from the cell 0.
fn steps_by_exits(board: &Board) -> [[u32; 4]; 16] {
    let mut lists = [[0; 4]; 16];
    for (index, list) in (0..).zip(&mut lists) {
        let exits = Directions(index & 0b0101 | (index & 0b1010) << 3);
        for (step, to) in list.iter_mut().zip(exits.iter()) {
            *step = (board.offset(to) as u32).wrapping_mul(DIRECTIONS) | to as u32;
        }
    }
    lists
}

/// The straight directions have the bits 0, 2, 4 and 6. This moves the last two to 1 and 3.
#[inline(always)]
fn index_of(exits: Directions) -> usize {
    usize::from(exits.0 | exits.0 >> 3) % 16
}
