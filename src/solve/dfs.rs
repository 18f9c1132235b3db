//! Depth-first search, on an explicit stack of steps and a mask of unvisited cells.
//!
//! Each turn pushes the top cell's first unvisited neighbour, or pops if there is none.

use super::{Event, Observer, Outcome, Stopped, Task};
use crate::maze::{Preference, Steps};

pub fn search(task: &Task, observer: &mut Observer) -> Result<Outcome, Stopped> {
    let Task { board, goals, .. } = task;
    let preference = Preference::new(&task.order);
    let mut unvisited = task.unvisited();
    let mut steps = Steps::default();
    let (mut cell, mut heading) = (task.start, task.heading());
    observer.see(|| Event::Push(board.point(cell)))?;

    while !goals.contains(cell) {
        let choices = board.exits_into(&unvisited, cell);
        if choices.is_empty() {
            observer.see(|| Event::Pop(board.point(cell)))?;
            let Some(last) = steps.pop() else { return Ok(Outcome::new(task, None, unvisited)) };
            (cell, heading) =
                (board.step(cell, last.opposite()), steps.last().unwrap_or(task.heading()));
        } else {
            heading = preference.first(heading, choices);
            cell = board.step(cell, heading);
            unvisited.clear(cell);
            steps.push(heading);
            observer.see(|| Event::Push(board.point(cell)))?;
        }
    }
    Ok(Outcome::new(task, Some((cell, steps)), unvisited))
}
