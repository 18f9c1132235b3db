//! What an answer is an answer to.

use super::{Answer, Claim, Expect};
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

    /// Whether some reading of a claim is a list of points that begins where it should.
    pub(super) fn begins_well(self, claim: &Claim) -> bool {
        claim.readings().any(|it| matches!(it, Answer::Points(points) if self.is_first(points[0])))
    }

    /// Whether some reading of a claim gets to the end that it should, whatever walls are in its way.
    pub(super) fn ends_well(self, claim: &Claim) -> bool {
        claim.readings().any(|it| self.is_reached_by(it))
    }

    pub(super) fn is_whole(self, claim: &Claim) -> bool {
        self.begins_well(claim) && self.ends_well(claim)
    }

    /// As `ends_well`, for one reading.
    pub(super) fn is_reached_by(self, answer: &Answer) -> bool {
        let maze = self.maze;
        match answer {
            Answer::Points(points) => self.is_last(points[points.len() - 1]),
            Answer::Moves(moves) => {
                let back = moves.reversed().fold(maze.start(), Point::step);
                let there = moves.iter().fold(maze.start(), Point::step);
                maze.goals().contains(&there) || self.is_backwards && maze.goals().contains(&back)
            }
            _ => false,
        }
    }

    /// A goal that is one allowed step away.
    pub(super) fn goal_beside(self, point: Point) -> Option<Point> {
        let mut steps = self.board.exits(self.board.cell(point)).iter();
        steps.find_map(|step| Some(point.step(step)).filter(|&it| self.maze.is_goal(it)))
    }
}
