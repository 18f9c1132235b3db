//! Greedy best-first search (Doran and Michie, 1966): always go on from the cell that looks
//! nearest to a goal, whatever it cost to get there. It is quick, but its path may be long.

use super::{Observer, Outcome, Stopped, Task, best_first};

pub fn search(task: &Task, observer: &mut Observer) -> Result<Outcome, Stopped> {
    best_first::search(task, |_, left| (left, 0), task.board.cells(), observer)
}
