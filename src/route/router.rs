//! Answers one shortest-path query after another, with whatever index has been built.

use std::num::NonZeroUsize;
use std::sync::Arc;

use self_cell::self_cell;

use super::hierarchy::query::HierarchyQuery;
use super::index::{Effort, Index};
use super::priced::{self, GuidedQuery, Landmarks, PricedMap};
use crate::base::{Point, SmallPoint, Threads};
use crate::maze::{Amount, Ends, EndsError, Grid, KnownEnds, Layout, Length, Maze, Path, Picture};
use crate::read::{Reading, misplaced_in_query};
use crate::solve::jump::jump_points::query::JumpQuery;
use crate::solve::jump::waypoints::Waypoints;
use crate::solve::{Algorithm, CostOptions, SearchOptions, Solution, SolveError, Solver, Task};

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
pub struct Router {
    pub(super) indexed: Arc<IndexedMap>,
    effort: Effort,
    scratch: Scratch,
}

/// Why a [`Router`] can't answer a query.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RouteError {
    /// An end is on a wall or outside. The text says which, in the map's notation.
    #[error("{0}")]
    Ends(String),
    /// The cost is too large to be exact.
    #[error(transparent)]
    Search(#[from] SolveError),
}

/// What the queries are about.
#[derive(Clone)]
pub struct Map {
    pub layout: Arc<Layout>,
    solver: Solver,
    /// What steps cost, if they have prices.
    costs: Option<CostOptions>,
}

impl Map {
    fn options(&self) -> &SearchOptions {
        &self.solver.options.rules
    }

    fn priced(&self) -> Option<PricedMap<'_>> {
        let Layout { grid, weights, .. } = &*self.layout;
        Some(PricedMap { grid, weights: weights.as_deref(), options: self.costs.as_ref()? })
    }
}

self_cell! {
    /// A map together with an index that borrows from it.
    pub struct IndexedMap {
        owner: Map,
        #[covariant]
        dependent: Index,
    }
}

#[derive(Default)]
struct Scratch {
    hierarchy: HierarchyQuery,
    jump_points: JumpQuery,
    guided: GuidedQuery,
    waypoints: Waypoints,
}

impl Router {
    /// Prepares as much as pays for about `expected_queries`. Any number may then be asked.
    pub fn new(grid: &Grid, options: &SearchOptions, expected_queries: usize) -> Self {
        let layout = Layout::new(grid.clone()).into();
        let mut router =
            Self::unprepared(Map { layout, solver: Solver::new(options.clone()), costs: None });
        router.prepare(expected_queries, usize::MAX, None);
        router
    }

    /// As [`new`](Self::new), for a map that was read, and under all of a solver's options, costs
    /// included. Ask it with [`solve`](Self::solve).
    ///
    /// # Errors
    ///
    /// If the solver's rules don't suit the map.
    pub fn with_solver(
        map: &Reading,
        solver: &Solver,
        expected_queries: usize,
    ) -> Result<Self, SolveError> {
        let mut router = Self::under(map.layout(), solver)?;
        let grid = map.grid();
        let middle = Point::new(grid.rows() / 2, grid.cols() / 2);
        let work = router.work_of(Point::default(), middle).saturating_mul(expected_queries);
        router.prepare(
            expected_queries,
            work,
            grid.nearest_open(middle, grid.rows().max(grid.cols())),
        );
        Ok(router)
    }

    /// A router that follows a solver's options, costs included, and has no index yet.
    pub(super) fn under(layout: &Arc<Layout>, solver: &Solver) -> Result<Self, SolveError> {
        solver.check(layout)?;
        if layout.fixtures.is_some() || solver.options.motion.is_ruled() {
            return Err(SolveError::RulesNotFollowed);
        } else if solver.options.moves.is_some() {
            return Err(SolveError::NeedsAllMoves);
        }
        let costs = solver.is_priced(layout).then(|| {
            let mut costs = solver.options.clone();
            // The queries are shared among the threads already.
            costs.rules.threads = Threads(Some(NonZeroUsize::MIN));
            costs
        });
        Ok(Self::unprepared(Map { layout: layout.clone(), solver: solver.clone(), costs }))
    }

    fn unprepared(map: Map) -> Self {
        let indexed = IndexedMap::new(map, |_| Index::None).into();
        Self { indexed, effort: Effort::None, scratch: Scratch::default() }
    }

