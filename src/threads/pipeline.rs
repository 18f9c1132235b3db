//! Work whose results are passed on in order while more is being done.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::Threads;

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
        let dock = Mutex::new(Dock {
            deliver,
            next: 0,
            early: BTreeMap::new(),
            empty: Vec::new(),
            result: Ok(()),
        });
        let worker = || (scratch(), Some(P::default()));
        self.map_with(items.into_iter().enumerate(), worker, |(scratch, parcel), (index, item)| {
            if let Some(mut filled) = parcel.take() {
                fill(scratch, item, &mut filled);
                // If delivery has panicked, that panic is the one to report.
                *parcel = dock.lock().ok().and_then(|mut dock| dock.exchange(index, filled));
            }
        });
        dock.into_inner().expect("a panic ends the pipeline").result
    }
}

struct Dock<D, P, E> {
    deliver: D,
    next: usize,
    /// Parcels that wait for an earlier one.
    early: BTreeMap<usize, P>,
    empty: Vec<P>,
    result: Result<(), E>,
}

impl<D: FnMut(&mut P) -> Result<(), E>, P: Default, E> Dock<D, P, E> {
    /// Takes a full parcel, and gives an empty one unless delivery has failed.
    fn exchange(&mut self, index: usize, parcel: P) -> Option<P> {
        self.early.insert(index, parcel);
        while self.result.is_ok()
            && let Some(mut parcel) = self.early.remove(&self.next)
        {
            self.result = (self.deliver)(&mut parcel);
            self.empty.push(parcel);
            self.next += 1;
        }
        self.result.is_ok().then(|| self.empty.pop().unwrap_or_default())
    }
}
