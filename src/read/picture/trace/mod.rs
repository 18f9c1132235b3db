//! Traces a picture that has no whole cells: a round maze, a scan, a photo.
//!
//! A first look at the whole picture, shrunk, tries each kind of ink and finds the likeliest
//! maze. A second look at just that part, at a size where a corridor is a dozen pixels wide,
//! settles its walls and lists the places that might be its ends. All lengths are in corridor widths, so no size matters.

mod binarise;
mod candidates;
mod doubts;
mod gaps;
mod ground;
mod outline;
mod sighting;
mod walks;
mod worksheet;

use std::sync::Arc;

use binarise::Ink;
pub use candidates::{Candidate, Clue};
pub use ground::{Footing, Ground};
use outline::Outline;
use sighting::{MOST_PIXELS, Sighting, factor_for, first_look, likeliest_maze};
pub use worksheet::Worksheet;

use super::marks::{ColourMarks, PALE, VIVID};
use super::palette::usual_colour;
use super::tones::false_colour;
use crate::base::{Area, Plane, Rgb, otsu};
use crate::maze::Placement;
use crate::read::{Diagnostic, Form, MIDDLE_GREY, ReadErrorKind, ReadOptions, Result, Setting};

/// A larger picture is shrunk to this, unless its corridors would be lost.
const USUAL_PIXELS: usize = 3_000_000;

/// In corridors, or else as a part of the maze: the room beside it for an arrow or a word.
const MARGIN: f32 = 4.5;
const MARGINS_ACROSS: usize = 10;
/// In pixels: what the second look needs of a corridor and a wall, and of a corridor at least.
const AMPLE_CORRIDOR: f32 = 12.0;
const AMPLE_WALL: f32 = 2.0;
const LEAST_CORRIDOR: f32 = 8.0;
/// In corridors and in walls: what is wider than twice this is shadow, and no ink.
const INK_RADIUS: [f32; 2] = [1.5, 2.5];
/// In corridors: a mark is as wide as two walls, but within the first two of these, and no wider
/// than the last.
const MARK_SIZES: [f32; 3] = [0.2, 0.4, 3.5];
/// In corridors: light walls that are so thick make as good a maze when taken for the floor.
const AS_BOLD_AS_THE_FLOOR: f32 = 0.85;
/// In pixels: JPEG may leave a stain of colour in any one block.
const JPEG_BLOCK: usize = 7;

/// The maze that was found in a picture.
pub struct Tracing {
    pub photo: Arc<Plane<Rgb>>,
    pub form: Form,
    pub ground: Ground,
    /// Where the pixels of `ground` and `candidates` lie in the picture.
    pub placement: Placement,
    pub candidates: Vec<Candidate>,
    /// How it was read.
    pub note: Diagnostic,
}

/// Each maze of the picture, of which there is at least one. If an end is given, it is the one there.
pub fn trace(photo: Plane<Rgb>, form: Form, options: &ReadOptions) -> Result<Vec<Tracing>> {
    // The planes of a trace are many, and work on a picture that is shrunk to a bounded size.
    crate::base::memory::expect_room((24 * photo.values().len()).min(64 << 20));
    let photo = Arc::new(photo);
    let given = options.ends.cells();
    let missing = given.missing().count();
    let mut sightings =
        first_look(&photo, options).map_or(Vec::new(), |it| it.with_its_neighbours(&photo));
    if let Some(&end) = given.start.as_ref().or(given.goals.first()) {
        sightings
            .sort_by_key(|it| (!it.bounds.contains(end), it.bounds.middle().squared_distance(end)));
        sightings.truncate(1);
    }
    let is_light = sightings.first().map_or(options.picture.is_inverted, |it| it.ink.is_light);
    // A margin around the maze would show which shade is the ground.
    let may_be_floor = |it: &Sighting| {
        it.wall > AS_BOLD_AS_THE_FLOOR * it.corridor
            && it.bounds.grown(it.corridor as usize, &photo.whole()) == photo.whole()
    };
    if is_light && !options.picture.names_shade() && sightings.first().is_some_and(may_be_floor) {
        let cause = Diagnostic::new("can't tell whether the walls are the dark or the light part");
        return Err(cause.between([Setting::Threshold(MIDDLE_GREY), Setting::Invert]));
    }
    let count = sightings.len();
    let traced = options.threads.map(sightings, |it| second_look(&photo, &it, form, options));
    let mut mazes: Vec<Tracing> = traced.into_iter().flatten().collect();
    // Ends far outside walls that enclose nothing show those to be things on a floor.
    mazes.retain(|Tracing { ground, placement, .. }| {
        let mut ends = given.start.iter().chain(&given.goals);
        missing > 0
            || ends.all(|&end| ground.place(placement.cell(end)).is_some())
            || ground.is_walled()
    });
    let no_maze = || {
        Diagnostic::new("no maze found in this picture")
            .of(ReadErrorKind::NoMaze)
            .hint("crop it to the maze, or try a threshold: --threshold N")
            .hint("for a floor plan, give both ends: --pixels --start X,Y --goal X,Y")
    };
    if mazes.is_empty() && missing == 0 {
        let (ground, placement) = plan(&photo, options);
        // A photo of a maze that was not recognised must not be walked across.
        let may_have_glare = options.picture.threshold.is_none()
            && !ground.is_flat()
            && doubts::has_highlight(&photo);
        (ground.is_crisp() && !may_have_glare).then_some(()).ok_or_else(no_maze)?;
        let note = Diagnostic::new(
            "found no maze of corridors, so the way may go wherever the picture is not wall",
        );
        mazes.push(Tracing {
            photo: photo.clone(),
            form,
            ground,
            placement,
            candidates: Vec::new(),
            note,
        });
    } else if mazes.is_empty() || mazes.len() == 1 && count > 1 {
        return Err(no_maze());
    }
    false_colour(&photo)
        .filter(|_| !is_light && !options.picture.names_shade())
        .map_or(Ok(mazes), Err)
}

