//! Chooses the fastest exact method for a maze.

use super::strips::Strips;
use super::{Algorithm, Outcome, Task, buckets, detour, wave};
use crate::maze::{Board, Cell, Cost, Direction, Length, Movement, Steps, Weights};

pub fn search(task: &Task) -> Outcome {
    let is_unweighted = task.cost == Cost::Steps || task.board.movement() == Movement::Four;
    let mut outcome =
        match (Strips::suit(&task.board), has_open_areas(&task.board), task.goals.cells()) {
            (true, true, &[goal]) => detour::search(task, goal),
            (true, ..) => wave::search(task),
            (false, false, _) if is_unweighted => task.solve(Algorithm::BreadthFirst),
            (false, ..) => buckets::search(task),
        };
    if let Some(path) = &mut outcome.path {
        let weights = Weights::exact(task.board.movement(), task.cost);
        let lines = Direction::ALL.into_iter().filter_map(|direction| {
            let is_goal = |cell| task.goals.contains(cell);
            let (goal, length) = straight_line(&task.board, task.start, direction, is_goal)?;
            (weights.of(length) == weights.of(path.length())).then_some((goal, direction, length))
        });
        if let Some((goal, direction, length)) = lines.min_by_key(|line| line.2.diagonals) {
            *path =
                task.path(goal, std::iter::repeat_n(direction, length.steps).collect::<Steps>());
        }
    }
    outcome
}

/// The first goal that lies straight ahead, and how far off it is.
fn straight_line(
    board: &Board,
    mut cell: Cell,
    direction: Direction,
    is_goal: impl Fn(Cell) -> bool,
) -> Option<(Cell, Length)> {
    let mut steps = 0;
    while !is_goal(cell) {
        cell = board.can_step(cell, direction).then(|| board.step(cell, direction))?;
        steps += 1;
    }
    Some((cell, Length { steps, diagonals: if direction.is_diagonal() { steps } else { 0 } }))
}

/// Whether a fair share of a sample of the open cells lies in open 2×2 blocks. Among mere
/// corridors the way to the goal says little, and a word holds few cells of any one front.
fn has_open_areas(board: &Board) -> bool {
    const SAMPLES: usize = 2048;
    let (open, stride) = (board.open(), board.stride());
    let span = open.len() - stride - 128;
    let (mut cells, mut blocks) = (0, 0);
    for at in (0..span).step_by((span / SAMPLES).max(64)) {
        let pairs = open.window(at) & open.window(at + stride);
        cells += open.window(at).count_ones();
        blocks += (pairs & pairs >> 1).count_ones();
    }
    16 * blocks > cells
}
