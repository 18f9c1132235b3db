//! The rules about how a walker moves, whatever the maze holds.

use std::ops::RangeInclusive;

use crate::maze::limits::COUNTED_BY_RULES;
use crate::maze::{Fixtures, Puzzle};
use crate::solve::CostError;

#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    pub slides: bool,
    /// The least and the most steps in a line.
    pub straight: Option<[usize; 2]>,
    /// How many steps may enter a wall.
    pub breaks: Option<usize>,
}

impl Motion {
    pub fn is_ruled(&self) -> bool {
        self.slides || self.straight.is_some() || self.breaks.is_some()
    }

    /// The same rules, with `usize::MAX` for each limit that this maze can't reach.
    pub fn fitted(self, puzzle: Puzzle) -> Result<Self, CostError> {
        if !self.is_ruled() {
            return Ok(self);
        }
        let (grid, has_heights) =
            (puzzle.grid, puzzle.fixtures.is_some_and(|it| it.heights.is_some()));
        let rules = [self.slides, self.straight.is_some(), self.breaks.is_some()];
        let has_jumps = puzzle.fixtures.is_some_and(Fixtures::has_jumps);
        if rules.into_iter().filter(|&it| it).count() > 1
            || if self.breaks.is_some() { has_heights } else { has_jumps }
        {
            return Err(CostError::RulesClash);
        } else if puzzle.is_traced() || self.breaks.is_some() && grid.is_line_maze() {
            return Err(CostError::NeedsCells);
        }
        let limit = |count: usize, range: RangeInclusive<usize>, beyond_reach| match count {
            _ if count >= beyond_reach => Ok(usize::MAX),
            _ if range.contains(&count) => Ok(count),
            _ => Err(CostError::RuleOutOfRange),
        };
        let (side, walls) =
            (grid.rows().max(grid.cols()), grid.rows() * grid.cols() - grid.open_count());
        let straight = self.straight.map(|[least, most]| {
            let most = limit(most, least.max(1)..=COUNTED_BY_RULES, side.max(least))?;
            Ok([limit(least.min(side), 0..=COUNTED_BY_RULES, usize::MAX)?, most])
        });
        // A walk may pass a wall again after each key, and pay again.
        let passes = 1 + puzzle.fixtures.map_or(0, |it| it.keys.count_ones() as usize);
        let breaks = self.breaks.map(|it| limit(it, 0..=COUNTED_BY_RULES, walls * passes + 1));
        Ok(Self { straight: straight.transpose()?, breaks: breaks.transpose()?, ..self })
    }
}
