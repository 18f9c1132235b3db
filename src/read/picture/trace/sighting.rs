//! The first look: tries each kind of ink on the whole picture, shrunk, for the likeliest maze.

use super::binarise::{Contrast, Cut, Ink};
use super::gaps::Interior;
use super::outline::{self, Outline, REGULAR};
use crate::base::{Area, Components, Connectivity, Plane, Point, Rgb, luma};
use crate::read::ReadOptions;
use crate::read::picture::palette::Palette;

/// No look takes in more pixels than this, which bounds its time and memory.
pub const MOST_PIXELS: usize = 1 << 25;
/// The highest threshold of contrast. A dark table or a bold outline would pull it past the thinner
/// walls.
const HIGHEST_THRESHOLD: u8 = 96;
/// Most mazes are dark on light, which adds this to their likeness.
const DARK_WALLS: f32 = 0.7;
/// Faint ink is part of a maze if it makes that larger by the first factor and no less like one, or
/// by the second and less like one by no more than `LIKENESS_TO_SPARE`.
const GROWTH: [f32; 2] = [1.1, 1.25];
const LIKENESS_TO_SPARE: f32 = 1.0;

/// A maze that the first look found. Lengths are in the picture's own pixels.
pub struct Sighting {
    pub ink: Ink,
    likeness: f32,
    regularity: f32,
    pub corridor: f32,
    pub wall: f32,
    pub bounds: Area,
    has_faint_ink: bool,
    /// By how much the picture was shrunk.
    factor: usize,
}

impl Sighting {
    fn of(outline: &Outline, likeness: f32, ink: Ink, factor: usize) -> Self {
        let scaled = |side: &std::ops::Range<usize>| side.start * factor..side.end * factor;
        Self {
            ink,
            likeness: likeness + if ink.is_light { 0.0 } else { DARK_WALLS },
            has_faint_ink: false,
            regularity: outline.regularity,
            corridor: outline.corridor * factor as f32,
            wall: outline.wall * factor as f32,
            bounds: Area { rows: scaled(&outline.bounds.rows), cols: scaled(&outline.bounds.cols) },
            factor,
        }
    }

    /// This maze and any others on its page that are drawn in the same ink, in reading order.
    pub fn with_its_neighbours(self, photo: &Plane<Rgb>) -> Vec<Self> {
        const MOST_TRIED: usize = 16;
        /// A maze that is so many times smaller across is an ornament.
        const SMALLEST: usize = 4;
        let Self { ink, factor, .. } = self;
        // There is no room for another.
        if 10 * self.bounds.size() > 8 * photo.whole().size() {
            return vec![self];
        }
        let contrast = first_contrast(&photo.shrunk(&photo.whole(), factor), ink);
        let pieces = Components::of(&contrast.walls(1.0), Connectivity::Corners);
        let least_extent = self.bounds.extent() / factor / SMALLEST;
        let mut all = vec![self];
        for seed in outline::seeds(&pieces, 2 * MOST_TRIED) {
            let bounds = &pieces.get(seed).bounds;
            let middle = Point::new(bounds.middle().row * factor, bounds.middle().col * factor);
            if bounds.extent() >= least_extent
                && !all.iter().any(|it| it.bounds.contains(middle))
                && let Some(outline) = Outline::around(seed, &pieces, true)
                && let Some(likeness) = Interior::of(&outline, &outline.walls).likeness(&outline)
            {
                let other = Self::of(&outline, likeness, ink, factor);
                if !all.iter().any(|it| other.bounds.contains(it.bounds.middle())) {
                    all.push(other);
                }
            }
        }
        let height = all[0].bounds.rows.len();
        let top = all.iter().map(|it| it.bounds.rows.start).min().unwrap_or(0);
        all.sort_by_key(|it| {
            ((it.bounds.rows.start - top + height / 2) / height, it.bounds.cols.start)
        });
        all
    }
}

/// The least factor that shrinks an area to `pixels`.
pub fn factor_for(area: &Area, pixels: usize) -> usize {
    (area.size().div_ceil(pixels) - 1).isqrt() + 1
}

