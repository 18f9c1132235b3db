//! How much a grid and its ends look like a maze that somebody made.

use crate::base::Point;
use crate::maze::{Cost, Grid, Path, Puzzle, Units};
use crate::solve::{Algorithm, SearchOptions, Task, flood};

/// People wall a maze in, or leave a field open; they seldom put a corridor round solid ground.
pub fn of_walls(grid: &Grid) -> f32 {
    if grid.units() == Units::Rooms {
        return 4.0;
    }
    let share = |part: usize, whole: usize| part as f32 / whole as f32;
    let (walls, points) = grid.walls_on_border();
    let border = match share(walls, points) {
        0.85.. => 2.5,
        0.7.. => 1.0,
        ..0.15 => -2.0,
        _ => 0.0,
    };
    border
        + match share(grid.open_count(), grid.rows() * grid.cols()) {
            1.0.. => -8.0,
            0.05..0.98 => 0.0,
            _ => -2.0,
        }
}

/// With a path of the fewest steps. Ends are joined, and most open cells can be reached.
pub fn of_ends(puzzle: Puzzle, rules: &SearchOptions) -> (f32, Option<Path>) {
    let (grid, task) = (puzzle.grid, Task::new(puzzle, &rules.clone().cost(Cost::Steps)));
    let path = task.solve(Algorithm::Shortest).path;
    let mut reached = 0;
    flood(&task.board, &mut task.board.cells(), task.start, |_| reached += 1);
    let joined = match path.as_ref().map(Path::steps) {
        None => 0.0,
        Some(0) => -2.0,
        Some(1) => 2.5,
        Some(_) => 6.0,
    };
    // An end that was put somewhere on purpose is often in a gap of the outer wall.
    let last = grid.last_point();
    let is_on_edge =
        |end: &&Point| [0, last.row].contains(&end.row) || [0, last.col].contains(&end.col);
    let on_edge = [puzzle.start, puzzle.goals[0]].iter().filter(is_on_edge).count();
    (joined + 2.0 * reached as f32 / grid.open_count() as f32 + 0.3 * on_edge as f32, path)
}
