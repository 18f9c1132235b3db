//! The sentence that sums up a search.

use crate::maze::{Length, Notation, Units};
use crate::solve::Task;
use crate::{Algorithm, Corners, Maze, Movement, Path, Point, SearchOptions};

/// `1 step`, `2 steps`
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn unit_name(units: Units) -> &'static str {
    if units == Units::Rooms { "room" } else { "cell" }
}

pub struct Caption<'a> {
    pub maze: &'a Maze,
    pub options: &'a SearchOptions,
    pub notation: Notation,
    /// The rule that `-d 8` would come with.
    pub corners: Corners,
}

impl Caption<'_> {
    /// How far the path goes, without its ends.
    pub fn length(length: Length) -> String {
        let steps = counted(length.steps, "step");
        if length.diagonals == 0 { steps } else { format!("{steps} (distance {length})") }
    }

    pub fn solved(&self, path: &Path) -> String {
        let method = match self.options.algorithm {
            Algorithm::DepthFirst => "depth-first; --shortest may find fewer",
            Algorithm::BreadthFirst => "breadth-first: the fewest steps",
            Algorithm::AStar => "by A*: a shortest path",
            Algorithm::Shortest => "a shortest path",
        };
        format!("{} {}, {method}", Self::length(path.length()), self.ends(Some(path.end())))
    }

    pub fn no_path(&self, reachable: usize) -> String {
        let goal = (self.maze.goals().len() == 1).then(|| self.maze.goals()[0]);
        let reachable = counted(reachable, unit_name(self.maze.grid().units()));
        let diagonals = if self.diagonals_would_help() { "-d 8 would find one; " } else { "" };
        format!(
            "no path {}: {reachable} reachable; {diagonals}'mazer info' says why",
            self.ends(goal)
        )
    }

    fn ends(&self, goal: Option<Point>) -> String {
        let assumed = self.maze.ends().assumed;
        let show = |point, is_assumed| {
            self.notation.show(point) + if is_assumed { " (assumed)" } else { "" }
        };
        let goal = goal.map_or("any goal".into(), |goal| show(goal, assumed.goal));
        format!("from {} to {goal}", show(self.maze.start(), assumed.start))
    }

    fn diagonals_would_help(&self) -> bool {
        /// A second search must not be felt.
        const MOST_CELLS: usize = 1 << 20;
        let grid = self.maze.grid();
        let eight = self.options.clone().movement(Movement::Eight(self.corners));
        self.options.board(grid).is_plain()
            && grid.rows() * grid.cols() <= MOST_CELLS
            && Task::new(self.maze, &eight).solve(Algorithm::DepthFirst).path.is_some()
    }
}
