//! Many shortest paths on one map.
//!
//! `index` chooses between two methods. `jumps` suits open ground. For the rest, `hierarchy`
//! reduces the map to its `corners`, has `contract` fold away corridors and dead ends and
//! `landmarks` survey what is left; `climb` searches that, and `ways` unfolds the answer.

mod climb;
mod contract;
mod corners;
mod graph;
mod hierarchy;
mod index;
mod jumps;
mod labels;
mod landmarks;
mod lanes;
mod ways;

use std::sync::Arc;

use climb::Climb;
use index::{Effort, Index};
use jumps::JumpSearch;
pub(crate) use ways::{Stop, Trail};

use crate::maze::{KnownEnds, Length};
use crate::solve::Task;
use crate::{Algorithm, EndsError, Grid, Path, Point, SearchOptions};

/// Answers many shortest-path queries on one grid, from an index that is built once.
///
/// Clones share the index, so give each thread one.
///
/// ```
/// use mazer::{Grid, Point, Router, SearchOptions};
///
/// let grid = Grid::from_fn(50, 50, |point| point.col != 25 || point.row == 49);
/// let mut router = Router::new(&grid, &SearchOptions::new(), 1000);
/// let path = router.route(Point::new(0, 0), Point::new(0, 49))?.unwrap();
/// assert_eq!(path.steps(), 3 * 49);
/// # Ok::<(), mazer::EndsError>(())
/// ```
pub struct Router<'a> {
    grid: &'a Grid,
    options: SearchOptions,
    effort: Effort,
    index: Arc<Index<'a>>,
    scratch: Scratch,
}

#[derive(Default)]
struct Scratch {
    climb: Climb,
    jump_search: JumpSearch,
    trail: Trail,
}

impl<'a> Router<'a> {
    /// Prepares as much as pays for about `expected_queries`. Any number may then be asked.
    pub fn new(grid: &'a Grid, options: &SearchOptions, expected_queries: usize) -> Self {
        let (options, index, scratch) =
            (options.clone(), Arc::new(Index::None), Scratch::default());
        let mut router = Self { grid, options, effort: Effort::None, index, scratch };
        router.prepare_for(expected_queries);
        router
    }

    /// Builds the index anew if so many queries call for a better one.
    pub(crate) fn prepare_for(&mut self, queries: usize) {
        let effort = Effort::for_queries(queries);
        if effort > self.effort {
            self.index =
                Arc::new(Index::build(self.options.board(self.grid), &self.options, effort));
            (self.effort, self.scratch) = (effort, Scratch::default());
        }
    }

    /// A path of the least cost, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// If an end is on a wall or outside the grid.
    pub fn route(&mut self, from: Point, to: Point) -> Result<Option<Path>, EndsError> {
        Ok(self.find(from, to, true)?.map(|_| self.trail().to_path()))
    }

    /// The length of a best path. If `wants_trail`, `trail` has the path afterwards.
    pub(crate) fn find(
        &mut self,
        from: Point,
        to: Point,
        wants_trail: bool,
    ) -> Result<Option<Length>, EndsError> {
        if !self.grid.is_open(from) || !self.grid.is_open(to) {
            KnownEnds { start: Some(from), goals: vec![to] }.check(self.grid)?;
        }
        let Scratch { climb, jump_search, trail } = &mut self.scratch;
        trail.clear();
        let trail = wants_trail.then_some(trail);
        Ok(match &*self.index {
            Index::Jumps(jumps) => jump_search.run(jumps, from, to, trail),
            Index::Hierarchy(map) => climb.run(map, from, to, trail),
            Index::None => {
                let task = Task::between(self.grid, from, &[to], &self.options);
                task.solve(Algorithm::Shortest).path.map(|path| {
                    if let Some(trail) = trail {
                        path.waypoints().for_each(|point| trail.push(point.into()));
                    }
                    path.length()
                })
            }
        })
    }

    pub(crate) fn trail(&self) -> &Trail {
        &self.scratch.trail
    }
}

impl Clone for Router<'_> {
    fn clone(&self) -> Self {
        let (options, index) = (self.options.clone(), Arc::clone(&self.index));
        Self { options, index, scratch: Scratch::default(), ..*self }
    }
}

impl std::fmt::Debug for Router<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Router").field("options", &self.options).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Dice, MOVEMENTS, cost_of, least_costs, open_points};

    #[test]
    fn every_plan_agrees_with_dijkstra() {
        let mut dice = Dice::new(1);
        for _ in 0..400 {
            let (grid, mut rules) = (dice.grid(45, 135), dice.rules());
            rules.movement = if dice.flip() { MOVEMENTS[3] } else { rules.movement };
            let open = open_points(&grid);
            let mut router =
                Router::new(&grid, &rules.options(), dice.pick(&[1, 20, 100, 5000, 5000]));
            for _ in 0..open.len().min(2) {
                let from = dice.pick(&open);
                let costs = least_costs(&grid, rules.movement, rules.cost, from);
                for to in (0..25).map(|_| dice.pick(&open)).chain([from]) {
                    let length = router.find(from, to, false).unwrap();
                    assert_eq!(
                        length.map(|length| cost_of(length, rules.cost)),
                        costs.get(&to).copied(),
                        "{rules:?}"
                    );
                    if let Some(path) = router.route(from, to).unwrap() {
                        rules.assert_solves(
                            &crate::Maze::new(grid.clone(), from, [to]).unwrap(),
                            &path,
                        );
                        assert_eq!(Some(path.length()), length);
                        assert!(
                            path.waypoints().map(Stop::from).eq(router
                                .trail()
                                .stops()
                                .iter()
                                .copied())
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn long_corridors_unfold_whole() {
        let size = crate::generate::Size::new(90, 90).unwrap();
        let raster = crate::generate::Generator::Backtracker.generate(size, 0.0, 1);
        let grid = Grid::from_fn(181, 181, |point| raster.is_open(point));
        let (open, mut dice) = (open_points(&grid), Dice::new(2));
        let [mut direct, mut indexed] =
            [1, 5000].map(|queries| Router::new(&grid, &SearchOptions::new(), queries));
        for _ in 0..100 {
            let (from, to) = (dice.pick(&open), dice.pick(&open));
            assert_eq!(indexed.route(from, to).unwrap(), direct.route(from, to).unwrap());
        }
    }
}
