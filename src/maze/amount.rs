//! A cost under weights or turn costs, and how it is written.

use std::fmt;

/// A cost. It displays to 6 decimals without trailing zeros, or to 7 digits if that is more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amount(pub(crate) f64);

impl Amount {
    /// Below this, a sum of whole numbers and halves is exact.
    const LIMIT: f64 = (1u64 << 52) as f64;

    pub(crate) fn is_within_limit(self) -> bool {
        self.0 < Self::LIMIT
    }

    /// Compares whole numbers and halves exactly, and other costs with room for rounding.
    pub(crate) fn is_at_most(self, other: Self) -> bool {
        let is_exact = [self, other].iter().all(|amount| (2.0 * amount.0).fract() == 0.0);
        self.0 <= other.0 * if is_exact { 1.0 } else { 1.0 + 2e-7 }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_infinite() {
            return f.pad("inf");
        } else if self.0.fract() == 0.0 && self.0 < Self::LIMIT {
            return f.pad(itoa::Buffer::new().format(self.0 as u64));
        }
        let tenfolds = std::iter::successors(Some(self.0), |size| Some(size * 10.0));
        let places = 6 + tenfolds.take_while(|&size| size < 1.0).count();
        f.pad(format!("{:.places$}", self.0).trim_end_matches('0').trim_end_matches('.'))
    }
}

impl From<Amount> for f64 {
    fn from(amount: Amount) -> Self {
        amount.0
    }
}
