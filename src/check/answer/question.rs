//! What an answer is an answer to.

use super::Expect;
use crate::base::Point;
use crate::maze::{Board, Maze};

/// What was asked, which helps to tell the answer from all else.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub maze: &'a Maze,
    pub board: Board<'a>,
    pub expect: Expect,
    pub is_backwards: bool,
    pub wants_best: bool,
    /// Whether other mazes would show up an answer that only happens to look right. Then a drawing
    /// counts even if it can't be told from a copy of the maze, or from other lines of its shape.
    pub is_among_many: bool,
    /// Whether a walk may go on from a goal, as on a tour or under rules.
    pub may_pass_goals: bool,
}

impl Question<'_> {
    /// Whether an answer's list should begin with this point.
    pub(super) fn is_first(self, point: Point) -> bool {
        Self { is_backwards: !self.is_backwards, ..self }.is_last(point)
    }

    /// Whether an answer's list may end with this point.
    pub(super) fn is_last(self, point: Point) -> bool {
        if self.is_backwards { point == self.maze.start() } else { self.maze.is_goal(point) }
    }

    /// A goal that is one allowed step away.
    pub(super) fn goal_beside(self, point: Point) -> Option<Point> {
        let mut steps = self.board.exits(self.board.cell(point)).iter();
        steps.find_map(|step| Some(point.step(step)).filter(|&it| self.maze.is_goal(it)))
    }
}
