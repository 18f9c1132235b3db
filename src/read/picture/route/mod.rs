//! Makes a reading of a traced picture: chooses its ends among the candidates, and opens the surest
//! way between them.

mod pairs;
mod surest_way;

use std::sync::Arc;

use pairs::{Pair, Weighed};

use crate::base::{Plane, Point, Rgb};
use crate::maze::{
    EndsPolicy, Grid, KnownEnds, Notation, Original, Picture, Placement, Raster, Trace, Units,
};
use crate::read::parsed::Untraced;
use crate::read::picture::trace::{Candidate, Footing, Ground, Tracing};
use crate::read::{
    Diagnostic, Form, Parsed, ReadErrorKind, ReadOptions, Result, Setting, Settings,
};

const MOST_OFFERED: usize = 3;
/// In corridors: an end that is further within a wall was not put there by a slip of the hand.
const DEEP_IN_A_WALL: f32 = 0.4;

/// A page of several mazes is ambiguous, with the likeliest ends of each as a reading.
pub fn read(mazes: Vec<Tracing>, options: &ReadOptions) -> Result<Parsed> {
    let mazes = mazes.into_iter().map(|it| prepared(it, options)).collect::<Result<Vec<_>>>()?;
    match &mazes[..] {
        [only] if options.picture.ignores_ends => Ok(only.without_ends()),
        [only] => Ok(only.choose()),
        _ => {
            let why = Diagnostic::new(format!("this picture has {} mazes", mazes.len()));
            let why =
                why.of(ReadErrorKind::Tracing).hint("give the ends of one, or crop the picture");
            if options.picture.ignores_ends {
                return Err(why);
            }
            let best = |maze: &Traced| {
                maze.offers(&pairs::rank(&maze.ground, &maze.weighed, [None; 2]).0).next()
            };
            let offers = options.threads.map(&mazes, best).into_iter().flatten().collect();
            let mut parsed = mazes[0].without_ends();
            parsed.ends.untraced = Some(Untraced { why, offers }.into());
            Ok(parsed)
        }
    }
}

fn prepared(
    Tracing { photo, form, ground, placement, candidates, note }: Tracing,
    options: &ReadOptions,
) -> Result<Traced<'_>> {
    let weighed = pairs::weigh(&candidates);
    let notation = Notation::pixels().zoomed(options.picture.zoom);
    let mut notes = vec![note];
    let mut walk_in = |pixel: Point| given_end(pixel, &ground, placement, notation, &mut notes);
    let given = options.ends.cells();
    let start = given.start.map(&mut walk_in).transpose()?;
    let goals = given.goals.into_iter().map(walk_in).collect::<Result<_>>()?;
    Ok(Traced { photo, ground, placement, notation, form, weighed, start, goals, notes, options })
}

/// An end as a pixel of the picture, and the walk from there into a corridor among those of tracing.
#[derive(Clone)]
struct End {
    pixel: Point,
    walk: Vec<Point>,
    /// In corridors: how far it had to move to get off a wall.
    moved: f32,
}

impl End {
    fn in_corridor(&self) -> Point {
        self.walk[self.walk.len() - 1]
    }
}

/// It stays where it was put, unless that is on a wall.
fn given_end(
    given: Point,
    ground: &Ground,
    placement: Placement,
    notation: Notation,
    notes: &mut Vec<Diagnostic>,
) -> Result<End> {
    let show = |pixel| notation.show(pixel);
    let cell = placement.cell(given);
    let walk = ground.place(cell).ok_or_else(|| {
        let why = format!(
            "no corridor can be reached from the pixel {} without crossing a wall",
            show(given)
        );
        Diagnostic::new(why).of(ReadErrorKind::Tracing)
    })?;
    let pixel = if walk[0] == cell { given } else { placement.middle(walk[0]) };
    let moved = (cell.squared_distance(walk[0]) as f32).sqrt() / ground.outline.corridor;
    if moved > 1.0 {
        notes.push(Diagnostic::new(format!(
            "moved the end at {} off the wall, to {}",
            show(given),
            show(pixel)
        )));
    }
    Ok(End { pixel, walk, moved })
}

struct Traced<'a> {
    photo: Arc<Plane<Rgb>>,
    ground: Ground,
    placement: Placement,
    /// How a message writes a pixel.
    notation: Notation,
    form: Form,
    weighed: Vec<Weighed>,
    /// The ends that were given.
    start: Option<End>,
    goals: Vec<End>,
    notes: Vec<Diagnostic>,
    options: &'a ReadOptions,
}

