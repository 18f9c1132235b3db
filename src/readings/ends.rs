//! Proposes the ends that are neither given nor marked: from numbers that the file holds, or
//! else from the shape of the maze.

use super::choice::{Choice, Proposal};
use crate::base::Point;
use crate::maze::{Assumed, End, Grid, KnownEnds, Notation, Units, openings};
use crate::parse::{Form, Reading, Stretch};

/// Proposals for the `missing` ends, of which `start` or `goal` may be left to be assumed.
fn ends(missing: Assumed, start: Option<Point>, goals: &[Point], evidence: f32) -> Proposal {
    let start = start.filter(|_| missing.start).map(|point| Choice::End(End::Start, point));
    let goals = goals.iter().filter(|_| missing.goal).map(|&point| Choice::End(End::Goal, point));
    Proposal { choices: start.into_iter().chain(goals).collect(), evidence }
}

/// The numbers around a grid, but for its size, and whether that has the width first.
fn without_size(numbers: &[usize], grid: &Grid) -> (Vec<usize>, Option<bool>) {
    let (rows, cols) = (grid.rows(), grid.cols());
    let is_size = |pair: &[usize]| pair == [rows, cols] || pair == [cols, rows];
    match numbers.windows(2).position(is_size) {
        Some(at) => (
            [&numbers[..at], &numbers[at + 2..]].concat(),
            (rows != cols).then(|| numbers[at] == cols),
        ),
        None if numbers.len() % 2 == 1 && rows == cols && numbers[0] == rows => {
            (numbers[1..].to_vec(), None)
        }
        // A drawing may have lost its last open columns, and so be smaller than it says.
        None if numbers.len().is_multiple_of(2)
            && numbers.get(..2).is_some_and(|it| it[0].min(it[1]) >= rows.max(cols)) =>
        {
            (numbers[2..].to_vec(), None)
        }
        None => (numbers.to_vec(), None),
    }
}

/// Whether the numbers around a stretch give the size of the grid that was read from it.
pub fn states_size(stretch: &Stretch, grid: &Grid) -> bool {
    without_size(&stretch.numbers, grid).0.len() < stretch.numbers.len()
}

/// In whichever order and base they are open cells.
pub fn from_numbers(
    found: &Reading,
    known: &KnownEnds,
    stretch: Option<&Stretch>,
) -> Vec<Proposal> {
    let (grid, missing) = (&found.grid, known.missing());
    let (numbers, is_width_first) = without_size(stretch.map_or(&[], |it| &it.numbers), grid);
    let mentions = || found.clues.mentions.iter().chain(stretch.iter().flat_map(|it| &it.mentions));
    let named = |end| mentions().filter(move |it| it.end == end).filter_map(|it| it.numbers);

    // Each a start, goals, and the evidence for that.
    let mut choices = vec![(named(End::Start).next(), named(End::Goal).collect(), 3.0)];
    match *numbers.as_chunks().0 {
        _ if numbers.len() % 2 == 1 => {}
        [only] => choices.extend([(Some(only), vec![], 2.5), (None, vec![only], 2.0)]),
        [first, second] => {
            choices.extend([(Some(first), vec![second], 3.0), (Some(second), vec![first], 1.0)]);
        }
        [first, ref rest @ ..] => choices.push((Some(first), rest.to_vec(), 0.5)),
        [] => {}
    }
    let is_column_first = is_width_first.or((found.form == Form::Rooms).then_some(true));
    let mut proposals = Vec::new();
    for (start, goals, evidence) in choices {
        for notation in Notation::ALL {
            let order = match is_column_first {
                Some(xy) if xy != notation.xy => -1.2,
                None if notation.xy => -0.5,
                _ => 0.0,
            };
            let base = if notation.one_based { -0.8 } else { 0.0 };
            let goals: Vec<Point> = goals.iter().map(|&goal| notation.point(goal)).collect();
            let proposal =
                ends(missing, start.map(|it| notation.point(it)), &goals, evidence + order + base);
            proposals.extend(Some(proposal).filter(|it| !it.choices.is_empty()));
        }
    }
    proposals
}

/// Where nothing in the file says: among several starts, at gaps, or in far corners.
pub fn from_shape(found: &Reading, known: &KnownEnds) -> Vec<Proposal> {
    const MOST_GAPS: usize = 6;
    let (grid, missing, last) = (&found.grid, known.missing(), found.grid.last_point());
    if let (Some(first), Some((_, second)), true) =
        (found.ends.start, found.clues.second_start, missing.start)
    {
        let both_ways = [(first, second, 0.0), (second, first, -0.3)];
        return both_ways
            .map(|(start, goal, evidence)| ends(missing, Some(start), &[goal], evidence))
            .into();
    }
    let corners = [Point::default(), last, Point::new(last.row, 0), Point::new(0, last.col)];
    let is_walled = grid.units() == Units::Rooms || corners.iter().all(|&it| !grid.is_open(it));
    let gaps = Some(openings(grid, known)).filter(|gaps| is_walled && gaps.len() <= MOST_GAPS);
    let gaps = gaps.unwrap_or_default();
    let near_corners = corners.map(|corner| nearest_open(grid, corner));

    let mut pairs: Vec<(Point, Point, f32)> = Vec::new();
    if missing.count() == 1 {
        pairs.extend(gaps.iter().map(|&gap| (gap, gap, -2.5)));
        pairs.extend(near_corners.into_iter().flatten().map(|corner| (corner, corner, -4.0)));
    } else {
        for (at, &start) in gaps.iter().enumerate() {
            pairs.extend(gaps[at + 1..].iter().map(|&goal| (start, goal, -3.0)));
        }
        if let [only] = gaps[..] {
            pairs.extend(near_corners.into_iter().flatten().map(|corner| (only, corner, -3.8)));
        }
        for (diagonal, evidence) in near_corners.as_chunks().0.iter().zip([-4.0, -4.2]) {
            if let [Some(start), Some(goal)] = *diagonal {
                pairs.push((start, goal, evidence));
            }
        }
    }
    let propose = |(start, goal, evidence): (Point, Point, f32)| {
        let (rows, cols) = known.start.unwrap_or(start).gap(*known.goals.first().unwrap_or(&goal));
        let apart = (rows + cols) as f32 / (last.row + last.col + 1) as f32;
        (rows + cols > 0).then(|| ends(missing, Some(start), &[goal], evidence + apart))
    };
    pairs.into_iter().filter_map(propose).collect()
}

fn nearest_open(grid: &Grid, corner: Point) -> Option<Point> {
    const FURTHEST: usize = 8;
    let inwards = |at: usize, steps: usize| if at == 0 { steps } else { at.wrapping_sub(steps) };
    let offsets =
        (0..=FURTHEST).flat_map(|steps| (0..=steps).map(move |down| (down, steps - down)));
    let mut points = offsets
        .map(|(down, across)| Point::new(inwards(corner.row, down), inwards(corner.col, across)));
    points.find(|&point| grid.is_open(point))
}
