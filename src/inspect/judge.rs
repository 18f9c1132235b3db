//! Judges somebody's path.

use crate::maze::{Answer, Direction, Length, Point, StepCosts, Units};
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
    NotShortest {
        least: Length,
    },
}

pub struct Verdict {
    /// Of the whole answer, right or not.
    pub steps: usize,
    pub result: Result<Length, Fault>,
}

/// With `least`, the path may cost no more than that.
pub fn judge(task: &Task, answer: &Answer, least: Option<Length>) -> Verdict {
    let start = task.board.point(task.start);
    let (steps, result) = match answer {
        Answer::Moves(moves) => (moves.len(), walk(task, start, moves.points_from(start).skip(1))),
        Answer::Points(points) if points[0] != start => {
            (points.len() - 1, Err(Fault::WrongStart { given: points[0], start }))
        }
        Answer::Points(points) => {
            (points.len() - 1, walk(task, start, points[1..].iter().copied()))
        }
    };
    let step_costs = StepCosts::exact(task.board.movement(), task.cost);
    let result = result.and_then(|length| match least {
        Some(least) if step_costs.of(least) < step_costs.of(length) => {
            Err(Fault::NotShortest { least })
        }
        _ => Ok(length),
    });
    Verdict { steps, result }
}

fn walk(
    task: &Task,
    mut from: Point,
    points: impl Iterator<Item = Point>,
) -> Result<Length, Fault> {
    let (board, grid) = (&task.board, task.board.grid());
    let (mut unvisited, mut length) = (task.unvisited(), Length::default());
    for to in points {
        let cell = board.cell(from);
        let direction = Direction::towards(from, to).filter(|&step| from.step(step) == to);
        let why = match direction {
            _ if task.goals.contains(cell) => "goes on past a goal",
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
            Some(_) if !unvisited.get(board.cell(to)) => "comes back to where the path has been",
            Some(step) => {
                unvisited.clear(board.cell(to));
                length += step;
                from = to;
                continue;
            }
        };
        return Err(Fault::BadStep { number: length.steps + 1, from, to, why });
    }
    if task.goals.contains(board.cell(from)) { Ok(length) } else { Err(Fault::StopsShort(from)) }
}
