//! Sharing work among threads that exist only while there is work for them.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

/// How many threads may work at once; by default one for each core.
#[derive(Clone, Copy, Debug, Default)]
pub struct Threads(pub Option<NonZeroUsize>);

impl Threads {
    /// Starting a thread is worth it only for a fraction of a millisecond of work or more.
    pub fn if_worthwhile(self, is_worthwhile: bool) -> Self {
        if is_worthwhile { self } else { Self(Some(NonZeroUsize::MIN)) }
    }

    pub fn count(self) -> usize {
        const MOST: usize = 256;
        let count = self.0.or_else(|| thread::available_parallelism().ok());
        count.map_or(1, |count| count.get().min(MOST))
    }

    /// The results in the order of `items`, whichever thread came to each.
    pub fn map<T: Send, R: Send>(
        self,
        items: impl IntoIterator<Item = T>,
        work: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        self.map_with(items, || (), |(), item| work(item))
    }

    /// As `map`, with scratch space that each thread makes once.
    pub fn map_with<T: Send, S, R: Send>(
        self,
        items: impl IntoIterator<Item = T>,
        scratch: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, T) -> R + Sync,
    ) -> Vec<R> {
        let items: Vec<T> = items.into_iter().collect();
        let helpers = if items.len() > 1 { self.count().min(items.len()) - 1 } else { 0 };
        let queue = Mutex::new(items.into_iter().enumerate());
        let drain = || {
            let mut scratch = scratch();
            let next = || queue.lock().expect("taking an item can't panic").next();
            std::iter::from_fn(next)
                .map(|(index, item)| (index, work(&mut scratch, item)))
                .collect::<Vec<_>>()
        };
        let mut results = thread::scope(|scope| {
            // A thread that the system refuses just leaves more for the others.
            let home = Core::current();
            let help = move || {
                home.leave();
                drain()
            };
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, help).ok();
            let helpers: Vec<_> = (0..helpers).filter_map(spawn).collect();
            if !helpers.is_empty() {
                thread::yield_now();
            }
            let mut results = drain();
            for helper in helpers {
                results
                    .extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            results
        });
        results.sort_unstable_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }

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
                *parcel = dock.lock().expect("a panic ends the pipeline").exchange(index, filled);
            }
        });
        dock.into_inner().expect("a panic ends the pipeline").result
    }
}

/// The core that a thread runs on.
///
/// In a virtual machine, Linux may queue a new thread behind its parent and leave it there until
/// the next tick, which is much of a short job. So the parent yields, and the helper moves itself.
#[derive(Clone, Copy)]
struct Core(#[cfg(target_os = "linux")] usize);

#[cfg(target_os = "linux")]
impl Core {
    fn current() -> Self {
        Self(rustix::thread::sched_getcpu())
    }

    /// Afterwards the thread is as free to move as before. A refusal just loses the gain.
    fn leave(self) {
        use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
        if Self::current().0 == self.0
            && self.0 < CpuSet::MAX_CPU
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(self.0);
            _ = sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &allowed));
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Core {
    fn current() -> Self {
        Self()
    }

    fn leave(self) {}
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
