//! Traces a picture that has no whole cells: a round maze, a scan, a photo.
//!
//! A first look at the whole picture, shrunk, tries each kind of ink and finds the likeliest
//! maze. A second look at just that part, at a size where a corridor is a dozen pixels wide,
//! settles its walls and its ends. All lengths are in corridor widths, so no size matters.

mod binarise;
mod ends;
mod gaps;
mod ground;
mod outline;

use binarise::{Contrast, Ink};
pub use ends::find as find_ends;
use gaps::Interior;
pub use ground::{Footing, Ground};
use outline::Outline;

use super::marks::{ColourMarks, usual_colour};
use crate::base::{Area, Components, Connectivity, Plane, Rgb, luma};
use crate::maze::Placement;
use crate::parse::{Diagnostic, Form, OptionName, ReadErrorKind, ReadOptions, Result};

/// No look takes in more pixels than this, which bounds its time and memory.
const MOST_PIXELS: usize = 1 << 25;

/// A maze that the first look found. Lengths are in the picture's own pixels.
struct Sighting {
    ink: Ink,
    likeness: f32,
    regularity: f32,
    corridor: f32,
    wall: f32,
    bounds: Area,
}

/// The maze that was found in a picture.
pub struct Tracing {
    pub photo: Plane<Rgb>,
    pub form: Form,
    pub has_light_walls: bool,
    pub ground: Ground,
    pub marks: ColourMarks,
    /// Where the pixels of `ground` and `marks` lie in the picture.
    pub placement: Placement,
}

pub fn trace(photo: Plane<Rgb>, form: Form, options: &ReadOptions) -> Result<Tracing> {
    // The planes of a trace are many, and work on a picture that is shrunk to a bounded size.
    crate::base::memory::expect_room((24 * photo.values().len()).min(64 << 20));
    let no_maze = || {
        Diagnostic::new("no maze found in this picture")
            .of(ReadErrorKind::NoMaze)
            .remedy("crop it to the maze, or try a threshold", [OptionName::Threshold.set_to("N")])
            .remedy("for a map, give the ends and its cells", [OptionName::CellSize.set_to(1)])
    };
    let sighting = first_look(&photo, options).ok_or_else(no_maze)?;
    let (ground, marks, placement) = second_look(&photo, &sighting).ok_or_else(no_maze)?;
    Ok(Tracing { photo, form, has_light_walls: sighting.ink.is_light, ground, marks, placement })
}

/// The least factor that shrinks an area to `pixels`.
fn factor_for(area: &Area, pixels: usize) -> usize {
    (area.size().div_ceil(pixels) - 1).isqrt() + 1
}

fn first_look(photo: &Plane<Rgb>, options: &ReadOptions) -> Option<Sighting> {
    const PIXELS: usize = 1_400_000;
    /// Narrower corridors may have blurred into something else.
    const LEAST_CORRIDOR: f32 = 4.0;
    let whole = photo.whole();
    let (mut factor, finest) = (factor_for(&whole, PIXELS), factor_for(&whole, MOST_PIXELS));
    loop {
        let small = photo.shrunk(&whole, factor);
        let likeliest = |inks: Vec<Ink>| {
            let sightings = options.threads.map(inks, |ink| sight(&small, ink, factor));
            sightings.into_iter().flatten().max_by(|a, b| a.likeness.total_cmp(&b.likeness))
        };
        let inks = Ink::candidates(&small, options);
        let mut best = likeliest(inks.clone());
        if best.as_ref().is_none_or(|it| it.regularity < 0.6) {
            let other = likeliest(inks.into_iter().map(Ink::evenly_lit).collect());
            best = [best, other]
                .into_iter()
                .flatten()
                .max_by(|a, b| a.likeness.total_cmp(&b.likeness));
        }
        let is_settled = best.as_ref().map_or_else(
            || !is_finely_drawn(photo),
            |it| it.corridor >= LEAST_CORRIDOR * factor as f32,
        );
        if factor == finest || is_settled {
            return best;
        }
        factor = finest.max(factor / 2);
    }
}

