//! The ways into a maze from outside, and how much its inside looks like one.

use super::outline::Outline;
use crate::base::{Area, Components, Connectivity, Plane, Point};
use crate::maze::Direction;

/// In corridors: anything narrower is a crack in a wall.
const NARROWEST_GAP: f32 = 0.45;

/// Text, wood grain and the walls of a maze seen as its corridors all stay below this.
const LEAST_LIKENESS: f32 = 8.5;

pub struct Gap {
    /// Just inside.
    pub middle: Point,
    /// Whether it leads into the largest free region.
    pub is_to_main: bool,
}

pub struct Interior {
    /// In reading order. A mere dent in the outline is none.
    pub gaps: Vec<Gap>,
    /// The pixels of the largest free region, and of all of them.
    pub main: usize,
    pub all: usize,
}

impl Interior {
    pub fn of(outline: &Outline, walls: &Plane<bool>) -> Self {
        let free = outline.free(&walls.distances(), NARROWEST_GAP);
        let regions = Components::of(&free, Connectivity::Corners);
        let main = regions.list.iter().map(|it| it.pixels).max().unwrap_or(0);
        let mut mouths = free.map(|_| false);
        let is_outside = |point: Point| !outline.inside.get(point).unwrap_or(outline.is_edged);
        for point in outline.bounds.points().filter(|&it| free[it]) {
            mouths[point] = Direction::STRAIGHT.iter().any(|&to| is_outside(point.step(to)));
        }
        let (groups, square) = (
            Components::of(&mouths.dilated(1.5), Connectivity::Corners),
            outline.corridor * outline.corridor,
        );
        let gap = |(label, bounds): (u32, &Area)| {
            let own = bounds.points().filter(|&it| mouths[it] && groups.labels[it] == label);
            let middle = own.min_by_key(|it| it.squared_distance(bounds.middle()))?;
            let depth = regions.get(regions.labels[middle]).pixels;
            let is_dent =
                (depth as f32) < (0.8 * square).max(outline.corridor * bounds.extent() as f32);
            (!is_dent).then_some(Gap { middle, is_to_main: depth == main })
        };
        let gaps = groups.iter().filter_map(|(label, it)| gap((label, &it.bounds))).collect();
        Self { gaps, main, all: free.count() }
    }

    pub fn main_gaps(&self) -> Vec<Point> {
        self.gaps.iter().filter(|gap| gap.is_to_main).map(|gap| gap.middle).collect()
    }

    /// About how many rooms the main region would make.
    pub fn length(&self, outline: &Outline) -> f32 {
        let Outline { corridor, wall, .. } = *outline;
        self.main as f32 / ((corridor * (1.0 - NARROWEST_GAP) + 1.0) * (corridor + wall))
    }

    /// Greater for a likelier maze; `None` for what is none.
    ///
    /// Light and dark each make a maze of the other. The true walls are the thinner as a rule,
    /// and have an outline with few gaps, outside which lies the ground.
    pub fn likeness(&self, outline: &Outline) -> Option<f32> {
        let (length, joined) = (self.length(outline), self.main as f32 / self.all.max(1) as f32);
        if length < 5.0 || outline.regularity < 0.35 || joined < 0.15 || outline.corridor < 1.2 {
            return None;
        }
        let thinness = (outline.corridor - outline.wall) / (outline.corridor + outline.wall);
        let is_closed = self.gaps.len() <= 4;
        let has_ground_outside = 20 * outline.inside.count() < 19 * outline.inside.values().len();
        let outline_evidence =
            match (is_closed, (1..=4).contains(&self.main_gaps().len()), has_ground_outside) {
                (false, ..) => 0.0,
                (true, has_way_in, has_ground) => {
                    1.5 + f32::from(u8::from(has_way_in)) + f32::from(u8::from(has_ground))
                }
            };
        let size = length.min(150.0).sqrt() / 3.5;
        let likeness =
            3.0 * thinness + 4.0 * outline.regularity + 2.0 * joined + size + outline_evidence;
        (likeness >= LEAST_LIKENESS).then_some(likeness)
    }
}
