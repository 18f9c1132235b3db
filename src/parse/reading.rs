//! The one record of what was read, and the error that stands in its place.

use std::sync::Arc;

use super::symbols::Sightings;
use super::{
    Diagnostic, Doubt, Key, MapFacts, Meaning, Mention, Place, ReadErrorKind, Setting, Symbol,
};
use crate::base::Point;
use crate::maze::{
    Assumed, Ends, EndsPolicy, Fixtures, Grid, KnownEnds, Maze, Notation, Picture, Puzzle, Terrain,
    Weights,
};

/// The sort of file that a maze came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// A symbol or a number for each cell.
    Grid,
    /// Walls drawn between rooms.
    Lines,
    /// Walls listed by room.
    Rooms,
    /// A map of the Moving AI benchmarks.
    MovingAi,
    /// A PNG.
    Png,
    /// A picture in any other format.
    Picture,
    /// A robot's map, with or without its YAML file.
    Map,
}

/// A file that has been [`read`](crate::read): its grid, and its ends if they could be found.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The walls, with the rules that this form of maze is searched by.
    pub(crate) grid: Grid,
    pub(crate) weights: Option<Arc<Weights>>,
    /// What its rules need, if it was read under any.
    pub(crate) fixtures: Option<Arc<Fixtures>>,
    /// A second ground of the same size, which no step joins to `grid`.
    pub(crate) water: Option<Grid>,
    /// The walls as the file has them, if there is a clearance.
    pub(crate) before_clearance: Option<Arc<Grid>>,
    pub(crate) map: Option<Arc<MapFacts>>,
    pub(crate) form: Form,
    pub(crate) picture: Option<Arc<Picture>>,
    pub(crate) is_trimmed: bool,
    /// A parser puts the marks here, and `settle_ends` then adds the given and the assumed ends.
    pub(crate) ends: KnownEnds,
    /// The starts after the first, which count only if any start will do.
    pub(crate) other_starts: Vec<Point>,
    pub(crate) assumed: Assumed,
    /// Why `ends` are incomplete. If a parser sets it, not even the user's ends are trusted.
    pub(crate) no_ends: Option<Diagnostic>,
    pub(crate) clues: Clues,
    pub(crate) notation: Notation,
    pub(crate) notes: Vec<Diagnostic>,
    pub(crate) guessed: Vec<Setting>,
    pub(crate) doubts: Vec<Doubt>,
    pub(crate) cases: Vec<Result<Reading, ReadError>>,
}

/// What a file says about its ends and its symbols, besides its cells.
#[derive(Clone, Debug, Default)]
pub struct Clues {
    pub policy: EndsPolicy,
    /// Whether symbols mark both ends.
    pub is_marked: bool,
    /// The user's ends, if the parser had to turn them into cells.
    pub given: Option<KnownEnds>,
    /// The ends that a picture shows, which go before the policy.
    pub shown: KnownEnds,
    /// Where a picture's ends are in doubt, what it holds with each likely pair, and their options.
    pub offers: Vec<(Vec<Setting>, Reading)>,
    /// A second mark of a start, which is an error only if no option gives the start.
    pub second_start: Option<(Place, Point)>,
    /// Ends that the file speaks of, in a notation that it doesn't name.
    pub mentions: Vec<Mention>,
    /// The order of a size line, which is likely that of those ends.
    pub is_width_first: Option<bool>,
    /// What the file says that its symbols mean, and what they were taken for.
    pub keys: Vec<Key>,
    pub legend: Vec<(Symbol, Meaning)>,
    /// The symbols that an option names and the file lacks.
    pub absent: Vec<Symbol>,
    /// The symbols that were kept open for a rule.
    pub signs: Vec<Sightings>,
    /// Row after row, if the cells are heights.
    pub heights: Vec<f64>,
    /// How many floors of an array lie one under another in the grid, if it has three axes.
    pub layers: usize,
}

