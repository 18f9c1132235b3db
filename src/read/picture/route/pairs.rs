//! Ranks the pairs of ends that a picture may have. Every weight of that ranking is here.
//!
//! A weight is roughly the logarithm of how much likelier its clue makes an end.

use crate::base::{Plane, Point};
use crate::maze::Direction;
use crate::read::picture::{Candidate, Clue, Footing, Ground};

/// The best pair is taken without asking only if it leads the next by this, and neither of its ends
/// has less than `SURE_END`.
const CLEAR_LEAD: f32 = 1.5;
const SURE_END: f32 = 2.0;
/// A pair with so much less evidence than the best is not worth offering.
const MARGIN: f32 = 5.0;
/// If more pairs are about as likely as the best, a guess would be a lottery, and none is offered.
const MOST_RIVALS: usize = 3;
/// One flaw in the ink can make several clues in one place, so each after the first counts less.
const FURTHER_CLUE: f32 = 0.6;
/// The most that a candidate weighs if it may be clip art. That is a little less than a gap, so that
/// the gaps are guessed but have no clear lead.
const CLIP_ART: f32 = 3.5;
/// People show both ends in the same way.
const ALIKE: f32 = 1.5;
/// A maze's answer is long: at least this share of its extent, and so many corridors.
const SHORT_SHARE: f32 = 0.45;
const SHORT_CORRIDORS: f32 = 4.0;
const TOO_SHORT: f32 = -5.0;
const NOT_JOINED: f32 = -4.0;
/// Each candidate takes a flood of the maze.
const MOST_CANDIDATES: usize = 9;

fn weight(clue: Clue) -> f32 {
    match clue {
        Clue::OwnMark | Clue::ColourMark => 6.0,
        Clue::Gap | Clue::Dot => 4.0,
        Clue::CentralRoom | Clue::PathsEnd | Clue::Arrow => 3.0,
        Clue::Hub => 2.0,
        // None of these is enough by itself. Glare makes a faint gap, clip art has small pieces, and
        // a title stands beside a maze too.
        Clue::FaintGap | Clue::Letter | Clue::Word => 1.5,
    }
}

/// Whether a candidate may well be clip art. That is any spot in a maze that has a way in and a way
/// out, and any coloured mark where there are more of those than ends.
fn may_be_clip_art(candidate: &Candidate, all: &[Candidate]) -> bool {
    let is_mark = |it: &Candidate| it.clues[0] == Clue::ColourMark;
    let has_both_gaps = all.iter().filter(|it| it.is_gap()).count() == 2;
    let has_many_marks = all.iter().filter(|it| is_mark(it)).count() > 2;
    !candidate.is_gap() && (has_both_gaps || has_many_marks && is_mark(candidate))
}

pub struct Weighed {
    pub candidate: Candidate,
    evidence: f32,
    may_be_clip_art: bool,
}

/// The candidates that are worth weighing, the likeliest first.
pub fn weigh(candidates: &[Candidate]) -> Vec<Weighed> {
    let count = |clue: Clue| candidates.iter().filter(|it| it.clues.contains(&clue)).count();
    // A maze has two ends, so a clue that is everywhere is decoration, dirt or a broken wall.
    let crowding = |clue: Clue| (3.0 / (count(clue) + 1) as f32).min(1.0);
    let evidence = |it: &Candidate| {
        let shares = std::iter::once(1.0).chain(std::iter::repeat(FURTHER_CLUE));
        it.clues
            .iter()
            .zip(shares)
            .map(|(&clue, share)| share * weight(clue) * crowding(clue))
            .sum::<f32>()
    };
    let weighed = candidates.iter().map(|it| {
        let may_be_clip_art = may_be_clip_art(it, candidates);
        let most = if may_be_clip_art { CLIP_ART } else { f32::MAX };
        Weighed { candidate: it.clone(), evidence: evidence(it).min(most), may_be_clip_art }
    });
    let mut weighed: Vec<_> = weighed.collect();
    weighed.sort_by(|a, b| {
        b.evidence.total_cmp(&a.evidence).then(a.candidate.at.cmp(&b.candidate.at))
    });
    weighed.truncate(MOST_CANDIDATES);
    weighed
}

#[derive(Clone, Copy)]
pub struct Pair {
    /// The start and the goal, as indices of the candidates. A given end is none of them.
    pub ends: [Option<usize>; 2],
    evidence: f32,
    is_sure: bool,
}

