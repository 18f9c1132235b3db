//! Dijkstra's search and A* over cells, each with a heading where turns count.
//!
//! Costs are whole numbers of a small decimal unit, so that equal costs tie exactly, in whatever
//! order they were added.

use rustc_hash::FxHashMap;

use super::{Flow, PricedTask};
use crate::base::{Bits, Cell, Heap, Point, Queue, Space, best_first, memory};
use crate::maze::{Direction, Preference, StepCosts, Steps};
use crate::solve::{CostError, Event, Observer, Outcome, Stopped};

/// A cost, and the changes of direction that break its ties. Sums stop at the largest.
type Score = (u128, u32);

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
    step_costs: StepCosts,
    /// How many units make a weight of 1.
    scale: f64,
    /// What the lower bound takes each step to weigh, in units; 0 for Dijkstra's search.
    least_weight: u128,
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
        flow: Flow,
        is_guided: bool,
        observer: &'a mut Observer<'o>,
        visit: &'a mut dyn FnMut(State, f64) -> bool,
    ) -> Self {
        let PricedTask { task, prices, .. } = job;
        let (least, positive) =
            prices.weights.map_or((1.0, 1.0), |it| (it.least, it.least_positive));
        let finest = if prices.turn_cost > 0.0 { positive.min(prices.turn_cost) } else { positive };
        let mut scales = std::iter::successors(Some(1.0), |scale| Some(scale * 10.0));
        let scale = scales.find(|scale| scale * finest >= 1e7).unwrap_or(1.0);
        let states = task.board.open().len() * if prices.counts_turns() { 9 } else { 1 };
        let mut headings = Self {
            job,
            flow,
            preference: Preference::new(&task.order),
            step_costs: StepCosts::exact(task.board.movement(), task.cost),
            scale,
            least_weight: 0,
            fringe: FxHashMap::default(),
            settled: memory::zeroed(states),
            unvisited: task.board.cells(),
            present: Way { score: (0, 0), last: None },
            pushes: 0,
            expanded: 0,
            visit,
            is_done: false,
            observer,
            stop: Ok(()),
        };
        headings.least_weight = if is_guided { headings.units(least) } else { 0 };
        headings
    }

    /// A weight in units. Whole numbers stay exact, however large.
    #[inline]
    fn units(&self, weight: f64) -> u128 {
        let whole = if self.scale < 1e30 { weight as u64 } else { 0 };
        let rest = (weight - whole as f64) * self.scale + 0.5;
        let scale = if whole == 0 { 0 } else { self.scale as u128 };
        u128::from(whole).saturating_mul(scale).saturating_add(if rest < 1.0 {
            0
        } else {
            rest as u128
        })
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
        let left = if self.least_weight == 0 {
            0
        } else {
            self.step_costs.across(task.goals.least_gap(point))
        };
        let bound = self.least_weight.saturating_mul(2 * u128::from(left));
        self.fringe.insert(state, way);
        self.unvisited.clear(state.0);
        self.pushes += 1;
        let priority = (way.score.0.saturating_add(bound), way.score.1);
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
        let one = 2 * u128::from(self.step_costs.of_step(Direction::North));
        let units = (way.score.0 / one) as f64 + (way.score.0 % one) as f64 / one as f64;
        let cost = if way.score.0 == u128::MAX { f64::MAX } else { units / self.scale };
        self.is_done = (self.visit)(state, cost);
        true
    }

    fn is_goal(&self, _: Entry) -> bool {
        self.is_done || self.stop.is_err()
    }

    fn expand(&mut self, entry: Entry, queue: &mut impl Queue<Entry>) {
        let (PricedTask { task, prices, .. }, State(cell, heading)) = (self.job, entry.state);
        let (so_far, turns) = self.present.score;
        let [here_halves, next_halves] = prices.halves(self.flow).map(u128::from);
        let here = self.units(prices.weight(cell)).saturating_mul(here_halves);
        let eighth = self
            .units(prices.turn_cost)
            .saturating_mul(self.step_costs.of_step(Direction::North).into());
        let ahead = self.present.last.map_or(task.heading(), |(step, _)| step);
        let mut choices = task.board.exits(cell);
        while let Some(step) = self.preference.take_first(ahead, &mut choices) {
            let next = State(task.board.step(cell, step), prices.counts_turns().then_some(step));
            if self.settled[self.slot(next)] == 0 {
                let weight = self
                    .units(prices.weight(next.0))
                    .saturating_mul(next_halves)
                    .saturating_add(here);
                let eighths = heading.map_or(0, |heading| heading.eighths_to(step));
                let cost = (weight.saturating_mul(self.step_costs.of_step(step).into()))
                    .saturating_add(eighth.saturating_mul(eighths as u128))
                    .saturating_add(so_far);
                let turns = turns + u32::from(prices.wants_fewest_turns && eighths > 0);
                self.offer(next, Way { score: (cost, turns), last: Some((step, heading)) }, queue);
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
    let mut space = Headings::new(job, Flow::FromStart, is_guided, observer, &mut is_last);
    let last = space.run();
    let steps = last.filter(|last| goals.contains(last.0)).map(|goal| space.steps_to(goal));
    space.stop?;
    let mut outcome = job.outcome(steps, space.unvisited).expanding(space.expanded);
    outcome.has_given_up = last.is_some() && outcome.path.is_none();
    let has_overflowed = outcome.path.is_some() && space.present.score.0 == u128::MAX;
    Ok(if has_overflowed { Err(CostError::TooLarge) } else { job.exact(outcome) })
}

/// Calls `each` with every reachable point and its cost, once for each heading.
pub fn for_each_cost(job: &PricedTask, flow: Flow, mut each: impl FnMut(Point, f64)) {
    let prices = &job.prices;
    // From the goals, the heading is the reverse of a path's first step.
    let facing = prices.facing.filter(|_| flow == Flow::FromGoals);
    let mut lower = |State(cell, heading), cost: f64| {
        let eighths = facing.zip(heading).map_or(0, |(a, b)| a.eighths_to(b.opposite()));
        each(prices.board.point(cell), cost + prices.turn_cost * eighths as f64 / 2.0);
        false
    };
    Headings::new(job, flow, false, &mut Observer(None), &mut lower).run();
}
