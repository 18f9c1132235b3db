//! Dijkstra's search with no table of costs, a round of cells at a time.
//!
//! Where a step costs just the weight of the cell entered, the first way to a cell is its best, so
//! it is queued once. Otherwise it is queued from each neighbour, and the first to come up counts.

use std::f64::consts::SQRT_2;

use fearless_simd::{Level, dispatch};

use super::calendar::{Calendar, Label};
use super::{Charge, Flow, PricedTask, Prices};
use crate::graph::{Queue, Space, best_first};
use crate::maze::{Bits, Board, Cell, Direction, Goals, Weight, with_values};
use crate::solve::Arrivals;

pub struct Front<'a> {
    prices: Prices<'a>,
    flow: Flow,
    /// If so, a label includes the weight of its own cell, whichever way the search runs.
    is_first_way_best: bool,
    /// The search ends on one of these.
    targets: Option<Goals>,
    pub queue: Calendar,
    /// The cells that may still be queued.
    pub fresh: Bits,
    pub arrivals: Arrivals,
    /// The labels that the last round settled, in rising order.
    pub settled: Vec<Label>,
}

impl<'a> Front<'a> {
    pub fn new(job: &PricedTask<'a>, flow: Flow, targets: Option<Goals>) -> Self {
        let prices = job.prices;
        // Taking a cell's weight off its label must not swamp the rest.
        let is_narrow = prices.weights.is_none_or(|it| it.most <= 1e8 * it.least_positive.min(1.0));
        let is_first_way_best =
            prices.charge == Charge::Entered && !prices.has_long_steps && is_narrow;
        let (mut fresh, mut queue) = (prices.board.cells(), Calendar::new(length_of_day(&prices)));
        for &cell in job.sources(flow) {
            let is_weighed = is_first_way_best && flow == Flow::FromGoals;
            queue.push(Label::new(
                if is_weighed { prices.weight(cell) } else { 0.0 },
                cell,
                Direction::North,
            ));
            if is_first_way_best {
                fresh.clear(cell);
            }
        }
        let arrivals = Arrivals::new(&prices.board);
        Self {
            prices,
            flow,
            is_first_way_best,
            targets,
            queue,
            fresh,
            arrivals,
            settled: Vec::new(),
        }
    }

    /// From a label to the cost of the way between its cell and the sources.
    pub fn costing(&self) -> impl Fn(Label) -> f64 + use<'a> {
        let (prices, is_weighed) =
            (self.prices, self.is_first_way_best && self.flow == Flow::FromGoals);
        move |label| label.cost() - if is_weighed { prices.weight(label.cell()) } else { 0.0 }
    }

    /// Settles up to `cells` more, and gives the label of a target if it comes to one.
    pub fn advance(&mut self, cells: usize) -> Option<Label> {
        self.settled.clear();
        match self.prices.weights {
            Some(weights) => {
                with_values!(&weights.values, values => self.advance_over(cells, |cell| values[cell.0]))
            }
            None => self.advance_over(cells, |_| 1u8),
        }
        let targets = self.targets.as_ref()?;
        self.settled.last().copied().filter(|last| targets.contains(last.cell()))
    }

    fn advance_over<W: Weight>(&mut self, cells: usize, weight: impl Fn(Cell) -> W) {
        let weight = |cell| weight(cell).into();
        if self.is_first_way_best {
            fast_path!("first way is best");
            dispatch!(Level::new(), _ => self.run::<true>(cells, weight));
        } else {
            fast_path!("first to come up");
            dispatch!(Level::new(), _ => self.run::<false>(cells, weight));
        }
    }

    #[inline(always)]
    fn run<const IS_FIRST_WAY_BEST: bool>(&mut self, cells: usize, weight: impl Fn(Cell) -> f64) {
        let mut round = Round::<_, IS_FIRST_WAY_BEST> {
            board: self.prices.board,
            weight,
            shares: self.prices.halves(self.flow).map(|halves| f64::from(halves) / 2.0),
            lengths: [1.0, if self.prices.has_long_steps { SQRT_2 } else { 1.0 }],
            targets: self.targets.as_ref(),
            fresh: &mut self.fresh,
            arrivals: &mut self.arrivals,
            settled: &mut self.settled,
            cells,
        };
        if let Some(last) = best_first(&mut round, &mut self.queue) {
            round.expand(last, &mut self.queue);
        }
    }
}

/// Few steps should end on the day that they begin, and whole costs should need no sorting.
fn length_of_day(prices: &Prices) -> f64 {
    let mut sample = prices.sample();
    sample.retain(|&weight| weight > 0.0);
    let are_whole = sample.iter().all(|weight| weight.fract() == 0.0);
    match sample.get(sample.len() / 2) {
        Some(&median) if median > 200.0 || !are_whole => sample[sample.len() / 64] / 4.0,
        _ => 0.5,
    }
}

struct Round<'a, F, const IS_FIRST_WAY_BEST: bool> {
    board: Board<'a>,
    weight: F,
    shares: [f64; 2],
    lengths: [f64; 2],
    targets: Option<&'a Goals>,
    fresh: &'a mut Bits,
    arrivals: &'a mut Arrivals,
    settled: &'a mut Vec<Label>,
    cells: usize,
}

impl<F: Fn(Cell) -> f64, const IS_FIRST_WAY_BEST: bool> Space for Round<'_, F, IS_FIRST_WAY_BEST> {
    type Entry = Label;

    #[inline(always)]
    fn settle(&mut self, label: Label) -> bool {
        if !IS_FIRST_WAY_BEST {
            if !self.fresh.get(label.cell()) {
                return false;
            }
            self.fresh.clear(label.cell());
        }
        self.arrivals.set(label.cell(), label.direction());
        self.settled.push(label);
        true
    }

    #[inline(always)]
    fn is_goal(&self, label: Label) -> bool {
        self.settled.len() == self.cells || self.targets.is_some_and(|it| it.contains(label.cell()))
    }

    #[inline(always)]
    fn expand(&mut self, label: Label, queue: &mut impl Queue<Label>) {
        let (cell, so_far) = (label.cell(), label.cost());
        let here = if IS_FIRST_WAY_BEST { 0.0 } else { self.shares[0] * (self.weight)(cell) };
        for direction in self.board.exits_into(self.fresh, cell).iter() {
            let next = self.board.step(cell, direction);
            let price = if IS_FIRST_WAY_BEST {
                self.fresh.clear(next);
                (self.weight)(next)
            } else {
                self.lengths[direction as usize % 2] * (here + self.shares[1] * (self.weight)(next))
            };
            queue.push(Label::new(so_far + price, next, direction));
        }
    }
}
