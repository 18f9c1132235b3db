//! Reads, solves and draws mazes.
//!
//! ```
//! use mazer::{Maze, SearchOptions};
//!
//! let maze: Maze = "\
//! 0010
//! 1000
//! 1102".parse()?;
//! let path = mazer::solve(&maze, &SearchOptions::new()).expect("there is a path");
//! let moves: Vec<String> = path.moves().map(|step| step.to_string()).collect();
//! assert_eq!(moves, ["E", "S", "E", "E", "S"]);
//! # Ok::<(), mazer::ReadError>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | get a maze | [`read`], [`str::parse`], or [`Grid::from_fn`] and [`Maze::new`] |
//! | read an ambiguous file | [`Reader`], [`readings()`], [`Reading::inferred`] |
//! | read the maze in a program's source | [`Reader`], [`ReadOptions::variable`] |
//! | show it, for a user to point at its ends | [`Preview`] |
//! | make or change one | [`generate()`], [`Field`], [`Maze::remove_wall`], [`Maze::set_start`] |
//! | make one of another shape, or a booklet | [`Blueprint`], [`Booklet`] |
//! | find a path, a shortest or a cheapest one | [`Solver`], or just [`solve()`] |
//! | weigh cells | [`Maze::from_weights`], [`ReadOptions::weights`] |
//! | follow rules: keys, portals, floors, ice | [`ReadOptions::keys`], [`CostOptions::slide`] and their neighbours |
//! | plan on a robot's map, in metres | [`Reader::read_path`], [`ReadOptions::metres`], [`Solver::straighten`] |
//! | get a table of distances | [`Solver::distances`] |
//! | answer many queries on one map | [`Router`], [`Dispatcher`] |
//! | list paths | [`paths()`], [`shortest_paths`] |
//! | count paths | [`count_paths`], [`count_shortest_paths`] |
//! | judge somebody's path | [`Examiner`] |
//! | test somebody's solver on many mazes | [`Judge`] |
//! | describe it | [`Survey`] |
//! | draw or save it | [`Scene`], [`PathWriter`], [`Json`], [`Maze::write`] |
//! | set options by the names of the command's flags | [`Options`] |
//!
//! Nothing here prints or exits, and "no path" is an answer, not an error. The `mazer` command uses
//! only what is public here.
//!
//! | Default feature | Adds |
//! | --- | --- |
//! | `pictures` | Reading and drawing pictures, and robots' maps |
//! | `pdf` | [`Booklet`] |
//! | `cli` | The command |

// Without pictures, the helpers that only pictures use are left unused, and the linker drops them.
#![cfg_attr(not(feature = "pdf"), allow(dead_code, unused_imports))]

/// Notes that a tuned branch ran, so that a test can prove it. Outside tests it is nothing.
macro_rules! fast_path {
    ($name:literal) => {
        #[cfg(test)]
        crate::testing::note_fast_path($name);
    };
}

/// Implements `Debug` with only the named fields, for a type whose others are not worth printing.
macro_rules! brief_debug {
    ($name:ident $(<$lifetime:lifetime>)? $(, $field:ident)*) => {
        impl std::fmt::Debug for $name $(<$lifetime>)? {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let mut out = f.debug_struct(stringify!($name));
                out$(.field(stringify!($field), &self.$field))*.finish_non_exhaustive()
            }
        }
    };
}

mod base;
mod check;
mod generate;
mod maze;
mod options;
mod paths;
mod read;
mod render;
mod route;
mod solve;
mod survey;
#[cfg(test)]
mod testing;

pub use base::memory::OutOfMemory;
pub use base::{Point, escaped, for_shell};
pub use check::{
    Ending, Examiner, Excuse, Expect, Failure, FailureKind, Fault, InputFormat, Judge, JudgeError,
    Merit, Report, Run, Shrinking, Verdict,
};
pub use generate::{
    Blueprint, Field, GenerateOptions, Generator, Mask, Shape, ShapeError, Worksheet, generate,
};
pub use maze::limits::TooLarge;
pub use maze::{
    Amount, Corners, Cost, Direction, Distance, EditError, End, EndsError, Floors, Grid, Length,
    Maze, Misstep, Move, Movement, Notation, Order, Path, Wall,
};
pub use options::{Flag, FlagSet, OptionError, Options, Topic};
pub use paths::{
    Count, CountError, Paths, count_paths, count_shortest_paths, paths, shortest_paths,
};
pub use read::{
    Diagnostic, Form, Mazes, Need, Place, ReadError, ReadErrorKind, ReadOptions, Reader, Reading,
    RoomBits, Settings, Suggestion, Unknown, read, readings,
};
#[cfg(feature = "pdf")]
pub use render::image::{Booklet, Paper};
#[cfg(feature = "pictures")]
pub use render::image::{ImageFormat, Preview, Sheet};
pub use render::{Format, Json, Loss, PathFormat, PathWriter, Scene, Style, TableFormat};
pub use route::{Dispatcher, Queries, Reply, Route, RouteError, Router};
pub use solve::{
    Algorithm, Blocker, Charge, CostOptions, Detail, Distances, Event, Frontier, Replay,
    SearchOptions, Solution, SolveError, Solver, solve,
};
pub use survey::{Facts, Obstacle, Survey, Way};
