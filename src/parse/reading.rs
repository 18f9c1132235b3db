//! What a file turned out to hold, once the user's ends are put on it.

use std::sync::Arc;

use super::{Diagnostic, Form, Found, Meaning, ReadError, ReadOptions};
use crate::base::Point;
use crate::maze::{
    Assumed, End, Ends, EndsError, EndsPolicy, Grid, KnownEnds, Maze, Notation, Picture, Terrain,
    Units, Weights,
};

/// A file that has been [`read`](crate::read): its grid, and its ends if they could be found.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) grid: Grid,
    pub(crate) ends: Result<Ends, MissingEnds>,
    pub(crate) notes: Vec<Diagnostic>,
    pub(crate) form: Form,
    pub(crate) policy: EndsPolicy,
    pub(crate) is_trimmed: bool,
    pub(crate) water: Option<Grid>,
    pub(crate) weights: Option<Arc<Weights>>,
    pub(crate) picture: Option<Arc<Picture>>,
    /// How its points are written.
    pub(crate) notation: Notation,
}

/// The ends that are known, and why the rest are not.
#[derive(Clone, Debug)]
pub struct MissingEnds {
    pub known: KnownEnds,
    pub why: Diagnostic,
}

impl Reading {
    pub(crate) fn new(mut found: Found, options: &ReadOptions) -> Result<Self, Diagnostic> {
        let mut options = options.clone();
        options.notation = options.notation.on(found.picture.as_deref(), found.grid.rows());
        if options.notation.bottom_row.is_some() {
            options.ends = options.ends.filter_map(|end| Some(options.notation.flipped(end)));
        }
        if found.refusal.is_some() {
            options.ends = KnownEnds::default();
        } else if let Some(given) = found.given.take() {
            options.ends = given;
        }
        match options.only_end {
            Some(End::Start) => {
                (options.ends.goals, options.has_central_goal) = (Vec::new(), false);
            }
            Some(End::Goal) => options.ends.start = None,
            None => {}
        }
        if options.has_central_goal {
            let centre = found.grid.centre();
            let has_open = centre.iter().any(|&point| found.grid.is_open(point));
            options
                .ends
                .goals
                .extend(centre.into_iter().filter(|&it| found.grid.is_open(it) || !has_open));
        }
        let (options, notation) = (&options, options.notation);
        choose_ground(&mut found, options)?;
        options.ends.check(&found.grid).map_err(|error| explain(&error, options))?;
        let mut ends = find_ends(&found, options);
        match (options.only_end, &mut ends) {
            (Some(End::Start), Ok(ends)) => ends.goals = vec![ends.start],
            (Some(End::Goal), Ok(ends)) => ends.start = ends.goals[0],
            _ => {}
        }
        if let Some(radius) = options.clearance {
            keep_clear(&mut found, radius, &mut ends, options)?;
        }
        let notes = [
            replaced_mark(&found, options),
            ends.as_ref().ok().and_then(|ends| open_border(&found, ends, options)),
            ignored_options(found.form, options),
        ];
        found.notes.extend(notes.into_iter().flatten());
        let Found { grid, notes, form, policy, is_trimmed, water, weights, picture, .. } = found;
        Ok(Self { grid, ends, notes, form, policy, is_trimmed, water, weights, picture, notation })
    }

    /// What was skipped or merged on the way, and may be worth telling a user.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.notes.iter().map(Diagnostic::to_string)
    }

    /// The walls alone, which is all that a [`Router`](crate::Router) needs.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The maze with its start and goals: given, marked or, where that is safe, assumed.
    ///
    /// # Errors
    ///
    /// If the ends can't be told, or it has weights, which a `Maze` would lose.
    pub fn into_maze(self) -> Result<Maze, ReadError> {
        match self.into_terrain()? {
            Terrain { maze, weights: None } => Ok(maze),
            _ => Err(ReadError(Diagnostic::new("it has weights; use into_terrain"))),
        }
    }

    /// As [`into_maze`](Self::into_maze), with the weights.
    ///
    /// # Errors
    ///
    /// If the ends can't be told.
    pub fn into_terrain(self) -> Result<Terrain, ReadError> {
        match self.ends {
            Ok(ends) => Ok(Terrain {
                maze: Maze::with_ends(self.grid, ends, self.policy),
                weights: self.weights,
            }),
            Err(missing) => Err(ReadError(missing.why)),
        }
    }
}

