//! Finds what may be a wall although it was not taken for one. No answer may pass there.
//!
//! It looks at the picture's own colours, and not at the one kind of ink that the walls were found in.

use super::ground::{Doubts, Ground};
use super::outline::Outline;
use crate::base::{Component, Components, Connectivity, Plane, Rgb, UNIT, luma};
use crate::read::picture::marks::ColourMarks;
use crate::read::picture::palette::Palette;

/// In levels of 255: a line that differs less from the floor beside it can't be seen.
const FAINTEST_LINE: u8 = 4;
/// A line must stand out so many times as much as nine tenths of the floor do. That passes over the
/// grain of paper, and the lines of graph paper.
const ABOVE_THE_GRAIN: f32 = 1.5;
/// In levels of 255: glare is so much lighter than the paper around it, or else all but white.
const GLARE_STEP: u8 = 10;
const WHITE: u8 = 250;
/// In walls: a thinner line was drawn with another pen.
const HAIR: f32 = 0.5;
/// In pixels: the soft edge of a coloured mark or a blot.
const MARK_RIM: f32 = 3.0;

/// `is_light` says that the walls are lighter than the floor.
pub fn find(
    part: &Plane<Rgb>,
    Palette { wall, floor }: Palette,
    is_light: bool,
    ground: &Ground,
    marks: &ColourMarks,
) -> Doubts {
    let outline = &ground.outline;
    let flip = if is_light { u8::MAX } else { 0 };
    // What is much wider than a wall, even when blurred, is a pattern of the floor.
    let radius = (0.75 * outline.wall + 2.5) as usize;
    let ridges_in = |tone: &dyn Fn(Rgb) -> u8| {
        // Blue ink is lighter than yellow paper in one channel, where the corridors would be the lines.
        if tone(wall) ^ flip > (tone(floor) ^ flip).saturating_add(FAINTEST_LINE) {
            return part.map(|_| 0);
        }
        let tone = part.map(|colour| tone(colour) ^ flip).smoothed();
        tone.closed(radius).zip(&tone, |ground, tone| ground - tone)
    };
    let [red, green, blue] = [0, 1, 2].map(|channel| ridges_in(&|colour| colour[channel]));
    // JPEG leaves far less noise in the lightness than in any colour, so it shows fainter lines.
    let ridges = [ridges_in(&luma), red.zip(&green, u8::max).zip(&blue, u8::max)];
    let mut marked = outline.walls.map(|_| false);
    marks.pixels().for_each(|pixel| marked[pixel] = true);
    let near_marks = marked.dilated(MARK_RIM);
    let is_blot =
        |_, Component { bounds, pixels, .. }: &Component| 2 * pixels > bounds.extent().pow(2);
    let spots = ground.loose.mask(is_blot).dilated(MARK_RIM).zip(&near_marks, |a, b| a || b);
    let ridges = ridges.map(|it| it.zip(&spots, |it, is_spot| if is_spot { 0 } else { it }));
    let lines = faint_lines(&ridges, ground);
    Doubts {
        faint_lines: Components::of(&lines, Connectivity::Corners),
        glare: if is_light { lines.map(|_| false) } else { glare(part, outline) },
        mark_edges: near_marks.zip(&marked.map(|it| !it).dilated(1.0), |a, b| a && b),
    }
}

/// Ink of any strength that lies out in a corridor, joined to any wall that it comes near.
fn faint_lines(ridges: &[Plane<u8>; 2], ground: &Ground) -> Plane<bool> {
    let outline = &ground.outline;
    // The blurred edge of a wall reaches so many pixels into its corridor.
    let edge = (outline.corridor / 6.0).max(2.0);
    let is_beyond_edge = |distance: u16| f32::from(distance) > edge * f32::from(UNIT);
    let is_floor =
        ground.clearance.zip(&outline.inside, |it, is_inside| is_inside && is_beyond_edge(it));
    let [in_lightness, in_colour] = ridges.each_ref().map(|ridges| {
        let grain = quantile(ridges, &is_floor, 0.9).unwrap_or(u8::MAX);
        let least = FAINTEST_LINE.saturating_add((ABOVE_THE_GRAIN * f32::from(grain)) as u8);
        ridges.map(|it| it >= least)
    });

    let is_clear = ground.plain_walls().distances().map(is_beyond_edge);
    // A watermark or a pencil's stroke is a mere hair beside bold walls.
    let ink = in_lightness.zip(&in_colour, |a, b| a || b).without_thinner_than(HAIR * outline.wall);
    let ink = Components::of(&ink.zip(&is_clear, |a, b| a && b), Connectivity::Corners);
    let shortest = (outline.corridor / 2.0 - edge).max(3.0);
    let lines = ink.mask(|_, piece| piece.bounds.extent() as f32 >= shortest);
    let ends = lines.dilated(edge + 1.0).zip(&is_clear, |is_near, is_clear| is_near && !is_clear);
    lines.zip(&ends, |a, b| a || b)
}

