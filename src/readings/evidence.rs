//! Every weight in the ranking of readings, and the evidence of a maze that has been read.
//!
//! A weight is roughly the logarithm of how much likelier its clue makes a reading.

use crate::base::Point;
use crate::maze::{Cost, Grid, Puzzle, Units};
use crate::parse::{Census, Reading};
use crate::solve::{Algorithm, SearchOptions, Solver, Task, flood};

/// A reading with so much less evidence than the best is not plausible.
pub const MARGIN: f32 = 5.0;

/// Of two readings that come to the same, the one without a range is simpler.
pub const RANGE: f32 = -0.5;
/// One maze of several is only part of the answer.
pub const LEAVES_OUT_ROWS: f32 = -2.0;
/// A maze comes before its solution, and before the examples of its output.
pub const LATER_FRAME: f32 = -1.0;
/// For the share by which it is smaller than the largest: most of a maze's file is the maze.
pub const SMALLER_FRAME: f32 = -3.0;
/// Rooms that all agree with their neighbours don't do so by chance.
pub const ROOMS_AGREE: f32 = 6.0;

/// The file says so itself, in a legend or with a word beside a gap.
pub const STATED: f32 = 8.0;
/// A symbol that occurs once is a mark, unless it is a 0 or a 1. Some mazes have no path, so it
/// takes more than a path between other ends to outweigh that.
pub const OCCURS_ONCE: f32 = JOINED;
/// Several goals are no surer than things on the floor.
pub const MANY_GOALS: f32 = -3.5;
/// There may be several goals, but each one more makes it likelier that they are things on the floor.
pub const EACH_MORE_GOAL: f32 = -0.33;
/// People choose initials for their marks.
pub const USUAL_MARK: f32 = 1.2;
/// Where marks could go either way, the earlier in the alphabet or in number is the start.
pub const EARLIER_MARK: f32 = 0.3;
/// The two commonest symbols differ for a reason, and so do 0 and 1.
pub const MERGES_MAIN_SYMBOLS: f32 = -3.5;
/// Most mazes have one wall symbol and one open one.
pub const EACH_MORE_TERRAIN: f32 = -1.0;

/// Numbers beside a grid that aren't its size are its ends, the start first, even if no path joins
/// them.
pub const NUMBERED_ENDS: f32 = JOINED + 1.0;
/// Points have the order of the size line.
pub const AGAINST_THE_SIZE: f32 = -1.2;
/// A corner is the last resort for an end, after any gap.
pub const IN_A_CORNER: f32 = -4.0;

/// People wall a maze in, or leave a field open; they seldom put a corridor round solid ground.
const WALLED: f32 = 2.5;

const UNWALLED: f32 = -2.0;
/// A maze has both walls and floor.
const NO_WALLS: f32 = -8.0;
/// Most mazes can be solved, and in more than one step.
pub const JOINED: f32 = 6.0;

/// For the share of the floor that can be reached: a maze is mostly one region.
pub const ONE_REGION: f32 = 2.0;

/// The most that a maze can add to the evidence of its options.
pub const BEST_MAZE: f32 = WALLED + JOINED + ONE_REGION;

/// The share of the border that an outer wall has, which leaves room for a few gaps.
const OUTER_WALL: f32 = 0.85;
/// An outer wall that was read as floor leaves no more wall than this.
pub const OPEN_BORDER: f32 = 1.0 - OUTER_WALL;

fn share(part: usize, whole: usize) -> f32 {
    part as f32 / whole as f32
}

pub fn wall_share_of_border(grid: &Grid) -> f32 {
    let (walls, points) = grid.walls_on_border();
    share(walls, points)
}

pub fn open_share(grid: &Grid) -> f32 {
    share(grid.open_count(), grid.rows() * grid.cols())
}

pub fn is_walled(grid: &Grid) -> bool {
    grid.units() == Units::Rooms || wall_share_of_border(grid) >= OUTER_WALL
}

/// Whether it has its own marks or outer wall, and so is no mere part of a maze.
pub fn stands_alone(found: &Reading) -> bool {
    found.clues.is_marked || is_walled(&found.grid)
}

/// Whether a few symbols make up nearly all of it, as in a maze and in no prose or code.
pub fn is_drawn(census: &Census, is_excerpt: bool) -> bool {
    const MARKS: usize = 2;
    /// The least share of the cells that the commonest so many symbols have, besides the marks.
    const SHARES: [(usize, f32); 2] = [(1, 0.25), (4, 0.85)];
    const SHARES_IN_AN_EXCERPT: [(usize, f32); 2] = [(2, 0.8), (3, 0.9)];
    let mut counts: Vec<usize> = census.tallies.iter().map(|tally| tally.count).collect();
    counts.sort_unstable_by(|a, b| b.cmp(a));
    let terrain = counts.iter().sum::<usize>().saturating_sub(MARKS);
    let shares = if is_excerpt { SHARES_IN_AN_EXCERPT } else { SHARES };
    shares.iter().all(|&(most, least)| {
        counts.iter().take(most).sum::<usize>() as f32 >= least * terrain as f32
    })
}

/// Whether it is too much of a maze to be a few lines of something else.
pub fn is_substantial(grid: &Grid) -> bool {
    const LEAST_SIDE: usize = 4;
    const LEAST_WALLS: f32 = 0.15;
    grid.units() == Units::Rooms
        || grid.rows().min(grid.cols()) >= LEAST_SIDE && 1.0 - open_share(grid) >= LEAST_WALLS
}

pub fn of_walls(grid: &Grid) -> f32 {
    match wall_share_of_border(grid) {
        _ if grid.units() == Units::Rooms => WALLED,
        _ if open_share(grid) >= 1.0 => NO_WALLS,
        OUTER_WALL.. => WALLED,
        ..OPEN_BORDER => UNWALLED,
        _ => 0.0,
    }
}

/// The evidence of a maze's ends, and the fewest steps with the goal that they reach.
pub fn of_ends(puzzle: Puzzle, rules: &SearchOptions) -> (f32, Option<(usize, Point)>) {
    let way = shortest_way(puzzle, rules);
    let joined = if way.is_some_and(|(steps, _)| steps > 1) { JOINED } else { 0.0 };
    (joined + ONE_REGION * reached_share(puzzle, rules), way)
}

pub fn shortest_way(puzzle: Puzzle, rules: &SearchOptions) -> Option<(usize, Point)> {
    /// A trial is no place for a long search of states.
    const BYTES_FOR_STATES: usize = 16 << 20;
    let rules = rules.clone().cost(Cost::Steps).algorithm(Algorithm::Shortest);
    if puzzle.has_rules() {
        let solution = Solver::new(rules.memory_limit(BYTES_FOR_STATES)).solve(puzzle).ok()?;
        return solution.path().map(|path| (path.steps(), path.end()));
    }
    let task = Task::new(puzzle, &rules);
    task.solve(Algorithm::Shortest).path.map(|path| (path.steps(), path.end()))
}

pub fn is_joined(puzzle: Puzzle, rules: &SearchOptions) -> bool {
    Task::new(puzzle, rules).solve(Algorithm::DepthFirst).path.is_some()
}

/// The share of the floor that can be reached from the start.
pub fn reached_share(puzzle: Puzzle, rules: &SearchOptions) -> f32 {
    let (task, mut reached) = (Task::new(puzzle, rules), 0);
    flood(&task.board, &mut task.board.cells(), task.start, |_| reached += 1);
    share(reached, puzzle.grid.open_count())
}
