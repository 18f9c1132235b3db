//! The sentence that sums up a search.

use super::Args;
use crate::base::Point;
use crate::cli::flags::Loaded;
use crate::cli::wording;
use crate::inspect::is_open_to_diagonals;
use crate::maze::{Board, Path};
use crate::render::Summary;
use crate::solve::{Algorithm, Amount, Outcome, Task};

#[derive(Clone, Copy)]
pub struct Solved<'a> {
    pub args: &'a Args,
    pub loaded: &'a Loaded,
    pub board: Board<'a>,
    pub algorithm: Algorithm,
    pub outcome: &'a Outcome,
    pub cost: Option<Amount>,
}

impl Solved<'_> {
    pub fn summary(&self) -> Summary {
        if self.outcome.has_given_up {
            Summary::GaveUp
        } else {
            Summary::of(self.outcome.path.as_ref().map(Path::length))
        }
    }

    pub fn caption(&self) -> String {
        let (maze, visited) = (self.loaded.maze(), || self.outcome.visited_count(&self.board));
        let visited = || wording::places(visited(), maze.grid().units());
        let task = || Task::new(maze, &self.loaded.options);
        let explored =
            if self.args.explored { format!("; {} explored", visited()) } else { String::new() };
        match &self.outcome.path {
            Some(path) => self.solved(path) + &explored,
            None if self.outcome.has_given_up => {
                let has_path = task().solve(Algorithm::DepthFirst).path.is_some();
                let truth = if has_path {
                    "there is a path, which -a tremaux finds"
                } else {
                    "there is no path"
                };
                format!(
                    "gave up {}: the wall leads to no goal; {truth}{explored}",
                    self.ends(maze.goals())
                )
            }
            None if self.args.costs.all_goals => {
                format!("no path through every goal: {} reachable", visited())
            }
            None => {
                /// A second search must not be felt.
                const MOST_CELLS: usize = 1 << 20;
                let grid = maze.grid();
                let would_help = self.board.is_plain()
                    && grid.rows() * grid.cols() <= MOST_CELLS
                    && is_open_to_diagonals(&task(), self.args.maze.moves.corners(grid));
                let diagonals = if would_help { "-d 8 would find one; " } else { "" };
                let how = if self.algorithm == Algorithm::DeadEnd {
                    "filled or reached"
                } else {
                    "reachable"
                };
                format!(
                    "no path {}: {} {how}; {diagonals}'mazer info' says why",
                    self.ends(maze.goals()),
                    visited()
                )
            }
        }
    }

    fn solved(&self, path: &Path) -> String {
        let best = match self.cost {
            _ if self.args.costs.all_goals => "a best walk through every goal",
            Some(_) => "a cheapest path",
            None => "a shortest path",
        };
        let method = match self.algorithm {
            Algorithm::DepthFirst => "depth-first; --shortest may find fewer".into(),
            Algorithm::BreadthFirst => "breadth-first: the fewest steps".into(),
            Algorithm::AStar => format!("by A*: {best}"),
            Algorithm::Dijkstra => format!("by Dijkstra's search: {best}"),
            Algorithm::Greedy => "greedily; --shortest may find fewer".into(),
            Algorithm::LeftHand | Algorithm::RightHand => "along the wall: the whole walk".into(),
            Algorithm::Tremaux => "by Tremaux's method: the whole walk".into(),
            Algorithm::DeadEnd => format!("by filling dead ends: {best}"),
            Algorithm::Shortest => best.to_owned(),
        };
        let cost = self.cost.map(|cost| format!(", cost {cost}")).unwrap_or_default();
        format!("{} {}{cost}, {method}", wording::length(path.length()), self.ends(&[path.end()]))
    }

    fn ends(&self, goals: &[Point]) -> String {
        let (maze, notation) = (self.loaded.maze(), self.loaded.notation);
        let assumed = maze.ends().assumed;
        let start = wording::end(notation.show(maze.start()), assumed.start);
        let goal = match *goals {
            [goal] => wording::end(notation.show(goal), assumed.goal),
            _ => wording::end("any goal".into(), assumed.goal),
        };
        format!("from {start} to {goal}")
    }
}
