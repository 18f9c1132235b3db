//! The front door for solving: options and a maze go in, and a [`Solution`] comes out.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::Algorithm::{
    AStar, DeadEnd, DepthFirst, Dijkstra, LeftHand, RightHand, Shortest, Tremaux,
};
use super::recording::Recording;
use super::weighted::{Flow, WeightedTask};
use super::{
    Algorithm, CostOptions, Detail, Distances, Event, Frontier, Observer, Replay, Search,
    SearchOptions, Solution, SolveError,
};
use crate::maze::{Cost, Direction, End, Layout, Maze, Movement, Path};

/// Answers questions about mazes under one set of options, and refuses those that it can't honour.
///
/// Unless an [`Algorithm`] is set, it finds a best path where steps have costs or cells are the
/// pixels of a map or a traced picture, and otherwise searches depth-first.
///
/// ```
/// use mazer::{CostOptions, Maze, SearchOptions, Solver};
///
/// let maze: Maze = "S..\n...\n..G".parse()?;
/// let some = Solver::new(SearchOptions::new()).solve(&maze)?;
/// assert_eq!((some.path().map(|path| path.steps()), some.visited_count()), (Some(4), 5));
///
/// let best = Solver::with_costs(CostOptions::default().turn_cost(3.0)).solve(&maze)?;
/// assert_eq!(best.cost().map(f64::from), Some(7.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Solver {
    pub(crate) options: CostOptions,
    /// Whether steps have prices even in a maze without weights.
    pub(crate) has_costs: bool,
    pub(crate) straightens: bool,
    detail: Detail,
    progress: Option<Arc<dyn Fn(usize, usize) + Send + Sync>>,
}

impl Solver {
    /// A solver that counts steps, unless a maze has weights.
    pub fn new(rules: SearchOptions) -> Self {
        Self { options: CostOptions::new(rules), ..Self::default() }
    }

    /// A solver that puts a price on steps and turns.
    pub fn with_costs(options: CostOptions) -> Self {
        Self { options, has_costs: true, ..Self::default() }
    }

    /// Sets how much of a search is kept.
    pub fn detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    /// Allows only steps in these directions, as for a rat that goes right or down.
    pub fn moves(mut self, moves: impl IntoIterator<Item = Direction>) -> Self {
        self.options.moves = Some(moves.into_iter().collect());
        self
    }

    /// Drops each [waypoint](Path::waypoints) of a path whose neighbours see each other, along a
    /// segment between their middles that touches no wall. The [distance](Path::distance) is then
    /// that of what is left: never longer, but not always the least there is.
    pub fn straighten(self) -> Self {
        Self { straightens: true, ..self }
    }

    /// Makes a long tour or count call `report` now and then, with the work done and its total.
    pub fn progress(self, report: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }

    /// Checks the options against each other, before any maze is at hand. `is_watched` says whether
    /// the search is to be [watched](Self::watch).
    ///
    /// # Errors
    ///
    /// If no maze could be solved with them, or an order is set that the search has no use for.
    pub fn validate(&self, is_watched: bool) -> Result<(), SolveError> {
        if self.straightens && self.has_costs {
            return Err(SolveError::StraightenedCosts);
        }
        let algorithm = self.algorithm(self.has_costs, false, is_watched)?;
        if algorithm == Shortest && self.options.rules.order.is_some() {
            return Err(SolveError::ShortestHasNoOrder);
        }
        Ok(())
    }

    /// Searches once.
    ///
    /// # Errors
    ///
    /// If the options don't suit each other or the maze, or a cost can't be exact.
    pub fn solve(&self, maze: &Maze) -> Result<Solution, SolveError> {
        self.run(maze, None)
    }

    /// Runs the textbook search, and shows each event to `watcher` as it happens.
    ///
    /// # Errors
    ///
    /// As [`solve`](Self::solve), or [`SolveError::Stopped`] if the watcher breaks off.
    pub fn watch(
        &self,
        maze: &Maze,
        watcher: &mut dyn FnMut(Event) -> ControlFlow<()>,
    ) -> Result<Solution, SolveError> {
        self.run(maze, Some(watcher))
    }

    /// A search that has not begun, to which the events of [`watch`](Self::watch) can be applied.
    ///
    /// # Errors
    ///
    /// If the options don't suit each other or the maze.
    pub fn replay(&self, maze: &Maze) -> Result<Replay, SolveError> {
        Ok(Replay::new(maze, self.algorithm_for(maze, true)?, None))
    }