impl Found {
    /// The user's ends, and the marks that they leave.
    pub fn known_ends(&self, options: &ReadOptions) -> KnownEnds {
        let given = &options.ends;
        let start = self.marked.start.filter(|_| self.second_start.is_none());
        let goals = if given.goals.is_empty() { &self.marked.goals } else { &given.goals };
        KnownEnds::new(given.start.or(start), goals.clone())
    }
}

/// Ends on water put the search there.
fn choose_ground(found: &mut Found, options: &ReadOptions) -> Result<(), Diagnostic> {
    let given = || options.ends.start.iter().chain(&options.ends.goals).copied();
    let Some(water) = found.water.take_if(|water| given().any(|end| water.is_open(end))) else {
        return Ok(());
    };
    if let Some(on_land) = given().find(|&end| found.grid.is_open(end)) {
        let on_land = options.notation.show(on_land);
        let message = format!("{on_land} is land and another end is water, which no step joins");
        return Err(Diagnostic::new(message));
    }
    if found.weights.is_some() {
        return Err(Diagnostic::new("an end is on water, which has no weight")
            .hint("give it one with --weight W=N"));
    }
    found.grid = water;
    Ok(())
}

/// The ends are found first, since clearance would close the gaps that show them.
fn keep_clear(
    found: &mut Found,
    radius: f64,
    ends: &mut Result<Ends, MissingEnds>,
    options: &ReadOptions,
) -> Result<(), Diagnostic> {
    if found.grid.units() == Units::Rooms {
        return Err(Diagnostic::new("a line maze has no cells of wall to keep clear of")
            .hint("leave out --clearance, or convert it to digits"));
    } else if !(0.0..f64::INFINITY).contains(&radius) {
        return Err(Diagnostic::new("a clearance must be a number from 0 up"));
    }
    found.water.iter_mut().chain([&mut found.grid]).for_each(|grid| grid.keep_clear(radius));
    let is_movable = |it: &&Picture| it.trace.is_some() || options.in_pixels;
    let reach = found.picture.as_deref().filter(is_movable).map_or(0, Picture::reach);
    let place = |point| found.grid.nearest_open(point, reach);
    match ends {
        Ok(Ends { start, goals, .. }) if !options.ignores_ends => {
            for end in goals.iter_mut().chain([start]) {
                *end = place(*end).ok_or_else(|| {
                    let end = options.notation.show(*end);
                    Diagnostic::new(format!("the end at {end} is within --clearance of a wall"))
                })?;
            }
            *goals = KnownEnds::new(None, std::mem::take(goals)).goals;
        }
        Ok(_) => {}
        Err(missing) => missing.known = missing.known.filter_map(place),
    }
    Ok(())
}

fn find_ends(found: &Found, options: &ReadOptions) -> Result<Ends, MissingEnds> {
    let known = found.known_ends(options);
    let missing = |why: Diagnostic| MissingEnds { known: known.clone(), why };
    if let Some(why) = &found.refusal {
        return Err(missing(why.clone()));
    }
    // The end that plays no part is put on the other.
    match (options.only_end, known.start, known.goals.first()) {
        (Some(End::Start), Some(start), _) => {
            return Ok(Ends { start, goals: vec![start], assumed: Assumed::default() });
        }
        (Some(End::Goal), _, Some(&start)) => {
            return Ok(Ends { start, goals: known.goals, assumed: Assumed::default() });
        }
        _ => {}
    }
    if found.assumed.missing().count() < 2 {
        let goals = if known.goals.is_empty() { &found.assumed.goals } else { &known.goals };
        let all = KnownEnds::new(known.start.or(found.assumed.start), goals.clone());
        let ends = Ends::find(&found.grid, all, found.policy)
            .map_err(|error| missing(explain(&error, options)))?;
        return Ok(Ends { assumed: known.missing(), ..ends });
    }
    if let (Some((place, _)), None) = (found.second_start, known.start) {
        let why = Diagnostic::at(place, "a second start");
        return Err(missing(ask_for(known.missing(), why, options)));
    }
    let ends = Ends::find(&found.grid, known.clone(), found.policy);
    let unused = found.mentions.iter().find(|mention| match &ends {
        Ok(ends) => mention.is_passed_over_by(ends),
        Err(_) => known.missing().includes(mention.end),
    });
    if let Some(mention) = unused {
        let end = if mention.end == End::Start { "start" } else { "goal" };
        let message = match mention.numbers {
            Some(_) => {
                format!("this gives the {end}, but not clearly in what order or from what base")
            }
            None => format!("this names the {end}, but gives no point of the grid"),
        };
        let why = Diagnostic::at(mention.place, message);
        return Err(missing(ask_for(known.missing(), why, options)));
    }
    ends.map_err(|error| missing(explain(&error, options)))
}

