//! The mazes of the corpus, before they are written down.

use mazer::{Algorithm, GenerateOptions, Generator, Grid, Maze, Point, Reading, SearchOptions};

use crate::dice::{Dice, open_points};

/// How a file tells its ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    Marks,
    /// As numbers above the grid.
    Points,
    /// By two gaps in the outer wall, and nothing else.
    Gaps,
}

pub struct Truth(pub Maze);

impl Truth {
    /// A maze of corridors or a field of obstacles, whose ends are joined and not side by side.
    pub fn new(dice: &mut Dice, ends: Ends) -> Self {
        loop {
            let is_field = ends != Ends::Gaps && dice.below(3) == 0;
            let maze = if is_field { field(dice) } else { corridors(dice, ends == Ends::Gaps) };
            let open = open_points(maze.grid());
            let maze = if ends == Ends::Gaps || ends == Ends::Marks && dice.flip() {
                Ok(maze)
            } else {
                Maze::new(maze.grid().clone(), dice.pick(&open), [dice.pick(&open)])
            };
            let is_fair = |maze: &Maze| {
                mazer::solve(maze, &SearchOptions::new().algorithm(Algorithm::Shortest))
                    .is_some_and(|path| path.steps() > 3)
            };
            if let Some(maze) = maze.ok().filter(is_fair) {
                return Self(maze);
            }
        }
    }

    pub fn is_read_by(&self, reading: &Reading) -> bool {
        let (Self(maze), grid) = (self, reading.grid());
        (grid.rows(), grid.cols()) == (maze.grid().rows(), maze.grid().cols())
            && open_points(grid) == open_points(maze.grid())
            && (reading.start(), reading.goals()) == (Some(maze.start()), maze.goals())
    }
}

fn corridors(dice: &mut Dice, has_gaps: bool) -> Maze {
    let options = GenerateOptions::new(2 + dice.below(8), 3 + dice.below(8)).unwrap();
    let generator = dice.pick(&[Generator::Backtracker, Generator::Kruskal, Generator::Prim]);
    let options = options.generator(generator).braid(dice.pick(&[0.0, 0.0, 0.4])).gaps(has_gaps);
    mazer::generate(&options.seed(dice.below(usize::MAX) as u64))
}

fn field(dice: &mut Dice) -> Maze {
    let (rows, cols, percent) = (4 + dice.below(10), 5 + dice.below(10), 20 + dice.below(20));
    let (start, goal) = (Point::default(), Point::new(rows - 1, cols - 1));
    let grid =
        Grid::from_fn(rows, cols, |it| it == start || it == goal || dice.below(100) >= percent);
    Maze::new(grid, start, [goal]).unwrap()
}
