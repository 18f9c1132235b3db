//! The searches for large mazes, and the choice among them. Each is tested against its twin in
//! `textbook`.
//!
//! Most of them keep the unvisited cells in [`Strips`], and share some words. A *spot* is the
//! position of a cell there. A *block* is the 3×3 cells around a spot, as nine bits. A *door* is an
//! open cell with a wall on both sides, so that a search which enters it must go straight on. A
//! *fork* is a cell with more than one way on.

mod blocks;
mod both_ends;
pub mod bucket_astar;
mod depth_first;
mod depth_first_eight;
mod euler_tour;
mod forks;
pub mod hadlock;
mod in_sight;
pub mod jumping;
pub mod lee;
pub mod moore;
mod repeat;
mod room_by_room;
mod room_table;
mod run;
mod sideways;
mod wavefront;
mod window;

pub use room_table::RoomTable;

use std::iter;

use super::{Algorithm, Outcome, Task};
use crate::base::Cell;
use crate::maze::{Board, Cost, Goals, Kind, Length, Movement, Path, StepCosts, Strips, Units};

/// Runs a fast depth-first search, or returns `None` where the textbook's is as fast.
pub fn depth_first(task: &Task) -> Option<Outcome> {
    let grid = task.board.grid();
    match task.board.kind() {
        _ if let Some(outcome) = sideways::search(task, Algorithm::DepthFirst) => Some(outcome),
        _ if !Strips::suit(grid.raster()) => None,
        Kind::Straight => Some(depth_first_in_four(task)),
        Kind::Rooms => Some(through_doors(task, depth_first_in_four)),
        Kind::Diagonal => Some(depth_first_eight::search(task)),
    }
}

fn depth_first_in_four(task: &Task) -> Outcome {
    room_by_room::search(task).unwrap_or_else(|| depth_first::search(task))
}

fn shortest_in_corridors(task: &Task) -> Outcome {
    let is_small = task.board.grid().size() < task.thresholds.cells_for_tables;
    let only_path = if is_small { None } else { euler_tour::search(task) };
    only_path.unwrap_or_else(|| lee::search(task))
}

/// Searches a line maze as a grid of cells, in which each step between rooms is two steps.
fn through_doors(task: &Task, search: fn(&Task) -> Outcome) -> Outcome {
    fast_path!("rooms as cells");
    let cells = task.board.grid().clone().recast(Units::Cells);
    let board = Board::new(&cells, Movement::Four);
    let goals: Vec<_> = task.goals.cells().iter().map(|&goal| board.point(goal)).collect();
    let mut outcome = search(&Task {
        board,
        goals: Goals::new(&board, &goals),
        order: task.order.clone(),
        ..*task
    });
    outcome.path =
        outcome.path.map(|path| task.path(board.cell(path.end()), path.into_moves().halved()));
    outcome
}

pub fn shortest(task: &Task) -> Outcome {
    let (board, grid) = (&task.board, task.board.grid());
    let is_small = grid.rows() * grid.cols() < task.thresholds.cells_for_tables;
    let in_sight = if is_small { None } else { in_sight::search(task) };
    if let Some(outcome) = in_sight.or_else(|| sideways::search(task, Algorithm::Shortest)) {
        return outcome;
    }
    let buckets =
        |is_guided| bucket_astar::search(task, is_guided, usize::MAX).expect("it has no limit");
    let is_narrow = !Strips::suit(grid.raster());
    let is_low = grid.rows() < 16;
    let mut outcome = match (board.kind(), task.goals.cells()) {
        // In a small maze any method is quick, and A* gives the path with the fewest turns.
        (Kind::Straight, _) if is_small && is_narrow && has_open_areas(board) => buckets(true),
        (Kind::Diagonal, _) if is_small => buckets(true),
        // In a narrow maze, A* would queue a cell beside every cell of its path, so it is not used.
        (Kind::Straight | Kind::Rooms, _) if is_narrow => task.solve(Algorithm::BreadthFirst),
        (Kind::Diagonal, _) if is_narrow || is_low && task.cost == Cost::Distance => buckets(false),
        (Kind::Straight, &[goal]) if has_open_areas(board) => hadlock::search(task, goal),
        (Kind::Straight, _) => shortest_in_corridors(task),
        (Kind::Rooms, _) => through_doors(task, shortest_in_corridors),
        (Kind::Diagonal, &[goal]) if task.cost == Cost::Distance && has_open_areas(board) => {
            // Finding the corners takes as long as A* does for one cell in about a thousand.
            let budget = task.thresholds.cells_for_tables + 1 + grid.rows() * grid.cols() / 1024;
            bucket_astar::search(task, true, budget)
                .or_else(|| jumping::search(task, goal))
                .unwrap_or_else(|| buckets(true))
        }
        (Kind::Diagonal, _) if task.cost == Cost::Distance => buckets(true),
        (Kind::Diagonal, _) if !is_low && has_open_areas(board) => {
            // A* wins where it keeps near the straight line, but takes longer for each cell.
            let (rows, cols) = task.goals.least_gap(board.point(task.start));
            let budget = task.thresholds.cells_for_tables
                + 1
                + 4 * (rows + cols)
                + rows.max(cols).min(1 << 15).pow(2) / 512;
            bucket_astar::search(task, true, budget).unwrap_or_else(|| moore::search(task))
        }
        (Kind::Diagonal, _) => moore::search(task),
    };
    outcome.path = outcome.path.map(|path| straight_line_as_short(task, &path).unwrap_or(path));
    outcome
}

/// A straight line to a goal that costs no more than `best`, if there is one. A line along a row or
/// a column is preferred to a diagonal.
fn straight_line_as_short(task: &Task, best: &Path) -> Option<Path> {
    let step_costs = StepCosts::exact(task.board.movement(), task.cost);
    let (start, least) = (best.start(), step_costs.of(best.length()));
    let lines = task.goals.cells().iter().filter_map(|&goal| {
        let end = task.board.point(goal);
        let (direction, steps) = start.run_to(end)?;
        let is_as_short = start.is_in_line_with(end)
            && step_costs.of(Length::of_run(direction, steps)) == least
            && task.board.is_free_run(start, end);
        is_as_short.then_some((goal, direction, steps))
    });
    let (goal, direction, steps) =
        lines.min_by_key(|&(_, direction, _)| (direction.is_diagonal(), direction as u8))?;
    Some(task.path(goal, iter::repeat_n(direction, steps).collect()))
}

/// Whether a fair share of the open cells lie in open 2×2 blocks, judged from a sample. In a maze
/// of corridors, the direction of the goal is a poor guide, and a word holds too few cells of a
/// front for flooding by words to pay.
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
