//! Answers one shortest-path query after another, with whatever index has been built.

use std::sync::Arc;

use super::hierarchy::query::HierarchyQuery;
use super::index::{Effort, Index};
use super::priced::{self, GuidedQuery, Landmarks, PricedMap};
use crate::base::{Point, SmallPoint};
use crate::maze::{EndsError, Grid, KnownEnds, Length, Path, Puzzle};
use crate::solve::{Algorithm, CostError, SearchOptions, Task};
use crate::taut::jump_points::query::JumpQuery;
use crate::taut::trail::Trail;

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
    /// A second ground, which no step joins to `grid`. Few queries use it, so it gets no index.
    water: Option<&'a Grid>,
    options: SearchOptions,
    effort: Effort,
    pub(super) index: Arc<Index<'a>>,
    scratch: Scratch,
}

#[derive(Default)]
struct Scratch {
    hierarchy: HierarchyQuery,
    jump_points: JumpQuery,
    guided: GuidedQuery,
    trail: Trail,
}

impl<'a> Router<'a> {
    /// Prepares as much as pays for about `expected_queries`. Any number may then be asked.
    pub fn new(grid: &'a Grid, options: &SearchOptions, expected_queries: usize) -> Self {
        Self::with_index(grid, options, Effort::for_queries(expected_queries), usize::MAX)
    }

    fn with_index(grid: &'a Grid, options: &SearchOptions, effort: Effort, work: usize) -> Self {
        let index = Arc::new(Index::build(options.board(grid), options, effort, work));
        Self {
            grid,
            water: None,
            options: options.clone(),
            effort,
            index,
            scratch: Scratch::default(),
        }
    }

    pub(crate) fn with_water(self, water: Option<&'a Grid>) -> Self {
        Self { water, ..self }
    }

    /// Builds the index anew if so many queries call for a better one. `work` is the sum of
    /// [`work_of`](Self::work_of) them.
    pub(crate) fn prepare_for(&mut self, queries: usize, work: usize) {
        let effort = Effort::for_queries(queries);
        if effort > self.effort {
            // The old index goes first, so that the two are never in memory together.
            self.index = Arc::new(Index::None);
            *self = Self::with_index(self.grid, &self.options, effort, work).with_water(self.water);
        }
    }

    /// About how many cells a search of its own would visit, with the setting up of its masks.
    pub(crate) fn work_of(&self, from: Point, to: Point) -> usize {
        let cells = self.grid.rows() * self.grid.cols();
        cells / 256 + (from.squared_distance(to).saturating_mul(16).min(cells as u64 / 2) as usize)
    }

    /// A path of the least cost, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// If an end is on a wall or outside the grid.
    pub fn route(&mut self, from: Point, to: Point) -> Result<Option<Path>, EndsError> {
        Ok(self.find(from, to, true)?.map(|_| self.scratch.trail.to_path()))
    }

    /// The length of a best path. If `wants_trail`, `waypoints` has the path afterwards.
    pub(crate) fn find(
        &mut self,
        from: Point,
        to: Point,
        wants_trail: bool,
    ) -> Result<Option<Length>, EndsError> {
        let Scratch { hierarchy, jump_points, trail, .. } = &mut self.scratch;
        let trail = wants_trail.then_some(trail);
        if !self.grid.is_open(from) || !self.grid.is_open(to) {
            let is_water = |end| self.water.is_some_and(|water| water.is_open(end));
            let on_land = |end| Some(end).filter(|&end| !is_water(end));
            KnownEnds::new(on_land(from), on_land(to).into_iter().collect()).check(self.grid)?;
            let water = self.water.filter(|_| is_water(from) && is_water(to));
            return Ok(water.and_then(|water| search(water, from, to, &self.options, trail)));
        }
        Ok(match &*self.index {
            Index::JumpPoints(jumps) => jump_points.run(jumps, from, to, trail),
            Index::Hierarchy(map) => hierarchy.run(map, from, to, trail),
            Index::None | Index::Landmarks(_) => search(self.grid, from, to, &self.options, trail),
        })
    }

    /// Sets landmarks round the region of `seed`, unless it has them or `work` won't repay them.
    pub(super) fn prepare_prices(&mut self, map: &PricedMap<'a>, seed: Point, work: usize) {
        if self.effort == Effort::None && Landmarks::are_repaid(map, work) {
            let landmarks = Landmarks::survey(map, seed, self.options.threads);
            self.index = Arc::new(landmarks.map_or(Index::None, |it| Index::Landmarks(it.into())));
            self.effort = Effort::Full;
        }
    }

    /// A cheapest path between two open points, which `waypoints` has afterwards.
    pub(super) fn find_priced(
        &mut self,
        map: &PricedMap,
        from: Point,
        to: Point,
    ) -> Result<Option<Path>, CostError> {
        let guided = match &*self.index {
            Index::Landmarks(landmarks) => self.scratch.guided.run(landmarks, from, to),
            _ => None,
        };
        let path = if guided.is_some() { guided } else { priced::search(map, from, to)? };
        Ok(path.inspect(|path| self.scratch.trail.follow(path)))
    }

    /// Straightens the waypoints of its last answer, which began at `from`.
    pub(super) fn straighten(&mut self, from: Point) {
        self.scratch
            .trail
            .straighten(self.water.filter(|it| it.is_open(from)).unwrap_or(self.grid));
    }

    pub(crate) fn waypoints(&self) -> &[SmallPoint] {
        self.scratch.trail.waypoints()
    }
}

/// Answers one query by a search of its own.
fn search(
    grid: &Grid,
    from: Point,
    to: Point,
    options: &SearchOptions,
    trail: Option<&mut Trail>,
) -> Option<Length> {
    let task = Task::new(Puzzle::between(grid, from, std::slice::from_ref(&to)), options);
    let path = task.solve(Algorithm::Shortest).path?;
    if let Some(trail) = trail {
        trail.follow(&path);
    }
    Some(path.length())
}

impl Clone for Router<'_> {
    fn clone(&self) -> Self {
        let (options, index) = (self.options.clone(), Arc::clone(&self.index));
        Self { options, index, scratch: Scratch::default(), ..*self }
    }
}

brief_debug!(Router<'_>, options);