    /// An empty stack or queue, to which the events of [`watch`](Self::watch) can be applied.
    ///
    /// # Errors
    ///
    /// If the search is neither depth-first nor breadth-first.
    pub fn frontier(&self, maze: &Maze) -> Result<Frontier, SolveError> {
        Frontier::of(self.algorithm_for(maze, true)?).ok_or(SolveError::NoStackOrQueue)
    }

    /// The least cost between each point and one end: from the start, or to the nearest goal.
    /// Where it is a distance, it is in the unit of the maze's notation.
    ///
    /// # Errors
    ///
    /// If the options don't suit the maze, or a cost can't be exact.
    pub fn distances(&self, maze: &Maze, end: End) -> Result<Distances, SolveError> {
        if maze.layout.walled_end.is_some() {
            return Err(SolveError::EndOnWall);
        }
        self.options.rules.check(maze.grid())?;
        let job = WeightedTask::new(maze, &self.options)?.without_rules()?;
        if job.task.board.is_restricted() {
            return Err(SolveError::NeedsAllMoves);
        }
        let flow = if end == End::Start { Flow::FromStart } else { Flow::FromGoals };
        let are_distances =
            job.prices.are_lengths() && (job.task.board.is_plain() || job.prices.has_long_steps);
        let unit = match maze.notation().metres {
            Some(metres) if are_distances => Some(metres.side().ok_or(SolveError::OblongCells)?),
            _ => None,
        };
        Ok(Distances::new(maze, end, job.least_costs(flow)?, unit))
    }

    pub(crate) fn report_progress(&self, done: usize, total: usize) {
        if let Some(report) = &self.progress {
            report(done, total);
        }
    }

    pub(crate) fn is_priced(&self, layout: &Layout) -> bool {
        self.has_costs || layout.weights.is_some() || layout.fixtures.is_some()
    }

    /// Whether an answer has a cost besides its length.
    pub(crate) fn shows_cost(&self, layout: &Layout) -> bool {
        layout.weights.is_some() || self.options.turn_cost.is_some()
    }

    /// Checks the options that every kind of search has to agree with.
    pub(crate) fn check(&self, layout: &Layout) -> Result<(), SolveError> {
        let Layout { grid, notation, .. } = layout;
        self.options.rules.check(grid)?;
        // The searches take every cell for square, so among others they miss the least distance.
        let is_oblong = notation.metres.is_some_and(|frame| frame.side().is_none());
        let moves = self.options.moves.unwrap_or_default();
        if layout.walled_end.is_some() {
            Err(SolveError::EndOnWall)
        } else if !(moves & !self.options.rules.board(grid).directions()).is_empty() {
            Err(SolveError::DiagonalMoves)
        } else if self.straightens && self.options.moves.is_some() {
            Err(SolveError::NeedsAllMoves)
        } else if is_oblong && self.options.rules.cost_on(grid) == Cost::Distance {
            Err(SolveError::OblongCells)
        } else if self.straightens && self.is_priced(layout) {
            Err(SolveError::StraightenedCosts)
        } else if self.straightens && grid.is_line_maze() {
            Err(SolveError::StraightenedRooms)
        } else {
            Ok(())
        }
    }

