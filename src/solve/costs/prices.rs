//! What a step, a turn and a path cost.

use std::f64::consts::SQRT_2;

use super::{Charge, CostOptions};
use crate::base::{Cell, Point};
use crate::maze::{Amount, Board, Cost, Direction, Movement, Path, Weights};
use crate::solve::Task;

/// Which way a search runs along the paths that it finds.
#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    FromStart,
    FromGoals,
}

#[derive(Clone, Copy)]
pub struct Prices<'a> {
    pub board: Board<'a>,
    /// Without weights, every cell weighs 1.
    pub weights: Option<&'a Weights>,
    pub(super) charge: Charge,
    /// Whether a diagonal step is longer than a straight one.
    pub(super) has_long_steps: bool,
    pub(super) turn_cost: f64,
    pub wants_fewest_turns: bool,
    pub(super) facing: Option<Direction>,
}

impl<'a> Prices<'a> {
    pub(super) fn new(
        task: &Task<'a>,
        weights: Option<&'a Weights>,
        options: &CostOptions,
    ) -> Self {
        Self {
            board: task.board,
            weights,
            charge: weights.map_or(Charge::Entered, |_| options.charge),
            has_long_steps: task.cost == Cost::Distance && task.board.movement() != Movement::Four,
            turn_cost: options.turn_cost,
            wants_fewest_turns: options.wants_fewest_turns,
            facing: task.facing,
        }
    }

    pub(super) fn counts_turns(&self) -> bool {
        self.turn_cost > 0.0 || self.wants_fewest_turns
    }

    #[inline]
    pub(super) fn weight(&self, cell: Cell) -> f64 {
        self.weights.map_or(1.0, |weights| weights.of(self.board.point(cell)))
    }

    #[inline]
    pub(super) fn weight_at(&self, point: Point) -> f64 {
        self.weights.map_or(1.0, |weights| weights.of(point))
    }

    /// How many halves a step pays of the weight of the cell that it leaves, and of the next.
    pub(super) fn halves(&self, flow: Flow) -> [u8; 2] {
        match (self.charge, flow) {
            (Charge::Mean, _) => [1, 1],
            (Charge::Entered, Flow::FromStart) => [0, 2],
            (Charge::Entered, Flow::FromGoals) => [2, 0],
        }
    }

    /// The weights of a thousand open cells or so, in rising order.
    pub(super) fn sample(&self) -> Vec<f64> {
        let open = self.board.open();
        // An odd stride keeps out of step with the rows.
        let cells = (0..open.len()).step_by(open.len() / 1021 / 2 * 2 + 1).map(Cell);
        let mut sample: Vec<_> =
            cells.filter(|&it| open.get(it)).map(|it| self.weight(it)).collect();
        sample.sort_unstable_by(f64::total_cmp);
        sample
    }

    pub fn of_path(&self, path: &Path) -> Amount {
        let [here_halves, next_halves] = self.halves(Flow::FromStart).map(f64::from);
        let (mut cell, mut heading) = (self.board.cell(path.start()), self.facing);
        // Straight and diagonal steps are summed apart, so that √2 is rounded once.
        let (mut sums, mut eighths) = ([0.0; 2], 0);
        for direction in path.moves() {
            let next = self.board.step(cell, direction);
            sums[usize::from(self.has_long_steps && direction.is_diagonal())] +=
                here_halves / 2.0 * self.weight(cell) + next_halves / 2.0 * self.weight(next);
            eighths += heading.map_or(0, |heading| heading.eighths_to(direction));
            (cell, heading) = (next, Some(direction));
        }
        Amount(sums[0] + SQRT_2 * sums[1] + self.turn_cost * eighths as f64 / 2.0)
    }

    /// How many times a path changes direction.
    pub fn turns(&self, path: &Path) -> usize {
        let mut heading = self.facing;
        path.moves().filter(|&step| heading.replace(step).is_some_and(|last| last != step)).count()
    }
}
