//! Answers a file or a stream of queries on several threads, and builds an index as they mount.

use std::sync::Arc;

use super::Router;
use super::queries::{Queries, Query};
use crate::base::{Point, SmallPoint, Threads};
use crate::maze::{Amount, DefaultRules, Distance, EndsError, Layout, Length, Notation};
use crate::read::{Diagnostic, Place, ReadError, Reading, Result};
use crate::solve::{SolveError, Solver};

const QUERIES_A_BATCH: usize = 1 << 16;
const QUERIES_A_SHARE: usize = 32;
/// The length of a stream is unknown. So after each of these numbers of queries, its index is
/// rebuilt to suit four times as many. The stages count queries and not batches, so that the
/// answers don't depend on how the input is timed.
const STREAM_STAGES: [usize; 3] = [4, 64, 512];

/// Answers [`Queries`] about one map under a [`Solver`]'s rules, costs included.
///
/// ```
/// use mazer::{CostOptions, Dispatcher, Queries, ReadError, ReadOptions, Reply, Solver};
///
/// let map = mazer::read("191\n111".as_bytes(), &ReadOptions::new().weights())?;
/// let mut dispatcher = Dispatcher::new(&map, &Solver::with_costs(CostOptions::default()))?;
/// let (mut queries, mut all) = (Queries::new("0 0 0 2\n1 1 0 1".as_bytes(), &map), Vec::new());
/// let note = |reply: Reply, costs: &mut Vec<f64>| {
///     costs.extend(reply.route.and_then(|route| route.cost).map(f64::from));
/// };
/// let mut keep = |costs: &mut Vec<f64>, _, _| Ok::<_, ReadError>(all.append(costs));
/// while dispatcher.answer_batch(&mut queries, note, &mut keep)? {}
/// assert_eq!(all, [4.0, 9.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Dispatcher {
    worker: Worker,
    router: Router,
    threads: Threads,
    answered: usize,
    total: Option<usize>,
    /// About how many cells the queries so far would have visited without an index.
    work: usize,
}

/// The answer to one query.
#[derive(Debug)]
#[non_exhaustive]
pub struct Reply<'r> {
    /// A best way, unless there is none or the query is at fault.
    pub route: Option<Route<'r>>,
    /// Why the query could not be answered.
    pub error: Option<Diagnostic>,
    /// How the answer differs from the cost that a `.scen` file publishes.
    pub disagreement: Option<Diagnostic>,
}

impl Reply<'_> {
    /// `solved`, `no-path` or `error`.
    pub fn status(&self) -> &'static str {
        match self.route {
            _ if self.error.is_some() => "error",
            Some(_) => "solved",
            None => "no-path",
        }
    }
}

/// A best way between the two points of a query.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Route<'r> {
    /// Its steps and its distance on the grid.
    pub length: Length,
    /// Its distance in the unit of the map's notation, after any straightening.
    pub distance: Distance,
    /// What it costs, if the map has weights or a turn cost was set.
    pub cost: Option<Amount>,
    pub(crate) waypoints: &'r [SmallPoint],
    pub(crate) notation: Notation,
}

impl Route<'_> {
    /// The ends and each turn, if the dispatcher was asked for [`waypoints`](Dispatcher::waypoints).
    pub fn waypoints(&self) -> impl Iterator<Item = Point> {
        self.waypoints.iter().map(|&point| point.into())
    }
}

impl Dispatcher {
    /// Makes a dispatcher for one map. It builds no index until it has seen some queries.
    ///
    /// # Errors
    ///
    /// If the solver's rules don't suit the map.
    pub fn new(map: &Reading, solver: &Solver) -> Result<Self, SolveError> {
        let map = map.layout();
        let router = Router::under(map, solver)?;
        let rules = &solver.options.rules;
        let actual =
            DefaultRules { movement: rules.movement_on(&map.grid), cost: rules.cost_on(&map.grid) };
        let worker = Worker {
            map: map.clone(),
            is_benchmark: actual == DefaultRules::OCTILE
                && map.weights.is_none()
                && solver.options.turn_cost.is_none_or(|cost| cost == 0.0),
            shows_cost: solver.shows_cost(map),
            straightens: solver.straightens,
            wants_waypoints: false,
        };
        Ok(Self { worker, router, threads: rules.threads, answered: 0, total: None, work: 0 })
    }

    /// Also works out where each route turns.
    #[must_use]
    pub fn waypoints(mut self, wants_waypoints: bool) -> Self {
        self.worker.wants_waypoints = wants_waypoints;
        self
    }

    /// Answers as many queries as can be read without waiting, and says whether there were any.
    ///
    /// On any thread, `fill` adds each reply to a parcel. `deliver` gets the parcels in order, with
    /// the number of queries answered so far and their total if that is known. It must empty them.
    ///
    /// # Errors
    ///
    /// If `deliver` fails, or the queries can't be read any further.
    pub fn answer_batch<P: Default + Send, E: From<ReadError> + Send>(
        &mut self,
        queries: &mut Queries,
        fill: impl Fn(Reply, &mut P) + Sync,
        mut deliver: impl FnMut(&mut P, usize, Option<usize>) -> Result<(), E> + Send,
    ) -> Result<bool, E> {
        let (batch, failure) = self.take_batch(queries);
        let Self { worker, router, threads, answered, total, .. } = self;
        let fill = |router: &mut Router, share: &[_], (len, parcel): &mut (usize, P)| {
            *len = share.len();
            for query in share {
                fill(worker.reply(router, query), parcel);
            }
        };
        let mut deliver = |(len, parcel): &mut (usize, P)| {
            *answered += *len;
            deliver(parcel, *answered, *total)
        };
        if batch.len() <= QUERIES_A_SHARE {
            // A clone of the router would have to allocate its memory again for each line that is
            // typed.
            let mut parcel = Default::default();
            fill(router, &batch, &mut parcel);
            deliver(&mut parcel)?;
        } else {
            threads.pipeline(batch.chunks(QUERIES_A_SHARE), || router.clone(), fill, deliver)?;
        }
        failure.map_or(Ok(!batch.is_empty()), |error| Err(ReadError::from(error).into()))
    }

