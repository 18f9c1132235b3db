//! Dijkstra's search without a table of costs. It advances in rounds of a given number of cells.
//!
//! If a step costs just the weight of the cell that it enters, the first way to a cell is its best,
//! so each cell is queued once. Otherwise a cell is queued from each neighbour, and the first label
//! to be popped counts.

use std::f64::consts::SQRT_2;

use super::calendar::{Calendar, CellLabel};
use super::{Charge, Flow, Prices, WeightedTask};
use crate::base::{Bits, Cell, Point, Queue, Space, best_first, memory, with_avx2};
use crate::maze::{
    Board, Corners, Direction, Directions, Goals, Kind, Movement, Weight, with_values,
};

pub struct Front<'a> {
    prices: Prices<'a>,
    flow: Flow,
    /// Whether the first way into a cell is its best. Each label then includes its cell's weight.
    is_first_way_best: bool,
    /// The cells on which the search ends, if it is not to cover the whole grid.
    targets: Option<Goals>,
    pub queue: Calendar,
    /// The cells that may still be queued.
    pub unqueued: Bits,
    cols: usize,
    arrivals: Vec<u8>,
    /// The labels that the last round settled, in rising order.
    pub settled: Vec<CellLabel>,
}

impl<'a> Front<'a> {
    pub fn new(job: &WeightedTask<'a>, flow: Flow, targets: Option<Goals>) -> Self {
        let prices = job.prices;
        // A search from the goals subtracts each cell's weight from its label again. With a very
        // wide range of weights, that would lose the small ones to rounding.
        let is_narrow = prices.weights.is_none_or(|it| it.most <= 1e8 * it.least_positive.min(1.0));
        let is_first_way_best =
            prices.charge == Charge::Entered && !prices.has_long_steps && is_narrow;
        let mut unqueued = prices.board.cells();
        let mut queue = Calendar::new(length_of_day(&prices));
        for &cell in job.sources(flow) {
            let is_weighed = is_first_way_best && flow == Flow::FromGoals;
            queue.push(CellLabel::new(
                if is_weighed { prices.weight(cell) } else { 0.0 },
                prices.board.point(cell),
                Direction::North,
            ));
            if is_first_way_best {
                unqueued.clear(cell);
            }
        }
        let cols = prices.board.grid().cols();
        let arrivals = memory::zeroed(prices.board.grid().size());
        Self {
            prices,
            flow,
            is_first_way_best,
            targets,
            queue,
            unqueued,
            cols,
            arrivals,
            settled: Vec::new(),
        }
    }

    /// A function that gives the cost of the way between a label's cell and the sources.
    pub fn costing(&self) -> impl Fn(CellLabel) -> f64 + use<'a> {
        let prices = self.prices;
        let is_weighed = self.is_first_way_best && self.flow == Flow::FromGoals;
        move |label| label.cost() - if is_weighed { prices.weight_at(label.point()) } else { 0.0 }
    }

    /// The step by which a settled point was entered.
    pub fn arrival(&self, point: Point) -> Direction {
        Direction::from_index(self.arrivals[point.index(self.cols)].into())
    }

    /// Settles about `cells` more cells. Returns the label of a target if it reaches one.
    pub fn advance(&mut self, cells: usize) -> Option<CellLabel> {
        self.settled.clear();
        match self.prices.weights {
            Some(weights) => with_values!(&weights.values, values => {
                let values = &values[..];
                self.advance_over(cells, move |index| values[index])
            }),
            None => self.advance_over(cells, |_| 1u8),
        }
    }

    fn advance_over<W: Weight>(
        &mut self,
        cells: usize,
        weight: impl Fn(usize) -> W + Copy,
    ) -> Option<CellLabel> {
        let weight = move |index| weight(index).into();
        if self.is_first_way_best {
            fast_path!("first way is best");
            with_avx2!(self.run::<true>(cells, weight))
        } else {
            fast_path!("first to come up");
            with_avx2!(self.run::<false>(cells, weight))
        }
    }

    #[inline(always)]
    fn run<const IS_FIRST_WAY_BEST: bool>(
        &mut self,
        cells: usize,
        weight: impl Fn(usize) -> f64 + Copy,
    ) -> Option<CellLabel> {
        let mut round = Round::<_, IS_FIRST_WAY_BEST> {
            board: self.prices.board,
            weight,
            shares: self.prices.halves(self.flow).map(|halves| f64::from(halves) / 2.0),
            lengths: [1.0, if self.prices.has_long_steps { SQRT_2 } else { 1.0 }],
            least_step: self.prices.weights.map_or(1.0, |weights| weights.least),
            targets: self.targets.as_ref(),
            unqueued: &mut self.unqueued,
            cols: self.cols,
            arrivals: &mut self.arrivals,
            settled: &mut self.settled,
            cells,
            reached: None,
            exits: [Directions::default(); BATCH],
            steps: [0; 8 * BATCH + 8],
            labels: vec![CellLabel::default(); 8 * BATCH],
        };
        if let Some(last) = best_first(&mut round, &mut self.queue) {
            round.expand(last, &mut self.queue);
        }
        round.reached
    }
}

/// Chooses the width of the queue's buckets. Few steps should end in the bucket that they begin in,
/// and whole costs should need no sorting.
fn length_of_day(prices: &Prices) -> f64 {
    let sample = prices.sorted_sample();
    let are_whole = sample.iter().all(|weight| weight.fract() == 0.0);
    match sample.get(sample.len() / 2) {
        Some(&median) if median > 200.0 || !are_whole => sample[sample.len() / 64] / 4.0,
        _ => 0.5,
    }
}

