//! Proposes the ends that are neither given nor marked: from what stands around the maze, or else
//! from its shape.

use super::evidence::{AGAINST_THE_SIZE, IN_A_CORNER, NUMBERED_ENDS, STATED};
use super::proposal::Proposal;
use super::surroundings::Surroundings;
use crate::base::Point;
use crate::maze::{End, Grid, KnownEnds, Notation, Units, openings};
use crate::parse::table::without_size;
use crate::parse::{Form, OptionName, Reading};

/// A maze that has been read, and lacks an end.
pub struct Unended<'a> {
    pub found: &'a Reading,
    pub known: KnownEnds,
    /// How the user writes points.
    pub notation: Notation,
}

impl Unended<'_> {
    /// Of `start` and `goals`, those that are missing.
    fn propose(&self, start: Option<Point>, goals: &[Point], evidence: f32) -> Option<Proposal> {
        let missing = self.known.missing();
        let start = start.filter(|_| missing.start).map(|point| (OptionName::Start, point));
        let goals = goals.iter().filter(|_| missing.goal).map(|&point| (OptionName::Goal, point));
        let ends: Vec<_> = start.into_iter().chain(goals).collect();
        let are_open = !ends.is_empty() && ends.iter().all(|it| self.found.grid.is_open(it.1));
        let settings = ends.iter().map(|&(name, point)| name.set_to(self.notation.show(point)));
        are_open.then(|| Proposal::new(settings, evidence))
    }

    /// Numbers, in whichever order and base they are open cells, and words that point at a gap.
    pub fn stated(&self, around: &Surroundings) -> Vec<Proposal> {
        let grid = &self.found.grid;
        let (mut numbers, is_width_first) = without_size(&around.numbers, grid.rows(), grid.cols());
        // A drawing may have lost its last open columns, and so be smaller than it says.
        if numbers == around.numbers
            && numbers.len() % 2 == 0
            && numbers.iter().take(2).all(|&it| it >= grid.rows().max(grid.cols()))
        {
            numbers.drain(..numbers.len().min(2));
        }
        let mentions = || self.found.clues.mentions.iter().chain(&around.remarks.mentions);
        let named = |end| mentions().filter(move |it| it.end == end).filter_map(|it| it.numbers);
        // Each a start and goals. Equals keep their order, so the usual comes first.
        let mut choices = vec![(named(End::Start).next(), named(End::Goal).collect())];
        match numbers.as_chunks() {
            (&[only], []) => choices.extend([(Some(only), vec![]), (None, vec![only])]),
            (&[first, second], []) => {
                choices.extend([(Some(first), vec![second]), (Some(second), vec![first])]);
            }
            ([first, rest @ ..], []) => choices.push((Some(*first), rest.to_vec())),
            _ => {}
        }
        let is_column_first =
            (is_width_first.or(self.found.clues.is_width_first))
                .or((self.found.form == Form::Rooms).then_some(true));
        let mut proposals = Vec::from_iter(self.pointed_at(around));
        for (start, goals) in choices {
            for notation in Notation::ALL {
                let order =
                    if is_column_first == Some(!notation.xy) { AGAINST_THE_SIZE } else { 0.0 };
                let goals: Vec<Point> = goals.iter().map(|&goal| notation.point(goal)).collect();
                let start = start.map(|start| notation.point(start));
                proposals.extend(self.propose(start, &goals, NUMBERED_ENDS + order));
            }
        }
        proposals
    }

    fn pointed_at(&self, around: &Surroundings) -> Option<Proposal> {
        let (grid, last) = (&self.found.grid, self.found.grid.last_point());
        let gap = |end| {
            let [down, across] = around.pointers.iter().find(|it| it.end == end)?.at;
            let near = Point::new(
                (down * last.row as f32).round() as usize,
                (across * last.col as f32).round() as usize,
            );
            openings(grid, &self.known).into_iter().min_by_key(|gap| gap.squared_distance(near))
        };
        self.propose(gap(End::Start), gap(End::Goal).as_slice(), STATED)
    }

    /// Where nothing in the file says: among several starts, at gaps, or in far corners.
    pub fn by_shape(&self) -> Vec<Proposal> {
        const MOST_GAPS: usize = 6;
        let Self { found, known, .. } = self;
        let (grid, missing, last) = (&found.grid, known.missing(), found.grid.last_point());
        if let (Some(first), Some((_, second)), true) =
            (found.ends.start, found.clues.second_start, missing.start)
        {
            let both_ways = [(first, second), (second, first)].into_iter();
            return both_ways
                .filter_map(|(start, goal)| self.propose(Some(start), &[goal], 0.0))
                .collect();
        }
        let corners = [Point::default(), last, Point::new(last.row, 0), Point::new(0, last.col)];
        let is_walled = grid.units() == Units::Rooms || corners.iter().all(|&it| !grid.is_open(it));
        let mut gaps = openings(grid, known);
        let way_out = (!missing.start && gaps.len() > 1).then(Self::any_way_out);
        gaps.truncate(if is_walled && gaps.len() <= MOST_GAPS { MOST_GAPS } else { 0 });
        let corners = corners.map(|corner| nearest_open(grid, corner));

        let mut pairs: Vec<(Point, Point, f32)> = Vec::new();
        if missing.count() == 1 {
            pairs.extend(gaps.iter().map(|&gap| (gap, gap, 0.0)));
            pairs.extend(corners.into_iter().flatten().map(|corner| (corner, corner, IN_A_CORNER)));
        } else {
            for (at, &start) in gaps.iter().enumerate() {
                pairs.extend(gaps[at + 1..].iter().map(|&goal| (start, goal, 0.0)));
            }
            if let [only] = gaps[..] {
                pairs.extend(corners.into_iter().flatten().map(|corner| (only, corner, 0.0)));
            }
            let diagonals =
                corners.as_chunks().0.iter().filter_map(|&[start, goal]| start.zip(goal));
            pairs.extend(diagonals.map(|(start, goal)| (start, goal, IN_A_CORNER)));
        }
        // The ends of a maze are far apart.
        let propose = |(start, goal, evidence): (Point, Point, f32)| {
            let (rows, cols) =
                known.start.unwrap_or(start).gap(*known.goals.first().unwrap_or(&goal));
            let apart = (rows + cols) as f32 / (last.row + last.col + 1) as f32;
            self.propose(Some(start), &[goal], evidence + apart - 1.0)
        };
        way_out.into_iter().chain(pairs.into_iter().filter_map(propose)).collect()
    }

    pub fn any_way_out() -> Proposal {
        Proposal::new([OptionName::Goal.set_to("edge")], 0.0)
    }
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
