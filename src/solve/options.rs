//! How to search.

use std::num::NonZeroUsize;

use super::Thresholds;
use crate::base::Threads;
use crate::maze::{Board, Cost, Direction, Grid, Movement, Order};

/// How [`solve`](crate::solve()) looks for a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// A stack and a visited mask: finds some path, decided by the [`Order`].
    #[default]
    DepthFirst,
    /// A queue: finds a path of the fewest steps.
    BreadthFirst,
    /// Textbook A*: finds a path of the least [`Cost`].
    AStar,
    /// A path of the least [`Cost`], by whichever exact method suits the maze.
    Shortest,
    /// Textbook Dijkstra: finds a path of the least [`Cost`].
    Dijkstra,
    /// Always goes on from the cell nearest a goal: quick, but its path may be long.
    Greedy,
    /// Keeps its left hand on the wall, in four directions, and gives the whole walk. It may
    /// give up although there is a path.
    LeftHand,
    /// The same with the right hand.
    RightHand,
    /// Marks passages, and gives the whole walk, which takes none more than twice.
    Tremaux,
    /// Fills the dead ends, then finds a path of the least [`Cost`] through what is left.
    DeadEnd,
}

/// The rules of a search. Whatever is not set is as the grid has it: four directions and a cost
/// in steps, or for a Moving AI map eight, avoiding corners, and a cost in distance.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SearchOptions {
    pub(crate) algorithm: Algorithm,
    movement: Option<Movement>,
    cost: Option<Cost>,
    order: Option<Order>,
    pub(crate) facing: Option<Direction>,
    memory_limit: Option<usize>,
    pub(crate) threads: Threads,
    pub(crate) thresholds: Thresholds,
}

impl SearchOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the algorithm of [`solve`](crate::solve()). Nothing else reads it.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets which steps are allowed.
    pub fn movement(self, movement: Movement) -> Self {
        Self { movement: Some(movement), ..self }
    }

    /// Sets what "shortest" minimises.
    pub fn cost(self, cost: Cost) -> Self {
        Self { cost: Some(cost), ..self }
    }

    /// Sets the order in which neighbours are tried. The default is [`Order::Ahead`] with four
    /// directions, and NW, W, SW, N, S, NE, E, SE with eight.
    pub fn order(self, order: Order) -> Self {
        Self { order: Some(order), ..self }
    }

    /// Sets the heading at the start. Without it the first step costs no turn, and
    /// [`Order::Ahead`] and the wall followers begin north.
    pub fn facing(self, heading: Direction) -> Self {
        Self { facing: Some(heading), ..self }
    }

    /// Uses at most so many threads, in place of one for each core. Results never depend on it.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Threads(Some(threads)), ..self }
    }

    /// Sets the bytes that counting paths may use, besides a few bits a cell. The default is 4 GiB.
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: Some(bytes), ..self }
    }

    pub(crate) fn memory(&self) -> usize {
        self.memory_limit.unwrap_or((1usize << 30).saturating_mul(4))
    }

    pub(crate) fn board<'a>(&self, grid: &'a Grid) -> Board<'a> {
        Board::new(grid, self.movement_on(grid))
    }

    /// As asked for, even on a grid of rooms.
    pub(crate) fn movement_on(&self, grid: &Grid) -> Movement {
        self.movement.unwrap_or(grid.default_rules().movement)
    }

    pub(crate) fn cost_on(&self, grid: &Grid) -> Cost {
        self.cost.unwrap_or(grid.default_rules().cost)
    }

    pub(crate) fn order_on(&self, board: &Board) -> Order {
        self.order.clone().unwrap_or_else(|| Order::default_for(board.movement()))
    }
}
