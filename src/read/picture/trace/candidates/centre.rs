//! The middle of a maze, which is a candidate only if something is there.

use super::{Candidate, Clue};
use crate::base::{Area, Point, UNIT};
use crate::maze::Direction;
use crate::read::picture::trace::ground::{Ground, PINHOLE};

/// In corridors: the width of a room. Where two corridors cross, there is only √2.
const ROOM: f32 = 1.7;
/// A central room is so many times as wide as any other place.
const STANDS_OUT: f32 = 1.25;
/// The share of a round maze that lies outside its ellipse. A hexagon has 4%, and a square 9%.
const OUT_OF_ROUND: f32 = 0.025;
/// In corridors and their walls: how far from the very middle a labyrinth may end.
const NEAR_THE_MIDDLE: f32 = 3.0;

pub fn find(ground: &Ground, gap: Option<Point>) -> Option<Candidate> {
    let outline = &ground.outline;
    let inside = || outline.bounds.points().filter(|&it| outline.inside[it]);
    let (count, rows, cols) =
        inside().fold((0, 0, 0), |(n, rows, cols), it| (n + 1, rows + it.row, cols + it.col));
    let middle = Point::new(rows.checked_div(count)?, cols / count);
    let pitch = outline.corridor + outline.wall;
    let width = |point: Point| {
        2.0 * f32::from(ground.clearance[point]) / f32::from(UNIT) / outline.corridor
    };
    // Perspective moves the middle, by a share of the whole.
    let near = Area::around(
        middle,
        (pitch as usize + 1).max(outline.bounds.extent() / 16),
        &outline.bounds,
    );
    let worth =
        |&it: &Point| f32::from(ground.clearance[it]) - (it.squared_distance(middle) as f32).sqrt();
    let at = near
        .points()
        .filter(|&it| ground.roomy[it])
        .max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
    let is_elsewhere =
        |&it: &Point| !ground.are_within(it, at, width(at)) && ground.depth_of(it) > 1.0;
    let is_rival = |it: Point| STANDS_OUT * width(it) > width(at) && is_elsewhere(&it);
    let furthest = (NEAR_THE_MIDDLE * pitch).min(outline.bounds.extent() as f32 / 4.0);
    let is_near = |&end: &Point| ground.are_within(end, middle, furthest / outline.corridor);
    let (at, clue) = if width(at) >= ROOM && !inside().any(is_rival) {
        (at, Clue::CentralRoom)
    } else if let Some(end) = gap.and_then(|gap| end_of_only_path(ground, gap)).filter(is_near) {
        (end, Clue::PathsEnd)
    } else {
        is_round(inside, middle).then_some((at, Clue::Hub))?
    };
    Some(Candidate { lead: -1, ..Candidate::new(at, clue) })
}

/// Whether the points fill the ellipse of their own moments, as a disc does from any slant.
fn is_round<I: Iterator<Item = Point>>(points: impl Fn() -> I, middle: Point) -> bool {
    let offsets = || {
        points().map(|it| (it.col as f64 - middle.col as f64, it.row as f64 - middle.row as f64))
    };
    let [count, xx, xy, yy] = offsets()
        .fold([0.0; 4], |[n, xx, xy, yy], (x, y)| [n + 1.0, xx + x * x, xy + x * y, yy + y * y]);
    // The rim of a filled ellipse lies two standard deviations out.
    let rim = 4.0 * (xx * yy - xy * xy) / count;
    let beyond =
        offsets().filter(|(x, y)| yy * x * x - 2.0 * xy * x * y + xx * y * y > rim).count();
    (beyond as f32) < OUT_OF_ROUND * count as f32
}

/// The place furthest from `gap`, if the way there passes nearly all the others.
fn end_of_only_path(ground: &Ground, gap: Point) -> Option<Point> {
    /// In corridors: a flood that fills one at a time has a front that is no wider than this.
    const ONE_FRONT: f32 = 0.95;
    let mut unvisited = ground.outline.free(&ground.clearance, PINHOLE);
    let mut front = vec![gap];
    let mut last = gap;
    let mut levels = 0;
    let mut area = 0;
    while !front.is_empty() {
        last = front.iter().copied().find(|&it| ground.roomy[it]).unwrap_or(last);
        levels += 1;
        area += front.len();
        let next = front.iter().flat_map(|point| Direction::STRAIGHT.map(|to| point.step(to)));
        front = next
            .filter(|&it| unvisited.get(it).is_some() && std::mem::take(&mut unvisited[it]))
            .collect();
    }
    ((area as f32) < ONE_FRONT * ground.outline.corridor * levels as f32).then_some(last)
}
