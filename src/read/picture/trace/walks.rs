//! Short walks among the pixels: how a point gets into a corridor, and never across a wall.

use std::collections::VecDeque;

use super::ground::{Ground, PINHOLE};
use crate::base::{Area, Plane, Point, UNIT};
use crate::maze::Direction;

/// In corridors: how far a point may be from the corridor that it belongs to.
const REACH: f32 = 4.0;

impl Ground {
    pub fn are_within(&self, a: Point, b: Point, corridors: f32) -> bool {
        (a.squared_distance(b) as f32).sqrt() <= corridors * self.outline.corridor
    }

    /// How far a point is within the outline, in corridors.
    pub fn depth_of(&self, point: Point) -> f32 {
        f32::from(self.depth[point]) / f32::from(UNIT) / self.outline.corridor
    }

    pub fn is_short_walk(&self, from: Point, to: Point, corridors: f32) -> bool {
        let is_free = |it: Point| !self.outline.walls[it];
        let longest = (1.3 * corridors * self.outline.corridor) as usize;
        self.are_within(from, to, corridors)
            && self.walk(from, is_free, |it| it == to).is_some_and(|it| it.len() <= longest)
    }

    /// The pixels from a point to the nearest place in a corridor. They pass a faint line only if
    /// there is no other way.
    fn walk_in(&self, from: Point) -> Option<Vec<Point>> {
        let walk = |walls: &Plane<bool>, least_clearance: u16| {
            let is_free = |it: Point| {
                !walls[it]
                    && self.clearance[it] >= least_clearance
                    && !self.may_be_missed_wall(it, from)
            };
            self.walk(from, is_free, |it| self.roomy[it])
        };
        // A walk that has begun in the open doesn't squeeze through a crack in a wall.
        let pinhole = (PINHOLE * self.outline.corridor / 2.0 * f32::from(UNIT)) as u16;
        walk(&self.outline.walls, self.clearance[from].min(pinhole)).or_else(|| {
            walk(&self.plain_walls(), 0).filter(|it| it.iter().any(|&it| self.outline.walls[it]))
        })
    }

    /// Whether a pixel may be a wall that was missed. A walk may only step off such a thing.
    fn may_be_missed_wall(&self, pixel: Point, from: Point) -> bool {
        /// In corridors.
        const STEP_OFF: f32 = 1.2;
        self.is_left_out(pixel)
            && !(self.is_left_out(from) && self.are_within(pixel, from, STEP_OFF))
    }

    /// As `walk_in`, but a point on a wall, or within a ring that has run into one, begins at the
    /// nearest pixel that leads to a corridor.
    pub fn place(&self, from: Point) -> Option<Vec<Point>> {
        /// In corridors.
        const RING_RADIUS: f32 = 0.4;
        const ROUND_A_RING: f32 = 2.0;
        let walls = &self.outline.walls;
        if !walls.get(from)?
            && let Some(straight) = self.walk_in(from)
        {
            return Some(straight);
        }
        let leads_in =
            |it: Point| !walls[it] && self.outline.inside[it] && self.walk_in(it).is_some();
        let is_in_ink = |it: Point| {
            if walls[from] { walls[it] } else { self.are_within(it, from, RING_RADIUS) }
        };
        let exit =
            *self.walk(from, is_in_ink, leads_in).filter(|_| self.outline.inside[from])?.last()?;
        // A ring that covers a wall opens on both sides of it, and there is no telling which is meant.
        let is_across_a_wall =
            |it: Point| leads_in(it) && !self.is_short_walk(exit, it, ROUND_A_RING);
        if !walls[from] && self.walk(from, is_in_ink, is_across_a_wall).is_some() {
            return None;
        }
        self.walk_in(exit)
    }

    /// A shortest one to a pixel that is `wanted`, over pixels that are `free`.
    fn walk(
        &self,
        from: Point,
        is_free: impl Fn(Point) -> bool,
        is_wanted: impl Fn(Point) -> bool,
    ) -> Option<Vec<Point>> {
        let reach = REACH * self.outline.corridor + self.outline.wall;
        let near = Area::around(from, reach as usize + 1, &self.roomy.whole());
        let local =
            |point: Point| Point::new(point.row - near.rows.start, point.col - near.cols.start);
        let mut arrivals = Plane::filled(near.rows.len(), near.cols.len(), None::<Direction>);
        let mut queue = VecDeque::from([from]);
        while let Some(point) = queue.pop_front() {
            if is_wanted(point) {
                let back = |&it: &Point| {
                    arrivals[local(it)].filter(|_| it != from).map(|to| it.step(to.opposite()))
                };
                let mut walk: Vec<Point> = std::iter::successors(Some(point), back).collect();
                walk.reverse();
                return Some(walk);
            }
            for to in Direction::STRAIGHT.into_iter().filter(|_| is_free(point)) {
                if near.contains(point.step(to)) && arrivals[local(point.step(to))].is_none() {
                    arrivals[local(point.step(to))] = Some(to);
                    queue.push_back(point.step(to));
                }
            }
        }
        None
    }
}