fn explain(error: &EndsError, options: &ReadOptions) -> Diagnostic {
    ask_for(error.wanted(), Diagnostic::new(error.describe(options.notation)), options)
}

fn ask_for(wanted: Assumed, why: Diagnostic, options: &ReadOptions) -> Diagnostic {
    let point = options.notation.placeholder();
    why.doubt().hint(match (wanted.start, wanted.goal) {
        (true, true) => format!("give --start {point} --goal {point}"),
        (true, false) => format!("give --start {point}"),
        _ => format!("give --goal {point}"),
    })
}

/// A usual mark stays open even when a flag has moved its end, and `--open` didn't name it.
fn replaced_mark(found: &Found, options: &ReadOptions) -> Option<Diagnostic> {
    if options.meaning_of_the_rest() != Some(Meaning::Wall) {
        return None;
    }
    let (given, marked) = (&options.ends, &found.marked);
    let starts = marked.start.filter(|_| given.start.is_some() && !options.names(Meaning::Start));
    let goals =
        marked.goals.iter().filter(|_| !given.goals.is_empty() && !options.names(Meaning::Goal));
    let is_given = |point: &Point| given.start == Some(*point) || given.goals.contains(point);
    let point = starts.into_iter().chain(goals.copied()).find(|point| !is_given(point))?;
    let message =
        format!("the mark at {} is no end now, but stays open", options.notation.show(point));
    Some(Diagnostic::new(message).hint("if it is a wall, name every symbol with --wall and --open"))
}

fn open_border(found: &Found, ends: &Ends, options: &ReadOptions) -> Option<Diagnostic> {
    let grid = &found.grid;
    let rests_on_custom =
        found.is_zero_open && ends.assumed.count() > 0 && !options.names_terrain();
    let cells = grid.rows() * grid.cols();
    // Round dense walls, an open border with a few gaps is more likely a wall of zeros.
    let is_suspect = rests_on_custom
        && match grid.walls_on_border().0 {
            0 => grid.open_count() < cells,
            gaps => gaps <= (grid.rows() + grid.cols()) / 8 && 4 * grid.open_count() < 3 * cells,
        };
    let note = || Diagnostic::new("the path may be running round the outside: the border is open");
    is_suspect.then(|| note().hint("if 0 means wall here, use --wall 0"))
}

/// Not an error, since one set of flags may serve files of several kinds.
fn ignored_options(form: Form, options: &ReadOptions) -> Option<Diagnostic> {
    let has_symbols = !options.symbols.is_empty();
    let (is_given, form) = match form {
        Form::Png | Form::Picture => (has_symbols || options.line_range.is_some(), "a picture"),
        Form::MovingAi => (
            has_symbols || options.line_range.is_some(),
            "a Moving AI map, whose terrains are fixed",
        ),
        Form::Rooms if has_symbols => {
            return Some(Diagnostic::new("symbol flags don't apply to a list of rooms"));
        }
        Form::Grid | Form::Lines | Form::Rooms => return None,
    };
    is_given
        .then(|| Diagnostic::new(format!("symbol flags and --line-range don't apply to {form}")))
}
