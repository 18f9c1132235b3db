//! What a step, a turn and a path cost.

use std::f64::consts::SQRT_2;

use super::{Charge, CostOptions};
use crate::base::{Cell, Point};
use crate::maze::{Amount, Board, Cost, Direction, Length, Move, Movement, Path, Weights};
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
            turn_cost: options.turn_cost.unwrap_or(0.0),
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

    /// How many halves of each weight a step pays: first of the cell that the search leaves, and
    /// then of the one that it enters.
    pub fn halves(&self, flow: Flow) -> [u8; 2] {
        match (self.charge, flow) {
            (Charge::Mean, _) => [1, 1],
            (Charge::Entered, Flow::FromStart) => [0, 2],
            (Charge::Entered, Flow::FromGoals) => [2, 0],
        }
    }

    /// The weights of about so many open cells, from all over the grid.
    pub fn sample(&self, count: usize) -> impl Iterator<Item = f64> {
        let open = self.board.open();
        // An odd stride is unlikely to fall into step with the rows, and so to sample only a few
        // columns.
        let cells = (0..open.len()).step_by(open.len() / count / 2 * 2 + 1).map(Cell);
        cells.filter(|&it| open.get(it)).map(|it| self.weight(it))
    }

    /// The weights above 0 among a thousand open cells or so, in rising order.
    pub fn sorted_sample(&self) -> Vec<f64> {
        let mut sample: Vec<_> = self.sample(1021).filter(|&weight| weight > 0.0).collect();
        sample.sort_unstable_by(f64::total_cmp);
        sample
    }

    /// The bill of a walk that has not yet moved.
    pub fn empty_bill(&self) -> Bill {
        Bill { heading: self.facing, ..Bill::default() }
    }

    #[inline]
    pub fn add_to(&self, bill: &mut Bill, from: Point, by: Move, to: Point) {
        let [from_halves, to_halves] = self.halves(Flow::FromStart).map(f64::from);
        let step = by.direction();
        let is_diagonal = step.is_some_and(Direction::is_diagonal);
        let eighths = bill.heading.zip(step).map_or(0, |(heading, step)| heading.eighths_to(step));
        bill.weights[usize::from(self.has_long_steps && is_diagonal)] +=
            from_halves / 2.0 * self.weight_at(from) + to_halves / 2.0 * self.weight_at(to);
        bill.length.steps += 1;
        bill.length.diagonals += usize::from(is_diagonal);
        bill.eighths += eighths;
        bill.turns += usize::from(eighths > 0);
        bill.heading = step.or(bill.heading);
    }

    pub fn bill_of(&self, path: &Path) -> Bill {
        let mut bill = self.empty_bill();
        let mut here = path.start();
        for (by, next) in path.strides() {
            self.add_to(&mut bill, here, by, next);
            here = next;
        }
        bill
    }

    pub fn total(&self, bill: &Bill) -> Amount {
        let [short, long] = bill.weights;
        Amount(short + SQRT_2 * long + self.turn_cost * bill.eighths as f64 / 2.0)
    }

    pub fn of_path(&self, path: &Path) -> Amount {
        self.total(&self.bill_of(path))
    }
}

/// Everything about a walk so far that it can be charged for or compared by.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bill {
    pub length: Length,
    /// How many times it has changed direction.
    pub turns: usize,
    /// How far it has turned in all, in eighths of a circle.
    eighths: usize,
    /// The weights paid on steps of length 1, and on those of length √2. They are kept apart so
    /// that √2 is rounded only once.
    weights: [f64; 2],
    heading: Option<Direction>,
}