    pub(super) fn map(&self) -> &Map {
        self.indexed.borrow_owner()
    }

    /// Builds a better index if so many queries would repay it. `work` is the sum of their
    /// [`work_of`](Self::work_of). Landmarks are set in the region of the open point `seed`.
    pub(super) fn prepare(&mut self, queries: usize, work: usize, seed: Option<Point>) {
        let effort = match self.map().priced() {
            Some(map) if seed.is_some() && Landmarks::are_repaid(&map, work) => Effort::Full,
            Some(_) => Effort::None,
            None => Effort::for_queries(queries),
        };
        if effort <= self.effort {
            return;
        }
        let map = self.map().clone();
        // The old index is dropped first, so that the two are never in memory together.
        *self = Self::unprepared(map.clone());
        self.effort = effort;
        self.indexed = Arc::new(IndexedMap::new(map, |map| match map.priced().zip(seed) {
            Some((priced, seed)) => Landmarks::survey(&priced, seed, map.options().threads)
                .map_or(Index::None, |landmarks| Index::Landmarks(landmarks.into())),
            None => {
                Index::build(map.options().board(&map.layout.grid), map.options(), effort, work)
            }
        }));
    }

    /// About how many cells a query would visit without an index.
    pub(super) fn work_of(&self, from: Point, to: Point) -> usize {
        /// Setting up the masks of a search takes as long as visiting one cell in so many.
        const SET_UP: usize = 256;
        let squared_distance = from.squared_distance(to) as usize;
        if self.map().costs.is_some() {
            // Two fronts meet half way, within a window that needs no large masks.
            return 2 * squared_distance;
        }
        let cells = self.map().layout.grid.size();
        cells / SET_UP + squared_distance.saturating_mul(16).min(cells / 2)
    }

    /// A path of the least cost, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// If an end is on a wall or outside the grid.
    pub fn route(&mut self, from: Point, to: Point) -> Result<Option<Path>, EndsError> {
        self.check_ends(from, to)?;
        Ok(self.find_shortest(from, to, true).map(|_| self.scratch.waypoints.to_path()))
    }

