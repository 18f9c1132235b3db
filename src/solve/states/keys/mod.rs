//! With keys, the search goes between *stops*: the starts, the keys, and the cells before a door.
//! Between two stops the keys make no difference, so each leg is swept once for all sets of them.

mod bound;
mod network;

use rustc_hash::FxHashMap;

use super::sparse::{self, Graph};
use super::sweep::{Sweep, Then};
use super::{Game, Stance};
use crate::base::{Bits, Point};
use crate::maze::{Floors, Keys, Move, Sign};
use crate::solve::costs::Tariff;
use crate::solve::{CostError, Outcome};
use bound::Bound;
use network::{Leg, Network};

pub struct Stops {
    cells: Bits,
    /// For each cell before a door, the keys of all the doors that it is before.
    locks: FxHashMap<Point, Keys>,
    /// The keys that open a door, or are needed at the end.
    useful: Keys,
}

impl Stops {
    /// `None` if no key matters.
    pub fn find(game: &Game) -> Option<Self> {
        let fixtures = game.fixtures.filter(|fixtures| fixtures.keys != 0)?;
        let (mut locks, mut useful) = (FxHashMap::default(), game.needed_keys());
        for (door, _) in fixtures.signs().filter(|it| matches!(it.1, Sign::Door(_))) {
            let beside = game.board.movement().directions().iter().map(|step| door.step(step));
            let pitch = fixtures.floors.map(Floors::pitch);
            let rows = pitch.into_iter().flat_map(|it| [door.row.wrapping_sub(it), door.row + it]);
            let before = beside.chain(rows.map(|row| Point::new(row, door.col)));
            let may_stand =
                |&it: &Point| game.board.grid().is_open(it) || game.job.prices.may_break_walls;
            for point in before.filter(|&it| game.is_inside(it)).filter(may_stand) {
                *locks.entry(point).or_default() |= fixtures.lock_at(door);
            }
            useful |= fixtures.lock_at(door);
        }
        let mut cells = game.board.open().blank();
        let keys = fixtures.signs().map(|it| it.0).filter(|&it| fixtures.key_at(it) & useful != 0);
        keys.chain(locks.keys().copied()).for_each(|point| cells.set(game.board.cell(point)));
        (useful != 0).then_some(Self { cells, locks, useful })
    }

    /// Whether a sweep from each would take longer than a plain search for each set of keys.
    pub fn are_too_many(&self) -> bool {
        /// How many times as fast a sweep is, a state.
        const ADVANTAGE: usize = 16;
        self.cells.count_ones() > ADVANTAGE << self.useful.count_ones()
    }
}

/// The search for the order of the stops. The stop `None` is the end of the walk.
struct Orders<'a, S> {
    network: &'a Network<S>,
    bound: Bound<'a, S>,
}

impl<'a, S: Copy + Ord + Default + std::ops::Add<Output = S>> Graph for Orders<'a, S> {
    type Node = (Option<u32>, Keys);
    type Edge = (u32, &'a Leg<S>);
    type Score = S;

    fn edges(&self, (stop, keys): Self::Node) -> Vec<(Self::Edge, Self::Node, S)> {
        let (Some(from), network) = (stop, self.network) else { return Vec::new() };
        let edge =
            |leg: &'a Leg<S>| ((from, leg), (leg.to, keys | network.key_of(leg.to)), leg.score);
        network.legs_with(from, keys).map(edge).collect()
    }

    fn bound(&mut self, (stop, keys): Self::Node) -> Option<S> {
        stop.map_or(Some(S::default()), |stop| self.bound.of(stop as usize, keys))
    }

    fn settle(&mut self, (stop, _): Self::Node) -> bool {
        stop.is_none()
    }
}

pub fn search<T: Tariff>(
    game: &Game,
    stops: &Stops,
    tariff: T,
) -> Result<(Outcome, T::Score), CostError> {
    fast_path!("between stops");
    let mut sweep = Sweep::reusable(game, tariff)?;
    let network = &Network::explore(game, stops, &mut sweep)?;
    let (may_end, blocker) = network.look_ahead(game);
    let roots = (0..network.roots).map(|stop| (Some(stop), network.key_of(Some(stop))));
    let mut orders = Orders { network, bound: Bound::new(network) };
    let found = if may_end { sparse::search(&mut orders, roots, game.job.memory)? } else { None };
    let Some(way) = found else {
        return Ok((
            Outcome::of_walk(None, sweep.unvisited).blocked_by(blocker),
            T::Score::default(),
        ));
    };
    let stance = |stop: u32| network.stops[stop as usize].stance;
    let mut moves: Vec<Move> = Vec::new();
    for &(from, leg) in &way.edges {
        let is_its_end = |to: Option<Stance>, _| {
            if to == leg.to.map(stance) { Then::Stop } else { Then::Expand }
        };
        network::sweep_legs(game, stops, &mut sweep, stance(from), leg.held, is_its_end)?;
        moves.extend(sweep.trail.last_way().1);
    }
    let path = game.path(stance(way.edges[0].0).point(), moves);
    Ok((Outcome::of_walk(Some(path), sweep.unvisited), way.score))
}
