//! The sets of options that each question takes.

use super::flag::Topic::{Costs, Ends, Movement, Pictures, Points, Reading, Rules, Search};
use super::flag::{Flag, Topic};
use super::flags::FLAGS;

/// The options that have a bearing on some question. A caller refuses the others.
#[derive(Clone, Copy, Debug)]
pub struct FlagSet {
    topics: &'static [Topic],
    more: &'static [&'static str],
}

impl FlagSet {
    /// For a [`Solver`](crate::Solver), which takes all of them.
    pub const SOLVE: Self =
        Self::new(&[Ends, Search, Movement, Reading, Pictures, Points, Costs, Rules], &[]);
    /// For a table of [`Distances`](crate::Distances).
    pub const DISTANCES: Self = Self::new(
        &[Ends, Movement, Reading, Pictures, Points],
        &["weights", "weight", "charge", "turn-cost", "facing", "threads"],
    );
    /// For a [`Router`](crate::Router).
    pub const ROUTE: Self = Self::new(
        &[Movement, Reading, Pictures, Points, Costs],
        &["straighten", "facing", "threads"],
    );
    /// For an [`Examiner`](crate::Examiner).
    pub const CHECK: Self = Self::new(
        &[Ends, Movement, Reading, Pictures, Points, Costs, Rules],
        &["shortest", "moves", "facing", "memory", "threads"],
    );

    /// Every option of some topics, and some more by name.
    pub const fn new(topics: &'static [Topic], more: &'static [&'static str]) -> Self {
        Self { topics, more }
    }

    /// Its options, in the order of the help.
    pub fn flags(self) -> impl Iterator<Item = &'static Flag> {
        FLAGS.iter().filter(move |it| self.contains(it))
    }

    /// Whether it has that option.
    pub fn contains(self, flag: &Flag) -> bool {
        self.topics.contains(&flag.topic) || self.more.contains(&flag.name)
    }
}
