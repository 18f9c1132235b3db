//! Textbook A*, on a binary heap. A cell is pushed again whenever a cheaper way to it turns up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::arrivals::Arrivals;
use super::{Observer, Outcome, Task};
use crate::maze::{Direction, Event, Preference, Weights};

pub fn search<O: Observer>(task: &Task, observer: &mut O) -> Result<Outcome, O::Stop> {
    let Task { board, start, goals, .. } = task;
    let preference = Preference::new(&task.order);
    let weights = Weights::tidy(board.movement(), task.cost);
    let mut unsettled = board.places();
    let mut arrivals = Arrivals::new(board);
    // The best known way to each cell that is pushed but not yet popped.
    let mut fringe = FxHashMap::from_iter([(*start, (0, Direction::North))]);
    // Ties go to the cell nearest a goal, and then to the one pushed first.
    let mut heap = BinaryHeap::from([Reverse((0, 0, 0usize, *start))]);
    let (mut pushes, mut found) = (0, None);
    observer.see(|| Event::Push(board.point(*start)))?;

    while let Some(Reverse((.., cell))) = heap.pop() {
        let Some((so_far, heading)) = fringe.remove(&cell) else { continue };
        let point = board.point(cell);
        observer.see(|| Event::Pop(point))?;
        unsettled.clear(cell);
        arrivals.set(cell, heading);
        if goals.contains(cell) {
            found = Some((cell, arrivals.steps(board, *start, cell)));
            break;
        }
        for direction in preference.rank(heading, board.exits_into(&unsettled, cell)) {
            let (next, cost) = (board.step(cell, direction), so_far + weights.of_step(direction));
            if fringe.get(&next).is_none_or(|&(known, _)| cost < known) {
                let left = weights.across(goals.least_gap(point.step(direction)));
                fringe.insert(next, (cost, direction));
                pushes += 1;
                heap.push(Reverse((cost + left, left, pushes, next)));
                observer.see(|| Event::Push(point.step(direction)))?;
            }
        }
    }
    for cell in fringe.into_keys() {
        unsettled.clear(cell);
    }
    Ok(Outcome::new(task, found, unsettled))
}
