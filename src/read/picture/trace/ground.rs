//! How sure it is that each pixel of a maze can be passed.
//!
//! One threshold would break a faint wall here and close a narrow corridor there. So the picture
//! is cut at three, and what only some of them call wall is passed only for want of another way.

use super::binarise::Contrast;
use super::gaps::{Interior, MOST_GAPS};
use super::outline::{Outline, REGULAR};
use crate::base::{Area, Component, Components, Connectivity, Plane, Point, UNIT};
use crate::read::picture::ColourMarks;

/// Multiples of the threshold.
const BARELY: f32 = 0.3;
const FAINT: f32 = 0.7;
const PLAIN: f32 = 1.3;
/// In corridors: the least width of a passage that is sure, and of any.
const ROOMY: f32 = 0.5;
pub const PINHOLE: f32 = 0.27;
/// In corridors: a narrower way out of a mark may be a stretch of wall that the mark covers.
const DOOR: f32 = 0.85;
/// In pixels: the soft edge of a coloured mark that is dark enough to pass for ink.
const MARK_BLUR: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    Sure,
    /// Narrow, or near something faint.
    Tight,
    /// Closed at the usual threshold, by a weak spot or a loose piece of ink.
    Doubtful,
    Closed,
}

/// What may be wall, although it was not taken for that.
pub struct Doubts {
    pub faint_lines: Components,
    pub glare: Plane<bool>,
    /// A large mark may cover a stretch of wall along its edge.
    pub mark_edges: Plane<bool>,
}

pub struct Ground {
    pub outline: Outline,
    /// From the walls of the outline.
    pub clearance: Plane<u16>,
    /// Where an end may stand.
    pub roomy: Plane<bool>,
    regions: Components,
    /// From the outside.
    pub(super) depth: Plane<u16>,
    contrast: Contrast,
    /// Ink that is no part of the walls: letters and specks, but also bits of a broken wall.
    pub(super) loose: Components,
    /// `None` where there can be no doubt about what is wall.
    pub(super) doubts: Option<Doubts>,
    /// Where the picture has the colour of the walls, if the maze lies on a mat of that colour.
    pub(super) mat: Option<Plane<bool>>,
}

impl Ground {
    /// A few marks are taken out of the ink; more are decoration, or walls of another colour.
    pub fn new(mut outline: Outline, mut contrast: Contrast, marks: &ColourMarks) -> Self {
        const MOST_MARKS: usize = 4;
        let within =
            || marks.list.iter().filter(|it| it.bounds.points().any(|it| outline.inside[it]));
        if (1..=MOST_MARKS).contains(&within().count()) {
            let mut marked = outline.walls.map(|_| false);
            within().flat_map(|mark| marks.pixels_of(mark)).for_each(|pixel| marked[pixel] = true);
            // A blurred edge goes with its mark, but for the stubs of the walls that run into it.
            let rim = marked.dilated(MARK_BLUR);
            let beyond = outline.walls.zip(&rim, |is_wall, is_rim| is_wall && !is_rim);
            let is_stub = beyond
                .dilated(MARK_BLUR + 1.0)
                .zip(&marked, |is_near, is_marked| is_near && !is_marked);
            let strong = contrast.walls(1.0 / FAINT).zip(&is_stub, |a, b| a && b);
            let erased = rim.zip(&strong, |is_rim, is_strong| is_rim && !is_strong);
            outline.erase(&erased);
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
            regions,
            depth: outline.inside.map(|is_inside| !is_inside).distances(),
            loose: Components::of(&loose, Connectivity::Corners),
            doubts: None,
            mat: None,
            roomy,
            clearance,
            outline,
            contrast,
        }
    }

    /// Whether a point is in corridors that lead somewhere, and not in a cell by itself.
    pub fn is_in_corridors(&self, point: Point) -> bool {
        self.leads_further(point, 0)
    }

    /// The same, if they also reach further than so many pixels.
    pub fn leads_further(&self, point: Point, pixels: usize) -> bool {
        /// In corridors.
        const LONGEST_CELL: f32 = 2.5;
        let label = self.regions.labels[point];
        let longest =
            (LONGEST_CELL * self.outline.corridor).min(self.outline.bounds.extent() as f32 / 2.0);
        label != 0 && self.regions.get(label).bounds.extent() > pixels.max(longest as usize)
    }

    /// Without what is weak, or a mere hair beside the usual wall.
    pub fn plain_walls(&self) -> Plane<bool> {
        self.walls_thicker_than(1.0 / 3.0)
    }

