//! Lower bounds on costs, from each cell's costs to landmarks round the edge of the map (Goldberg
//! and Harrelson, 2005).

use super::PricedMap;
use crate::base::{Area, Point, Threads, memory};
use crate::maze::Directions;
use crate::route::rim::on_the_rim;
use crate::solve::{Charge, Flow, Prices, flood};

const COUNT: usize = 16;
/// The most cells for which landmarks are built. Each cell takes 41 bytes, and 8 more for each
/// thread.
const MOST_CELLS: usize = 1 << 23;

/// One number for each landmark, which a step raises by no more than its price. They are rounded to
/// 15 bits, so that a bound takes a few vector instructions.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Potentials([i16; COUNT]);

pub struct Landmarks<'a> {
    /// Prices under which the same paths are cheapest as under the map's own. If possible, they are
    /// the same in both directions.
    pub prices: Prices<'a>,
    /// These three have an entry for each bit of the raster. A wall weighs infinity.
    pub weights: Vec<f64>,
    pub exits: Vec<Directions>,
    pub potentials: Vec<Potentials>,
    /// The cost that a potential of 1 stands for.
    unit: f64,
    pub usual_weight: f64,
}

impl<'a> Landmarks<'a> {
    /// Whether landmarks would save more than they cost, for queries that would visit `work` cells
    /// without them.
    pub fn are_repaid(map: &PricedMap, work: usize) -> bool {
        work / 2 >= COUNT * map.grid.rows() * map.grid.cols()
    }

    /// Places landmarks in the region of the open point `seed`. Returns `None` if the map or its
    /// prices don't suit them.
    pub fn survey(map: &PricedMap<'a>, seed: Point, threads: Threads) -> Option<Self> {
        let job = map.task(seed, seed).ok()?;
        let own = job.prices;
        let whole = Area { rows: 0..map.grid.rows(), cols: 0..map.grid.cols() };
        let len = own.board.open().len();
        if own.counts_turns() || own.has_free_cells() || len > MOST_CELLS || map.grid.is_line_maze()
        {
            return None;
        }
        // With steps of one length, the two charges differ only by half the weights of the ends.
        let prices = if own.has_long_steps { own } else { Prices { charge: Charge::Mean, ..own } };
        let mut elsewhere = own.board.cells();
        flood(&own.board, &mut elsewhere, job.task.start, |_| {});
        let region =
            whole.points().filter(|&it| map.grid.is_open(it) && !elsewhere.get(own.board.cell(it)));
        let sample: Vec<Point> = region.step_by(whole.size() / (1 << 14) * 2 + 1).collect();

        let table = |landmark: Point, flow: Flow| {
            Some(map.task(landmark, landmark).ok()?.least_costs(flow).ok()?.costs)
        };
        let cols = map.grid.cols();
        let mut weights = memory::zeroed(len);
        let mut exits = memory::zeroed(len);
        weights.fill(f64::INFINITY);
        whole.points().filter(|&it| map.grid.is_open(it)).for_each(|point| {
            let cell = own.board.cell(point);
            (weights[cell.0], exits[cell.0]) = (own.weight_at(point), own.board.exits(cell));
        });
        let landmarks: Vec<Point> = on_the_rim(&sample, COUNT).map(|at| sample[at]).collect();
        let unit = unit_for(&table(landmarks[0], Flow::FromStart)?, cols, &sample);
        let planes = threads.map(landmarks.into_iter().enumerate(), |(at, landmark)| {
            let is_inward = prices.charge != Charge::Mean && at % 2 == 1;
            let costs = table(landmark, if is_inward { Flow::FromGoals } else { Flow::FromStart })?;
            let mut plane: Vec<i16> = memory::zeroed(len);
            let excess = if prices.charge == own.charge { 0.0 } else { 0.5 };
            for row in whole.rows.clone() {
                let cells = own.board.cell(Point::new(row, 0)).0..;
                costs[row * cols..][..cols].iter().zip(cells).for_each(|(cost, cell)| {
                    // Cutting off the greatest costs makes a bound no larger.
                    let potential = ((cost - excess * weights[cell]) / unit).max(0.0) as i16;
                    plane[cell] = if is_inward { i16::MAX - potential } else { potential };
                });
            }
            Some(plane)
        });
        let planes: Vec<Vec<i16>> = planes.into_iter().collect::<Option<_>>()?;
        let mut potentials = Vec::new();
        memory::reserve(&mut potentials, planes[0].len());
        potentials.extend(
            (0..planes[0].len()).map(|at| Potentials(std::array::from_fn(|it| planes[it][at]))),
        );
        let sample = own.sorted_sample();
        let usual_weight = sample.get(sample.len() / 4).copied().unwrap_or(1.0);
        Some(Self { prices, weights, exits, potentials, unit, usual_weight })
    }

    /// A lower bound on the cost of any way from one cell to the other.
    #[inline(always)]
    pub fn least_cost(&self, from: &Potentials, to: &Potentials) -> f64 {
        /// Both potentials were rounded down, from sums that have rounding errors of their own.
        const ROUNDING: f64 = 1.01;
        let rises: [i16; COUNT] = std::array::from_fn(|at| to.0[at] - from.0[at]);
        let rises = if self.prices.charge == Charge::Mean { rises.map(i16::abs) } else { rises };
        (f64::from(rises.into_iter().fold(0, i16::max)) - ROUNDING).max(0.0) * self.unit
    }
}

/// Chooses the unit of the potentials from the costs to one landmark. Its range is wide enough for
/// the other landmarks too, but ignores the few cells that are dearest to reach.
fn unit_for(costs: &[f64], cols: usize, sample: &[Point]) -> f64 {
    let mut costs: Vec<f64> = sample.iter().map(|it| costs[it.index(cols)]).collect();
    costs.sort_unstable_by(f64::total_cmp);
    (2.0 * costs[costs.len() * 3 / 4] / f64::from(i16::MAX)).max(f64::MIN_POSITIVE)
}
