//! Watching a textbook search as it runs.

use std::ops::ControlFlow;

use crate::base::Point;

/// What a search does to its stack or queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A cell is put on the stack or into the queue.
    Push(Point),
    /// A cell is taken off the stack or out of the queue.
    Pop(Point),
    /// A dead end is filled in.
    Fill(Point),
}

/// The watcher has seen enough.
#[derive(Clone, Copy, Debug)]
pub struct Stopped;

/// Whoever watches a search, if anybody does.
pub struct Observer<'a>(pub Option<&'a mut dyn FnMut(Event) -> ControlFlow<()>>);

impl Observer<'_> {
    /// Runs a search that nobody watches, and so nobody can stop.
    pub fn unwatched<T>(search: impl FnOnce(&mut Observer) -> Result<T, Stopped>) -> T {
        search(&mut Observer(None)).expect("only a watcher stops a search")
    }

    /// Finding a cell's point takes a division, so the event is made only for a watcher.
    #[inline(always)]
    pub fn see(&mut self, event: impl FnOnce() -> Event) -> Result<(), Stopped> {
        if self.0.as_mut().is_some_and(|watcher| watcher(event()).is_break()) {
            return Err(Stopped);
        }
        Ok(())
    }
}
