//! Moves a new thread off its parent's core.
//!
//! In a virtual machine, Linux may queue a new thread behind its parent and leave it there until
//! the next tick, which is much of a short job. So the parent yields, and the helper moves itself.
//!
//! On two virtual cores this takes a fifth off short jobs: `route` on a 512² map from 14.6 to
//! 11.2 ms, and `solve` on an empty 10001² grid from 45 to 36 ms (means of 30 runs).

/// The core that a thread runs on.
#[derive(Clone, Copy)]
pub struct Core(#[cfg(target_os = "linux")] usize);

#[cfg(target_os = "linux")]
impl Core {
    pub fn current() -> Self {
        Self(rustix::thread::sched_getcpu())
    }

    /// Afterwards the thread is as free to move as before. A refusal just loses the gain.
    pub fn leave(self) {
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
    pub fn current() -> Self {
        Self()
    }

    pub fn leave(self) {}
}