impl Clues {
    /// Takes what a line of text says.
    pub fn hear(&mut self, line: &str, place: Place) {
        if !line
            .as_bytes()
            .array_windows()
            .any(|pair: &[u8; 2]| pair.iter().all(u8::is_ascii_alphabetic))
        {
            return;
        }
        self.mentions.extend(Mention::all_in(line, place));
        self.keys.extend(Key::all_in(line, place));
    }

    /// Takes what `other` has heard.
    pub fn add_remarks(&mut self, other: Self) {
        self.mentions.extend(other.mentions);
        self.keys.extend(other.keys);
    }
}

impl Reading {
    pub(crate) fn new(grid: Grid, form: Form) -> Self {
        let (weights, water, picture, is_trimmed, notes, guessed) = Default::default();
        let (ends, assumed, no_ends, clues, notation, doubts, cases) = Default::default();
        Self {
            grid,
            fixtures: None,
            before_clearance: None,
            map: None,
            other_starts: Vec::new(),
            weights,
            water,
            form,
            picture,
            is_trimmed,
            ends,
            assumed,
            no_ends,
            clues,
            notation,
            notes,
            guessed,
            doubts,
            cases,
        }
    }

    /// The first of `cases` that could be read, holding them all; else the first fault.
    pub(crate) fn of_cases(
        cases: Vec<Result<Self, Diagnostic>>,
    ) -> Option<Result<Self, Diagnostic>> {
        let head = cases.iter().find(|case| case.is_ok()).or(cases.first())?.clone();
        let cases = cases.into_iter().map(|case| Ok(case?)).collect();
        Some(head.map(|head| Self { cases, ..head }))
    }

    /// Whether the two have the same walls and ends, in every case.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let ends = |it: &Self| it.puzzle().ok().map(|it| (it.start, it.goals.to_vec()));
        let are_same = |cases: (&Result<Self, _>, &Result<Self, _>)| match cases {
            (Ok(ours), Ok(theirs)) => ours.is_same_as(theirs),
            (ours, theirs) => ours.is_ok() == theirs.is_ok(),
        };
        self.grid.has_walls_of(&other.grid)
            && ends(self) == ends(other)
            && self.cases.len() == other.cases.len()
            && self.cases.iter().zip(&other.cases).all(are_same)
    }

    /// Adds the mark of a start, whose symbol first stands at `place`.
    pub(crate) fn add_start(&mut self, point: Point, place: Place) {
        if *self.ends.start.get_or_insert(point) != point {
            self.clues.second_start.get_or_insert((place, point));
            self.other_starts.push(point);
        }
    }

    pub(crate) fn with_policy(mut self, policy: EndsPolicy) -> Self {
        self.clues.policy = policy;
        self
    }

    /// The walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The sort of file that it was.
    pub fn form(&self) -> Form {
        self.form
    }

    /// The start, if it is known.
    pub fn start(&self) -> Option<Point> {
        self.ends.start
    }

    /// The goals that are known, in reading order.
    pub fn goals(&self) -> &[Point] {
        &self.ends.goals
    }

    /// The notation of the options, fitted to this maze.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// Whether a margin was dropped that might have been open cells.
    pub fn is_trimmed(&self) -> bool {
        self.is_trimmed
    }

    /// Whether it was traced from a picture, so that its cells are pixels.
    pub fn is_traced(&self) -> bool {
        self.picture.as_ref().is_some_and(|picture| picture.trace.is_some())
    }

    /// The options that a guessing [`Reader`](crate::Reader) added, if it had to.
    pub fn guessed(&self) -> &[Setting] {
        &self.guessed
    }

    /// Other ways to read the file that fit it as well. Each is among the notes too.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// Each maze of a file that was read as [`cases`](crate::ReadOptions::cases), in order, and
    /// otherwise nothing. This reading is then the first that could be read.
    pub fn cases(&self) -> &[Result<Reading, ReadError>] {
        &self.cases
    }

    /// What was skipped or merged on the way, and may be worth telling a user.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.notes.iter().map(Diagnostic::to_string)
    }

    /// The same notes, with their places and hints.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.notes
    }

    /// All of it, ready for a [`Solver`](crate::Solver).
    ///
    /// # Errors
    ///
    /// If the ends can't be told.
    pub fn puzzle(&self) -> Result<Puzzle<'_>, ReadError> {
        let bare = Puzzle::between(&self.grid, self.sure_start()?, &self.ends.goals);
        let (weights, picture) = (self.weights.as_deref(), self.picture.as_deref());
        let Self { assumed, notation, clues: Clues { policy, .. }, .. } = *self;
        let (fixtures, other_starts) = (self.fixtures.as_deref(), &self.other_starts[..]);
        Ok(Puzzle { other_starts, assumed, policy, weights, fixtures, picture, notation, ..bare })
    }

    fn sure_start(&self) -> Result<Point, Diagnostic> {
        self.no_ends.clone().map_or(Ok(()), Err)?;
        Ok(self.ends.start.expect("a missing end has a reason"))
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
            _ => Err(Diagnostic::bad_options("it has weights; use into_terrain").into()),
        }
    }

    /// As [`into_maze`](Self::into_maze), with the weights.
    ///
    /// # Errors
    ///
    /// If the ends can't be told, or it has rules, which only a [`puzzle`](Self::puzzle) keeps.
    pub fn into_terrain(self) -> Result<Terrain, ReadError> {
        if self.fixtures.is_some() {
            return Err(Diagnostic::bad_options("it has rules; use puzzle").into());
        }
        let ends =
            Ends { start: self.sure_start()?, goals: self.ends.goals, assumed: self.assumed };
        let maze = Maze::with_ends(self.grid, ends, self.clues.policy);
        Ok(Terrain { maze, weights: self.weights })
    }
}

