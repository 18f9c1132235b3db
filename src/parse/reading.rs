//! What a file turned out to hold, once the user's ends are put on it.

use std::sync::Arc;

use super::error::{Diagnostic, ReadError};
use super::found::{Form, Found};
use super::options::ReadOptions;
use super::symbol::Meaning;
use crate::maze::{
    Assumed, End, Ends, EndsError, EndsPolicy, Grid, KnownEnds, Maze, Notation, Picture, Point,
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
        options.notation = options.notation.on(found.picture.as_deref());
        if found.refusal.is_some() {
            options.ends = KnownEnds::default();
        } else if let Some(given) = found.given.take() {
            options.ends = given;
        }
        let (options, notation) = (&options, options.notation);
        choose_ground(&mut found, options)?;
        options.ends.check(&found.grid).map_err(|error| explain(&error, options))?;
        let ends = find_ends(&found, options);
        let notes = [
            replaced_mark(&found, options),
            ends.as_ref().ok().and_then(|ends| open_border(&found, ends, options)),
            ignored_options(found.form, options),
        ];
        found.notes.extend(notes.into_iter().flatten());
        let Found { grid, notes, form, policy, is_trimmed, water, picture, .. } = found;
        Ok(Self { grid, ends, notes, form, policy, is_trimmed, water, picture, notation })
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
    /// If the ends can't be told.
    pub fn into_maze(self) -> Result<Maze, ReadError> {
        match self.ends {
            Ok(ends) => Ok(Maze::with_ends(self.grid, ends, self.policy)),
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
    found.grid = water;
    Ok(())
}

fn find_ends(found: &Found, options: &ReadOptions) -> Result<Ends, MissingEnds> {
    let known = found.known_ends(options);
    let missing = |why: Diagnostic| MissingEnds { known: known.clone(), why };
    if let Some(why) = &found.refusal {
        return Err(missing(why.clone()));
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
    let walls_on_border = || grid.border().filter(|&point| !grid.is_open(point));
    // Round dense walls, an open border with a few gaps is more likely a wall of zeros.
    let is_suspect = rests_on_custom
        && walls_on_border().nth((grid.rows() + grid.cols()) / 8).is_none()
        && match walls_on_border().next() {
            None => grid.open_count() < cells,
            Some(_) => 4 * grid.open_count() < 3 * cells,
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
