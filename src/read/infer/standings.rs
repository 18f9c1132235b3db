//! The best readings that have been tried so far.

use super::evidence::LEAD;
use super::proposal::{Certainty, Proposal};
use crate::read::{Need, Reading};

const MOST_KEPT: usize = 3;

/// A proposal, and what came of it.
pub struct Tried {
    /// Its evidence includes that of the maze.
    pub proposal: Proposal,
    /// The first few mazes of the file, as far as they could be read. There is at least one.
    pub mazes: Vec<Reading>,
    /// How many the file has, if it was read as cases.
    pub cases: Option<usize>,
    /// The index of its frame.
    pub frame: usize,
}

impl Tried {
    fn matches(&self, other: &Self, are_alike: impl Fn(&Reading, &Reading) -> bool) -> bool {
        (self.cases, self.mazes.len()) == (other.cases, other.mazes.len())
            && self.mazes.iter().zip(&other.mazes).all(|(ours, theirs)| are_alike(ours, theirs))
    }

    pub fn is_same_as(&self, other: &Self, need: Need) -> bool {
        if need == Need::Walls {
            self.has_walls_of(other)
        } else {
            self.matches(other, Reading::is_same_as)
        }
    }

    fn has_walls_of(&self, other: &Self) -> bool {
        self.matches(other, |ours, theirs| ours.grid().has_walls_of(theirs.grid()))
    }

    fn has_ends(&self) -> bool {
        self.mazes[0].maze().is_ok()
    }
}

pub struct Standings {
    need: Need,
    /// The best first, and each different from the others.
    best: Vec<Tried>,
    /// The best reading whose ends can't be told. It is no answer, but it is still a rival.
    without_ends: Option<Tried>,
}

impl Standings {
    pub fn new(need: Need) -> Self {
        Self { need, best: Vec::new(), without_ends: None }
    }

    pub fn add(&mut self, tried: Tried) {
        if self.need.insists_on_ends() && !tried.has_ends() {
            if self
                .without_ends
                .as_ref()
                .is_none_or(|it| it.proposal.evidence < tried.proposal.evidence)
            {
                self.without_ends = Some(tried);
            }
            return;
        }
        match self.best.iter_mut().find(|kept| kept.is_same_as(&tried, self.need)) {
            Some(kept) => {
                // Two ways to the same maze support each other.
                let certainty = kept.proposal.certainty.min(tried.proposal.certainty);
                let evidence = kept.proposal.evidence.max(tried.proposal.evidence);
                if tried.proposal.settings.0.len() < kept.proposal.settings.0.len() {
                    *kept = tried;
                }
                kept.proposal.evidence = evidence;
                kept.proposal.certainty = certainty;
            }
            None => self.best.push(tried),
        }
        self.best.sort_by(|a, b| b.proposal.evidence.total_cmp(&a.proposal.evidence));
        self.best.truncate(MOST_KEPT);
    }

    /// The evidence below which a reading would change nothing.
    pub fn bar(&self) -> f32 {
        let evidence = |at: usize| self.best.get(at).map_or(f32::MIN, |it| it.proposal.evidence);
        (evidence(0) - LEAD).max(evidence(MOST_KEPT - 1))
    }

    /// Whether the best reading may be taken without asking.
    pub fn is_settled(&self) -> bool {
        let Some((best, others)) = self.best.split_first() else { return false };
        let is_any_direction_right = matches!(self.need, Need::EndsInAnyOrder | Need::Walls);
        let is_certain = match best.proposal.certainty {
            Certainty::Sure => true,
            Certainty::ButForDirection => is_any_direction_right,
            Certainty::Guess => false,
        };
        let is_rival = |other: &&Tried| {
            // The reverse of a reading is a rival only if it has sure clues of its own, as when the
            // points 0,4 and 4,0 may have the row first or the column.
            let may_be_reversed =
                is_any_direction_right || other.proposal.certainty != Certainty::Sure;
            let is_alike = !other.has_ends() && other.has_walls_of(best)
                || may_be_reversed && other.matches(best, Reading::is_reverse_of);
            !is_alike && other.proposal.evidence >= best.proposal.evidence - LEAD
        };
        is_certain && !others.iter().chain(&self.without_ends).any(|it| is_rival(&it))
    }

    /// The readings that are worth offering, the likeliest first.
    pub fn into_plausible(self) -> Vec<Tried> {
        let Self { mut best, without_ends, .. } = self;
        let Some(first) = best.first() else { return best };
        let least = first.proposal.evidence - LEAD;
        // If the likeliest walls have no ends, other walls that do have some are no help.
        if without_ends.is_some_and(|it| {
            it.proposal.evidence > first.proposal.evidence && !it.has_walls_of(first)
        }) {
            return Vec::new();
        }
        best.retain(|tried| tried.proposal.evidence >= least);
        best
    }
}
