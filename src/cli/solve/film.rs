//! Runs a search again, to draw when it came to each cell.

use std::convert::Infallible;
use std::io;

use crate::base::Point;
use crate::cli::search::Search;
use crate::maze::Board;
use crate::render::{Film, MOST_FRAMES, Replay, Scene};
use crate::solve::Algorithm;

/// Calls `each` at even intervals, at most [`MOST_FRAMES`] times.
pub fn replay<'a>(
    search: &Search,
    (board, start, algorithm): (Board<'a>, Point, Algorithm),
    mut each: impl FnMut(&Replay) -> io::Result<()>,
) -> io::Result<Replay<'a>> {
    let mut total = 0usize;
    let Ok(_) = search.watch(&mut |_| {
        total += 1;
        Ok::<_, Infallible>(())
    });
    let mut replay = Replay::new(board, start, algorithm, Some(total));
    _ = search.watch(&mut |event| {
        replay.apply(event);
        if (replay.events - 1).is_multiple_of(total.div_ceil(MOST_FRAMES)) {
            each(&replay)
        } else {
            Ok(())
        }
    })?;
    Ok(replay)
}

/// A GIF that ends on `solved`.
pub fn record(
    search: &Search,
    what: (Board, Point, Algorithm),
    solved: &Scene,
) -> io::Result<Vec<u8>> {
    let mut film = Film::default();
    let whole = replay(search, what, |replay| {
        film.add(&Scene { replay: Some(replay), path: Some(&replay.path()), ..*solved })
    })?;
    film.finish(&Scene { replay: Some(&whole), ..*solved })
}
