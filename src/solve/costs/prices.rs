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
    pub charge: Charge,
    /// Whether a diagonal step is longer than a straight one.
    pub has_long_steps: bool,
    pub turn_cost: f64,
    pub wants_fewest_turns: bool,
    pub facing: Option<Direction>,
    pub may_break_walls: bool,
}

impl<'a> Prices<'a> {
    pub fn new(task: &Task<'a>, weights: Option<&'a Weights>, options: &CostOptions) -> Self {
        Self {
            board: task.board,
            weights,
            charge: weights.map_or(Charge::Entered, |_| options.charge),
            has_long_steps: task.cost == Cost::Distance && task.board.movement() != Movement::Four,
            turn_cost: options.turn_cost,
            wants_fewest_turns: options.wants_fewest_turns,
            facing: task.facing,
            may_break_walls: options.motion.breaks.is_some(),
        }
    }

    pub fn counts_turns(&self) -> bool {
        self.turn_cost > 0.0 || self.wants_fewest_turns
    }

    #[inline]
    pub fn weight(&self, cell: Cell) -> f64 {
        self.weights.map_or(1.0, |weights| weights.of(self.board.point(cell)))
    }

    #[inline]
    pub fn weight_at(&self, point: Point) -> f64 {
        self.weights
            .filter(|_| !self.is_broken_wall(point))
            .map_or(1.0, |weights| weights.of(point))
    }

    /// Whether a point that a walk has come to is a wall, which weighs 1.
    #[inline(always)]
    pub fn is_broken_wall(&self, point: Point) -> bool {
        self.may_break_walls && !self.board.grid().is_open(point)
    }

    pub fn least_weight(&self) -> f64 {
        let least = self.weights.map_or(1.0, |weights| weights.least);
        if self.may_break_walls { least.min(1.0) } else { least }
    }

    pub fn has_free_cells(&self) -> bool {
        self.least_weight() == 0.0
    }

    /// Whether a path costs just its length.
    pub fn are_lengths(&self) -> bool {
        self.weights.is_none() && !self.counts_turns()
    }

    /// How many halves a step pays of the weight of the cell that it leaves, and of the next.
    pub fn halves(&self, flow: Flow) -> [u8; 2] {
        match (self.charge, flow) {
            (Charge::Mean, _) => [1, 1],
            (Charge::Entered, Flow::FromStart) => [0, 2],
            (Charge::Entered, Flow::FromGoals) => [2, 0],
        }
    }

    /// The weights of a thousand open cells or so, in rising order.
    pub fn sample(&self) -> Vec<f64> {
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
        let (mut here, mut heading) = (path.start(), self.facing);
        // Straight and diagonal steps are summed apart, so that √2 is rounded once.
        let (mut sums, mut eighths) = ([0.0; 2], 0);
        for (by, next) in path.strides() {
            let step = by.direction();
            sums[usize::from(self.has_long_steps && step.is_some_and(Direction::is_diagonal))] +=
                here_halves / 2.0 * self.weight_at(here) + next_halves / 2.0 * self.weight_at(next);
            eighths += heading.zip(step).map_or(0, |(heading, step)| heading.eighths_to(step));
            (here, heading) = (next, step.or(heading));
        }
        Amount(sums[0] + SQRT_2 * sums[1] + self.turn_cost * eighths as f64 / 2.0)
    }

    /// How many times a path changes direction.
    pub fn turns(&self, path: &Path) -> usize {
        let mut heading = self.facing;
        path.moves().filter(|&step| heading.replace(step).is_some_and(|last| last != step)).count()
    }
}
