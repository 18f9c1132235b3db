//! Watching a search, at no cost to one that nobody watches.

use std::convert::Infallible;

use crate::maze::Event;

pub trait Observer {
    /// Why the observer may end the search.
    type Stop;

    fn see(&mut self, event: impl FnOnce() -> Event) -> Result<(), Self::Stop>;
}

pub struct Unobserved;

impl Observer for Unobserved {
    type Stop = Infallible;

    #[inline(always)]
    fn see(&mut self, _: impl FnOnce() -> Event) -> Result<(), Infallible> {
        Ok(())
    }
}

impl<E, F: FnMut(Event) -> Result<(), E>> Observer for F {
    type Stop = E;

    fn see(&mut self, event: impl FnOnce() -> Event) -> Result<(), E> {
        self(event())
    }
}
