//! The searches that run when nobody watches, and the choice among them. Each has a textbook twin
//! in the folder above.

pub mod bucket_astar;
pub mod depth_first;
mod forks;
pub mod hadlock;
pub mod lee;
mod run;
mod strips;
mod window;

use std::iter;

pub use strips::Strips;

use super::{Algorithm, Outcome, Task};
use crate::maze::{Board, Cell, Cost, Direction, Length, Movement, Path, StepCosts};

pub fn shortest(task: &Task) -> Outcome {
    let board = &task.board;
    let is_unweighted = task.cost == Cost::Steps || board.movement() == Movement::Four;
    let mut outcome = match (Strips::suit(board), task.goals.cells()) {
        (true, &[goal]) if has_open_areas(board) => hadlock::search(task, goal),
        (true, _) => lee::search(task),
        _ if is_unweighted && !has_open_areas(board) => task.solve(Algorithm::BreadthFirst),
        _ => bucket_astar::search(task),
    };
    outcome.path = outcome.path.map(|path| straight_line_as_short(task, &path).unwrap_or(path));
    outcome
}

/// A line to a goal that costs no more than `best`, and is not diagonal if that can be helped.
fn straight_line_as_short(task: &Task, best: &Path) -> Option<Path> {
    let step_costs = StepCosts::exact(task.board.movement(), task.cost);
    let lines = Direction::ALL.into_iter().filter_map(|direction| {
        let (goal, steps) = first_goal_ahead(task, direction)?;
        Some((goal, direction, Length::of_run(direction, steps)))
    });
    let (goal, direction, length) = lines
        .filter(|&(.., length)| step_costs.of(length) == step_costs.of(best.length()))
        .min_by_key(|&(.., length)| length.diagonals)?;
    Some(task.path(goal, iter::repeat_n(direction, length.steps).collect()))
}

/// With the steps to it from the start.
fn first_goal_ahead(task: &Task, direction: Direction) -> Option<(Cell, usize)> {
    let Task { board, start, goals, .. } = task;
    let onward =
        |&cell: &Cell| board.can_step(cell, direction).then(|| board.step(cell, direction));
    iter::successors(Some(*start), onward).zip(0..).find(|&(cell, _)| goals.contains(cell))
}

/// Whether a fair share of a sample of the open cells lies in open 2×2 blocks. Among mere
/// corridors the way to the goal says little, and a word holds few cells of any one front.
fn has_open_areas(board: &Board) -> bool {
    const SAMPLES: usize = 2048;
    let (open, stride) = (board.open(), board.stride());
    let span = open.len() - stride - 128;
    let (mut cells, mut blocks) = (0, 0);
    for at in (0..span).step_by((span / SAMPLES).max(64)).map(Cell) {
        let pairs = open.window(at) & open.window(at + stride);
        cells += open.window(at).count_ones();
        blocks += (pairs & pairs >> 1).count_ones();
    }
    16 * blocks > cells
}
