//! Proposes the ends of a maze that has been parsed, from the numbers and words around it.
//!
//! Every number has to be accounted for, as a count of cases, a size or a point. If there is no way
//! to do so, there is no proposal, and the maze has no reading.

use super::evidence::{AGAINST_THE_SIZE, AT_A_LANDMARK, LONE_POINT, STATED_ENDS};
use super::proposal::{Certainty, Proposal};
use super::surroundings::Surroundings;
use crate::base::Point;
use crate::maze::{End, Ends, Grid, KnownEnds, Notation, openings};
use crate::read::rivals::shape::is_walled;
use crate::read::{Form, Mention, Parsed, ReadOptions, Setting};

pub fn propose(parsed: &Parsed, around: &Surroundings, options: &ReadOptions) -> Vec<Proposal> {
    let proposer = Proposer { parsed, grid: parsed.grid(), around, options };
    let mut proposals = Vec::new();
    for leftover in leftovers(&around.numbers, parsed.grid()) {
        let found = match leftover.numbers.as_chunks() {
            ([], []) => proposer.by_name(leftover.is_width_first),
            (points, []) => proposer.by_number(points, &leftover),
            _ => Vec::new(),
        };
        proposals.extend(found.into_iter().map(|it| it.guess_if(leftover.is_doubtful)));
    }
    proposals
}

/// The numbers around a grid that are left once some are explained as a count and a size.
struct Leftover {
    numbers: Vec<usize>,
    has_size: bool,
    is_width_first: Option<bool>,
    /// Whether the explanation is only a guess.
    is_doubtful: bool,
}

fn leftovers(numbers: &[usize], grid: &Grid) -> Vec<Leftover> {
    // A contest's input may begin with the number of its cases, or end with zeros.
    let without_count = numbers.strip_prefix(&[1]);
    let without_zeros = numbers.strip_suffix(&[0, 0]).or(numbers.strip_suffix(&[0]));
    let sized = |numbers| without_size(numbers, grid);
    let mut all: Vec<Leftover> = sized(numbers).into_iter().collect();
    all.extend(
        [without_count, without_zeros]
            .into_iter()
            .flatten()
            .filter_map(sized)
            .filter(|it| !it.is_doubtful),
    );
    // An explanation that leaves half a point is none, and must not hide the others.
    all.retain(|it| it.numbers.len().is_multiple_of(2));
    if all.iter().all(|it| it.is_doubtful || it.numbers.len() == 2) {
        // What looks like a size may be a point, if that makes two of them.
        let is_doubtful = !all.is_empty();
        all.push(Leftover {
            numbers: numbers.into(),
            has_size: false,
            is_width_first: None,
            is_doubtful,
        });
    }
    all
}

/// A size counts the cells, the cells within the outer wall, or the rooms that the cells draw.
fn without_size(numbers: &[usize], grid: &Grid) -> Option<Leftover> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut sizes = vec![[rows, cols], [grid.raster().height(), grid.raster().width()]];
    if !grid.is_line_maze() && is_walled(grid) && rows.min(cols) > 2 {
        sizes.push([rows - 2, cols - 2]);
        sizes.extend((rows % 2 == 1 && cols % 2 == 1).then_some([rows / 2, cols / 2]));
    }
    let leftover = |size: std::ops::Range<usize>, is_width_first, is_doubtful| {
        let numbers = [&numbers[..size.start], &numbers[size.end..]].concat();
        Leftover { numbers, has_size: true, is_width_first, is_doubtful }
    };
    for (choice, [height, width]) in sizes.into_iter().enumerate() {
        let is_size = |at: &usize| {
            numbers[*at..].starts_with(&[height, width])
                || numbers[*at..].starts_with(&[width, height])
        };
        // Only the plainest size is looked for among the points.
        if let Some(at) =
            (0..numbers.len()).step_by(2).take(if choice == 0 { 3 } else { 1 }).find(is_size)
        {
            return Some(leftover(
                at..at + 2,
                (height != width).then(|| numbers[at] == width),
                false,
            ));
        } else if numbers.len() % 2 == 1 && numbers[0] == height && height == width {
            return Some(leftover(0..1, None, false));
        }
    }
    // A drawing may have lost its last open columns, and so be smaller than it says.
    let is_larger = numbers.len().is_multiple_of(2)
        && numbers.first_chunk().is_some_and(|&[a, b]| a.min(b) >= rows.max(cols));
    is_larger.then(|| leftover(0..2, None, true))
}

