//! Makes a reading of a traced picture: chooses its ends among the candidates, and opens the surest
//! way between them.

mod pairs;
mod surest_way;

use std::sync::Arc;

use pairs::Pair;

use super::evidence;
use crate::base::{Plane, Point, Rgb};
use crate::maze::{
    EndsPolicy, Grid, KnownEnds, Notation, Original, Picture, Placement, Raster, Trace, Units,
};
use crate::parse::{
    Diagnostic, Form, Need, OptionName, ReadErrorKind, ReadOptions, Reading, Result, Setting,
    Suggestion,
};
use crate::picture::{Candidate, Footing, Ground, Tracing};
use crate::solve::SearchOptions;

const MOST_OFFERED: usize = 3;

pub fn read(
    Tracing { photo, form, ground, placement, candidates, note, doubts }: Tracing,
    options: &ReadOptions,
) -> Result<Reading> {
    let weighed = pairs::weigh(&candidates);
    let picture = Arc::new(picture_of(photo, &ground, placement, weighed.iter().map(|it| it.0.at)));
    let mut notes = vec![note];
    let mut walk_in = |pixel: Point| given_end(pixel, &ground, placement, &mut notes);
    let start = options.ends.start.map(&mut walk_in).transpose()?;
    let goals = options.ends.goals.iter().copied().map(walk_in).collect::<Result<_>>()?;
    let traced = Traced { ground, placement, picture, form, weighed, start, goals, notes, options };
    let reading = if options.need == Need::Walls { traced.without_ends() } else { traced.choose() };
    Ok(Reading { doubts, ..reading })
}

/// The offers of a picture whose ends are in doubt, once each has been solved.
pub fn suggestions(
    found: &Reading,
    options: &ReadOptions,
    rules: &SearchOptions,
) -> Vec<Suggestion> {
    let suggest = |(settings, offer): &(Vec<Setting>, Reading)| {
        let reading = offer.clone().settle_ends(options).ok()?;
        let way = evidence::shortest_way(reading.puzzle().ok()?, rules)?;
        Some(Suggestion { settings: settings.clone(), reading, way: Some(way) })
    };
    found.clues.offers.iter().filter_map(suggest).collect()
}

fn picture_of(
    photo: Plane<Rgb>,
    ground: &Ground,
    placement: Placement,
    candidates: impl Iterator<Item = Point>,
) -> Picture {
    let walls = Plane::new(
        ground.roomy.width(),
        ground.roomy.whole().points().map(|it| ground.is_ink(it)).collect(),
    );
    let clearance = ground
        .clearance
        .zip(&ground.outline.inside, |it, is_inside| if is_inside { it } else { 0 });
    let candidates = candidates.map(|it| placement.middle(it)).collect();
    Picture {
        is_map: false,
        original: Original::Decoded(photo),
        placement: Placement::A_PIXEL_A_CELL,
        corridor: ground.outline.corridor * placement.pitch as f32,
        trace: Some(Trace { placement, clearance, walls, candidates }),
    }
}

/// An end as a pixel of the picture, and the walk from there into a corridor among those of tracing.
#[derive(Clone)]
struct End {
    pixel: Point,
    walk: Vec<Point>,
}

impl End {
    fn in_corridor(&self) -> Point {
        self.walk[self.walk.len() - 1]
    }
}

fn show(pixel: Point) -> String {
    Notation::pixels().show(pixel)
}

/// It stays where it was put, unless that is on a wall.
fn given_end(
    given: Point,
    ground: &Ground,
    placement: Placement,
    notes: &mut Vec<Diagnostic>,
) -> Result<End> {
    let cell = placement.cell(given);
    let walk = ground.place(cell).ok_or_else(|| {
        let why = format!(
            "no corridor can be reached from the pixel {} without crossing a wall",
            show(given)
        );
        Diagnostic::new(why).of(ReadErrorKind::Tracing)
    })?;
    let pixel = if walk[0] == cell { given } else { placement.middle(walk[0]) };
    if !ground.are_within(cell, walk[0], 1.0) {
        notes.push(Diagnostic::new(format!(
            "moved the end at {} off the wall, to {}",
            show(given),
            show(pixel)
        )));
    }
    Ok(End { pixel, walk })
}

struct Traced<'a> {
    ground: Ground,
    placement: Placement,
    picture: Arc<Picture>,
    form: Form,
    weighed: Vec<(Candidate, f32)>,
    /// The ends that were given.
    start: Option<End>,
    goals: Vec<End>,
    notes: Vec<Diagnostic>,
    options: &'a ReadOptions,
}