/// A floor plan or a field of blobs, on one threshold for all of it.
fn plan(photo: &Plane<Rgb>, options: &ReadOptions) -> (Ground, Placement) {
    let pitch = factor_for(&photo.whole(), USUAL_PIXELS);
    let whole_squares = |len: usize| 0..(len - len % pitch).max(1);
    let small = photo.shrunk(
        &Area { rows: whole_squares(photo.height()), cols: whole_squares(photo.width()) },
        pitch,
    );
    let contrast = Ink::candidates(&small, options)[0].evenly_lit().contrast(&small, 0);
    let no_marks = ColourMarks::none();
    let mut ground = Ground::new(Outline::of_plan(contrast.walls(1.0)), contrast, &no_marks);
    ground.doubts =
        ground.outline.palette(&small).filter(|_| options.picture.threshold.is_none()).map(
            |palette| {
                doubts::find(&small, palette, options.picture.is_inverted, &ground, &no_marks)
            },
        );
    (ground, Placement { origin: photo.whole().first(), pitch })
}

fn second_look(
    photo: &Arc<Plane<Rgb>>,
    sighting: &Sighting,
    form: Form,
    options: &ReadOptions,
) -> Option<Tracing> {
    let Sighting { corridor, wall, .. } = *sighting;
    let margin = ((MARGIN * corridor) as usize).max(sighting.bounds.extent() / MARGINS_ACROSS);
    let area = sighting.bounds.grown(margin, &photo.whole());
    let ample = ((corridor / AMPLE_CORRIDOR).min(wall / AMPLE_WALL) as usize)
        .max(factor_for(&area, MOST_PIXELS));
    let factor =
        ample.max(factor_for(&area, USUAL_PIXELS).min((corridor / LEAST_CORRIDOR) as usize));
    // Whole squares only, so that the middle of each is a pixel of the picture.
    let whole_squares = |side: std::ops::Range<usize>| side.start..side.end - side.len() % factor;
    let is_whole_picture = area == photo.whole();
    let area = Area { rows: whole_squares(area.rows), cols: whole_squares(area.cols) };
    let part = photo.shrunk(&area, factor);
    let ink_radius = INK_RADIUS[0] * corridor + INK_RADIUS[1] * wall;
    let contrast = sighting.ink.contrast(&part, (ink_radius / factor as f32) as usize + 2);
    let placement = Placement { origin: area.first(), pitch: factor };
    let seen = Area::around(
        placement.cell(sighting.bounds.middle()),
        sighting.bounds.extent() / factor / 2,
        &part.whole(),
    );
    let (mut outline, _) = likeliest_maze(&contrast, is_whole_picture, &seen)?;
    if sighting.ink.is_light {
        outline.erase_slabs();
    }

    let palette = outline.palette(&part)?;
    let bold =
        otsu(outline.bounds.points().filter(|&it| outline.walls[it]).map(|it| contrast.plane[it]));
    let boldest = usual_colour(&part, |it| outline.walls[it] && contrast.plane[it] >= bold)
        .unwrap_or(palette.wall);
    let [least, enough, most] = MARK_SIZES.map(|size| size * outline.corridor);
    let extents = ((2.0 * outline.wall).clamp(least, enough) as usize).max(2)..=most as usize;
    let find = |distance| {
        ColourMarks::find(&part, palette, distance, extents.clone())
            .without_hue_of(boldest, palette.floor)
    };
    let (vivid, mut pale) = (find(VIVID), find(PALE));
    let is_plain = |bounds: &Area| bounds.extent() >= JPEG_BLOCK && !outline.walls[bounds.middle()];
    pale.list.retain(|mark| is_plain(&mark.bounds));
    // Where many spots are pale, they are the grain of the picture.
    let mut marks =
        if (vivid.list.len() + 1..=2).contains(&pale.list.len()) { pale } else { vivid };
    let mat = doubts::mat(&part, &outline, palette);
    // A black mat that shows between blue walls has a colour of its own, but is no mark.
    marks.list.retain(|mark| mat.is_none() || palette.percent_of_wall(mark.colour) < 100);
    let mut ground = Ground::new(outline, contrast, &marks);
    let is_light = sighting.ink.is_light;
    // A user who gives a threshold has said what is wall.
    if options.picture.threshold.is_none() {
        ground.doubts = Some(doubts::find(&part, palette, is_light, &ground, &marks));
    }
    ground.mat = mat;

    let seeks_ends = options.ends.cells().missing().count() > 0;
    let candidates = if seeks_ends { candidates::list(&ground, &marks) } else { Vec::new() };
    let shade = if is_light { "light" } else { "dark" };
    let corridor = ground.outline.corridor * factor as f32;
    let note =
        format!("traced the picture: {shade} walls, corridors about {corridor:.0} pixels wide");
    Some(Tracing {
        photo: photo.clone(),
        form,
        ground,
        placement,
        candidates,
        note: Diagnostic::new(note),
    })
}