/// The light patches that have far fewer walls than the rest of the maze.
fn glare(part: &Plane<Rgb>, outline: &Outline) -> Plane<bool> {
    /// In corridors: the radius of the largest patch that is told by the paper around it.
    const LARGEST: f32 = 3.0;
    let tone = part.map(|[r, g, b]| r.min(g).min(b)).smoothed();
    let paper = tone.closed((outline.wall + outline.corridor / 4.0) as usize + 2);
    let is_paper_white =
        quantile(&paper, &outline.inside, 0.5).is_none_or(|it| it > WHITE - GLARE_STEP / 2);
    let around = paper.map(|it| !it).closed((LARGEST * outline.corridor) as usize);
    let is_white = paper.map(|it| it >= WHITE && !is_paper_white);
    let is_lighter = paper.zip(&around, |it, around| it - !around >= GLARE_STEP);
    // A patch with a wide halo may pass for the floor as a whole, so its white core is tried too.
    let with_halo = bare_patches(&is_lighter.zip(&is_white, |a, b| a || b), outline);
    with_halo.zip(&bare_patches(&is_white, outline), |a, b| a || b).dilated(outline.corridor / 3.0)
}

/// Whether a part of the picture is white, although its paper is not.
pub fn has_highlight(photo: &Plane<Rgb>) -> bool {
    let tone = photo.map(|[r, g, b]| r.min(g).min(b));
    let everywhere = tone.map(|_| true);
    let [paper, lightest] = [0.5, 0.99].map(|share| quantile(&tone, &everywhere, share));
    paper <= Some(WHITE - GLARE_STEP / 2) && lightest > Some(WHITE)
}

/// Those patches of light that are large enough to hide a wall, and have few.
fn bare_patches(is_lit: &Plane<bool>, outline: &Outline) -> Plane<bool> {
    // Glare on the outer wall bites a piece out of the outline, so a patch beside that counts too,
    // unless it is the page's margin.
    let beside = outline.inside.dilated(outline.corridor);
    let lit = Components::of(is_lit, Connectivity::Sides);
    let bites = lit.mask(|label, patch| {
        patch.bounds.extent() < outline.bounds.extent()
            && patch.bounds.points().any(|it| beside[it] && lit.labels[it] == label)
    });
    let within = is_lit.zip(&outline.inside, |a, b| a && b);
    let patches = Components::of(&within.zip(&bites, |a, b| a || b), Connectivity::Sides);
    let floor = outline.inside.count().saturating_sub(outline.walls.count());
    let count_in_each = |wanted: &Plane<bool>| {
        let mut counts = vec![0; patches.list.len() + 1];
        for (&label, &is_wanted) in patches.labels.values().iter().zip(wanted.values()) {
            counts[label as usize] += usize::from(is_wanted);
        }
        counts
    };
    let [walls, inside] = [&outline.walls, &outline.inside].map(count_in_each);
    let usual_share = outline.walls.count() as f32 / outline.inside.count() as f32;
    patches.mask(|label, patch| {
        let narrower = patch.bounds.rows.len().min(patch.bounds.cols.len());
        // A patch that fits within a corridor hides no wall, and one that is most of the floor is
        // the floor's own colour.
        narrower as f32 > outline.corridor + outline.wall
            && 2 * inside[label as usize] < floor
            && (walls[label as usize] as f32) < 0.7 * usual_share * patch.pixels as f32
    })
}

/// All that has the colour of the walls, if much of what lies just outside the maze has. A wall that
/// runs into such a mat stands out from nothing, and so was not found as ink.
pub fn mat(part: &Plane<Rgb>, outline: &Outline, palette: Palette) -> Option<Plane<bool>> {
    /// In percent of the walls' contrast.
    const LEAST_PERCENT: u8 = 75;
    const BEYOND_THE_SHADE: u8 = 25;
    // The maze's own floor shows how dark a shadow gets here.
    let is_floor = outline
        .walls
        .dilated(outline.corridor / 4.0)
        .zip(&outline.inside, |is_near, is_inside| is_inside && !is_near);
    let percents = part.map(|colour| palette.percent_of_wall(colour));
    let shade = quantile(&percents, &is_floor, 0.95).unwrap_or(0);
    let least = shade.saturating_add(BEYOND_THE_SHADE).max(LEAST_PERCENT);
    let near = outline.inside.dilated(1.5 * outline.corridor);
    let rim = near.zip(&outline.inside, |is_near, is_inside| is_near && !is_inside);
    let mat = percents.map(|percent| percent > least);
    (5 * rim.zip(&mat, |a, b| a && b).count() > rim.count()).then_some(mat)
}

/// The value that some share of the wanted pixels don't exceed.
fn quantile(plane: &Plane<u8>, is_wanted: &Plane<bool>, share: f32) -> Option<u8> {
    let pixels = plane.values().iter().zip(is_wanted.values()).step_by(5);
    let mut sample: Vec<u8> = pixels.filter(|it| *it.1).map(|it| *it.0).collect();
    let rank = (sample.len().checked_sub(1)? as f32 * share) as usize;
    Some(*sample.select_nth_unstable(rank).1)
}
