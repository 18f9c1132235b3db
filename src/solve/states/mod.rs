//! Searches in which a cell has several states: a heading, a run, walls broken, keys held.
//!
//! A `game` is put together from `rules`, and says which moves there are; `check` replays an answer
//! through the same game. A `sweep` searches it over dense tables. Keys would multiply those, so
//! `keys` sweeps only between the places where keys matter, and then searches that `sparse` graph.
//! `plain` takes every state by the textbook, and can be watched.

mod game;
mod keys;
mod plain;
mod rules;
mod sparse;
mod sweep;

pub use game::{Game, Stance};
pub use plain::watch;

use super::costs::{Exact, Flow, PricedTask, Tariff, Whole};
use super::{CostError, Observer, Outcome};
use game::parts::{ALL, BREAKS, STRAIGHT, TURNS};
use sweep::{Sweep, Then};

/// A walk of the least cost, by the fastest method.
pub fn search(job: &PricedTask) -> Result<Outcome, CostError> {
    let game = &Game::new(job);
    let stops = keys::Stops::find(game);
    if stops.as_ref().is_some_and(keys::Stops::are_too_many) {
        return Observer::unwatched(|observer| watch(job, observer));
    } else if let Some(tariff) = Whole::of(job.prices) {
        fast_path!("ring of states");
        return search_under(game, stops, tariff).map(|(outcome, _)| outcome);
    }
    match search_under(game, stops, Exact::new(job.prices, Flow::FromStart))? {
        (_, score) if score.has_overflowed() => Err(CostError::TooLarge),
        (outcome, _) => Ok(outcome),
    }
}

fn search_under<T: Tariff>(
    game: &Game,
    stops: Option<keys::Stops>,
    tariff: T,
) -> Result<(Outcome, T::Score), CostError> {
    if let Some(stops) = stops {
        return keys::search(game, &stops, tariff);
    }
    let mut sweep = Sweep::to_goals(game, tariff)?;
    let found = match game.parts() {
        _ if !T::IS_QUICK => to_nearest_goal::<ALL, _>(game, &mut sweep),
        TURNS => to_nearest_goal::<TURNS, _>(game, &mut sweep),
        STRAIGHT => to_nearest_goal::<STRAIGHT, _>(game, &mut sweep),
        BREAKS => to_nearest_goal::<BREAKS, _>(game, &mut sweep),
        _ => to_nearest_goal::<ALL, _>(game, &mut sweep),
    }?;
    let path = found.map(|_| {
        let (start, moves) = sweep.last_way();
        game.path(start, moves)
    });
    Ok((Outcome::of_walk(path, sweep.unvisited), found.unwrap_or_default()))
}

fn to_nearest_goal<const PARTS: u8, T: Tariff>(
    game: &Game,
    sweep: &mut Sweep<T>,
) -> Result<Option<T::Score>, CostError> {
    if PARTS != ALL {
        fast_path!("narrowed game");
    }
    sweep.run::<PARTS>(
        &game.starts(),
        0,
        #[inline(always)]
        |stance, _| {
            if game.narrowed::<PARTS>().may_end(stance, 0) { Then::Stop } else { Then::Expand }
        },
    )
}

#[cfg(test)]
mod tests;
