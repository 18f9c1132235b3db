//! Dijkstra's search with no table of costs, a round of cells at a time.
//!
//! Where a step costs just the weight of the cell entered, the first way to a cell is its best, so
//! it is queued once. Otherwise it is queued from each neighbour, and the first to come up counts.

use std::f64::consts::SQRT_2;

use fearless_simd::{Level, dispatch};

use super::calendar::{Calendar, Label};
use super::{Charge, Flow, PricedTask, Prices};
use crate::graph::{Queue, Space, best_first};
use crate::maze::{
    Bits, Board, Direction, Directions, Goals, Point, Tiling, Weight, memory, with_values,
};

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
    tiling: Tiling,
    arrivals: Vec<u8>,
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
                prices.board.point(cell),
                Direction::North,
            ));
            if is_first_way_best {
                fresh.clear(cell);
            }
        }
        let tiling = Tiling::new(prices.board.grid().cols());
        let arrivals = memory::zeroed(tiling.len(prices.board.grid().rows()));
        Self {
            prices,
            flow,
            is_first_way_best,
            targets,
            queue,
            fresh,
            tiling,
            arrivals,
            settled: Vec::new(),
        }
    }

    /// From a label to the cost of the way between its cell and the sources.
    pub fn costing(&self) -> impl Fn(Label) -> f64 + use<'a> {
        let (prices, is_weighed) =
            (self.prices, self.is_first_way_best && self.flow == Flow::FromGoals);
        move |label| label.cost() - if is_weighed { prices.weight_at(label.point()) } else { 0.0 }
    }

    /// The step by which a settled point was entered.
    pub fn arrival(&self, point: Point) -> Direction {
        Direction::from_index(self.arrivals[self.tiling.index(point)].into())
    }

    /// Settles up to `cells` more, and gives the label of a target if it comes to one.
    pub fn advance(&mut self, cells: usize) -> Option<Label> {
        self.settled.clear();
        match self.prices.weights {
            Some(weights) => {
                with_values!(&weights.values, values => self.advance_over(cells, |index| values[index]));
            }
            None => self.advance_over(cells, |_| 1u8),
        }
        let targets = self.targets.as_ref()?;
        self.settled
            .last()
            .copied()
            .filter(|last| targets.contains(self.prices.board.cell(last.point())))
    }

    fn advance_over<W: Weight>(&mut self, cells: usize, weight: impl Fn(usize) -> W) {
        let weight = |index| weight(index).into();
        if self.is_first_way_best {
            fast_path!("first way is best");
            dispatch!(Level::new(), _ => self.run::<true>(cells, weight));
        } else {
            fast_path!("first to come up");
            dispatch!(Level::new(), _ => self.run::<false>(cells, weight));
        }
    }

    #[inline(always)]
    fn run<const IS_FIRST_WAY_BEST: bool>(&mut self, cells: usize, weight: impl Fn(usize) -> f64) {
        let mut round = Round::<_, IS_FIRST_WAY_BEST> {
            board: self.prices.board,
            weight,
            shares: self.prices.halves(self.flow).map(|halves| f64::from(halves) / 2.0),
            lengths: [1.0, if self.prices.has_long_steps { SQRT_2 } else { 1.0 }],
            targets: self.targets.as_ref(),
            fresh: &mut self.fresh,
            tiling: self.tiling,
            arrivals: &mut self.arrivals,
            settled: &mut self.settled,
            cells,
            expanded: 0,
            least_step: self.prices.weights.map_or(1.0, |weights| weights.least),
            batch: &mut Batch {
                exits: [Directions::default(); BATCH],
                steps: [0; 8 * BATCH + 8],
                labels: vec![Label::default(); 8 * BATCH],
            },
        };
        best_first(&mut round, &mut self.queue);
        round.expand_waiting(&mut self.queue);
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
    tiling: Tiling,
    arrivals: &'a mut [u8],
    settled: &'a mut Vec<Label>,
    cells: usize,
    /// How many of `settled`.
    expanded: usize,
    least_step: f64,
    batch: &'a mut Batch,
}