    /// Reads some queries, and improves the index if they call for it.
    fn take_batch(&mut self, queries: &mut Queries) -> (Vec<Result<Query>>, Option<Diagnostic>) {
        let is_whole = queries.is_whole;
        let answered = self.answered;
        let earlier_work = self.work;
        let next_stage = STREAM_STAGES.into_iter().find(|&stage| !is_whole && stage > answered);
        let most = next_stage.map_or(QUERIES_A_BATCH, |it| it - answered);
        let mut batch = Vec::new();
        let failure = queries.read_batch(&mut batch, most).err();
        let grid = &self.worker.map.grid;
        for query in
            batch.iter().flatten().filter(|it| grid.contains(it.from) && grid.contains(it.to))
        {
            self.work = self.work.saturating_add(self.router.work_of(query.from, query.to));
        }
        self.total = (is_whole && batch.len() < most).then_some(answered + batch.len());
        let has_reached_stage = !is_whole && !batch.is_empty() && STREAM_STAGES.contains(&answered);
        let outlook = (is_whole && answered == 0).then_some((batch.len(), self.work));
        let outlook = outlook
            .or(has_reached_stage.then_some((4 * answered, earlier_work.saturating_mul(16))));
        // How many queries a stream's batch holds depends on timing, so only its first may
        // influence the index.
        let starts =
            batch.iter().flatten().map(|it| it.from).take(if is_whole { usize::MAX } else { 1 });
        if let Some((queries, work)) = outlook {
            self.router.prepare(queries, work, starts.filter(|&it| grid.is_open(it)).last());
        }
        (batch, failure)
    }
}

/// What every thread needs to answer a query, besides a router of its own.
#[derive(Debug)]
struct Worker {
    map: Arc<Layout>,
    shows_cost: bool,
    /// Whether the rules are those under which `.scen` files publish their costs.
    is_benchmark: bool,
    straightens: bool,
    wants_waypoints: bool,
}

impl Worker {
    fn reply<'r>(&self, router: &'r mut Router, query: &Result<Query>) -> Reply<'r> {
        let answer = |query| Ok((query, self.find(router, query)?));
        match query.as_ref().map_err(Diagnostic::clone).and_then(answer) {
            Ok((query, found)) => {
                if self.straightens && found.is_some() {
                    router.straighten(query.from);
                }
                let route =
                    found.map(|(length, cost)| self.route(length, cost, router.waypoints()));
                Reply { route, error: None, disagreement: self.disagreement(query, route) }
            }
            Err(error) => Reply { route: None, error: Some(error), disagreement: None },
        }
    }

    /// Whether a distance can be told only from the waypoints.
    fn measures_waypoints(&self) -> bool {
        self.straightens || self.map.notation.metres.is_some_and(|it| it.side().is_none())
    }

    fn route<'r>(
        &self,
        length: Length,
        cost: Option<Amount>,
        waypoints: &'r [SmallPoint],
    ) -> Route<'r> {
        let notation = self.map.notation;
        let distance = if self.measures_waypoints() {
            Distance::along(length, waypoints.iter().map(|&it| it.into()), notation.metres)
        } else {
            Distance::of(length, notation.metres)
        };
        let waypoints = if self.wants_waypoints { waypoints } else { &[] };
        Route { length, distance, cost: cost.filter(|_| self.shows_cost), waypoints, notation }
    }

    fn find(&self, router: &mut Router, query: &Query) -> Result<Option<(Length, Option<Amount>)>> {
        let [from, to] = [query.from, query.to].map(|end| router.off_the_wall(end));
        let misplaced = |error: EndsError| {
            let why = if query.published.is_some() {
                error.describe(Notation::XY)
            } else {
                router.explain(&error)
            };
            Diagnostic::at(Place::line(query.line), why)
        };
        router.check_ends(from, to).map_err(misplaced)?;
        let found = router.find(from, to, self.wants_waypoints || self.measures_waypoints());
        found.map_err(|error| Diagnostic::at(Place::line(query.line), error))
    }

    fn disagreement(&self, query: &Query, route: Option<Route>) -> Option<Diagnostic> {
        let published = query.published.filter(|_| self.is_benchmark)?;
        // Published costs are rounded, to two decimals or to six digits.
        let tolerance = (published.abs() / 100_000.0).max(0.01);
        let ours = match route.map(|route| route.length) {
            Some(length) if (length.distance() - published).abs() <= tolerance => return None,
            Some(length) => format!("the distance is {length}"),
            // That is how the benchmarks write that there is none.
            None if published == 0.0 => return None,
            None => "there is no path".into(),
        };
        let message = format!("{ours}, but the published cost is {published}");
        Some(Diagnostic::at(Place::line(query.line), message))
    }
}