/// The plausible pairs, the likeliest first, and whether the first is clearly the best.
pub fn rank(ground: &Ground, weighed: &[Weighed], given: [Option<Point>; 2]) -> (Vec<Pair>, bool) {
    let spots: Vec<Point> = weighed.iter().map(|it| it.candidate.at).collect();
    let passable = ground
        .footing(&[&spots[..], &given.into_iter().flatten().collect::<Vec<_>>()].concat())
        .map(|it| it != Footing::Closed);
    let shortest = (SHORT_SHARE * ground.outline.bounds.extent() as f32)
        .max(SHORT_CORRIDORS * ground.outline.corridor);
    let of_route = |steps: Option<usize>| {
        steps.map_or(NOT_JOINED, |it| if (it as f32) < shortest { TOO_SHORT } else { 0.0 })
    };
    let mut pairs = Vec::new();
    if let Some(known) = given[0].or(given[1]) {
        for (at, steps) in steps_to(&spots, known, &passable).into_iter().enumerate() {
            let ends = given.map(|end| end.is_none().then_some(at));
            let route = of_route(steps);
            pairs.push(Pair {
                ends,
                evidence: weighed[at].evidence + route,
                is_sure: route == 0.0 && weighed[at].evidence >= SURE_END,
            });
        }
    } else {
        for first in 0..weighed.len() {
            let later = first + 1..weighed.len();
            for (second, steps) in
                later.clone().zip(steps_to(&spots[later], spots[first], &passable))
            {
                let [one, other] = [first, second].map(|at| &weighed[at].candidate);
                let are_alike = one.clues[0] == other.clues[0] || one.is_gap() && other.is_gap();
                // Two marks that a wall parts may be a puzzle with no answer.
                let are_marks = [one, other].iter().all(|it| it.clues[0] <= Clue::ColourMark);
                let route = if are_marks { 0.0 } else { of_route(steps) };
                let is_turned = (other.lead, one.at) > (one.lead, other.at);
                pairs.push(Pair {
                    ends: if is_turned { [second, first] } else { [first, second] }.map(Some),
                    evidence: weighed[first].evidence
                        + weighed[second].evidence
                        + route
                        + if are_alike { ALIKE } else { 0.0 },
                    is_sure: route == 0.0 && are_sure_ends(weighed, first, second),
                });
            }
        }
    }
    pairs.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
    let best = pairs.first().map_or(0.0, |it| it.evidence);
    pairs.retain(|pair| pair.evidence >= best - MARGIN);
    if pairs.iter().filter(|pair| pair.evidence > best - CLEAR_LEAD).count() > MOST_RIVALS {
        pairs.clear();
    }
    let is_clear = pairs.first().is_some_and(|it| it.is_sure)
        && pairs.get(1).is_none_or(|next| next.evidence <= best - CLEAR_LEAD);
    (pairs, is_clear)
}

/// Whether two candidates, the likelier first, are good enough to be taken without asking.
fn are_sure_ends(weighed: &[Weighed], first: usize, second: usize) -> bool {
    let (one, other) = (&weighed[first], &weighed[second]);
    // Any speck outside may look like an arrow, so one that points at a wall needs its like. So does
    // one at a gap, if a third gap or an arrow that points the other way may be the second end.
    let has_arrow = |it: &Weighed| it.candidate.clues.contains(&Clue::Arrow);
    let has_third_gap = weighed.iter().filter(|it| it.candidate.is_gap()).count() > 2;
    let is_lone_arrow = |a: &Weighed, b: &Weighed| {
        let is_opposite = |it: &Weighed| has_arrow(it) && it.candidate.lead * a.candidate.lead < 0;
        let needs_its_like =
            a.candidate.clues[0] == Clue::Arrow || has_third_gap || weighed.iter().any(is_opposite);
        has_arrow(a) && !has_arrow(b) && needs_its_like
    };
    // An end that is as likely but can't be reached means that the walls were misread.
    let passes_one_over = (0..weighed.len())
        .any(|at| at != first && at != second && weighed[at].evidence >= other.evidence);
    let may_be_clip_art = one.may_be_clip_art || other.may_be_clip_art;
    let has_lone_arrow = is_lone_arrow(one, other) || is_lone_arrow(other, one);
    other.evidence >= SURE_END && !(may_be_clip_art || has_lone_arrow || passes_one_over)
}

/// The fewest steps to each of `targets`, by one flood.
fn steps_to(targets: &[Point], from: Point, passable: &Plane<bool>) -> Vec<Option<usize>> {
    let mut found = vec![None; targets.len()];
    let mut unvisited = passable.clone();
    let mut front = vec![from];
    let mut next = Vec::new();
    unvisited[from] = false;
    for steps in 0.. {
        for (found, &target) in found.iter_mut().zip(targets) {
            *found = found.or((passable[target] && !unvisited[target]).then_some(steps));
        }
        if front.is_empty() || found.iter().all(Option::is_some) {
            break;
        }
        for point in front.drain(..).flat_map(|point| Direction::STRAIGHT.map(|to| point.step(to)))
        {
            if unvisited.get(point).is_some() && std::mem::take(&mut unvisited[point]) {
                next.push(point);
            }
        }
        std::mem::swap(&mut front, &mut next);
    }
    found
}