impl<F: Fn(usize) -> f64, const IS_FIRST_WAY_BEST: bool> Space for Round<'_, F, IS_FIRST_WAY_BEST> {
    type Entry = Label;

    #[inline(always)]
    fn settle(&mut self, label: Label) -> bool {
        if !IS_FIRST_WAY_BEST {
            if !self.fresh.get(self.board.cell(label.point())) {
                // Those that wait for it must still be seen to.
                return self.expanded < self.settled.len();
            }
            self.fresh.clear(self.board.cell(label.point()));
        }
        self.settled.push(label);
        true
    }

    #[inline(always)]
    fn is_goal(&self, label: Label) -> bool {
        self.settled.len() == self.cells
            || self.targets.is_some_and(|it| it.contains(self.board.cell(label.point())))
    }

    /// No step from a label can come before one that is less than a step dearer, so those wait
    /// and go together.
    #[inline(always)]
    fn expand(&mut self, _: Label, queue: &mut impl Queue<Label>) {
        let waiting = &self.settled[self.expanded..];
        let may_wait = |next: Label| next.cost() <= waiting[0].cost() + self.least_step;
        if waiting.len() == BATCH || !queue.next_up().is_some_and(may_wait) {
            self.expand_waiting(queue);
        }
    }
}

impl<F: Fn(usize) -> f64, const IS_FIRST_WAY_BEST: bool> Round<'_, F, IS_FIRST_WAY_BEST> {
    /// In several passes, so that no branch and no address of a store waits for a read that may
    /// miss the cache.
    #[inline(always)]
    fn expand_waiting(&mut self, queue: &mut impl Queue<Label>) {
        let (board, waiting) = (&self.board, &self.settled[self.expanded..]);
        let Batch { exits, steps, labels } = &mut *self.batch;
        for (exits, label) in exits.iter_mut().zip(waiting) {
            let cell = board.cell(label.point());
            *exits = board.exits_into(self.fresh, cell);
            if IS_FIRST_WAY_BEST {
                board.clear_around(self.fresh, cell, *exits);
            }
        }
        for label in waiting {
self.arrivals[self.tiling.index(label.point())] = label.direction() as u8;
}
        let mut count = 0;
        for (index, exits) in (0..).zip(&exits[..waiting.len()]) {
            for (step, direction) in
                steps[count..count + 8].iter_mut().zip(LISTS[usize::from(exits.0)])
            {
                *step = 8 * index + direction;
            }
            count += exits.len();
        }
        let weight = |point| (self.weight)(self.tiling.index(point));
        for (label, &step) in labels.iter_mut().zip(&steps[..count]) {
            let (from, direction) =
                (waiting[usize::from(step / 8)], Direction::from_index(step.into()));
            let next = from.point().step(direction);
            let price = if IS_FIRST_WAY_BEST {
                weight(next)
            } else {
                let weights = self.shares[0] * weight(from.point()) + self.shares[1] * weight(next);
                self.lengths[direction as usize % 2] * weights
            };
            *label = Label::new(from.cost() + price, next, direction);
        }
        queue.push_all(&labels[..count]);
        self.expanded = self.settled.len();
        if !IS_FIRST_WAY_BEST {
            queue.prune(|label| self.fresh.get(board.cell(label.point())));
        }
    }
}

const BATCH: usize = 128;

/// Scratch space for the passes.
struct Batch {
    exits: [Directions; BATCH],
    /// Eight times the place of a waiting label, plus a direction.
    steps: [u16; 8 * BATCH + 8],
    labels: Vec<Label>,
}

/// The members of each set of directions, first.
static LISTS: [[u16; 8]; 256] = {
    let mut lists = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (set, direction) = (index / 8, index % 8);
        if set >> direction & 1 == 1 {
            lists[set][(set % (1usize << direction)).count_ones() as usize] = direction as u16;
        }
        index += 1;
    }
    lists
};
