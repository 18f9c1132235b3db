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
mod route;

use std::sync::Arc;

use binarise::{Contrast, Ink};
use gaps::Interior;
use ground::{Footing, Ground};
use outline::Outline;

use super::marks::{Marks, usual_colour};
use crate::base::{Area, Components, Connectivity, Plane, Point, Rgb, luma};
use crate::maze::{
    EndsPolicy, Grid, KnownEnds, Original, Picture, Placement, Raster, Trace, Units,
};
use crate::parse::{Diagnostic, Form, Found, ReadOptions, Result};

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

pub fn read(photo: Plane<Rgb>, form: Form, options: &ReadOptions) -> Result<Found> {
    // The planes of a trace are many, and work on a picture that is shrunk to a bounded size.
    crate::base::memory::expect_room((24 * photo.values().len()).min(64 << 20));
    let no_maze = || {
        Diagnostic::new("no maze found in this picture").hint(
            "crop it to the maze, or try --threshold N; for a map, give --cell-size 1 and the ends",
        )
    };
    let sighting = first_look(&photo, options).ok_or_else(no_maze)?;
    let (ground, marks, placement) = second_look(&photo, &sighting).ok_or_else(no_maze)?;
    let settled = if options.ignores_ends {
        Settled::default()
    } else {
        settle_ends(&ground, &marks, placement, options)?
    };
    let open = settled
        .open
        .unwrap_or_else(|| ground.footing(&[]).map(|footing| footing <= Footing::Tight));

    let cols: Vec<usize> =
        (0..photo.width()).map(|col| placement.cell(Point::new(0, col)).col).collect();
    let mut line = (usize::MAX, &[][..]);
    let raster = Raster::from_fn(photo.height(), photo.width(), |pixel| {
        if line.0 != pixel.row {
            let row = placement.cell(pixel).row;
            line = (pixel.row, if row < open.height() { open.row(row) } else { &[] });
        }
        line.1.get(cols[pixel.col]) == Some(&true)
    });
    let walls =
        Plane::new(open.width(), open.whole().points().map(|it| ground.is_ink(it)).collect());
    let clearance = ground
        .clearance
        .zip(&ground.outline.inside, |it, is_inside| if is_inside { it } else { 0 });
    let corridor = ground.outline.corridor * placement.pitch as f32;
    let shade = if sighting.ink.is_light { "light" } else { "dark" };
    let trace = Some(Trace { placement, clearance, walls });
    let picture = Picture {
        original: Original::Decoded(photo),
        placement: Placement::A_PIXEL_A_CELL,
        corridor,
        trace,
    };
    Ok(Found {
        policy: EndsPolicy::Never("nothing in the picture shows it"),
        given: settled.given,
        assumed: settled.assumed,
        refusal: settled.refusal,
        notes: vec![Diagnostic::new(format!(
            "traced the picture: {shade} walls, corridors about {corridor:.0} pixels wide"
        ))],
        picture: Some(Arc::new(picture)),
        ..Found::new(Grid::new(raster, Units::Cells), form)
    })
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
fn second_look(photo: &Plane<Rgb>, sighting: &Sighting) -> Option<(Ground, Marks, Placement)> {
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
    let mut marks = Marks::find(&part, wall, ground, extents);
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

/// In the picture's own pixels.
#[derive(Default)]
struct Settled {
    given: Option<KnownEnds>,
    assumed: KnownEnds,
    refusal: Option<Diagnostic>,
    /// What may be walked on, as the second look has it.
    open: Option<Plane<bool>>,
}

fn settle_ends(
    ground: &Ground,
    marks: &Marks,
    placement: Placement,
    options: &ReadOptions,
) -> Result<Settled> {
    let show =
        |point: Point| format!("{1},{0}", placement.middle(point).row, placement.middle(point).col);
    let snap = |pixel: Point| {
        let far = || {
            Diagnostic::new(format!(
                "no corridor of the maze is near the pixel {},{}",
                pixel.col, pixel.row
            ))
        };
        ground
            .snap(placement.cell(pixel))
            .ok_or_else(|| far().hint("'mazer convert -o walls.png' shows what was taken for wall"))
    };
    let mut start = options.ends.start.map(snap).transpose()?;
    let mut goals: Vec<Point> =
        options.ends.goals.iter().copied().map(snap).collect::<Result<_>>()?;
    let missing = options.ends.missing();
    let refuse = |why: &str, candidates: &[Point]| {
        let shown: Vec<String> = candidates.iter().take(8).map(|&it| show(it)).collect();
        let flags = match (&shown[..], missing.start, missing.goal) {
            ([start, goal, ..], true, true) => format!("--pixels --start {start} --goal {goal}"),
            ([start, ..], true, false) => format!("--start {start}"),
            ([goal, ..], false, true) => format!("--goal {goal}"),
            _ => "--pixels --start X,Y --goal X,Y".into(),
        };
        let others = if shown.len() > missing.count() {
            format!(" (the candidates are {})", shown.join(" "))
        } else {
            String::new()
        };
        let ask = if missing.count() > 0 {
            format!("give the ends, as in {flags}{others}; ")
        } else {
            String::new()
        };
        let hint = format!(
            "{ask}'mazer convert -o walls.png' shows what was taken for wall, and --threshold N changes it"
        );
        Ok(Settled { refusal: Some(Diagnostic::new(why).hint(hint)), ..Settled::default() })
    };
    if missing.count() > 0 {
        let known = start.or(goals.first().copied());
        let is_other = |end: &Point| known.is_none_or(|known| !ground.are_within(known, *end, 3.0));
        let found = ends::find(ground, marks)
            .map(|pair| pair.into_iter().filter(is_other).collect::<Vec<_>>());
        match found {
            Ok(ends) if ends.len() == missing.count() => {
                start.get_or_insert(ends[0]);
                goals.extend(ends.last().filter(|_| missing.goal));
            }
            Ok(ends) => return refuse("can't tell which is the other end", &ends),
            Err((why, candidates)) => {
                return refuse(&why, &candidates.into_iter().filter(is_other).collect::<Vec<_>>());
            }
        }
    }
    let start = start.expect("it was given or found");
    let mut open = match route::open_pixels(ground, start, &goals, missing.count() > 0) {
        Ok(open) => open,
        Err(why) => return refuse(why, &[start, goals[0]][usize::from(!missing.start)..]),
    };
    for &end in goals.iter().chain([&start]) {
        open[end] = true;
    }
    // A given pixel that is open stays just where it is.
    let in_picture = |end: Point, given: Option<&Point>| {
        given.copied().filter(|&it| placement.cell(it) == end).unwrap_or(placement.middle(end))
    };
    let start = in_picture(start, options.ends.start.as_ref());
    let goals: Vec<Point> = goals
        .iter()
        .enumerate()
        .map(|(at, &it)| in_picture(it, options.ends.goals.get(at)))
        .collect();
    let only = |has_start: bool, has_goals: bool| {
        KnownEnds::new(
            Some(start).filter(|_| has_start),
            if has_goals { goals.clone() } else { Vec::new() },
        )
    };
    Ok(Settled {
        given: Some(only(!missing.start, !missing.goal)),
        assumed: only(missing.start, missing.goal),
        refusal: None,
        open: Some(open),
    })
}
