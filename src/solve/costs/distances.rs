//! The least cost of every cell: the flood-fill table.

use super::calendar::Label;
use super::front::Front;
use super::{Flow, PricedTask, textbook};
use crate::base::{Point, memory};
use crate::maze::{Amount, Grid, KnownEnds, Tiling};
use crate::solve::CostError;

/// A least cost for each point of a grid.
#[derive(Clone, Debug)]
pub struct Distances {
    grid: Grid,
    tiling: Tiling,
    /// The cost of each point, or infinity where there is no way.
    costs: Vec<f64>,
    most: f64,
    /// The ends from which the costs are counted.
    pub(crate) sources: KnownEnds,
}

impl Distances {
    /// `None` for a wall, a point outside, or one that no path joins.
    pub fn get(&self, point: Point) -> Option<f64> {
        let cost = self.grid.contains(point).then(|| self.costs[self.tiling.index(point)]);
        cost.filter(|cost| cost.is_finite())
    }

    pub(crate) fn scaled(mut self, factor: f64) -> Self {
        self.costs.iter_mut().chain([&mut self.most]).for_each(|cost| *cost *= factor);
        self
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// A cell's cost, as a share of the greatest.
    pub(crate) fn share(&self, point: Point) -> Option<f64> {
        self.get(point).map(|cost| cost / self.most.max(f64::MIN_POSITIVE))
    }

    pub(crate) fn most(&self) -> f64 {
        self.most
    }

    /// The costs of one row, as a slice from each tile that it crosses.
    pub(crate) fn row(&self, row: usize) -> impl Iterator<Item = &[f64]> {
        let lens = (0..self.grid.cols())
            .step_by(Tiling::SIDE)
            .map(|col| (self.grid.cols() - col).min(Tiling::SIDE));
        self.tiling.pieces(row).zip(lens).map(|(at, len)| &self.costs[at..at + len])
    }
}

impl PricedTask<'_> {
    /// The least cost of every cell. Only the end from which `flow` runs plays a part.
    pub fn distances(&self, flow: Flow) -> Result<Distances, CostError> {
        const ROUND: usize = 1 << 17;
        let (board, threads) = (&self.task.board, self.task.threads);
        let tiling = board.grid().tiling();
        let mut costs = memory::zeroed(tiling.len(board.grid().rows()));
        let threads = threads.if_worthwhile(costs.len() > 8 * ROUND).settled();
        threads.map(costs.chunks_mut(8 * ROUND), |costs| costs.fill(f64::INFINITY));
        let mut most = 0.0f64;
        if self.prices.turn_cost > 0.0 {
            textbook::for_each_cost(self, flow, |point, cost| {
                let least = &mut costs[tiling.index(point)];
                *least = cost.min(*least);
            })?;
            most = costs.iter().copied().filter(|cost| cost.is_finite()).fold(0.0, f64::max);
        } else {
            // One thread writes down a round while another searches the next.
            let (mut front, mut last_round) = (Front::new(self, flow, None), Vec::<Label>::new());
            let cost_of = front.costing();
            loop {
                let search = || _ = front.advance(ROUND);
                let record = || {
                    for &label in &last_round {
                        let cost = cost_of(label);
                        (costs[tiling.index(label.point())], most) =
                            (cost, if cost > most { cost } else { most });
                    }
                };
                threads.join(search, record);
                std::mem::swap(&mut front.settled, &mut last_round);
                if last_round.is_empty() {
                    break;
                }
            }
        }
        let points: Vec<_> = self.sources(flow).iter().map(|&cell| board.point(cell)).collect();
        let sources = match flow {
            Flow::FromStart => KnownEnds::new(Some(points[0]), Vec::new()),
            Flow::FromGoals => KnownEnds::new(None, points),
        };
        let table = Distances { grid: board.grid().clone(), tiling, costs, most, sources };
        Amount(most).is_within_limit().then_some(table).ok_or(CostError::TooLarge)
    }
}
