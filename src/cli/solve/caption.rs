//! The sentence that sums up a search.

use crate::cli::wording;
use crate::inspect::is_open_to_diagonals;
use crate::maze::Notation;
use crate::solve::{Outcome, Task};
use crate::{Algorithm, Corners, Maze, Path, Point};

pub struct Caption<'a> {
    pub maze: &'a Maze,
    pub task: &'a Task<'a>,
    pub algorithm: Algorithm,
    pub notation: Notation,
    /// The rule that `-d 8` would come with.
    pub corners: Corners,
}

impl Caption<'_> {
    pub fn of(&self, outcome: &Outcome) -> String {
        match &outcome.path {
            Some(path) => self.solved(path),
            None => self.no_path(outcome.visited_count(&self.task.board)),
        }
    }

    fn solved(&self, path: &Path) -> String {
        let method = match self.algorithm {
            Algorithm::DepthFirst => "depth-first; --shortest may find fewer",
            Algorithm::BreadthFirst => "breadth-first: the fewest steps",
            Algorithm::AStar => "by A*: a shortest path",
            Algorithm::Shortest => "a shortest path",
        };
        format!("{} {}, {method}", wording::length(path.length()), self.ends(&[path.end()]))
    }

    fn no_path(&self, reachable: usize) -> String {
        let ends = self.ends(self.maze.goals());
        let reachable = wording::places(reachable, self.maze.grid().units());
        let diagonals = if self.diagonals_would_help() { "-d 8 would find one; " } else { "" };
        format!("no path {ends}: {reachable} reachable; {diagonals}'mazer info' says why")
    }

    fn ends(&self, goals: &[Point]) -> String {
        let assumed = self.maze.ends().assumed;
        let start = wording::end(self.notation.show(self.maze.start()), assumed.start);
        let goal = match *goals {
            [goal] => wording::end(self.notation.show(goal), assumed.goal),
            _ => wording::end("any goal".into(), assumed.goal),
        };
        format!("from {start} to {goal}")
    }

    fn diagonals_would_help(&self) -> bool {
        /// A second search must not be felt.
        const MOST_CELLS: usize = 1 << 20;
        let grid = self.maze.grid();
        self.task.board.is_plain()
            && grid.rows() * grid.cols() <= MOST_CELLS
            && is_open_to_diagonals(self.task, self.corners)
    }
}
