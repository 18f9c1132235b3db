//! Where the start and the goals are, when flags and marks don't say it all.

use std::ops::Range;

use super::{Direction, Grid, Kind, Notation, Point, Units};

/// A start and at least one goal, on open cells.
#[derive(Clone, Debug)]
pub struct Ends {
    pub start: Point,
    /// In reading order, each once.
    pub goals: Vec<Point>,
    pub assumed: Assumed,
}

/// Which ends were neither given nor marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assumed {
    pub start: bool,
    pub goal: bool,
}

impl Assumed {
    fn count(self) -> usize {
        usize::from(self.start) + usize::from(self.goal)
    }

    fn name(self) -> &'static str {
        match (self.start, self.goal) {
            (true, true) => "start or goal",
            (true, false) => "start",
            _ => "goal",
        }
    }
}

/// The ends that were given or marked.
#[derive(Clone, Debug, Default)]
pub struct KnownEnds {
    pub start: Option<Point>,
    pub goals: Vec<Point>,
}

/// Why a grid has no usable start and goal.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.describe(Notation::default()))]
pub struct EndsError {
    cause: Cause,
    /// The ends that the user has to give.
    wanted: Assumed,
}

#[derive(Clone, Debug)]
enum Cause {
    /// A given end is on a wall or outside; `last` is the grid's last point.
    Misplaced {
        point: Point,
        on_wall: bool,
        last: Point,
    },
    Unmarked(&'static str),
    CornerIsWall {
        both: bool,
    },
    Openings(Vec<Point>),
    Coincide(Point),
}

impl Ends {
    pub fn checked(grid: &Grid, start: Point, goals: Vec<Point>) -> Result<Self, EndsError> {
        if goals.is_empty() {
            let wanted = Assumed { start: false, goal: true };
            return Err(EndsError { cause: Cause::Unmarked("a maze needs one"), wanted });
        }
        Self::find(grid, KnownEnds { start: Some(start), goals })
    }

    /// Completes `known` by the rules in `docs/formats.md`.
    pub fn find(grid: &Grid, mut known: KnownEnds) -> Result<Self, EndsError> {
        known.check(grid)?;
        known.goals.sort_unstable();
        known.goals.dedup();
        let assumed = Assumed { start: known.start.is_none(), goal: known.goals.is_empty() };
        if let (Some(start), false) = (known.start, assumed.goal) {
            return Ok(Self { start, goals: known.goals, assumed });
        }
        let fail = |cause| EndsError { cause, wanted: assumed };
        let (start, goal) = assume(grid, &known, assumed).map_err(fail)?;
        let start = known.start.unwrap_or(start);
        let goals = if assumed.goal { vec![goal] } else { known.goals };
        if goals.contains(&start) {
            return Err(fail(Cause::Coincide(start)));
        }
        Ok(Self { start, goals, assumed })
    }
}

impl KnownEnds {
    /// Fails if one is on a wall or outside the grid.
    pub fn check(&self, grid: &Grid) -> Result<(), EndsError> {
        let Some(&point) = self.start.iter().chain(&self.goals).find(|&&end| !grid.is_open(end))
        else {
            return Ok(());
        };
        let last = last_point(grid);
        let start = self.start == Some(point);
        Err(EndsError {
            cause: Cause::Misplaced { point, on_wall: grid.contains(point), last },
            wanted: Assumed { start, goal: !start },
        })
    }

