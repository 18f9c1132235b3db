//! Searches in which a cell has several states: a heading, a run, walls broken, keys held.
//!
//! A `game` is put together from `rules`, and says which moves there are; `check` replays an answer
//! through the same game. A `sweep` searches it over dense tables. Keys would multiply those, so
//! `keys` sweeps only between the places where keys matter, and then searches that `sparse` graph.
//! Rules that are the same in every cell compile into an `automaton`, whose `product` with the
//! grid is quicker to search. `plain` takes every state by the textbook, and can be watched.

mod automaton;
mod game;
mod keys;
mod plain;
mod product;
mod rules;
mod sparse;
mod sweep;
mod trail;

pub use game::{Game, Stance};
pub use plain::watch;

use super::costs::{Exact, Flow, PricedTask, Tariff, Whole};
use super::{CostError, Observer, Outcome};

use sweep::{Sweep, Then};

/// A walk of the least cost, by the fastest method.
pub fn search(job: &PricedTask) -> Result<Outcome, CostError> {
    let game = &Game::new(job);
    let stops = keys::Stops::find(game);
    if stops.as_ref().is_some_and(keys::Stops::are_too_many) {
        return Observer::unwatched(|observer| watch(job, observer));
    } else if let Some(tariff) = Whole::of(job.prices) {
        if let Some(automaton) = product::automaton(game, &tariff) {
            return dive(game, tariff).map_or_else(|| product::search(game, tariff, automaton), Ok);
        }
        fast_path!("ring of states");
        return search_under(game, stops.as_ref(), tariff).map(|(outcome, _)| outcome);
    }
    Exact::new(job.prices, Flow::FromStart)
        .until_it_fits(|tariff| search_under(game, stops.as_ref(), tariff))
}

impl<'a> PricedTask<'a> {
    /// The finest units in which a best walk's cost fits, for a search that can't be run twice.
    pub fn tariff(&self, flow: Flow) -> Exact<'a> {
        /// No walk that could be held has more.
        const MOST_MOVES: f64 = 1e10;
        let finest = Exact::new(self.prices, flow);
        if !finest.may_overflow(MOST_MOVES) {
            return finest;
        }
        let game = &Game::new(self);
        let stops = keys::Stops::find(game);
        let score = |tariff| search_under(game, stops.as_ref(), tariff).map(|it| (tariff, it.1));
        finest.until_it_fits(score).unwrap_or(finest)
    }
}

fn search_under<T: Tariff>(
    game: &Game,
    stops: Option<&keys::Stops>,
    tariff: T,
) -> Result<(Outcome, T::Score), CostError> {
    if let Some(stops) = stops {
        return keys::search(game, stops, tariff);
    }
    to_nearest_goal(game, Sweep::to_goals(game, tariff)?)
}

/// Gives A* a short try, since a goal that is near or in plain sight needs no table of the grid.
fn dive(game: &Game, tariff: Whole) -> Option<Outcome> {
    const CELLS_A_LABEL: usize = 64;
    let sweep = Sweep::to_goals(game, tariff).ok()?;
    let sweep = sweep.at_most(game.board.open().len() / CELLS_A_LABEL);
    to_nearest_goal(game, sweep).ok().map(|(outcome, _)| outcome)
}

fn to_nearest_goal<T: Tariff>(
    game: &Game,
    mut sweep: Sweep<T>,
) -> Result<(Outcome, T::Score), CostError> {
    let visit = |stance, _| if game.may_end(stance, 0) { Then::Stop } else { Then::Expand };
    let found = sweep.run(&game.starts(), 0, visit)?;
    let path = found.map(|_| sweep.trail.last_path(game));
    Ok((Outcome::of_walk(path, sweep.unvisited), found.unwrap_or_default()))
}

#[cfg(test)]
mod tests;
