//! Options that are worth trying, besides the user's own.

use crate::parse::Setting;

#[derive(Clone, Debug, Default)]
pub struct Proposal {
    pub settings: Vec<Setting>,
    /// Roughly the logarithm of its odds, so that independent clues add up.
    pub evidence: f32,
}

impl Proposal {
    pub fn new(settings: impl IntoIterator<Item = Setting>, evidence: f32) -> Self {
        Self { settings: settings.into_iter().collect(), evidence }
    }

    pub fn and(&self, other: &Self) -> Self {
        Self::new([&self.settings[..], &other.settings].concat(), self.evidence + other.evidence)
    }
}

/// The likeliest `most`, in order. Equals keep theirs.
pub fn likeliest(mut proposals: Vec<Proposal>, most: usize) -> Vec<Proposal> {
    proposals.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
    proposals.truncate(most);
    proposals
}