impl Traced<'_> {
    fn choose(&self) -> Reading {
        let given = [self.start.as_ref(), self.goals.first()].map(|end| end.map(End::in_corridor));
        if given.iter().all(Option::is_some) {
            return self.between([None; 2]).unwrap_or_else(|why| self.refuse(why, &[]));
        }
        let (pairs, is_clear) = pairs::rank(&self.ground, &self.weighed, given);
        match pairs.first().filter(|_| is_clear).map(|best| self.between(best.ends)) {
            Some(Ok(reading)) => reading,
            Some(Err(why)) => self.refuse(why, &[]),
            None => self.refuse("can't tell where the ends are", &pairs),
        }
    }

    /// With those candidates for the ends that were not given, if the way between them is sure.
    fn between(&self, chosen: [Option<usize>; 2]) -> Result<Reading, surest_way::Unsure> {
        let candidates = chosen.map(|at| at.map(|at| &self.weighed[at].0));
        let [found_start, found_goal] = candidates
            .map(|it| it.map(|it| End { pixel: self.placement.middle(it.at), walk: vec![it.at] }));
        let start = self.start.as_ref().or(found_start.as_ref()).expect("it was given or chosen");
        let goals: Vec<&End> = self.goals.iter().chain(&found_goal).collect();
        let in_corridors: Vec<Point> = goals.iter().map(|goal| goal.in_corridor()).collect();
        let mut open = surest_way::open_pixels(&self.ground, start.in_corridor(), &in_corridors)?;
        goals.iter().chain([&start]).flat_map(|end| &end.walk).for_each(|&it| open[it] = true);

        let mut reading = self.reading_of(&open);
        let known = |start: &Option<End>, goals: &[End]| {
            KnownEnds::new(
                start.as_ref().map(|it| it.pixel),
                goals.iter().map(|it| it.pixel).collect(),
            )
        };
        reading.clues.given = Some(known(&self.start, &self.goals));
        reading.clues.shown = known(&found_start, found_goal.as_slice());
        let named = ["; the start is", "; the goal is"].into_iter().zip(candidates);
        reading.notes[0].message.extend(
            named.filter_map(|(end, it)| Some(format!("{end} at {}", it?.clues[0].name()))),
        );
        Ok(reading)
    }

    fn refuse(&self, why: &str, pairs: &[Pair]) -> Reading {
        let mut refusal = Diagnostic::new(why).of(ReadErrorKind::Tracing);
        let missing = self.options.ends.missing();
        if missing.count() > 0 {
            let listed = (1..).zip(&self.weighed).map(|(number, (it, _))| {
                format!(
                    "({number}) {} at {}",
                    it.clues[0].name(),
                    show(self.placement.middle(it.at))
                )
            });
            refusal.message =
                format!("{why}; the candidates are {}", listed.collect::<Vec<_>>().join(", "));
            let wanted = [missing.start, missing.goal].map(|it| it.then(|| "X,Y".into()));
            refusal = refusal.remedy("give the ends", self.settings(wanted));
        }
        let refusal = refusal
            .remedy("to change what is wall, set a threshold", [OptionName::Threshold.set_to("N")]);
        let offer = |pair: &Pair| {
            let pixels =
                pair.ends.map(|at| at.map(|at| self.placement.middle(self.weighed[at].0.at)));
            let notation =
                if self.options.in_pixels { self.options.notation } else { Notation::pixels() };
            let notation = notation.on(Some(&self.picture), 0);
            Some((
                self.settings(pixels.map(|it| it.map(|it| notation.show(it)))),
                self.between(pair.ends).ok()?,
            ))
        };
        let mut reading = Reading { no_ends: Some(refusal), ..self.without_ends() };
        reading.clues.offers =
            pairs.iter().take(2 * MOST_OFFERED).filter_map(offer).take(MOST_OFFERED).collect();
        reading
    }

    fn settings(&self, ends: [Option<String>; 2]) -> Vec<Setting> {
        let ends = [OptionName::Start, OptionName::Goal]
            .into_iter()
            .zip(ends)
            .filter_map(|(name, at)| Some(name.set_to(at?)));
        (!self.options.in_pixels)
            .then(|| OptionName::Pixels.alone())
            .into_iter()
            .chain(ends)
            .collect()
    }

    fn without_ends(&self) -> Reading {
        self.reading_of(&self.ground.footing(&[]).map(|footing| footing <= Footing::Tight))
    }

    /// `open` has the pixels of tracing, and the grid those of the picture.
    fn reading_of(&self, open: &Plane<bool>) -> Reading {
        let Original::Decoded(photo) = &self.picture.original else {
            unreachable!("it was traced")
        };
        let cols: Vec<usize> =
            (0..photo.width()).map(|col| self.placement.cell(Point::new(0, col)).col).collect();
        let mut line = (usize::MAX, &[][..]);
        let raster = Raster::from_fn(photo.height(), photo.width(), |pixel| {
            if line.0 != pixel.row {
                let row = self.placement.cell(pixel).row;
                line = (pixel.row, if row < open.height() { open.row(row) } else { &[] });
            }
            line.1.get(cols[pixel.col]) == Some(&true)
        });
        let reading = Reading::new(Grid::new(raster, Units::Cells), self.form);
        let reading = reading.with_policy(EndsPolicy::Never("nothing in the picture shows it"));
        Reading { notes: self.notes.clone(), picture: Some(self.picture.clone()), ..reading }
    }
}
