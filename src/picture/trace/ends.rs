//! The fourth step: the ends, at two marks, two gaps, or one gap and the centre.

use std::collections::VecDeque;

use super::gaps::Interior;
use super::ground::{Ground, PINHOLE};
use crate::base::{Area, Point};
use crate::maze::Direction;
use crate::picture::ColourMarks;

/// The start and the goal; or why they can't be told, and the places that might be ends.
pub type Search = Result<[Point; 2], (String, Vec<Point>)>;

pub fn find(ground: &Ground, marks: &ColourMarks) -> Search {
    let marked: Vec<Point> =
        marks.list.iter().filter_map(|mark| ground.snap(mark.bounds.middle())).collect();
    if let Some([Some(start), Some(goal)]) =
        marks.pair().map(|pair| pair.map(|mark| ground.snap(mark)))
        && !ground.are_within(start, goal, 2.0)
    {
        return Ok([start, goal]);
    }
    let interior = Interior::of(&ground.outline, &ground.outline.walls);
    let mut gaps = interior.main_gaps();
    if gaps.len() != 2 {
        // A faint stretch of the outer wall makes a gap, and a faint line across one hides it.
        let walls =
            if gaps.len() > 2 { ground.walls_with_the_faint() } else { ground.plain_walls() };
        let others = Interior::of(&ground.outline, &walls).main_gaps();
        if others.len() == 2 || others.len() == 1 && gaps.is_empty() {
            gaps = others;
        }
    }
    let mut all: Vec<Point> = interior.gaps.iter().map(|gap| gap.middle).collect();
    let is_lone_mark_at = |ends: &[Point]| {
        marked.iter().all(|mark| ends.iter().any(|end| ground.are_within(*mark, *end, 3.0)))
    };
    match (&gaps[..], &all[..], ground.centre(gaps.first().copied())) {
        (&[start, goal], ..) | (&[_], &[start, goal], _)
            if marked.len() != 1 || is_lone_mark_at(&[start, goal]) =>
        {
            Ok([start, goal])
        }
        (&[gap], &[] | &[_], Some(centre))
            if is_lone_mark_at(&[gap, centre]) && !ground.are_within(gap, centre, 2.0) =>
        {
            Ok([gap, centre])
        }
        (.., centre) => {
            let gaps_and_marks = format!(
                "{} in its outline and {}",
                counted(all.len(), "gap"),
                counted(marked.len(), "coloured mark")
            );
            all.sort_by_key(|gap| !gaps.contains(gap));
            Err((
                format!("can't tell where the ends are: the maze has {gaps_and_marks}"),
                marked.into_iter().chain(all).chain(centre).collect(),
            ))
        }
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Ground {
    pub fn are_within(&self, a: Point, b: Point, corridors: f32) -> bool {
        (a.squared_distance(b) as f32).sqrt() <= corridors * self.outline.corridor
    }

    /// The roomiest place near the middle of the maze; of a labyrinth, the end of its one path.
    fn centre(&self, gap: Option<Point>) -> Option<Point> {
        let inside = self.outline.bounds.points().filter(|&it| self.outline.inside[it]);
        let (count, rows, cols) =
            inside.fold((0, 0, 0), |(n, rows, cols), it| (n + 1, rows + it.row, cols + it.col));
        let middle = Point::new(rows.checked_div(count)?, cols / count);
        let pitches = 1.0 + self.outline.wall / self.outline.corridor;
        if let Some(end) = gap
            .and_then(|gap| self.end_of_only_path(gap))
            .filter(|&it| self.are_within(it, middle, 3.0 * pitches))
        {
            return Some(end);
        }
        let near = Area::around(
            middle,
            (self.outline.corridor + self.outline.wall) as usize + 1,
            &self.outline.bounds,
        );
        let worth = |&it: &Point| {
            f32::from(self.clearance[it]) - (it.squared_distance(middle) as f32).sqrt()
        };
        near.points().filter(|&it| self.is_roomy(it)).max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }

    /// The place furthest from `gap`, if the way there passes nearly all the others.
    fn end_of_only_path(&self, gap: Point) -> Option<Point> {
        let mut unvisited = self.outline.free(&self.clearance, PINHOLE);
        let (mut front, mut last, mut levels, mut area) = (vec![gap], gap, 0, 0);
        while !front.is_empty() {
            last = front.iter().copied().find(|&it| self.is_roomy(it)).unwrap_or(last);
            (levels, area) = (levels + 1, area + front.len());
            let next = front.iter().flat_map(|point| Direction::STRAIGHT.map(|to| point.step(to)));
            front = next
                .filter(|&it| unvisited.get(it).is_some() && std::mem::take(&mut unvisited[it]))
                .collect();
        }
        // One corridor at a time makes a front of about its own width.
        ((area as f32) < 1.15 * self.outline.corridor * levels as f32).then_some(last)
    }

    fn is_roomy(&self, point: Point) -> bool {
        self.roomy[point]
    }

    /// The nearest place in a corridor that can be walked to from a point, within two or three
    /// corridors.
    pub fn walk_in(&self, from: Point) -> Option<Point> {
        let near =
            Area::around(from, (3.0 * self.outline.corridor) as usize + 1, &self.roomy.whole());
        let (mut blocked, first) = (self.outline.walls.crop(&near), near.first());
        let mut queue = VecDeque::from([Point::new(from.row - first.row, from.col - first.col)]);
        while let Some(local) = queue.pop_front() {
            if blocked.get(local) == Some(false) {
                let point = Point::new(first.row + local.row, first.col + local.col);
                if self.is_roomy(point) {
                    return Some(point);
                }
                blocked[local] = true;
                queue.extend(Direction::STRAIGHT.map(|to| local.step(to)));
            }
        }
        None
    }

    /// As `walk_in`; but from a wall, or from behind one, the nearest place as the crow flies.
    pub fn snap(&self, from: Point) -> Option<Point> {
        let whole = self.roomy.whole();
        let nearest = || {
            let near = Area::around(
                from,
                (2.0 * self.outline.corridor + self.outline.wall) as usize + 1,
                &whole,
            );
            near.points().filter(|&it| self.is_roomy(it)).min_by_key(|it| it.squared_distance(from))
        };
        Some(from).filter(|&it| whole.contains(it)).and_then(|it| self.walk_in(it).or_else(nearest))
    }
}
