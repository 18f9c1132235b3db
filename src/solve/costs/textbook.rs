//! Dijkstra's search and A* over cells, each with a heading where turns count.

use rustc_hash::FxHashMap;

use super::{Exact, Flow, PricedTask, Score, Tariff};
use crate::base::{Bits, Cell, Heap, Point, Queue, Space, best_first, memory};
use crate::maze::{Direction, Move, Preference, Steps};
use crate::solve::{CostError, Event, Observer, Outcome, Stopped};

/// The heading is that of the step into the cell, if turns count and there is one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State(Cell, Option<Direction>);

/// Ties go to the state nearest a goal, and then to the one pushed first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    priority: Score,
    left: u64,
    serial: usize,
    state: State,
}

/// The best known way into a state: its last step, and the heading before that.
#[derive(Clone, Copy)]
struct Way {
    score: Score,
    last: Option<(Direction, Option<Direction>)>,
}

struct Headings<'a, 'o> {
    job: &'a PricedTask<'a>,
    flow: Flow,
    preference: Preference,
    tariff: Exact<'a>,
    /// Whether a lower bound on the rest guides the search.
    is_guided: bool,
    fringe: FxHashMap<State, Way>,
    /// For each settled state, the last step and the heading before it, a nibble each, from 1.
    settled: Vec<u8>,
    unvisited: Bits,
    present: Way,
    pushes: usize,
    expanded: usize,
    /// Sees each settled state with its cost, and says whether to stop.
    visit: &'a mut dyn FnMut(State, f64) -> bool,
    is_done: bool,
    observer: &'a mut Observer<'o>,
    stop: Result<(), Stopped>,
}

fn nibble(direction: Option<Direction>) -> u8 {
    direction.map_or(9, |direction| direction as u8 + 1)
}

fn direction(nibble: u8) -> Option<Direction> {
    (nibble < 9).then(|| Direction::from_index(usize::from(nibble) - 1))
}

impl<'a, 'o> Headings<'a, 'o> {
    fn new(
        job: &'a PricedTask,
        (flow, tariff): (Flow, Exact<'a>),
        is_guided: bool,
        observer: &'a mut Observer<'o>,
        visit: &'a mut dyn FnMut(State, f64) -> bool,
    ) -> Self {
        let PricedTask { task, prices, .. } = job;
        let states = task.board.open().len() * if prices.counts_turns() { 9 } else { 1 };
        Self {
            job,
            flow,
            preference: Preference::new(&task.order),
            tariff,
            is_guided: is_guided && !prices.has_free_cells(),
            fringe: FxHashMap::default(),
            settled: memory::zeroed(states),
            unvisited: task.board.cells(),
            present: Way { score: Score::default(), last: None },
            pushes: 0,
            expanded: 0,
            visit,
            is_done: false,
            observer,
            stop: Ok(()),
        }
    }

    fn slot(&self, State(cell, heading): State) -> usize {
        if self.job.prices.counts_turns() {
            9 * cell.0 + usize::from(nibble(heading)) - 1
        } else {
            cell.0
        }
    }

    fn run(&mut self) -> Option<State> {
        let prices = &self.job.prices;
        let heading =
            prices.facing.filter(|_| self.flow == Flow::FromStart && prices.counts_turns());
        let mut queue = Heap::default();
        for &cell in self.job.sources(self.flow) {
            self.offer(State(cell, heading), self.present, &mut queue);
        }
        best_first(self, &mut queue).map(|entry| entry.state)
    }

    fn offer(&mut self, state: State, way: Way, queue: &mut impl Queue<Entry>) {
        if self.fringe.get(&state).is_some_and(|known| known.score <= way.score) {
            return;
        }
        let task = &self.job.task;
        let point = task.board.point(state.0);
        let gap = if self.is_guided { task.goals.least_gap(point) } else { (0, 0) };
        self.fringe.insert(state, way);
        self.unvisited.clear(state.0);
        self.pushes += 1;
        let (priority, left) =
            (way.score + self.tariff.bound(gap), self.tariff.step_costs.across(gap));
        queue.push(Entry { priority, left, serial: self.pushes, state });
        self.report(|| Event::Push(point));
    }

    fn report(&mut self, event: impl FnOnce() -> Event) {
        if self.stop.is_ok() {
            self.stop = self.observer.see(event);
        }
    }

    fn steps_to(&self, mut state: State) -> Steps {
        let mut backwards = Steps::default();
        while let Some(step) = direction(self.settled[self.slot(state)] & 15) {
            backwards.push(step);
            let heading = direction(self.settled[self.slot(state)] >> 4);
            state = State(self.job.task.board.step(state.0, step.opposite()), heading);
        }
        backwards.iter().rev().collect()
    }
}

impl Space for Headings<'_, '_> {
    type Entry = Entry;

