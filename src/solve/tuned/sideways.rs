//! Lays a tall, narrow maze on its side, where its rows fill whole words. A quarter turn keeps
//! clockwise clockwise, so a depth-first search finds the same path there.

use crate::base::{Bits, Point};
use crate::maze::{Board, Direction, Goals, Grid, Order};
use crate::solve::{Algorithm, Outcome, Task};

/// The maze is turned anticlockwise, which is so many eighths clockwise.
const TURN: usize = 6;

/// What a search of the turned maze came to.
pub struct Sideways {
    grid: Grid,
    outcome: Outcome,
}

/// `None` unless the maze is so narrow and so tall that turning it pays.
pub fn search(task: &Task, algorithm: Algorithm) -> Option<Outcome> {
    const NARROW: usize = 32;
    let (board, raster) = (&task.board, task.board.grid().raster());
    if raster.width() >= NARROW || raster.height() < task.thresholds.cells_for_tables.max(NARROW) {
        return None;
    }
    fast_path!("sideways");
    let grid = board.grid().turned_left();
    let turned = Board::new(&grid, board.movement());
    let goals: Vec<_> =
        task.goals.cells().iter().map(|&it| on_side(board.point(it), &grid)).collect();
    let order = match &task.order {
        Order::Ahead => Order::Ahead,
        // The directions that a list leaves out have their usual places, which must turn too.
        list => Order::List(list.ranked(Direction::North).map(|it| it.turned(TURN)).collect()),
    };
    let start = turned.cell(on_side(board.point(task.start), &grid));
    let (goals, facing) = (Goals::new(&turned, &goals), Some(task.heading().turned(TURN)));
    let mut outcome = Task { board: turned, start, goals, order, facing, ..*task }.solve(algorithm);
    let path = outcome.path.take().map(|path| {
        let goal = board.cell(upright(path.end(), &grid));
        task.path(goal, path.into_moves().turned_right())
    });
    Some(Outcome::sideways(path, Sideways { grid, outcome }))
}

fn on_side(Point { row, col }: Point, turned: &Grid) -> Point {
    Point::new(turned.rows() - 1 - col, row)
}

fn upright(Point { row, col }: Point, turned: &Grid) -> Point {
    Point::new(col, turned.rows() - 1 - row)
}

impl Sideways {
    /// `board` is that of the upright maze.
    pub fn visited_count(&self, board: &Board) -> usize {
        self.outcome.visited_count(&Board::new(&self.grid, board.movement()))
    }

    pub fn visited(&self, board: &Board) -> Bits {
        let (turned, mut visited) =
            (Board::new(&self.grid, board.movement()), board.open().blank());
        for cell in self.outcome.visited(&turned).ones() {
            visited.set(board.cell(upright(turned.point(cell), &self.grid)));
        }
        visited
    }
}
