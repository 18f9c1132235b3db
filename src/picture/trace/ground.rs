//! How sure it is that each pixel of a maze can be passed.
//!
//! One threshold would break a faint wall here and close a narrow corridor there. So the picture
//! is cut at three, and what only some of them call wall is passed only for want of another way.

use super::binarise::Contrast;
use super::outline::Outline;
use crate::base::{Area, Components, Connectivity, Plane, Point};
use crate::picture::ColourMarks;

/// Multiples of the threshold.
const FAINT: f32 = 0.7;
const PLAIN: f32 = 1.3;
/// In corridors: the least width of a passage that is sure, and of any.
const ROOMY: f32 = 0.5;
pub const PINHOLE: f32 = 0.27;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    Sure,
    /// Narrow, or near something faint.
    Tight,
    /// Closed at the usual threshold, by a weak spot or a loose piece of ink.
    Doubtful,
    Closed,
}

pub struct Ground {
    pub outline: Outline,
    /// From the walls of the outline.
    pub clearance: Plane<u16>,
    /// Where an end may stand.
    pub roomy: Plane<bool>,
    contrast: Contrast,
    /// Ink that is no part of the walls: letters and specks, but also bits of a broken wall.
    loose: Components,
}

impl Ground {
    /// One or two marks are taken out of the ink; more are decoration.
    pub fn new(mut outline: Outline, mut contrast: Contrast, marks: &ColourMarks) -> Self {
        if (1..=2).contains(&marks.list.len()) {
            let mut marked = outline.walls.map(|_| false);
            marks.pixels().for_each(|pixel| marked[pixel] = true);
            // A blurred edge goes with its mark, unless it is as strong as a wall.
            let rim = marked.dilated(1.0);
            let strong = contrast
                .walls(1.0 / FAINT)
                .zip(&marked, |is_strong, is_marked| is_strong && !is_marked);
            let erased = rim.zip(&strong, |is_rim, is_strong| is_rim && !is_strong);
            outline.walls = outline.walls.zip(&erased, |is_wall, is_erased| is_wall && !is_erased);
            contrast.plane =
                contrast.plane.zip(&erased, |it, is_erased| if is_erased { 0 } else { it });
        }
        let loose = contrast.walls(1.0).zip(&outline.walls, |is_ink, is_wall| is_ink && !is_wall);
        let clearance = outline.walls.distances();
        // A hole in a thick wall is no place for an end.
        let regions = Components::of(&outline.free(&clearance, ROOMY), Connectivity::Corners);
        let least = (outline.corridor * outline.corridor / 4.0) as usize;
        let roomy = regions.mask(|_, region| region.pixels >= least);
        Self {
            loose: Components::of(&loose, Connectivity::Corners),
            roomy,
            clearance,
            outline,
            contrast,
        }
    }

    /// Without what is weak, or a mere hair beside the usual wall.
    pub fn plain_walls(&self) -> Plane<bool> {
        let walls = self
            .contrast
            .walls(PLAIN)
            .zip(&self.outline.walls, |is_plain, is_wall| is_plain && is_wall);
        let hair = self.outline.wall / 6.0;
        if hair < 1.0 {
            return walls;
        }
        let cores = walls.map(|is_wall| !is_wall).dilated(hair).map(|is_rim| !is_rim);
        cores.dilated(hair + 0.5).zip(&walls, |is_thick, is_wall| is_thick && is_wall)
    }

    /// With whatever faint ink hangs on them.
    pub fn walls_with_the_faint(&self) -> Plane<bool> {
        let pieces = Components::of(&self.contrast.walls(FAINT), Connectivity::Corners);
        let mut is_on_wall = vec![false; pieces.list.len() + 1];
        for (&label, _) in
            pieces.labels.values().iter().zip(self.outline.walls.values()).filter(|it| *it.1)
        {
            is_on_wall[label as usize] = true;
        }
        pieces.mask(|label, _| is_on_wall[label as usize])
    }

    /// Whether the threshold hardly matters.
    pub fn is_crisp(&self) -> bool {
        let count = |walls: Plane<bool>| walls.zip(&self.outline.inside, |a, b| a && b).count();
        4 * count(self.plain_walls()) > 3 * count(self.walls_with_the_faint())
    }

    /// Loose ink at one of the `ends` is an arrow or a letter, and a speck is nothing anywhere.
    pub fn footing(&self, ends: &[Point]) -> Plane<Footing> {
        let Self { outline, loose, .. } = self;
        let whole = outline.walls.whole();
        let is_at_an_end = |bounds: &Area| {
            ends.iter()
                .any(|&end| bounds.grown(outline.corridor as usize / 2 + 1, &whole).contains(end))
        };
        let pieces = loose.mask(|_, piece| {
            piece.bounds.extent() as f32 > outline.corridor / 4.0 && !is_at_an_end(&piece.bounds)
        });
        let with_pieces = |walls: &Plane<bool>| walls.zip(&pieces, |a, b| a || b).distances();
        let sure = outline.free(&with_pieces(&self.walls_with_the_faint()), ROOMY);
        let tight = outline.free(&with_pieces(&outline.walls), PINHOLE);
        let doubtful = outline.free(&self.plain_walls().distances(), PINHOLE);
        let worse = tight.zip(&doubtful, |is_tight, is_doubtful| match (is_tight, is_doubtful) {
            (true, _) => Footing::Tight,
            (false, true) => Footing::Doubtful,
            (false, false) => Footing::Closed,
        });
        sure.zip(&worse, |is_sure, footing| if is_sure { Footing::Sure } else { footing })
    }

    pub fn is_ink(&self, point: Point) -> bool {
        self.outline.walls[point] || self.outline.inside[point] && self.loose.labels[point] != 0
    }
}