    /// As [`route`](Self::route), with all that a [`Solver`] tells: the cost, a drawing and so on.
    ///
    /// # Errors
    ///
    /// If an end is on a wall or outside the grid, or the cost can't be exact.
    ///
    /// ```
    /// use mazer::{Point, ReadOptions, Router, Solver};
    ///
    /// let map = mazer::read("1 5 1 -1 1".as_bytes(), &ReadOptions::new().weights())?;
    /// let mut router = Router::with_solver(&map, &Solver::default(), 100)?;
    /// let near = router.solve(Point::new(0, 0), Point::new(0, 2))?;
    /// assert_eq!(near.cost().map(f64::from), Some(6.0));
    /// let far = router.solve(Point::new(0, 0), Point::new(0, 4))?;
    /// assert_eq!((far.status(), far.visited_count()), ("no-path", 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&mut self, from: Point, to: Point) -> Result<Solution, RouteError> {
        let [from, to] = [from, to].map(|end| self.off_the_wall(end));
        self.check_ends(from, to).map_err(|error| RouteError::Ends(self.explain(&error)))?;
        let found = self.find(from, to, true)?;
        let Map { layout, solver, .. } = self.map();
        let layout = match &layout.water {
            Some(water) if water.is_open(from) && !layout.grid.is_open(from) => {
                Arc::new(Layout { grid: water.clone(), ..Layout::clone(layout) })
            }
            _ => layout.clone(),
        };
        let mut path = found.map(|_| self.scratch.waypoints.to_path());
        if let Some(path) = path.as_mut().filter(|_| solver.straightens) {
            path.straighten(&layout.grid);
        }
        let cost = found.and_then(|(_, cost)| cost).filter(|_| solver.shows_cost(&layout));
        let maze = Maze::with_ends(layout, Ends::new(from, vec![to]));
        Ok(Solution::from_index(maze, solver.options.clone(), path, cost))
    }

    /// A pixel that somebody has pointed at may just miss its corridor.
    pub(super) fn off_the_wall(&self, end: Point) -> Point {
        let Layout { grid, picture, notation, .. } = &*self.map().layout;
        let reach = notation.pixels.and(picture.as_deref()).map_or(0, Picture::reach);
        grid.nearest_open(end, reach).unwrap_or(end)
    }

    /// Says what is wrong with an end, in the map's notation.
    pub(super) fn explain(&self, error: &EndsError) -> String {
        let layout = &self.map().layout;
        match error.misplaced() {
            Some((end, point)) if layout.map.is_some() => misplaced_in_query(layout, end, point),
            _ => error.describe(layout.notation),
        }
    }

    /// Fails unless each end is open, on land or on the water of a Moving AI map.
    pub(super) fn check_ends(&self, from: Point, to: Point) -> Result<(), EndsError> {
        let Map { layout, costs, .. } = self.map();
        let water = layout.water.as_ref().filter(|_| costs.is_none());
        let on_land = |end| Some(end).filter(|&end| !water.is_some_and(|it| it.is_open(end)));
        if layout.grid.is_open(from) && layout.grid.is_open(to) {
            return Ok(());
        }
        KnownEnds::new(on_land(from), on_land(to).into_iter().collect()).check(&layout.grid)
    }

    /// The length of a best path between ends that have been checked, and its cost if steps have
    /// prices. With `wants_waypoints`, [`waypoints`](Self::waypoints) has the path afterwards.
    pub(super) fn find(
        &mut self,
        from: Point,
        to: Point,
        wants_waypoints: bool,
    ) -> Result<Option<(Length, Option<Amount>)>, SolveError> {
        let Some(map) = self.indexed.borrow_owner().priced() else {
            return Ok(self.find_shortest(from, to, wants_waypoints).map(|length| (length, None)));
        };
        let job = map.task(from, to)?;
        let guided = match self.indexed.borrow_dependent() {
            Index::Landmarks(landmarks) => self.scratch.guided.run(landmarks, from, to),
            _ => None,
        };
        let path = if guided.is_some() { guided } else { priced::search(&map, from, to)? };
        let Some(path) = path else { return Ok(None) };
        self.scratch.waypoints.follow(&path);
        Ok(Some((path.length(), Some(job.cost_of(&path)?))))
    }

    fn find_shortest(&mut self, from: Point, to: Point, wants_waypoints: bool) -> Option<Length> {
        let map = self.indexed.borrow_owner();
        let (layout, options) = (&map.layout, map.options());
        let Scratch { hierarchy, jump_points, waypoints, .. } = &mut self.scratch;
        let waypoints = wants_waypoints.then_some(waypoints);
        if !layout.grid.is_open(from) || !layout.grid.is_open(to) {
            // No step joins water to land. Few queries are on water, so it has no index.
            let water = layout.water.as_ref().filter(|it| it.is_open(from) && it.is_open(to))?;
            return search(water, from, to, options, waypoints);
        }
        match self.indexed.borrow_dependent() {
            Index::JumpPoints(jumps) => jump_points.run(jumps, from, to, waypoints),
            Index::Hierarchy(map) => hierarchy.run(map, from, to, waypoints),
            Index::None | Index::Landmarks(_) => search(&layout.grid, from, to, options, waypoints),
        }
    }

    /// Straightens the waypoints of the last answer, which began at `from`.
    pub(super) fn straighten(&mut self, from: Point) {
        let Layout { grid, water, .. } = &*self.indexed.borrow_owner().layout;
        let ground = water.as_ref().filter(|water| water.is_open(from)).unwrap_or(grid);
        self.scratch.waypoints.straighten(ground);
    }

    pub(super) fn waypoints(&self) -> &[SmallPoint] {
        self.scratch.waypoints.waypoints()
    }
}

/// Answers one query by a search of its own.
fn search(
    grid: &Grid,
    from: Point,
    to: Point,
    options: &SearchOptions,
    waypoints: Option<&mut Waypoints>,
) -> Option<Length> {
    let path = Task::between(grid, from, &[to], options).solve(Algorithm::Shortest).path?;
    if let Some(waypoints) = waypoints {
        waypoints.follow(&path);
    }
    Some(path.length())
}

impl Clone for Router {
    fn clone(&self) -> Self {
        Self { indexed: self.indexed.clone(), effort: self.effort, scratch: Scratch::default() }
    }
}

brief_debug!(Router);