impl Traced<'_> {
    fn choose(&self) -> Parsed {
        let given = [self.start.as_ref(), self.goals.first()].map(|end| end.map(End::in_corridor));
        if given.iter().all(Option::is_some) {
            return self.between([None; 2]).unwrap_or_else(|why| self.refuse(why, &[]));
        }
        let (pairs, is_clear) = pairs::rank(&self.ground, &self.weighed, given);
        match pairs.first().filter(|_| is_clear).map(|best| (best, self.between(best.ends))) {
            Some((best, Ok(reading))) => Parsed { inferred: self.settings_for(best), ..reading },
            Some((_, Err(why))) => self.refuse(why, &[]),
            None => self.refuse("can't tell where the ends are", &pairs),
        }
    }

    /// With those candidates for the ends that were not given, if the way between them is sure.
    fn between(&self, chosen: [Option<usize>; 2]) -> Result<Parsed, surest_way::Unsure> {
        let candidates = chosen.map(|at| at.map(|at| &self.weighed[at].candidate));
        let found = |it: &Candidate| End {
            pixel: self.placement.middle(it.at),
            walk: vec![it.at],
            moved: 0.0,
        };
        let [found_start, found_goal] = candidates.map(|it| it.map(found));
        let ends: Vec<&End> =
            self.start.iter().chain(&found_start).chain(&self.goals).chain(&found_goal).collect();
        if ends.iter().all(|end| end.moved > DEEP_IN_A_WALL) {
            return Err("the ends are on what was taken for wall, so that may be the floor");
        }
        let in_corridors: Vec<Point> = ends.iter().map(|end| end.in_corridor()).collect();
        let barriers = self.ground.barriers(&in_corridors);
        // An end that lies far from its corridor may have been led into the wrong one.
        let are_in_place = ends.iter().all(|end| {
            end.moved == 0.0 && end.walk.len() as f32 <= self.ground.outline.corridor / 2.0 + 1.0
        });
        let mut open =
            surest_way::open_pixels(&self.ground, &barriers, &in_corridors, are_in_place)?;
        ends.iter().flat_map(|end| &end.walk).for_each(|&it| open[it] = true);

        let mut reading = self.reading_of(&open, &barriers);
        let known = |start: &Option<End>, goals: &[End]| {
            KnownEnds::new(
                start.as_ref().map(|it| it.pixel),
                goals.iter().map(|it| it.pixel).collect(),
            )
        };
        reading.ends.given = Some(known(&self.start, &self.goals));
        reading.ends.shown = known(&found_start, found_goal.as_slice());
        let named = ["; the start is", "; the goal is"].into_iter().zip(candidates);
        reading.notes[0].message.extend(
            named.filter_map(|(end, it)| Some(format!("{end} at {}", it?.clues[0].name()))),
        );
        Ok(reading)
    }

    fn refuse(&self, why: &str, pairs: &[Pair]) -> Parsed {
        let mut refusal = Diagnostic::new(why).of(ReadErrorKind::Tracing);
        let missing = self.options.ends.cells().missing();
        if missing.count() > 0 {
            let listed = (1..).zip(&self.weighed).map(|(number, Weighed { candidate: it, .. })| {
                format!(
                    "({number}) {} at {}",
                    it.clues[0].name(),
                    self.notation.show(self.placement.middle(it.at))
                )
            });
            let listed = listed.collect::<Vec<_>>().join(", ");
            if !listed.is_empty() {
                refusal.message = format!("{why}; the candidates are {listed}");
            }
            let start = if missing.start { " --start X,Y" } else { "" };
            let goal = if missing.goal { " --goal X,Y" } else { "" };
            refusal = refusal.hint(format!("give the ends: --pixels{start}{goal}"));
        }
        let why = refusal.hint("to change what is wall, set a threshold: --threshold N");
        let offers = self.offers(pairs).take(MOST_OFFERED);
        let mut parsed = self.without_ends();
        parsed.ends.untraced = Some(Untraced { why, offers: offers.collect() }.into());
        parsed
    }

    /// The readings for the first pairs that have a sure way between their ends.
    fn offers(&self, pairs: &[Pair]) -> impl Iterator<Item = (Settings, Parsed)> {
        let offer = |pair: &Pair| Some((self.settings_for(pair), self.between(pair.ends).ok()?));
        // If the likeliest ends have no sure way, the walls were misread, and other ends won't mend that.
        pairs.iter().take(2 * MOST_OFFERED).map_while(offer)
    }

    /// The options that give the ends of `pair`.
    fn settings_for(&self, pair: &Pair) -> Settings {
        let ends = [crate::maze::End::Start, crate::maze::End::Goal].into_iter().zip(pair.ends);
        let ends = ends.filter_map(|(end, candidate)| {
            let pixel = self.placement.middle(self.weighed[candidate?].candidate.at);
            Some(Setting::End(end, self.notation.numbers(pixel)))
        });
        (!self.options.counts_pixels()).then_some(Setting::Pixels).into_iter().chain(ends).collect()
    }

    fn without_ends(&self) -> Parsed {
        let open = self.ground.footing(&[]).map(|footing| footing <= Footing::Tight);
        self.reading_of(&open, &self.ground.barriers(&[]))
    }

    /// The line that is drawn on it keeps as clear of the `barriers` as of the walls.
    fn picture(&self, barriers: &Plane<bool>) -> Picture {
        let Self { ground, placement, .. } = self;
        let ink = ground
            .roomy
            .whole()
            .points()
            .map(|it| ground.is_ink(it) || barriers[it] && ground.outline.inside[it])
            .collect();
        let clearance = ground
            .clearance
            .zip(&barriers.distances(), u16::min)
            .zip(&ground.outline.inside, |it, is_inside| if is_inside { it } else { 0 });
        let trace = Trace {
            placement: *placement,
            clearance,
            walls: Plane::new(ground.roomy.width(), ink),
            candidates: self.weighed.iter().map(|it| placement.middle(it.candidate.at)).collect(),
        };
        Picture {
            is_map: false,
            zoom: self.options.picture.zoom,
            original: Original::Decoded(self.photo.clone()),
            placement: Placement::A_PIXEL_A_CELL,
            corridor: ground.outline.corridor * placement.pitch as f32,
            trace: Some(trace),
        }
    }

    /// `open` has the pixels of tracing, and the grid those of the picture.
    fn reading_of(&self, open: &Plane<bool>, barriers: &Plane<bool>) -> Parsed {
        let photo = &self.photo;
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
        let reading = Parsed::new(Grid::new(raster, Units::Cells), self.form);
        let mut parsed = reading.with_policy(EndsPolicy::Never("nothing in the picture shows it"));
        parsed.layout.picture = Some(Arc::new(self.picture(barriers)));
        Parsed { notes: self.notes.clone(), ..parsed }
    }
}
