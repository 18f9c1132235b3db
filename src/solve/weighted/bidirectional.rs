//! Bidirectional search (Nicholson, 1966): a front from each end, on a thread each.
//!
//! The fronts move in rounds of a fixed number of cells and look at each other only between
//! rounds, so the path is the same on any number of threads. In the round in which they first
//! touch along a best path, some cell of it has its true label on both sides: settled in that
//! round, or still queued. So no older costs need to be kept.

use rustc_hash::FxHashMap;

use super::calendar::CellLabel;
use super::front::Front;
use super::{Flow, WeightedTask, dial};
use crate::maze::{Board, Direction, Goals, Steps};
use crate::solve::{Observer, Outcome, Thresholds, textbook};

/// Rounds are too short to be worth a thread until they have doubled this many times.
const ROUNDS_ALONE: u32 = 5;

pub fn search(job: &WeightedTask) -> Outcome {
    if let Some(outcome) = dive(job).or_else(|| dial::search(job)) {
        return outcome;
    }
    let task = &job.task;
    let start = Goals::new(&task.board, &[task.board.point(task.start)]);
    let mut fronts = [(Flow::FromStart, task.goals.clone()), (Flow::FromGoals, start)]
        .map(|(flow, targets)| Front::new(job, flow, Some(targets)));
    let Thresholds { first_round, longest_round, .. } = task.thresholds;
    let mut round = first_round;
    let mut best = None::<(f64, [CellLabel; 2])>;
    let mut threads = task.threads.if_worthwhile(false);
    let halves = loop {
        if round == first_round << ROUNDS_ALONE {
            threads = task.threads.settled();
        }
        let [outward, inward] = &mut fronts;
        let reached: [_; 2] =
            threads.join(|| outward.advance(round), || inward.advance(round)).into();
        if let [Some(_), _] | [_, Some(_)] = reached {
            break Some([reached[0], reached[1].filter(|_| reached[0].is_none())]);
        }
        best = best
            .into_iter()
            .chain(cheapest_meeting(&task.board, &fronts))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        // Any path that is still unseen costs at least as much as both fronts have come.
        let radius =
            |front: &Front| front.settled.get(round - 1).map_or(f64::INFINITY, |it| it.cost());
        match (best, radius(&fronts[0]) + radius(&fronts[1])) {
            (Some((cost, labels)), least) if cost <= least => {
                fast_path!("fronts meet");
                break Some(labels.map(Some));
            }
            (None, _) if fronts[0].settled.len() < round => break None,
            _ => round = (2 * round).min(longest_round),
        }
    };
    let steps = halves.map(|[outward, inward]| {
        let mut steps = Steps::default();
        steps.extend_last_first(&way_back(job, &fronts[0], Flow::FromStart, outward));
        steps.extend(
            way_back(job, &fronts[1], Flow::FromGoals, inward).iter().map(Direction::opposite),
        );
        steps
    });
    let [mut outward, inward] = fronts;
    if steps.is_some() {
        outward.unqueued.keep_only(&inward.unqueued);
    }
    job.outcome(steps, outward.unqueued)
}

/// Gives A* a short try if most cells have the least weight, since it may go straight to a goal.
fn dive(job: &WeightedTask) -> Option<Outcome> {
    const SAMPLE: usize = 127;
    let grid = job.task.board.grid();
    let most = (4 * (grid.rows() + grid.cols())).min(grid.rows() * grid.cols() / 32 + 1);
    let (down, across) = job.task.goals.least_gap(job.task.board.point(job.task.start));
    let least = job.prices.weights.map_or(1.0, |weights| weights.least);
    let are_most_light = || {
        let weights = job.prices.sample(SAMPLE);
        let (light, all) =
            weights.fold((0, 0), |(light, all), it| (light + usize::from(it <= least), all + 1));
        4 * light > 3 * all
    };
    if down.max(across) > most || least <= 0.0 || !are_most_light() {
        return None;
    }
    let outcome = textbook::weighted::search(job, true, most, &mut Observer::none());
    let outcome = outcome.ok().filter(|outcome| !outcome.has_given_up)?;
    fast_path!("dive");
    Some(outcome)
}

fn cheapest_meeting(
    board: &Board,
    [outward, inward]: &[Front; 2],
) -> Option<(f64, [CellLabel; 2])> {
    // A path can leave the outward front only by a queued cell, so the fronts have not met unless
    // the inward one has reached such a cell.
    outward.queue.labels().find(|label| !inward.unqueued.get(board.cell(label.point())))?;
    let mut ours = FxHashMap::default();
    let cost_of = inward.costing();
    let mut is_theirs = board.open().blank();
    inward
        .settled
        .iter()
        .copied()
        .chain(inward.queue.labels())
        .for_each(|it| is_theirs.set(board.cell(it.point())));
    let labels = outward.settled.iter().copied().chain(outward.queue.labels());
    for label in labels.filter(|it| is_theirs.get(board.cell(it.point()))) {
        ours.entry(label.point())
            .and_modify(|known: &mut CellLabel| *known = label.min(*known))
            .or_insert(label);
    }
    let meetings =
        inward.settled.iter().copied().chain(inward.queue.labels()).filter_map(|theirs| {
            let ours = *ours.get(&theirs.point())?;
            Some((ours.cost() + cost_of(theirs), [ours, theirs]))
        });
    meetings.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// The steps that led to a label, the last first.
fn way_back(job: &WeightedTask, front: &Front, flow: Flow, label: Option<CellLabel>) -> Steps {
    let mut steps = Steps::default();
    let Some(label) = label else { return steps };
    let mut point = label.point();
    let mut direction = label.direction();
    while job.sources(flow).binary_search(&job.task.board.cell(point)).is_err() {
        steps.push(direction);
        point = point.step(direction.opposite());
        direction = front.arrival(point);
    }
    steps
}
