//! Counts paths: reduces the maze to the blocks between its ends, and multiplies their counts.

mod blocks;
mod frontier;
mod junctions;

use std::fmt;

use num_bigint::BigUint;

use junctions::Network;

use super::slopes::Slopes;
use super::{CountError, levels};
use crate::base::Progress;
use crate::maze::Maze;
use crate::solve::{SearchOptions, Task};

/// An exact number of paths, however large. It displays in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many paths [`paths`](crate::paths()) would list.
///
/// # Errors
///
/// If the maze has an open area too wide for the memory limit.
///
/// ```
/// use mazer::{Grid, Maze, Point, SearchOptions};
///
/// let empty = Maze::new(Grid::from_fn(8, 8, |_| true), Point::new(0, 0), [Point::new(7, 7)])?;
/// assert_eq!(mazer::count_paths(&empty, &SearchOptions::new())?.to_string(), "789360053252");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count_paths(maze: &Maze, options: &SearchOptions) -> Result<Count, CountError> {
    all(&Task::new(maze, options), options.memory(), &|_, _| {})
}

/// How many paths [`shortest_paths`](crate::shortest_paths) would list. Open areas are no obstacle.
///
/// # Errors
///
/// If the numbers along one front of the search pass the memory limit.
///
/// ```
/// use mazer::{Maze, SearchOptions};
///
/// let maze: Maze = "000\n000\n002".parse()?;
/// assert_eq!(mazer::count_shortest_paths(&maze, &SearchOptions::new())?.to_u128(), Some(6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count_shortest_paths(maze: &Maze, options: &SearchOptions) -> Result<Count, CountError> {
    shortest(&Task::new(maze, options), options.memory(), &|_, _| {})
}

pub fn shortest(
    slopes: &impl Slopes,
    memory: usize,
    progress: Progress,
) -> Result<Count, CountError> {
    levels::count_shortest(slopes, memory, progress).map(Count)
}

pub fn all(task: &Task, memory: usize, progress: Progress) -> Result<Count, CountError> {
    if task.goals.contains(task.start) {
        return Ok(Count(1u8.into()));
    }
    let Some(blocks) = blocks::between_ends(&Network::of(task, memory)?) else {
        return Ok(Count(BigUint::ZERO));
    };
    let (mut done, total) = (0, blocks.iter().map(|block| block.points.len()).sum());
    let mut factors = Vec::new();
    for block in blocks {
        factors.push(frontier::count(&block, memory, task.threads, &|steps, _| {
            progress(done + steps, total);
        })?);
        done += block.points.len();
    }
    // The factors are multiplied in pairs, since one long product would take quadratic time.
    while factors.len() > 1 {
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    Ok(Count(factors.iter().product()))
}
