//! Why a maze has no path.

use std::collections::VecDeque;

use crate::maze::{Bits, Board, Cell, Corners, Direction, Movement, Point, Units};
use crate::solve::{Arrivals, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    Cell(Point),
    Between(Point, Point),
}

pub struct Obstacle {
    pub reachable: usize,
    /// The reachable cell closest to a goal in a straight line; the first in reading order.
    pub nearest: Point,
    /// The fewest whose removal opens a way, in the order in which it passes them.
    pub walls: Vec<Wall>,
}

impl Obstacle {
    /// `reachable` is what a search without success has visited; `goals` are in reading order.
    pub fn of(task: &Task, reachable: &Bits, goals: &[Point]) -> Self {
        Self {
            reachable: reachable.count_ones(),
            nearest: nearest(&task.board, reachable, goals),
            walls: fewest_walls(task),
        }
    }
}

fn nearest(board: &Board, reachable: &Bits, goals: &[Point]) -> Point {
    let rows: Vec<&[Point]> = goals.chunk_by(|a, b| a.row == b.row).collect();
    let mut best = (u64::MAX, Point::default());
    // A cell with reachable cells on all four sides has one that is nearer.
    let rim = reachable
        .ones()
        .filter(|&cell| Direction::STRAIGHT.iter().any(|&to| !reachable.get(board.step(cell, to))));
    for point in rim.map(|cell| board.point(cell)) {
        let (above, below) = rows.split_at(rows.partition_point(|row| row[0].row < point.row));
        let mut scan = |rows: &mut dyn Iterator<Item = &&[Point]>| {
            for row in rows {
                if (row[0].row.abs_diff(point.row) as u64).pow(2) >= best.0 {
                    break;
                }
                let next = row.partition_point(|goal| goal.col < point.col);
                for goal in row[next.saturating_sub(1)..].iter().take(2) {
                    best = best.min((point.squared_distance(*goal), point));
                }
            }
        };
        scan(&mut below.iter());
        scan(&mut above.iter().rev());
    }
    best.1
}

/// A breadth-first search in which a step costs the wall that it breaks, if any.
///
/// A diagonal step that needs a side cell opened is no better than two straight steps through
/// that cell, so diagonals are taken only where the corner rule already lets them pass.
fn fewest_walls(task: &Task) -> Vec<Wall> {
    let (board, grid) = (&task.board, task.board.grid());
    let is_open = |cell| board.open().get(cell);
    let broken = |from: Cell, direction: Direction| {
        let to = board.step(from, direction);
        match grid.units() {
            Units::Cells => (!is_open(to)).then(|| Wall::Cell(board.point(to))),
            Units::Rooms => (!is_open(from.midpoint(to)))
                .then(|| Wall::Between(board.point(from), board.point(to))),
        }
    };
    let can_pass = |from: Cell, direction: Direction| {
        let sides = [1, 7].map(|turn| is_open(board.step(from, direction.turned(turn))));
        !direction.is_diagonal()
            || match board.movement() {
                Movement::Eight(Corners::Squeeze) => true,
                Movement::Eight(Corners::Graze) => sides[0] || sides[1],
                _ => sides[0] && sides[1],
            }
    };

    let (mut settled, mut arrivals) = (board.open().blank(), Arrivals::new(board));
    let mut queues = [VecDeque::from([(task.start, Direction::North)]), VecDeque::new()];
    let mut cell = loop {
        let Some((cell, arrival)) = queues[0].pop_front() else {
            queues.swap(0, 1);
            continue;
        };
        if settled.get(cell) {
            continue;
        }
        settled.set(cell);
        arrivals.set(cell, arrival);
        if task.goals.contains(cell) {
            break cell;
        }
        let point = board.point(cell);
        for direction in
            board.movement().directions().iter().filter(|&to| grid.contains(point.step(to)))
        {
            if !settled.get(board.step(cell, direction)) && can_pass(cell, direction) {
                queues[usize::from(broken(cell, direction).is_some())]
                    .push_back((board.step(cell, direction), direction));
            }
        }
    };
    let mut walls = Vec::new();
    while cell != task.start {
        let direction = arrivals.get(cell);
        cell = board.step(cell, direction.opposite());
        walls.extend(broken(cell, direction));
    }
    walls.reverse();
    walls
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Dice, least_costs};
    use crate::{Algorithm, Grid, Maze};

    #[test]
    fn the_walls_open_a_way_and_no_fewer_would() {
        let (mut dice, mut tried) = (Dice::new(1), 0);
        while tried < 300 {
            let (rules, (rows, cols)) = (dice.rules(), (1 + dice.below(4), 2 + dice.below(4)));
            let points: Vec<Point> =
                (0..rows * cols).map(|at| Point::new(at / cols, at % cols)).collect();
            let ends = [(); 3].map(|()| dice.pick(&points));
            let grid =
                Grid::from_fn(rows, cols, |point| ends.contains(&point) || dice.chance(0.35));
            let maze = Maze::new(grid, ends[0], ends[1..].to_vec()).unwrap();
            let task = Task::new(&maze, &rules.options());
            let (None, Some(reachable)) =
                task.solve(Algorithm::DepthFirst).into_parts(Some(&task.board))
            else {
                continue;
            };
            tried += 1;
            let obstacle = Obstacle::of(&task, &reachable, maze.goals());

            let opens_a_way = |removed: &dyn Fn(Point) -> bool| {
                let grid =
                    Grid::from_fn(rows, cols, |point| maze.grid().is_open(point) || removed(point));
                let reached = least_costs(&grid, rules.movement, rules.cost, maze.start());
                maze.goals().iter().any(|goal| reached.contains_key(goal))
            };
            assert!(opens_a_way(&|point| obstacle.walls.contains(&Wall::Cell(point))));
            let walls: Vec<Point> =
                points.into_iter().filter(|&point| !maze.grid().is_open(point)).collect();
            for set in (0..1u32 << walls.len())
                .filter(|set| set.count_ones() as usize == obstacle.walls.len() - 1)
            {
                assert!(!opens_a_way(&|point| (0..)
                    .zip(&walls)
                    .any(|(bit, &wall)| wall == point && set >> bit & 1 == 1)));
            }
            let to_goal =
                |point: &Point| maze.goals().iter().map(|&goal| point.squared_distance(goal)).min();
            assert_eq!(
                reachable.ones().map(|cell| task.board.point(cell)).min_by_key(to_goal),
                Some(obstacle.nearest)
            );
        }
    }
}
