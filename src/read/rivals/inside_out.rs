//! Tells when a grid is evidently a maze only once its walls and its floor are swapped.
//!
//! A student's test grid may have any walls at all, and no path. So it is not enough that the
//! swapped grid can be solved: it has to look like a maze, while the grid as it was read does not.

use super::shape::{self, OUTER_WALL, largest_region, reach, share};
use crate::base::Point;
use crate::maze::{Grid, Maze, Movement};
use crate::read::Reading;

/// Shares of the border that are wall.
const WHOLE_OUTER_WALL: f32 = 0.92;
const MOSTLY_WALLED: f32 = 0.75;
/// Shares of the grid, or of its floor.
const MOST: f32 = 0.6;
const NEARLY_ALL: f32 = 0.8;

/// `has_own` says whether the start and the goal stand in the file.
pub fn evidence(reading: &Reading, has_own: [bool; 2], movement: Movement) -> Option<&'static str> {
    let border_walls = shape::wall_share_of_border(reading.grid());
    if border_walls <= 1.0 - OUTER_WALL
        && has_swapped_outer_wall(reading.grid(), &marks(reading, has_own), movement)
    {
        return Some("the border is open all round, and what is inside has the shape of corridors");
    }
    let maze = reading.maze().ok().filter(|it| it.grid().rows().min(it.grid().cols()) > 2)?;
    let is_walled_maze = || match border_walls {
        WHOLE_OUTER_WALL.. => true,
        // A dense field of obstacles has much wall at its edge too, but its floor is in pieces.
        OUTER_WALL.. => 2 * largest_region(maze.grid(), movement) >= maze.grid().open_count(),
        MOSTLY_WALLED.. => reach(maze.grid(), maze.start(), maze.goals(), movement).has_goal,
        _ => false,
    };
    (!is_walled_maze() && joins_only_when_swapped(maze, has_own, movement))
        .then_some("the ends are joined along it")
}

fn marks(reading: &Reading, [has_start, has_goal]: [bool; 2]) -> Vec<Point> {
    let Ok(maze) = reading.maze() else { return Vec::new() };
    let goals = if has_goal { maze.goals() } else { &[] };
    has_start.then(|| maze.start()).into_iter().chain(goals.iter().copied()).collect()
}

/// Whether the walls within an open border are connected like the corridors of a maze, and are
/// neither scattered obstacles nor one solid block. The `marks` are floor either way.
fn has_swapped_outer_wall(grid: &Grid, marks: &[Point], movement: Movement) -> bool {
    /// The corridors of the smallest maze: four rooms, three passages and two gaps.
    const LEAST_FLOOR: usize = 9;
    const LEAST_SIDE: usize = 5;
    let (rows, cols) = (grid.rows(), grid.cols());
    if rows.min(cols) < LEAST_SIDE {
        return false;
    }
    let walls = rows * cols - grid.open_count();
    let inner_cells = (rows - 2) * (cols - 2);
    let inner_walls = inner_cells - grid.inner_open_count();
    if !(0.4..0.9).contains(&share(inner_walls, inner_cells)) {
        return false;
    }
    let joined_walls = largest_region(&swapped(grid, marks), movement);
    // A maze of rooms without its outer wall looks much like one that is swapped. But a swapped one
    // has all its corridors in one piece, and no lone gap to serve for both its ends.
    if marks.is_empty()
        && is_lattice_without_outer_wall(grid)
        && (joined_walls < walls || walls == inner_walls + 1)
    {
        return false;
    }
    joined_walls >= LEAST_FLOOR.max(walls * 2 / 5)
}

fn is_lattice_without_outer_wall(grid: &Grid) -> bool {
    let fits = |point: Point| {
        point.row % 2 != point.col % 2 || grid.is_open(point) == point.row.is_multiple_of(2)
    };
    grid.points().all(fits) && largest_region(grid, Movement::Four) == grid.open_count()
}

/// Whether the walls are one piece that joins the ends, while the floor is in pieces.
fn joins_only_when_swapped(
    maze: &Maze,
    [has_start, has_goal]: [bool; 2],
    movement: Movement,
) -> bool {
    let grid = maze.grid();
    let corners = [Point::default(), grid.last_point()];
    let start = if has_start { maze.start() } else { corners[0] };
    let goals = if has_goal { maze.goals() } else { &corners[1..] };
    // An open corner would be a wall once swapped, so a grid with open corners ends here.
    if !has_start && grid.is_open(corners[0]) || !has_goal && grid.is_open(corners[1]) {
        return false;
    }
    let mut least_reach = MOST;
    if has_start && has_goal {
        // Marks fit either reading, so most of the grid has to speak for the swap.
        let open_share = shape::open_share(grid);
        if open_share > MOST {
            return false;
        }
        let as_read = reach(grid, start, goals, movement);
        if as_read.has_goal && (as_read.share >= NEARLY_ALL || open_share > 0.5) {
            return false;
        } else if !as_read.has_goal && open_share < 1.0 - MOST {
            // Nobody scatters so many walls that the floor can't join up, so any way will do.
            least_reach = 0.0;
        }
    }
    let ends = [&[start], goals].concat();
    let swapped = reach(&swapped(grid, &ends), start, goals, movement);
    swapped.has_goal && swapped.share >= least_reach
}

/// Wall becomes floor and floor becomes wall, except at the `ends`.
fn swapped(grid: &Grid, ends: &[Point]) -> Grid {
    let mut swapped = Grid::from_fn(grid.rows(), grid.cols(), |point| !grid.is_open(point));
    for &end in ends {
        swapped.set_cell(end, true);
    }
    swapped
}
