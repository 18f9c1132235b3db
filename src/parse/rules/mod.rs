//! Reads what the rules of a maze need of it: `floors` are stacked, and then the symbols that were
//! kept open as `signs` are given their meanings.

mod floors;
mod options;
mod signs;

pub use options::RuleOptions;

use super::{Diagnostic, Form, ReadOptions, Reading, Result};
use crate::maze::{Fixtures, Heights};

impl Reading {
    /// Adds the fixtures, if `options` have any rule.
    pub(crate) fn under_rules(self, options: &ReadOptions) -> Result<Self> {
        let rules = &options.rules;
        if !rules.is_any() {
            return Ok(self);
        } else if options.has_cases && !self.cases.is_empty() {
            let settle = |case: Result<Self, super::ReadError>| {
                case.map_err(|error| error.diagnostic)?.under_rules(options)
            };
            return Self::of_cases(self.cases.into_iter().map(settle).collect())
                .expect("there are cases");
        } else if self.is_traced()
            || rules.reads_symbols()
                && self.clues.heights.is_empty()
                && (self.form != Form::Grid || self.grid.is_line_maze())
        {
            return Err(Diagnostic::bad_options(
                "this rule needs a grid with a symbol for each cell",
            ));
        }
        let (mut found, floors) = if rules.has_floors {
            floors::stack(self).map(|(found, floors)| (found, Some(floors)))?
        } else {
            (self, None)
        };
        let mut fixtures = Fixtures::new(&found.grid, floors);
        signs::settle(&mut found, &mut fixtures, options)?;
        if let Some(climb) = rules.climb.clone() {
            let values = with_marks_at_the_extremes(std::mem::take(&mut found.clues.heights));
            fixtures.heights = Some(Heights { values, climb });
        }
        (fixtures.needs_all_keys, fixtures.needs_stairs) =
            (rules.needs_all_keys, !rules.stairs.is_empty());
        if rules.takes_any_start {
            found.clues.second_start = None;
        }
        Ok(Self { fixtures: Some(fixtures.into()), ..found })
    }
}

/// A start mark has been read as infinitely low, and a goal mark as infinitely high.
fn with_marks_at_the_extremes(mut heights: Vec<f64>) -> Vec<f64> {
    let finite = || heights.iter().copied().filter(|it| it.is_finite());
    let [lowest, highest] = [f64::min, f64::max].map(|pick| finite().reduce(pick).unwrap_or(0.0));
    for height in &mut heights {
        *height = height.clamp(lowest, highest);
    }
    heights
}
