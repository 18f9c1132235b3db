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
//! | read an ambiguous file | [`readings()`] |
//! | make or change one | [`generate()`], [`Maze::remove_wall`], [`Maze::set_start`] |
//! | find a path, or a shortest one | [`solve()`] |
//! | weigh cells or turns, visit every goal, or get a table of distances | [`Terrain`] |
//! | answer many queries on one map | [`Router`] |
//! | list paths | [`paths()`], [`shortest_paths`] |
//! | count paths | [`count_paths`], [`count_shortest_paths`] |
//! | describe it | [`Survey`] |
//! | draw or save it | [`Scene`], [`Maze::write`] |
//!
//! Nothing here prints or exits, and "no path" is `None`, not an error. Turn off the default
//! feature `cli` to leave out the command and its dependencies.

// Much of the crate's inside serves only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

/// Notes that a tuned branch ran, so that a test can prove it. Outside tests it is nothing.
macro_rules! fast_path {
    ($name:literal) => {
        #[cfg(test)]
        crate::testing::note_fast_path($name);
    };
}

mod base;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzzing;
mod generate;
mod inspect;
mod maze;
mod parse;
mod paths;
mod picture;
mod readings;
mod render;
mod route;
mod solve;
#[cfg(test)]
mod testing;

pub use base::Point;
pub use generate::{GenerateOptions, Generator, generate};
pub use inspect::{Facts, Obstacle, Survey, Way};
pub use maze::limits::TooLarge;
pub use maze::{
    Corners, Cost, Direction, EditError, EndsError, Grid, Maze, Movement, Order, Path, Terrain,
    Wall,
};
pub use parse::{ReadError, ReadOptions, Reading, read};
pub use paths::{
    Count, CountError, Paths, count_paths, count_shortest_paths, paths, shortest_paths,
};
pub use readings::{Suggestion, readings};
pub use render::Format;
pub use render::{Scene, Style};
pub use route::Router;
pub use solve::{Algorithm, SearchOptions, solve};
pub use solve::{Charge, CostError, CostOptions, Distances};
