//! Arrows and words that stand just outside a maze, and point at an end.

use super::{Candidate, Clue};
use crate::base::{Area, Components, Connectivity, Point, Spot, UNIT};
use crate::read::picture::ColourMarks;
use crate::read::picture::trace::ground::Ground;

/// Lengths here are in corridors, or in this share of the maze if that is more. Nobody draws an
/// arrow too small to see, however fine the maze.
const LEAST_UNIT: f32 = 1.0 / 45.0;
/// The letters of a word are closer than twice this.
const LETTER_GAP: f32 = 0.3;
const FURTHEST: f32 = 2.2;
/// Anything shorter is a speck, and anything longer a caption.
const LENGTHS: std::ops::RangeInclusive<f32> = 0.45..=6.0;
/// Its tip is all that is within this of being the nearest to the maze.
const TIP: f32 = 0.3;
/// An arrow is at least so deep, away from the maze, for its width.
const ARROW_DEPTH: f32 = 0.8;

/// It also covers less than this share of the square of its length, as a disc or a square does not.
const SOLID: f32 = 0.6;

pub struct Pointer {
    pub clue: Clue,
    pub tip: Point,
    pub lead: i32,
    /// In pixels: how far from its tip the end that it means may lie.
    reach: f32,
}

impl Pointer {
    pub fn may_mean(&self, end: Point, ground: &Ground) -> bool {
        ground.are_within(self.tip, end, self.reach / ground.outline.corridor)
    }

    /// The corridor behind the wall that it points at, where a pen may have closed a gap.
    pub fn through_the_wall(&self, ground: &Ground) -> Option<Candidate> {
        let near = Area::around(self.tip, self.reach as usize, &ground.roomy.whole());
        let is_behind = |&it: &Point| ground.is_in_corridors(it);
        let at = near.points().filter(is_behind).min_by_key(|it| it.squared_distance(self.tip))?;
        Some(Candidate { lead: self.lead, ..Candidate::new(at, self.clue) })
    }
}

pub fn find(ground: &Ground, marks: &ColourMarks) -> Vec<Pointer> {
    let outline = &ground.outline;
    let unit = outline.corridor.max(LEAST_UNIT * outline.bounds.extent() as f32);
    let mut ink =
        ground.loose.mask(|_, piece| piece.bounds.extent() as f32 > outline.corridor / 8.0);
    marks.pixels().for_each(|pixel| ink[pixel] = true);
    // What straddles the outline counts, but not what lies wholly within.
    let groups = Components::of(&ink.dilated(LETTER_GAP * unit), Connectivity::Corners);
    let outside = outline.inside.distances();
    let whole = ink.whole();
    let pointer = |(label, bounds): (u32, &Area)| {
        let pixels: Vec<Point> =
            bounds.points().filter(|&it| ink[it] && groups.labels[it] == label).collect();
        let away = |pixel: Point| f32::from(outside[pixel]) / f32::from(UNIT) / unit;
        let (near, far) = pixels
            .iter()
            .fold((f32::MAX, 0.0f32), |it, &pixel| (it.0.min(away(pixel)), it.1.max(away(pixel))));
        let length = bounds.extent() as f32 / unit - 2.0 * LETTER_GAP;
        if near > FURTHEST || far < TIP || !LENGTHS.contains(&length) {
            return None;
        }
        let middle_between = |least: f32, most: f32| {
            let part = pixels.iter().filter(|&&it| (least..=most).contains(&away(it)));
            Spot::mean(part.map(|&it| Spot::middle_of(it, 1)))
        };
        let tip = middle_between(near, near + TIP)?;
        let axis = (middle_between(far - TIP, far)? - tip).unit();
        let across = |pixel: &Point| (Spot::middle_of(*pixel, 1) - tip).dot(axis.right()) / unit;
        let (left, right) =
            pixels.iter().map(across).fold((0.0f32, 0.0f32), |it, at| (it.0.min(at), it.1.max(at)));
        let is_cut_off =
            bounds.grown(1, &whole).size() < (bounds.rows.len() + 2) * (bounds.cols.len() + 2);
        let is_solid = pixels.len() as f32 > SOLID * (length * unit).powi(2);
        // The letters of a word are pieces of their own, and an arrow is mostly one.
        let is_letter = |it: &&Point| {
            let piece = ground.loose.labels[**it];
            piece != 0 && 2 * ground.loose.get(piece).pixels < pixels.len()
        };
        let is_word = 2 * pixels.iter().filter(is_letter).count() > pixels.len();
        let is_arrow = !is_solid
            && !is_word
            && far - near >= ARROW_DEPTH * (right - left)
            && (!is_cut_off || length < FURTHEST);
        // An arrow has more ink in the half that has its head.
        let outer_half = pixels.iter().filter(|&&it| 2.0 * away(it) > near + far).count();
        let lead = if 2 * outer_half < pixels.len() { 1 } else { -1 };
        let reach = (near + if is_arrow { 1.2 } else { 1.5 + length / 2.0 }) * unit + outline.wall;
        let (clue, lead) = if is_arrow { (Clue::Arrow, lead) } else { (Clue::Word, 0) };
        Some(Pointer { clue, tip: Point::new(tip.y as usize, tip.x as usize), lead, reach })
    };
    groups.iter().filter_map(|(label, group)| pointer((label, &group.bounds))).collect()
}
