//! Judges somebody's path.

use crate::base::Point;
use crate::maze::{Answer, Direction, Directions, Path, Steps, Units};
use crate::solve::Task;

/// The first thing that is wrong with a path.
#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    WrongStart {
        given: Point,
        start: Point,
    },
    /// `number` counts from 1.
    BadStep {
        number: usize,
        from: Point,
        to: Point,
        why: &'static str,
    },
    StopsShort(Point),
    MissesGoal(Point),
}

pub struct Verdict {
    /// Of the whole answer, right or not.
    pub steps: usize,
    /// `None` for a claim that there is no path.
    pub result: Result<Option<Path>, Fault>,
}

/// Whether an answer is a path, or with `is_tour` a walk through every goal.
pub fn judge(task: &Task, answer: &Answer, is_tour: bool) -> Verdict {
    let start = task.board.point(task.start);
    let follow = |moves: &Steps, eighths| {
        let turned: Steps = moves.iter().map(|step| step.turned(eighths)).collect();
        walk(task, is_tour, turned.points_from(start).skip(1))
    };
    let (steps, result) = match answer {
        Answer::NoPath => return Verdict { steps: 0, result: Ok(None) },
        Answer::Moves(moves) => {
            (moves.len(), walk(task, is_tour, moves.points_from(start).skip(1)))
        }
        Answer::Turns(moves) => {
            let headings = task.facing.map_or(task.board.movement().directions(), Directions::only);
            let how_far = |result: &Result<Path, Fault>| match result {
                Ok(_) => usize::MAX,
                Err(Fault::BadStep { number, .. }) => *number,
                Err(_) => usize::MAX - 1,
            };
            let tries = headings.iter().map(|heading| follow(moves, heading as usize));
            (moves.len(), tries.max_by_key(how_far).expect("there is a heading"))
        }
        Answer::Points(points) if points[0] != start => {
            (points.len() - 1, Err(Fault::WrongStart { given: points[0], start }))
        }
        Answer::Points(points) => {
            (points.len() - 1, walk(task, is_tour, points[1..].iter().copied()))
        }
    };
    Verdict { steps, result: result.map(Some) }
}

fn walk(task: &Task, is_tour: bool, points: impl Iterator<Item = Point>) -> Result<Path, Fault> {
    let mut from = task.board.point(task.start);
    let (board, grid) = (&task.board, task.board.grid());
    let (mut unvisited, mut steps) = (task.unvisited(), Steps::default());
    for to in points {
        let cell = board.cell(from);
        let direction = Direction::towards(from, to).filter(|&step| from.step(step) == to);
        let why = match direction {
            _ if !is_tour && task.goals.contains(cell) => "goes on past a goal",
            _ if !grid.contains(to) => "leaves the grid",
            None if from == to => "stands still",
            None => "does not go to a neighbour",
            Some(step) if !board.movement().directions().contains(step) => {
                "is diagonal, which takes -d 8"
            }
            Some(_) if !grid.is_open(to) => "runs into a wall",
            Some(step) if !board.can_step(cell, step) && grid.units() == Units::Rooms => {
                "crosses a wall"
            }
            Some(step) if !board.can_step(cell, step) => "cuts a corner that --corners forbids",
            Some(_) if !is_tour && !unvisited.get(board.cell(to)) => {
                "comes back to where the path has been"
            }
            Some(step) => {
                unvisited.clear(board.cell(to));
                steps.push(step);
                from = to;
                continue;
            }
        };
        return Err(Fault::BadStep { number: steps.len() + 1, from, to, why });
    }
    match task.goals.cells().iter().find(|&&goal| is_tour && unvisited.get(goal)) {
        Some(&goal) => Err(Fault::MissesGoal(board.point(goal))),
        None if is_tour || task.goals.contains(board.cell(from)) => {
            Ok(task.path(board.cell(from), steps))
        }
        None => Err(Fault::StopsShort(from)),
    }
}
