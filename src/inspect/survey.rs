//! All that `info` finds out about a maze.

use super::{Facts, Obstacle, is_open_to_diagonals};
use crate::maze::{Corners, Ends, Grid, Maze, Movement};
use crate::solve::{Algorithm, SearchOptions, Task};

/// The shape of a maze, and how it is solved or why it can't be.
///
/// ```
/// use mazer::{Maze, Point, SearchOptions, Survey, Wall, Way};
///
/// let maze: Maze = "S.#G".parse()?;
/// let survey = Survey::of(&maze, &SearchOptions::new());
/// assert_eq!(survey.facts.regions, 2);
/// let Way::Blocked { obstacle, .. } = survey.way else { panic!("there is no path") };
/// assert_eq!(obstacle.walls, [Wall::Cell(Point::new(0, 2))]);
/// # Ok::<(), mazer::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Survey {
    /// Its shape.
    pub facts: Facts,
    /// Whether it can be solved.
    pub way: Way,
}

/// Whether a maze can be solved.
#[derive(Clone, Debug)]
pub enum Way {
    /// It can.
    #[non_exhaustive]
    Shortest {
        /// Those of a path of the least cost.
        steps: usize,
    },
    /// It can't.
    #[non_exhaustive]
    Blocked {
        /// What is in the way.
        obstacle: Obstacle,
        /// Whether there would be a path in eight directions.
        is_open_to_diagonals: bool,
    },
}

impl Survey {
    /// Surveys a maze under the movement and the cost of `options`.
    pub fn of(maze: &Maze, options: &SearchOptions) -> Self {
        let corners = match options.movement_on(maze.grid()) {
            Movement::Eight(corners) => corners,
            Movement::Four => Corners::default(),
        };
        let way = Way::find(maze.grid(), maze.ends(), options, corners);
        Self { facts: Facts::of(&options.board(maze.grid())), way }
    }
}

impl Way {
    /// `corners` is the rule under which eight directions are tried.
    pub(crate) fn find(
        grid: &Grid,
        ends: &Ends,
        options: &SearchOptions,
        corners: Corners,
    ) -> Self {
        let task = Task::between(grid, ends.start, &ends.goals, options);
        let outcome = task.solve(Algorithm::Shortest);
        match &outcome.path {
            Some(path) => Self::Shortest { steps: path.steps() },
            None => Self::Blocked {
                obstacle: Obstacle::of(&task, &outcome.visited(&task.board), &ends.goals),
                is_open_to_diagonals: is_open_to_diagonals(&task, corners),
            },
        }
    }
}