pub fn first_look(photo: &Plane<Rgb>, options: &ReadOptions) -> Option<Sighting> {
    const PIXELS: usize = 1_400_000;
    /// Narrower corridors may have blurred into something else.
    const LEAST_CORRIDOR: f32 = 4.0;
    let whole = photo.whole();
    let mut factor = factor_for(&whole, PIXELS);
    let finest = factor_for(&whole, MOST_PIXELS);
    loop {
        let small = photo.shrunk(&whole, factor);
        let likeliest = |inks: Vec<Ink>| {
            let sightings = options.threads.map(inks, |ink| sight(&small, ink, factor));
            sightings.into_iter().flatten().max_by(|a, b| a.likeness.total_cmp(&b.likeness))
        };
        let inks = Ink::candidates(&small, options);
        let mut best = likeliest(inks.clone());
        if best.as_ref().is_none_or(|it| it.regularity < REGULAR) {
            let other = likeliest(inks.iter().map(|ink| ink.evenly_lit()).collect());
            best = [best, other]
                .into_iter()
                .flatten()
                .max_by(|a, b| a.likeness.total_cmp(&b.likeness));
        }
        // In light ink, the sunlit paths between hedges would pass for walls.
        let is_of_usual_shade = |ink: &Ink| ink.is_light == options.picture.is_inverted;
        let of_usual_shade = || inks.iter().filter(|ink| is_of_usual_shade(ink));
        let cut = |cut: Cut| likeliest(of_usual_shade().map(|ink| ink.with_cut(cut)).collect());
        best = match best {
            None => cut(Cut::Faint).or_else(|| cut(Cut::Bold)),
            Some(strong) if strong.has_faint_ink && is_of_usual_shade(&strong.ink) => {
                let is_more = |it: &Sighting| {
                    let growth = it.bounds.size() as f32 / strong.bounds.size() as f32;
                    let spare = if growth > GROWTH[1] { LIKENESS_TO_SPARE } else { 0.0 };
                    // Noise may join the maze to a title, which makes it larger too.
                    it.has_faint_ink && growth > GROWTH[0] && it.likeness > strong.likeness - spare
                };
                sight(&small, strong.ink.with_cut(Cut::Faint), factor)
                    .filter(is_more)
                    .or(Some(strong))
            }
            found => found,
        };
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
    /// A change of so many levels within two pixels is an edge, and one place in so many has one.
    const EDGE: u8 = 80;
    const ONE_IN: usize = 12;
    let sample = || photo.values().chunks_exact(3).step_by(101);
    ONE_IN * sample().filter(|it| luma(it[0]).abs_diff(luma(it[2])) > EDGE).count()
        > sample().count()
}

/// `small` is the picture, shrunk by `factor`.
fn sight(small: &Plane<Rgb>, ink: Ink, factor: usize) -> Option<Sighting> {
    /// In levels of 255: the grain of paper may look like a maze, but its walls differ less than this
    /// from its floor.
    const GRAIN: u8 = 14;
    let contrast = first_contrast(small, ink);
    let (outline, likeness) = likeliest_maze(&contrast, true, &small.whole())?;
    let Palette { wall, floor } = outline.palette(small)?;
    let is_grain = (0..3).all(|channel| wall[channel].abs_diff(floor[channel]) < GRAIN);
    if is_grain || ink.is_evenly_lit && contrast.has_shade() {
        return None;
    }
    Some(Sighting {
        has_faint_ink: match ink.cut {
            Cut::Faint => contrast.are_many_faint(&outline.walls),
            _ => contrast.has_faint_ink(),
        },
        ..Sighting::of(&outline, likeness, ink, factor)
    })
}

fn first_contrast(small: &Plane<Rgb>, ink: Ink) -> Contrast {
    let mut contrast = ink.contrast(small, small.height().min(small.width()) / 8 + 2);
    if ink.cut != Cut::Bold {
        contrast.threshold = contrast.threshold.min(HIGHEST_THRESHOLD);
    }
    contrast
}

/// The likeliest maze whose main wall has its middle `within` an area.
pub fn likeliest_maze(
    contrast: &Contrast,
    is_whole_picture: bool,
    within: &Area,
) -> Option<(Outline, f32)> {
    const MOST_SEEDS: usize = 3;
    let pieces = Components::of(&contrast.walls(1.0), Connectivity::Corners);
    let mut mazes: Vec<(Outline, Option<f32>)> = Vec::new();
    let seeds = outline::seeds(&pieces, usize::MAX).into_iter();
    for seed in seeds.filter(|&it| within.contains(pieces.get(it).bounds.middle())).take(MOST_SEEDS)
    {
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
