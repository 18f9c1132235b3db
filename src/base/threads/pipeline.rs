//! Work whose results are passed on in order while more is being done.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::Threads;

/// A worker goes on while another delivers, unless so many parcels wait for that.
const MOST_WAITING: usize = 4;

impl Threads {
    /// Has `fill` turn each item into a parcel, and `deliver` take the parcels in the order of
    /// `items` while later ones are being filled. Delivered parcels are filled again, so
    /// `deliver` should empty them.
    pub fn pipeline<T: Send, S, P: Default + Send, E: Send>(
        self,
        items: impl IntoIterator<Item = T>,
        scratch: impl Fn() -> S + Sync,
        fill: impl Fn(&mut S, T, &mut P) + Sync,
        deliver: impl FnMut(&mut P) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let dock = Dock {
            shelves: Mutex::new(Shelves { full: BTreeMap::new(), empty: Vec::new() }),
            courier: Mutex::new(Courier { deliver, next: 0, result: Ok(()) }),
        };
        let worker = || (scratch(), Some(P::default()));
        self.map_with(items.into_iter().enumerate(), worker, |(scratch, parcel), (index, item)| {
            if let Some(mut filled) = parcel.take() {
                fill(scratch, item, &mut filled);
                *parcel = dock.exchange(index, filled);
            }
        });
        let mut courier = dock.courier.into_inner().expect("a panic ends the pipeline");
        courier.catch_up(&dock.shelves);
        courier.result
    }
}

struct Dock<D, P, E> {
    shelves: Mutex<Shelves<P>>,
    courier: Mutex<Courier<D, E>>,
}

struct Shelves<P> {
    full: BTreeMap<usize, P>,
    empty: Vec<P>,
}

struct Courier<D, E> {
    deliver: D,
    next: usize,
    result: Result<(), E>,
}

impl<D: FnMut(&mut P) -> Result<(), E>, P: Default, E> Dock<D, P, E> {
    /// Takes a full parcel, and gives an empty one unless delivery has failed. If delivery has
    /// panicked, that panic is the one to report.
    fn exchange(&self, index: usize, parcel: P) -> Option<P> {
        let is_crowded = {
            let mut shelves = self.shelves.lock().ok()?;
            shelves.full.insert(index, parcel);
            shelves.full.len() > MOST_WAITING
        };
        let courier =
            if is_crowded { Some(self.courier.lock().ok()?) } else { self.courier.try_lock().ok() };
        if let Some(mut courier) = courier {
            courier.catch_up(&self.shelves);
            courier.result.as_ref().ok()?;
        }
        Some(self.shelves.lock().ok()?.empty.pop().unwrap_or_default())
    }
}

impl<D, E> Courier<D, E> {
    fn catch_up<P>(&mut self, shelves: &Mutex<Shelves<P>>)
    where
        D: FnMut(&mut P) -> Result<(), E>,
    {
        let shelves = || shelves.lock().expect("shelving can't panic");
        while self.result.is_ok() {
            let Some(mut parcel) = shelves().full.remove(&self.next) else { break };
            self.result = (self.deliver)(&mut parcel);
            shelves().empty.push(parcel);
            self.next += 1;
        }
    }
}