    pub(crate) fn search<'a>(&self, maze: &'a Maze) -> Result<Search<'a>, SolveError> {
        self.check(&maze.layout)?;
        Ok(if self.is_priced(&maze.layout) {
            Search::Weighted(WeightedTask::new(maze, &self.options)?)
        } else {
            Search::Counted(self.options.task(maze))
        })
    }

    fn run(
        &self,
        maze: &Maze,
        mut watcher: Option<&mut dyn FnMut(Event) -> ControlFlow<()>>,
    ) -> Result<Solution, SolveError> {
        let algorithm = self.algorithm_for(maze, watcher.is_some())?;
        let search = self.search(maze)?;
        let keeps_order =
            matches!(self.detail, Detail::Order | Detail::Recording) && algorithm != Shortest;
        let mut recording = keeps_order.then(|| Recording::new(maze.grid().cols()));

        let mut outcome = if keeps_order || watcher.is_some() {
            let mut see = |event| {
                if let Some(recording) = &mut recording {
                    recording.push(event);
                }
                watcher.as_mut().map_or(ControlFlow::Continue(()), |watcher| watcher(event))
            };
            search.watch(algorithm, &mut Observer(Some(&mut see)))?
        } else {
            search.run(algorithm, &|done, total| self.report_progress(done, total))?
        };
        if self.straightens
            && let Some(path) = &mut outcome.path
        {
            path.straighten(maze.grid());
        }

        let path = outcome.path.as_ref();
        let cost = match &search {
            Search::Weighted(job) if self.shows_cost(&maze.layout) => {
                path.map(|path| job.prices.of_path(path))
            }
            _ => None,
        };
        let replay = recording.as_ref().map(|recording| {
            let mut replay = Replay::new(maze, algorithm, Some(recording.len()));
            recording.events().for_each(|event| replay.apply(event));
            replay
        });
        let explored = (self.detail != Detail::Path && !keeps_order)
            .then(|| outcome.visited(&self.options.rules.board(maze.grid())));
        Ok(Solution {
            maze: maze.clone(),
            options: self.options.clone(),
            algorithm,
            cost,
            detail: self.detail,
            under_lines: path.and_then(Path::under_lines),
            explored,
            replay,
            recording: recording.filter(|_| self.detail == Detail::Recording),
            outcome,
        })
    }

    fn algorithm_for(&self, maze: &Maze, is_watched: bool) -> Result<Algorithm, SolveError> {
        let has_pixels = maze.layout.picture.as_ref().is_some_and(|it| it.has_pixels_for_cells());
        let algorithm = self.algorithm(self.is_priced(&maze.layout), has_pixels, is_watched)?;
        let movement = self.options.rules.board(maze.grid()).movement();
        if matches!(algorithm, LeftHand | RightHand) && movement != Movement::Four {
            return Err(SolveError::WallFollowerDiagonals);
        }
        Ok(algorithm)
    }

    /// The algorithm that was asked for, or else the one that suits.
    fn algorithm(
        &self,
        is_priced: bool,
        has_pixels: bool,
        is_watched: bool,
    ) -> Result<Algorithm, SolveError> {
        let CostOptions { rules, visits_all_goals, motion, moves, .. } = &self.options;
        let needs_trace = is_watched || self.detail == Detail::Recording;
        // Among pixels, a depth-first search would scribble over the whole width of each corridor.
        let wants_least = is_priced || has_pixels && rules.order.is_none() && !is_watched;
        let algorithm = rules.algorithm.unwrap_or(match (wants_least, needs_trace) {
            (true, true) if motion.is_ruled() => Dijkstra,
            (true, true) => AStar,
            (true, false) => Shortest,
            (false, _) => DepthFirst,
        });
        let can_weigh = matches!(algorithm, Shortest | AStar | Dijkstra);
        if is_priced && !can_weigh {
            Err(SolveError::CannotWeigh)
        } else if rules.cost == Some(Cost::Distance) && !algorithm.minimises_cost() {
            Err(SolveError::CannotMinimiseDistance)
        } else if matches!(algorithm, LeftHand | RightHand) && rules.order.is_some() {
            Err(SolveError::WallFollowerOrder)
        } else if matches!(algorithm, LeftHand | RightHand | Tremaux | DeadEnd) && moves.is_some() {
            Err(SolveError::NeedsAllMoves)
        } else if algorithm == Shortest && needs_trace {
            Err(SolveError::ShortestHasNoEvents)
        } else if *visits_all_goals && (is_watched || self.detail != Detail::Path) {
            Err(SolveError::TourHasNoEvents)
        } else {
            Ok(algorithm)
        }
    }
}

brief_debug!(Solver, options);

/// Finds a path from the start to a goal, or `None` if there is none. A [`Solver`] tells more.
///
/// The default, a depth-first search, finds some path; [`Algorithm::Shortest`] finds a best one.
///
/// # Panics
///
/// If the algorithm can't follow the other options or the maze's weights, such as a wall follower
/// in eight directions. [`Solver::solve`] returns that as an error.
///
/// ```
/// use mazer::{Algorithm, Maze, SearchOptions};
///
/// let maze: Maze = "S..\n...\nG..".parse()?;
/// let some = mazer::solve(&maze, &SearchOptions::new()).unwrap();
/// let best = mazer::solve(&maze, &SearchOptions::new().algorithm(Algorithm::Shortest)).unwrap();
/// assert_eq!((some.steps(), best.steps()), (6, 2));
/// # Ok::<(), mazer::ReadError>(())
/// ```
pub fn solve(maze: &Maze, options: &SearchOptions) -> Option<Path> {
    Solver::new(options.effective_on(maze.grid()))
        .solve(maze)
        .expect("the options suit the maze")
        .into_path()
}