    /// Without what is weak, or has less than that share of the usual thickness.
    pub fn walls_thicker_than(&self, share: f32) -> Plane<bool> {
        let walls = self
            .contrast
            .walls(PLAIN)
            .zip(&self.outline.walls, |is_plain, is_wall| is_plain && is_wall);
        walls.without_thinner_than(share * self.outline.wall)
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

    /// Whether it has an outer wall with few gaps, round a maze of some size.
    pub fn is_walled(&self) -> bool {
        /// In corridors.
        const LEAST_EXTENT: f32 = 6.0;
        Interior::of(&self.outline, &self.outline.walls).gaps.len() <= MOST_GAPS
            && self.outline.bounds.extent() as f32 >= LEAST_EXTENT * self.outline.corridor
    }

    /// Whether a pixel is a mat, or is ink of any strength that lies outside the maze.
    pub fn is_left_out(&self, pixel: Point) -> bool {
        /// In pixels: the soft edge of a wall.
        const EDGE: u16 = 2;
        let is_ink =
            f32::from(self.contrast.plane[pixel]) >= BARELY * f32::from(self.contrast.threshold);
        is_ink && !self.outline.inside[pixel] && self.clearance[pixel] > EDGE * UNIT
            || self.mat.as_ref().is_some_and(|mat| mat[pixel])
    }

    /// Whether most of the floor has one flat colour, as in a drawing and never in a photo.
    pub fn is_flat(&self) -> bool {
        let floor = self.outline.walls.values().len() - self.outline.walls.count();
        2 * self.contrast.plane.map(|it| it == 0).count() > floor
    }

    /// Whether no mat hides a part of the maze, and no long line was left out beside it, however faint.
    pub fn is_whole(&self) -> bool {
        /// In corridors.
        const LONG: f32 = 4.0;
        if self.mat.is_some() {
            return false;
        }
        let near = self.outline.inside.dilated(self.outline.corridor / 2.0);
        let outside = self.contrast.walls(BARELY).zip(&near, |is_ink, is_near| is_ink && !is_near);
        let pieces = Components::of(&outside, Connectivity::Corners);
        pieces.list.iter().all(|it| (it.bounds.extent() as f32) < LONG * self.outline.corridor)
    }

    /// Whether the threshold hardly matters, and the corridors are even.
    pub fn is_crisp(&self) -> bool {
        let count = |walls: Plane<bool>| walls.zip(&self.outline.inside, |a, b| a && b).count();
        self.outline.regularity > REGULAR
            && 4 * count(self.plain_walls()) >= 3 * count(self.walls_with_the_faint())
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
        let mut sure = outline.free(&with_pieces(&self.walls_with_the_faint()), ROOMY);
        if let Some(Doubts { mark_edges, .. }) = &self.doubts {
            let doors = outline.free(&self.clearance, DOOR);
            let cracks = mark_edges.zip(&doors, |is_edge, is_door| is_edge && !is_door);
            sure = sure.zip(&cracks, |is_sure, is_crack| is_sure && !is_crack);
        }
        let tight = outline.free(&with_pieces(&outline.walls), PINHOLE);
        let doubtful = outline.free(&self.plain_walls().distances(), PINHOLE);
        let worse = tight.zip(&doubtful, |is_tight, is_doubtful| match (is_tight, is_doubtful) {
            (true, _) => Footing::Tight,
            (false, true) => Footing::Doubtful,
            (false, false) => Footing::Closed,
        });
        sure.zip(&worse, |is_sure, footing| if is_sure { Footing::Sure } else { footing })
    }

    /// Where no answer may pass. A faint line just at one of the `ends` is its mark.
    pub fn barriers(&self, ends: &[Point]) -> Plane<bool> {
        /// In corridors.
        const LARGEST_MARK: f32 = 1.6;
        /// In corridors: a ring has its middle this near its end, and the wall of the room does not.
        const AROUND: f32 = 0.35;
        let Some(Doubts { faint_lines, glare, .. }) = &self.doubts else {
            return self.roomy.map(|_| false);
        };
        let corridor = self.outline.corridor;
        let lines = faint_lines.mask(|label, Component { bounds, .. }| {
            let is_at_an_end = ends.iter().any(|&end| {
                let under = Area::around(end, corridor as usize / 6 + 1, &self.roomy.whole());
                self.are_within(end, bounds.middle(), AROUND)
                    || under.points().any(|it| faint_lines.labels[it] == label)
            });
            !(is_at_an_end && bounds.extent() as f32 <= LARGEST_MARK * corridor)
        });
        lines.dilated(1.0).zip(glare, |a, b| a || b)
    }

    pub fn has_glare(&self) -> bool {
        self.doubts.as_ref().is_some_and(|it| it.glare.count() > 0)
    }

    pub fn is_ink(&self, point: Point) -> bool {
        self.outline.walls[point] || self.outline.inside[point] && self.loose.labels[point] != 0
    }
}
