//! Answers without a search where no wall is in the way of a path that could not be shorter.

use crate::maze::Steps;
use crate::solve::jump::waypoints::free_knee;
use crate::solve::{Outcome, Task};

/// Tries the path that turns at most once, with its diagonal or vertical steps first. No path has
/// fewer steps, or a shorter distance.
pub fn search(task: &Task) -> Option<Outcome> {
    let board = &task.board;
    let &[goal] = task.goals.cells() else { return None };
    let [from, to] = [task.start, goal].map(|cell| board.point(cell));
    let turn = free_knee(board, from, to)?;
    fast_path!("in sight");
    let mut steps = Steps::default();
    for (direction, count) in from.run_to(turn).into_iter().chain(turn.run_to(to)) {
        steps.push_run(direction, count);
    }
    Some(Outcome::from_index(from, Some(task.path(goal, steps))))
}