const BATCH: usize = 128;

struct Round<'a, F, const IS_FIRST_WAY_BEST: bool> {
    board: Board<'a>,
    /// Gives a cell's weight from its index in reading order.
    weight: F,
    shares: [f64; 2],
    lengths: [f64; 2],
    least_step: f64,
    targets: Option<&'a Goals>,
    unqueued: &'a mut Bits,
    cols: usize,
    arrivals: &'a mut [u8],
    settled: &'a mut Vec<CellLabel>,
    cells: usize,
    reached: Option<CellLabel>,
    /// These three are scratch space for a batch. Each of `steps` is a label's index in the batch
    /// times 8, plus a direction.
    exits: [Directions; BATCH],
    steps: [u16; 8 * BATCH + 8],
    labels: Vec<CellLabel>,
}

impl<F: Fn(usize) -> f64 + Copy, const IS_FIRST_WAY_BEST: bool> Space
    for Round<'_, F, IS_FIRST_WAY_BEST>
{
    type Entry = CellLabel;

    #[inline(always)]
    fn settle(&mut self, label: CellLabel) -> bool {
        IS_FIRST_WAY_BEST || self.unqueued.get(self.board.cell(label.point()))
    }

    #[inline(always)]
    fn is_goal(&self, _: CellLabel) -> bool {
        self.settled.len() >= self.cells || self.reached.is_some()
    }

    /// Expands `first` together with the labels that cost at most one least step more. No successor
    /// can be cheaper than any of those, so the order stays exact. The batch is handled in several
    /// loops, none of which has a branch that is hard to predict.
    #[inline(always)]
    fn expand(&mut self, first: CellLabel, queue: &mut impl Queue<CellLabel>) {
        let done = self.settled.len();
        let latest = first.cost() + self.least_step;
        self.settled.push(first);
        self.settled.extend_from_slice(queue.pop_more(BATCH - 1, |next| next.cost() <= latest));
        if !IS_FIRST_WAY_BEST {
            self.drop_stale(done);
        }
        self.find_exits(done);
        let count = self.price_steps(done);
        queue.push_all(&self.labels[..count]);
        if !IS_FIRST_WAY_BEST {
            let (board, unqueued) = (self.board, &*self.unqueued);
            queue.prune(move |label| unqueued.get(board.cell(label.point())));
        }
    }
}

impl<F: Fn(usize) -> f64 + Copy, const IS_FIRST_WAY_BEST: bool> Round<'_, F, IS_FIRST_WAY_BEST> {
    #[inline(always)]
    fn drop_stale(&mut self, done: usize) {
        let batch = &mut self.settled[done..];
        let mut kept = 0;
        for index in 0..batch.len() {
            batch[kept] = batch[index];
            kept += usize::from(self.unqueued.take(self.board.cell(batch[index].point())));
        }
        self.settled.truncate(done + kept);
    }

    #[inline(always)]
    fn find_exits(&mut self, done: usize) {
        let board = self.board;
        let batch = &self.settled[done..];
        let unqueued = &mut *self.unqueued;
        let cells = batch.iter().map(|label| board.grid().raster().cell(label.point()));
        let mut places = [Cell::default(); BATCH];
        for (place, (cell, label)) in places.iter_mut().zip(cells.zip(batch)) {
            *place = if board.kind() == Kind::Rooms { board.cell(label.point()) } else { cell };
        }
        let cells = &places[..batch.len()];
        if let (Some(targets), None) = (self.targets, self.reached) {
            self.reached =
                cells.iter().position(|&cell| targets.contains(cell)).map(|index| batch[index]);
        }
        let pairs = self.exits.iter_mut().zip(cells);
        match (IS_FIRST_WAY_BEST, board.kind(), board.movement()) {
            (true, Kind::Straight, _) => {
                for (exits, &cell) in pairs {
                    *exits = board.take_cross(unqueued, cell);
                }
            }
            (true, _, Movement::Eight(Corners::Squeeze)) => {
                for (exits, &cell) in pairs {
                    *exits = board.take_ring(unqueued, cell);
                }
            }
            _ => {
                for (exits, &cell) in pairs {
                    *exits = board.exits_into(unqueued, cell);
                    if IS_FIRST_WAY_BEST {
                        exits.iter().for_each(|to| unqueued.clear(board.step(cell, to)));
                    }
                }
            }
        }
    }

    /// Puts a label for each step of the batch into `labels`, and says how many there are.
    #[inline(always)]
    fn price_steps(&mut self, done: usize) -> usize {
        let batch = &self.settled[done..];
        let cols = self.cols;
        let weight = self.weight;
        let arrivals = &mut *self.arrivals;
        let mut count = 0;
        for ((index, exits), label) in (0..).zip(self.exits).zip(batch) {
            arrivals[label.point().index(cols)] = label.direction() as u8;
            self.steps[count..count + 8]
                .copy_from_slice(&LISTS[usize::from(exits.0)].map(|to| 8 * index + to));
            count += exits.len();
        }
        let (shares, lengths) = (self.shares, self.lengths);
        for (label, &step) in self.labels.iter_mut().zip(&self.steps[..count]) {
            let from = batch[usize::from(step / 8)];
            let direction = Direction::from_index(step.into());
            let next = from.step(direction);
            let mut price = weight(next.point().index(cols));
            if !IS_FIRST_WAY_BEST {
                price = lengths[direction as usize % 2]
                    * (shares[0] * weight(from.point().index(cols)) + shares[1] * price);
            }
            *label = next.plus(price);
        }
        count
    }
}

/// For each set of directions, a list that begins with its members.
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
