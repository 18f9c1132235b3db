//! All that can be found out about a maze: its shape, and whether it can be solved.

use super::{Facts, Obstacle};
use crate::maze::{Distance, Maze, Movement, Puzzle};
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
    /// There is a path.
    #[non_exhaustive]
    Shortest {
        /// The steps of a path of the least cost.
        steps: usize,
        /// How far it goes, in the unit of the maze's notation.
        distance: Distance,
    },
    /// There is no path.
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
        Self { facts: Facts::of(maze.grid(), options), way: Way::of(maze, options) }
    }
}

impl Way {
    /// Looks for a shortest path, or for what is in the way. Weights play no part.
    ///
    /// It looks at the walls alone, and follows no rule that the maze was read under.
    pub fn of<'a>(maze: impl Into<Puzzle<'a>>, options: &SearchOptions) -> Self {
        let puzzle = maze.into();
        let task = Task::new(puzzle, options);
        let outcome = task.solve(Algorithm::Shortest);
        if let Some(path) = &outcome.path {
            return Self::Shortest { steps: path.steps(), distance: puzzle.notation.measure(path) };
        }
        let with_diagonals = task.moving(Movement::Eight(options.corners_on(puzzle.grid)));
        Self::Blocked {
            obstacle: Obstacle::of(&task, &outcome.visited(&task.board), puzzle.goals),
            is_open_to_diagonals: with_diagonals.solve(Algorithm::DepthFirst).path.is_some(),
        }
    }
}