struct Proposer<'a> {
    parsed: &'a Parsed,
    grid: &'a Grid,
    around: &'a Surroundings,
    options: &'a ReadOptions,
}

impl Proposer<'_> {
    /// Whether neither a mark nor an option gives that end.
    fn lacks(&self, end: End) -> bool {
        self.parsed.ends.marks.missing().includes(end) && !self.options.ends.has(end)
    }

    /// The ends that words give, or else those of custom.
    fn by_name(&self, is_width_first: Option<bool>) -> Vec<Proposal> {
        let all = self.parsed.remarks.mentions.iter().chain(&self.around.remarks.mentions);
        let mentions: Vec<&Mention> = all.filter(|it| self.lacks(it.end)).collect();
        if self.around.pointers.iter().any(|pointer| self.lacks(pointer.end)) {
            return self.pointed_at().into_iter().collect();
        } else if mentions.is_empty() {
            return self.by_custom();
        }
        let in_notation = |notation: Notation| {
            let point = |mention: &&Mention| {
                let is_allowed = mention.is_column_first.is_none_or(|it| it == notation.xy);
                Some((mention.end, notation.point(mention.numbers.filter(|_| is_allowed)?)))
            };
            let mut ends: Vec<_> = mentions.iter().map(point).collect::<Option<_>>()?;
            ends.sort_by_key(|&(end, point)| (end == End::Goal, point));
            ends.dedup();
            let has_one_start = ends.iter().filter(|it| it.0 == End::Start).count() <= 1;
            self.proposal(&ends, notation, is_width_first).filter(|_| has_one_start)
        };
        Notation::ALL.into_iter().filter_map(in_notation).collect()
    }

    /// Bare points give the start and then the goal, or repeat the marks.
    fn by_number(&self, points: &[[usize; 2]], leftover: &Leftover) -> Vec<Proposal> {
        let marks = &self.parsed.ends.marks;
        let mut proposals = Vec::new();
        for notation in Notation::ALL {
            let mut points: Vec<Point> = points.iter().map(|&it| notation.point(it)).collect();
            points.retain(|point| marks.start != Some(*point) && !marks.goals.contains(point));
            let as_ends = |start: Option<Point>, goals: &[Point]| {
                let start = start.map(|point| (End::Start, point));
                let ends: Vec<_> =
                    start.into_iter().chain(goals.iter().map(|&it| (End::Goal, it))).collect();
                self.proposal(&ends, notation, leftover.is_width_first)
            };
            let missing = marks.missing();
            // A lone pair of numbers is more often a wrong size than a point.
            let (found, is_guess) = match (missing.start, missing.goal, &points[..]) {
                (.., []) => (self.by_name(leftover.is_width_first), false),
                (true, true, &[only]) => {
                    let either = as_ends(Some(only), &[]).into_iter().chain(as_ends(None, &[only]));
                    (either.map(|it| it.and(&Proposal::new([], LONE_POINT))).collect(), true)
                }
                (true, true, [start, goals @ ..]) => {
                    (Vec::from_iter(as_ends(Some(*start), goals)), goals.len() > 1)
                }
                (true, false, &[start]) => {
                    (Vec::from_iter(as_ends(Some(start), &[])), !leftover.has_size)
                }
                (false, true, goals) => {
                    (Vec::from_iter(as_ends(None, goals)), goals.len() > 1 || !leftover.has_size)
                }
                _ => continue,
            };
            proposals.extend(found.into_iter().map(|it| it.guess_if(is_guess)));
        }
        proposals
    }

    /// `None` unless all the `ends`, which were written in `notation`, are open.
    fn proposal(
        &self,
        ends: &[(End, Point)],
        notation: Notation,
        is_width_first: Option<bool>,
    ) -> Option<Proposal> {
        if ends.iter().any(|it| !self.grid.is_open(it.1)) {
            return None;
        }
        // A list of rooms is usually written in X and Y.
        let is_column_first =
            (is_width_first.or(self.parsed.remarks.is_width_first))
                .or((self.parsed.form == Form::Rooms).then_some(true));
        let order = if is_column_first == Some(!notation.xy) { AGAINST_THE_SIZE } else { 0.0 };
        let landmarks = ends.iter().take(2).filter(|it| self.is_landmark(it.1)).count();
        Some(Proposal::new(
            self.settings(ends),
            STATED_ENDS + order + AT_A_LANDMARK * landmarks as f32,
        ))
    }

    /// The options for those of the `ends` that the user has not given.
    fn settings(&self, ends: &[(End, Point)]) -> Vec<Setting> {
        let notation = self.options.notation.on(None, self.grid.rows());
        let wanted = ends.iter().filter(|it| !self.options.ends.has(it.0));
        wanted.map(|&(end, point)| Setting::End(end, notation.numbers(point))).collect()
    }

    /// Whether a point is a gap in the outer wall, or a corner where there is no such wall.
    fn is_landmark(&self, point: Point) -> bool {
        let last = self.grid.last_point();
        let is_on_edge =
            [point.row == 0 || point.row == last.row, point.col == 0 || point.col == last.col];
        let has_wall_cells = !self.grid.is_line_maze() && is_walled(self.grid);
        if has_wall_cells { is_on_edge.contains(&true) } else { is_on_edge == [true; 2] }
    }

    /// The gaps that words such as `START` stand beside.
    fn pointed_at(&self) -> Option<Proposal> {
        let last = self.grid.last_point();
        let gaps = openings(self.grid, &self.parsed.ends.marks);
        let ends = self.around.pointers.iter().filter(|it| self.lacks(it.end)).map(|pointer| {
            let [down, across] = pointer.at;
            let near = Point::new(
                (down * last.row as f32).round() as usize,
                (across * last.col as f32).round() as usize,
            );
            Some((pointer.end, gaps.iter().copied().min_by_key(|gap| gap.squared_distance(near))?))
        });
        let ends: Vec<_> = ends.collect::<Option<_>>()?;
        Some(Proposal::new(self.settings(&ends), STATED_ENDS).guess_if(gaps.len() > 2))
    }

    /// No options, and where custom gives no ends, what the marks suggest.
    fn by_custom(&self) -> Vec<Proposal> {
        let Self { parsed, grid, options, .. } = *self;
        let marks = &parsed.ends.marks;
        let mut proposals = vec![Proposal::default()];
        let lacks_ends = || Ends::find(grid, marks.clone(), parsed.layout.policy).is_err();
        let twins = match (marks.start, &parsed.ends.other_starts[..], &marks.goals[..]) {
            _ if options.ends.all().next().is_some() => return proposals,
            (Some(first), &[second], []) => Some([first, second]),
            (None, _, &[first, second]) if lacks_ends() => Some([first, second]),
            _ => None,
        };
        if let Some([first, second]) = twins {
            let both_ways = [[first, second], [second, first]].map(|[start, goal]| {
                Proposal::new(self.settings(&[(End::Start, start), (End::Goal, goal)]), 0.0)
            });
            proposals.extend(both_ways.map(|it| it.at_best(Certainty::Guess)));
        } else if marks.start.is_some() && self.lacks(End::Goal) && lacks_ends() {
            let has_exits = !openings(grid, &KnownEnds::new(marks.start, Vec::new())).is_empty();
            proposals.extend(has_exits.then(any_way_out));
        }
        proposals
    }
}

pub fn any_way_out() -> Proposal {
    Proposal::new([Setting::EdgeGoal], 0.0).at_best(Certainty::Guess)
}