/// Whether it has so many sharp edges that shrinking may have turned a maze to grey.
fn is_finely_drawn(photo: &Plane<Rgb>) -> bool {
    let sample = || photo.values().chunks_exact(3).step_by(101);
    12 * sample().filter(|it| luma(it[0]).abs_diff(luma(it[2])) > 80).count() > sample().count()
}

/// `small` is the picture, shrunk by `factor`.
fn sight(small: &Plane<Rgb>, ink: Ink, factor: usize) -> Option<Sighting> {
    let mut contrast = ink.contrast(small, small.height().min(small.width()) / 8 + 2);
    // A dark table or a bold outline pulls the threshold past the thinner walls.
    contrast.threshold = contrast.threshold.min(96);
    let (outline, likeness) = likeliest_maze(&contrast, true)?;
    let scaled = |side: std::ops::Range<usize>| side.start * factor..side.end * factor;
    Some(Sighting {
        ink,
        likeness: likeness + if ink.is_light { 0.0 } else { 0.7 },
        regularity: outline.regularity,
        corridor: outline.corridor * factor as f32,
        wall: outline.wall * factor as f32,
        bounds: Area { rows: scaled(outline.bounds.rows), cols: scaled(outline.bounds.cols) },
    })
}

fn likeliest_maze(contrast: &Contrast, is_whole_picture: bool) -> Option<(Outline, f32)> {
    let pieces = Components::of(&contrast.walls(1.0), Connectivity::Corners);
    let mut mazes: Vec<(Outline, Option<f32>)> = Vec::new();
    for seed in outline::seeds(&pieces) {
        let is_part_of = |outline: &Outline| {
            pieces
                .get(seed)
                .bounds
                .points()
                .any(|it| pieces.labels[it] == seed && outline.walls[it])
        };
        if !mazes.iter().any(|(outline, likeness)| likeness.is_some() && is_part_of(outline))
            && let Some(outline) = Outline::around(seed, &pieces, is_whole_picture)
        {
            let interior = Interior::of(&outline, &outline.walls);
            let likeness = interior.likeness(&outline);
            mazes.push((outline, likeness));
        }
    }
    mazes
        .into_iter()
        .filter_map(|(outline, likeness)| Some((outline, likeness?)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
}

/// With where its pixels lie in the picture.
fn second_look(
    photo: &Plane<Rgb>,
    sighting: &Sighting,
) -> Option<(Ground, ColourMarks, Placement)> {
    let Sighting { corridor, wall, .. } = *sighting;
    let area = sighting.bounds.grown((3.5 * corridor) as usize, &photo.whole());
    let factor = ((corridor / 12.0).min(wall / 2.0) as usize).max(factor_for(&area, MOST_PIXELS));
    let factor = factor.max(factor_for(&area, 3_000_000).min((corridor / 8.0) as usize));
    // Whole squares only, so that the middle of each is a pixel of the picture.
    let whole_squares = |side: std::ops::Range<usize>| side.start..side.end - side.len() % factor;
    let is_whole_picture = area == photo.whole();
    let area = Area { rows: whole_squares(area.rows), cols: whole_squares(area.cols) };
    let part = photo.shrunk(&area, factor);
    let contrast =
        sighting.ink.contrast(&part, ((1.5 * corridor + 2.5 * wall) / factor as f32) as usize + 2);
    let (outline, _) = likeliest_maze(&contrast, is_whole_picture)?;

    let (wall, ground) = (
        usual_colour(&part, |it| outline.walls[it])?,
        usual_colour(&part, |it| outline.inside[it] && !outline.walls[it])?,
    );
    let extents = ((outline.corridor / 5.0) as usize).max(2)..=(3.5 * outline.corridor) as usize;
    let mut marks = ColourMarks::find(&part, wall, ground, extents);
    // Beside the maze, only a spot at a gap is a mark.
    let (inside, gaps) = (&outline.inside, Interior::of(&outline, &outline.walls).main_gaps());
    marks.list.retain(|mark| {
        let near = mark.bounds.grown((1.5 * outline.corridor) as usize, &inside.whole());
        inside[mark.bounds.middle()] || gaps.iter().any(|&gap| near.contains(gap))
    });
    Some((
        Ground::new(outline, contrast, &marks),
        marks,
        Placement { origin: area.first(), pitch: factor },
    ))
}