    fn settle(&mut self, Entry { state, .. }: Entry) -> bool {
        let Some(way) = self.fringe.remove(&state) else { return false };
        let (slot, board) = (self.slot(state), self.job.task.board);
        self.settled[slot] = way
            .last
            .map_or(nibble(None), |(step, before)| nibble(Some(step)) | nibble(before) << 4);
        (self.present, self.expanded) = (way, self.expanded + 1);
        self.report(|| Event::Pop(board.point(state.0)));
        self.is_done = (self.visit)(state, self.tariff.cost(way.score));
        true
    }

    fn is_goal(&self, _: Entry) -> bool {
        self.is_done || self.stop.is_err()
    }

    fn expand(&mut self, entry: Entry, queue: &mut impl Queue<Entry>) {
        let (PricedTask { task, prices, .. }, State(cell, heading)) = (self.job, entry.state);
        let here = task.board.point(cell);
        let ahead = self.present.last.map_or(task.heading(), |(step, _)| step);
        let mut choices = task.board.exits(cell);
        while let Some(step) = self.preference.take_first(ahead, &mut choices) {
            let next = State(task.board.step(cell, step), prices.counts_turns().then_some(step));
            if self.settled[self.slot(next)] == 0 {
                let price = self.tariff.price(here, heading, Move::Step(step), here.step(step));
                self.offer(
                    next,
                    Way { score: self.present.score + price, last: Some((step, heading)) },
                    queue,
                );
            }
        }
    }
}

/// Runs A* if `is_guided`, and else Dijkstra's search. It gives up after `most` states.
pub fn search(
    job: &PricedTask,
    is_guided: bool,
    mut most: usize,
    observer: &mut Observer,
) -> Result<Result<Outcome, CostError>, Stopped> {
    let goals = &job.task.goals;
    let mut is_last = |State(cell, _), _| {
        most -= 1;
        goals.contains(cell) || most == 0
    };
    let pricing = (Flow::FromStart, job.tariff(Flow::FromStart));
    let mut space = Headings::new(job, pricing, is_guided, observer, &mut is_last);
    let last = space.run();
    let steps = last.filter(|last| goals.contains(last.0)).map(|goal| space.steps_to(goal));
    space.stop?;
    let mut outcome = job.outcome(steps, space.unvisited).expanding(space.expanded);
    outcome.has_given_up = last.is_some() && outcome.path.is_none();
    let has_overflowed = outcome.path.is_some() && space.present.score.has_overflowed();
    Ok(if has_overflowed { Err(CostError::TooLarge) } else { job.exact(outcome) })
}

/// Calls `each` with every reachable point and its cost, at least once for each heading.
pub fn for_each_cost(
    job: &PricedTask,
    flow: Flow,
    mut each: impl FnMut(Point, f64),
) -> Result<(), CostError> {
    let prices = &job.prices;
    // From the goals, the heading is the reverse of a path's first step.
    let facing = prices.facing.filter(|_| flow == Flow::FromGoals);
    let mut lower = |State(cell, heading), cost: f64| {
        let eighths = facing.zip(heading).map_or(0, |(a, b)| a.eighths_to(b.opposite()));
        each(prices.board.point(cell), cost + prices.turn_cost * eighths as f64 / 2.0);
        false
    };
    // Lower costs have been given already, in finer units.
    let mut least_new = 0.0;
    Exact::new(job.prices, flow).until_it_fits(|tariff| {
        let observer = &mut Observer(None);
        let visit = &mut |state, cost| cost >= least_new && lower(state, cost);
        let mut space = Headings::new(job, (flow, tariff), false, observer, visit);
        space.run();
        let last = space.present.score;
        least_new = tariff.safe_cost();
        Ok(((), last))
    })
}