    fn holds(&self, point: Point) -> bool {
        self.start == Some(point) || self.goals.binary_search(&point).is_ok()
    }
}

fn last_point(grid: &Grid) -> Point {
    Point::new(grid.rows().saturating_sub(1), grid.cols().saturating_sub(1))
}

/// A start and a goal, of which only the `missing` ones mean anything.
fn assume(grid: &Grid, known: &KnownEnds, missing: Assumed) -> Result<(Point, Point), Cause> {
    let (first, last) = (Point::default(), last_point(grid));
    let blocked =
        |start, goal| missing.start && !grid.is_open(start) || missing.goal && !grid.is_open(goal);
    if grid.kind() == Kind::MovingAi {
        return Err(Cause::Unmarked("a Moving AI map has no marks"));
    }
    if grid.units() == Units::Rooms {
        return match &rooms_behind_gaps(grid, known)[..] {
            rooms if rooms.len() == missing.count() => Ok((rooms[0], rooms[rooms.len() - 1])),
            _ if grid.kind() == Kind::Contest => {
                Err(Cause::Unmarked("a contest maze does not run from corner to corner"))
            }
            _ => Ok((first, last)),
        };
    }
    let corners = [first, Point::new(0, last.col), Point::new(last.row, 0), last];
    if corners.into_iter().any(|corner| grid.is_open(corner)) {
        let both = !grid.is_open(first) && !grid.is_open(last);
        return if blocked(first, last) {
            Err(Cause::CornerIsWall { both })
        } else {
            Ok((first, last))
        };
    }
    let openings = openings(grid, known);
    let in_row = |row| openings.iter().copied().filter(|p| p.row == row).collect::<Vec<_>>();
    let inner = (Point::new(1, 1), last.step(Direction::NorthWest));
    match (&in_row(0)[..], &in_row(last.row)[..]) {
        _ if openings.len() == missing.count() => Ok((openings[0], openings[openings.len() - 1])),
        (&[top], &[bottom]) if missing.count() == 2 && top != bottom => Ok((top, bottom)),
        _ if !openings.is_empty() => Err(Cause::Openings(openings)),
        _ if blocked(inner.0, inner.1) => Err(Cause::Unmarked(
            "the outer wall has no free opening, and the inner corner is a wall",
        )),
        _ => Ok(inner),
    }
}

/// The middle of each run of open border cells that holds no end, in reading order.
fn openings(grid: &Grid, known: &KnownEnds) -> Vec<Point> {
    let last = last_point(grid);
    let mut middles = Vec::new();
    let mut scan = |len: usize, at: &dyn Fn(usize) -> Point| {
        let mut run: Range<usize> = 0..0;
        // The corners are walls, so every run ends within its side.
        for i in 0..len {
            if grid.is_open(at(i)) {
                run.end = i + 1;
                continue;
            }
            if !run.is_empty() && !run.clone().any(|i| known.holds(at(i))) {
                middles.push(at(run.start.midpoint(run.end - 1)));
            }
            run = i + 1..i + 1;
        }
    };
    scan(grid.cols(), &|col| Point::new(0, col));
    scan(grid.cols(), &|col| Point::new(last.row, col));
    scan(grid.rows(), &|row| Point::new(row, 0));
    scan(grid.rows(), &|row| Point::new(row, last.col));
    middles.sort_unstable();
    middles.dedup();
    middles
}

/// The rooms that hold no end and have a gap in the outer wall, in reading order.
fn rooms_behind_gaps(grid: &Grid, known: &KnownEnds) -> Vec<Point> {
    let last = last_point(grid);
    let across = (0..=last.col).flat_map(|col| {
        [(Point::new(0, col), Direction::North), (Point::new(last.row, col), Direction::South)]
    });
    let down = (0..=last.row).flat_map(|row| {
        [(Point::new(row, 0), Direction::West), (Point::new(row, last.col), Direction::East)]
    });
    let mut rooms: Vec<Point> = (across.chain(down))
        .filter(|&(room, out)| grid.raster().is_open(grid.to_raster(room).step(out)))
        .map(|(room, _)| room)
        .filter(|&room| !known.holds(room))
        .collect();
    rooms.sort_unstable();
    rooms.dedup();
    rooms
}

impl EndsError {
    const CANDIDATES_SHOWN: usize = 5;

    pub(crate) fn describe(&self, notation: Notation) -> String {
        let (end, show) = (self.wanted.name(), |point: &Point| notation.show(*point));
        match &self.cause {
            Cause::Misplaced { point, on_wall, last } => format!(
                "the {end} {} is {}; points run from {} to {}",
                show(point),
                if *on_wall { "a wall" } else { "outside the grid" },
                show(&Point::default()),
                show(last),
            ),
            Cause::Unmarked(reason) => format!("no {end} is marked, and {reason}"),
            Cause::CornerIsWall { both: true } => {
                format!("no {end} is marked, and the top-left and bottom-right corners are walls")
            }
            Cause::CornerIsWall { both: false } => format!(
                "no {end} is marked, and a corner that would serve (top-left for the start, \
                 bottom-right for the goal) is a wall"
            ),
            Cause::Openings(points) => {
                let shown: Vec<_> = points.iter().take(Self::CANDIDATES_SHOWN).map(show).collect();
                let more = if points.len() > shown.len() { " and more" } else { "" };
                format!(
                    "no {end} is marked, and the outer wall is open at {}{more}",
                    shown.join(" ")
                )
            }
            Cause::Coincide(point) => {
                format!("no {end} is marked, and both ends would be at {}", show(point))
            }
        }
    }

    /// The flags that would settle it.
    pub(crate) fn flags(&self, notation: Notation) -> String {
        let (start, goal) = match &self.cause {
            Cause::Openings(points) if points.len() >= self.wanted.count() => {
                (notation.show(points[0]), notation.show(points[points.len() - 1]))
            }
            _ => (notation.placeholder().into(), notation.placeholder().into()),
        };
        match (self.wanted.start, self.wanted.goal) {
            (true, true) => format!("--start {start} --goal {goal}"),
            (true, false) => format!("--start {start}"),
            _ => format!("--goal {goal}"),
        }
    }

    /// Whether wall and open being meant the other way round would explain it.
    pub(crate) fn suggests_inversion(&self) -> bool {
        matches!(
            self.cause,
            Cause::CornerIsWall { .. }
                | Cause::Openings(_)
                | Cause::Unmarked(_)
                | Cause::Misplaced { on_wall: true, .. }
        )
    }
}