/// One of the [`readings()`](crate::readings()) of an ambiguous file. It has been tried.
#[derive(Clone, Debug)]
pub struct Suggestion {
    pub(crate) settings: Vec<Setting>,
    pub(crate) reading: Reading,
    /// The fewest steps, and the goal that they reach.
    pub(crate) way: Option<(usize, Point)>,
}

impl Suggestion {
    /// The options that give this reading, besides the user's own.
    pub fn settings(&self) -> &[Setting] {
        &self.settings
    }

    /// The fewest steps from its start to a goal, if there is a path.
    pub fn steps(&self) -> Option<usize> {
        self.way.map(|(steps, _)| steps)
    }

    /// The goal that those steps reach.
    pub fn nearest_goal(&self) -> Option<Point> {
        self.way.map(|(_, goal)| goal)
    }

    /// What the file then holds.
    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// What the file then holds, to keep.
    pub fn into_reading(self) -> Reading {
        self.reading
    }

    /// Whether the two differ only in which end is the start.
    pub fn is_reverse_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.reading, &other.reading);
        ours.grid.has_walls_of(&theirs.grid)
            && ours.start().zip(theirs.start()).is_some_and(|(our_start, their_start)| {
                ours.goals() == [their_start] && theirs.goals() == [our_start]
            })
    }
}

/// Why a file could not be read. It displays as `LINE:COLUMN: cause`, or the cause alone.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{diagnostic}")]
pub struct ReadError {
    pub(crate) diagnostic: Diagnostic,
    pub(crate) readings: Vec<Suggestion>,
    pub(crate) doubts: Box<[Doubt]>,
}

impl ReadError {
    /// The sort of trouble.
    pub fn kind(&self) -> ReadErrorKind {
        self.diagnostic.kind
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.diagnostic.place.map(|place| place.line)
    }

    /// The character at fault within that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.diagnostic.place.map(|place| place.column)
    }

    /// The first piece of advice on what would mend it.
    pub fn hint(&self) -> Option<&str> {
        self.diagnostic.hints.first().map(|hint| hint.advice.as_str())
    }

    /// The cause, with every hint and the options that each is about.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }

    /// The readings that a [`Reader`](crate::Reader) found instead, the likeliest first.
    pub fn readings(&self) -> &[Suggestion] {
        &self.readings
    }

    /// The doubts for which a [`strict`](crate::Reader::strict) reader refused the file.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }
}

impl From<Diagnostic> for ReadError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostic, readings: Vec::new(), doubts: Box::default() }
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Diagnostic::from(error).into()
    }
}
