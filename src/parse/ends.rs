//! Puts the user's ends on what a parser has read, and assumes those that are still missing.

use super::{
    Clues, Diagnostic, Form, Meaning, Need, OptionName, ReadErrorKind, ReadOptions, Reading, Result,
};
use crate::base::Point;
use crate::maze::{Assumed, End, Ends, EndsError, Grid, KnownEnds, Picture, Units, ways_out};

impl Reading {
    /// Completes the ends, and fails only if an option is at fault. Ends that can't be told are
    /// left in `no_ends`.
    pub(crate) fn settle_ends(mut self, options: &ReadOptions) -> Result<Self> {
        if !self.cases.is_empty() {
            let cases = self.cases.into_iter().map(|case| case.map_err(|error| error.diagnostic));
            let settle = |case: Result<Self>| match case?.settle_ends(options)? {
                Self { no_ends: Some(why), .. } if options.need.has_to_have_ends() => Err(why),
                settled => Ok(settled),
            };
            let settled = cases.map(settle).collect();
            return Self::of_cases(settled).expect("there are cases");
        }
        self.notation = options.notation.on(self.picture.as_deref(), self.grid.rows());
        if let Some(floors) = self.fixtures.as_ref().and_then(|it| it.floors) {
            self.notation = options.notation.on_floors(floors);
        }
        self.fit_metres(options)?;
        let mut given = self.given_ends(options);
        self.add_ends_of_rules(&mut given, options)?;
        if options.has_edge_goal {
            self.add_ways_out(&mut given)?;
        }
        self.choose_ground(&given)?;
        if let Err(error) = given.check(&self.grid) {
            let Some((end, point)) = error.misplaced().filter(|_| self.map.is_some()) else {
                return Err(self.explain(&error));
            };
            let cleared = options.clearance.map(|it| self.cleared(&self.grid, it)).transpose()?;
            return Err(self.misplaced(end, point, cleared.as_ref().unwrap_or(&self.grid)));
        }
        let replaced_mark = self.replaced_mark(&given, options);
        self.ends = self.known_ends(&given);
        let needs_no_goal = options.rules.needs_all_keys && self.ends.goals.is_empty();
        let need = if needs_no_goal { Need::Only(End::Start) } else { options.need };
        match self.no_ends.take().map_or_else(|| self.complete_ends(need), Err) {
            Ok(ends) => (self.assumed, self.ends) = (ends.assumed, ends.into()),
            Err(why) => self.no_ends = Some(why),
        }
        if let Some(radius) = options.clearance {
            self.keep_clear(radius, options)?;
        }
        if needs_no_goal {
            (self.ends.goals, self.assumed.goal) = (Vec::new(), false);
        }
        for &start in &self.other_starts {
            KnownEnds::new(Some(start), Vec::new())
                .check(&self.grid)
                .map_err(|it| self.explain(&it))?;
        }
        let notes = [
            replaced_mark,
            ignored_options(self.form, options),
            ignored_unknown(self.form, options),
        ];
        self.notes.extend(notes.into_iter().flatten());
        Ok(self)
    }

    /// The ends that the options ask for, as points of the grid.
    fn given_ends(&mut self, options: &ReadOptions) -> KnownEnds {
        let flipped = || options.ends.filter_map(|end| Some(self.notation.flipped(end)));
        let mut given = self.clues.given.take().unwrap_or_else(flipped);
        if self.no_ends.is_some() {
            given = KnownEnds::default();
        }
        if options.has_central_goal {
            let centre = self.grid.centre();
            let has_open = centre.iter().any(|&point| self.grid.is_open(point));
            given.goals.extend(centre.into_iter().filter(|&it| self.grid.is_open(it) || !has_open));
        }
        match options.need {
            Need::Only(End::Start) => KnownEnds { goals: Vec::new(), ..given },
            Need::Only(End::Goal) => KnownEnds { start: None, ..given },
            _ => given,
        }
    }

    /// Adds the given ends that have a floor, and keeps the other starts if any will do.
    fn add_ends_of_rules(&mut self, given: &mut KnownEnds, options: &ReadOptions) -> Result<()> {
        let rules = &options.rules;
        if !rules.takes_any_start
            || given.start.is_some()
            || rules.ends.iter().any(|it| it.0 == End::Start)
        {
            self.other_starts = Vec::new();
        }
        let in_metres = options.ends_in_metres.iter().map(|&(end, position)| {
            (end, None, self.notation.locate(position).unwrap_or(Point::new(usize::MAX, 0)))
        });
        for (end, floor, point) in rules.ends.iter().copied().chain(in_metres) {
            let pixels = self.picture.as_deref().filter(|_| options.in_pixels);
            let mut point =
                pixels.map_or(self.notation.flipped(point), |it| it.placement.cell(point));
            if let Some((floors, floor)) = self.notation.floors.zip(floor) {
                if floor >= floors.count() || point.row >= floors.rows() {
                    let (count, rows) = (floors.count(), floors.rows());
                    let why = format!(
                        "an end is outside the maze, which has {count} floors of {rows} rows"
                    );
                    return Err(Diagnostic::new(why).of(ReadErrorKind::Ends));
                }
                point = floors.join(floor, point);
            }
            match (end, given.start) {
                (End::Goal, _) => given.goals.push(point),
                (End::Start, None) => given.start = Some(point),
                (End::Start, Some(_)) => self.other_starts.push(point),
            }
        }
        Ok(())
    }

    /// Makes a goal of every way out but the start.
    fn add_ways_out(&mut self, given: &mut KnownEnds) -> Result<()> {
        if self.is_traced() {
            return Err(Diagnostic::bad_options(
                "a traced picture has no edge of cells to be the goal",
            ));
        }
        let assumed = || Ends::find(&self.grid, KnownEnds::default(), self.clues.policy).ok();
        let start = self.known_ends(given).start.or_else(|| Some(assumed()?.start));
        given.goals.extend(ways_out(&self.grid).into_iter().filter(|&it| Some(it) != start));
        if given.goals.is_empty() {
            let why = Diagnostic::new("the edge has no way out but the start");
            self.no_ends.get_or_insert(why.of(ReadErrorKind::Options));
        }
        Ok(())
    }

    /// The given ends, and the marks that they leave.
    pub(crate) fn known_ends(&self, given: &KnownEnds) -> KnownEnds {
        let start = self.ends.start.filter(|_| self.clues.second_start.is_none());
        let goals = if given.goals.is_empty() { &self.ends.goals } else { &given.goals };
        KnownEnds::new(given.start.or(start), goals.clone())
    }

    /// Ends on water put the search there.
    fn choose_ground(&mut self, given: &KnownEnds) -> Result<()> {
        let ends = || given.start.iter().chain(&given.goals).copied();
        let Some(water) = self.water.take_if(|water| ends().any(|end| water.is_open(end))) else {
            return Ok(());
        };
        if let Some(on_land) = ends().find(|&end| self.grid.is_open(end)) {
            let on_land = self.notation.show(on_land);
            let why = format!("{on_land} is land and another end is water, which no step joins");
            return Err(Diagnostic::bad_options(why));
        } else if self.weights.is_some() {
            return Err(Diagnostic::bad_options("an end is on water, which has no weight")
                .remedy("give it one", [OptionName::Weight.set_to("W=N")]));
        }
        self.grid = water;
        Ok(())
    }

    /// An end that plays no part is put on the other.
    fn complete_ends(&self, need: Need) -> Result<Ends> {
        let (Need::Only(end), known) = (need, &self.ends) else { return self.assume_ends() };
        let Ends { start, goals, assumed } = match (end, known.start, known.goals.first()) {
            (End::Start, Some(start), _) | (End::Goal, _, Some(&start)) => {
                Ends { start, goals: known.goals.clone(), assumed: Assumed::default() }
            }
            _ => self.assume_ends()?,
        };
        Ok(match end {
            End::Start => Ends { start, goals: vec![start], assumed },
            End::Goal => Ends { start: goals[0], goals, assumed },
        })
    }

    fn assume_ends(&self) -> Result<Ends> {
        let (known, Clues { policy, shown, second_start, mentions, .. }) =
            (&self.ends, &self.clues);
        if let (Some((place, _)), None) = (second_start, known.start) {
            return Err(self.ask_for(known.missing(), Diagnostic::at(*place, "a second start")));
        } else if shown.missing().count() < 2 {
            let goals = if known.goals.is_empty() { &shown.goals } else { &known.goals };
            let all = KnownEnds::new(known.start.or(shown.start), goals.clone());
            let ends =
                Ends::find(&self.grid, all, *policy).map_err(|error| self.explain(&error))?;
            return Ok(Ends { assumed: known.missing(), ..ends });
        }
        let ends = Ends::find(&self.grid, known.clone(), *policy);
        let unused = mentions.iter().find(|mention| match &ends {
            Ok(ends) => mention.is_passed_over_by(ends),
            Err(_) => known.missing().includes(mention.end),
        });
        let Some(mention) = unused else { return ends.map_err(|error| self.explain(&error)) };
        let end = if mention.end == End::Start { "start" } else { "goal" };
        let message = if mention.numbers.is_some() {
            format!("this gives the {end}, but not clearly in what order or from what base")
        } else {
            format!("this names the {end}, but gives no point of the grid")
        };
        Err(self.ask_for(known.missing(), Diagnostic::at(mention.place, message)))
    }

    fn explain(&self, error: &EndsError) -> Diagnostic {
        self.ask_for(error.wanted(), Diagnostic::new(error.describe(self.notation)))
    }

    fn ask_for(&self, wanted: Assumed, why: Diagnostic) -> Diagnostic {
        let ends = [(wanted.start, OptionName::Start), (wanted.goal, OptionName::Goal)];
        let settings =
            ends.iter().filter(|it| it.0).map(|it| it.1.set_to(self.notation.placeholder()));
        why.of(ReadErrorKind::Ends).remedy("say where", settings.collect::<Vec<_>>())
    }

    /// `grid` with a wall in each cell near one, for a radius in the unit of the notation.
    fn cleared(&self, grid: &Grid, radius: f64) -> Result<Grid> {
        let refuse = |why: &str, advice| {
            Err(Diagnostic::bad_options(why).remedy(advice, [OptionName::Clearance.alone()]))
        };
        if grid.units() == Units::Rooms {
            let why = "a line maze has no cells of wall to keep clear of";
            return refuse(why, "convert it to digits, or leave out the clearance");
        } else if !(0.0..f64::INFINITY).contains(&radius) {
            return Err(Diagnostic::bad_options("a clearance must be a number from 0 up"));
        }
        match self.notation.metres.map_or(Some(1.0), |it| it.side()) {
            Some(side) => Ok(grid.with_clearance(radius / side)),
            None => refuse("a clearance in metres needs square cells", "count cells, or leave out"),
        }
    }

    /// Walls in the cells near a wall. The ends are found first, since it closes the gaps that show
    /// them.
    fn keep_clear(&mut self, radius: f64, options: &ReadOptions) -> Result<()> {
        self.water = self.water.as_ref().map(|water| self.cleared(water, radius)).transpose()?;
        let cleared = self.cleared(&self.grid, radius)?;
        self.before_clearance = Some(std::mem::replace(&mut self.grid, cleared).into());
        let is_movable = |it: &&Picture| it.trace.is_some() || options.in_pixels;
        let reach = self.picture.as_deref().filter(is_movable).map_or(0, Picture::reach);
        let place = |point| self.grid.nearest_open(point, reach);
        let starts = self.ends.start.iter().map(|&it| (End::Start, it));
        let mut ends = starts.chain(self.ends.goals.iter().map(|&it| (End::Goal, it)));
        if let (Some((end, point)), None) = (ends.find(|it| place(it.1).is_none()), &self.no_ends) {
            let error = self.misplaced(end, point, &self.grid).of(ReadErrorKind::Options);
            self.no_ends =
                Some(if options.need == Need::Walls { error } else { return Err(error) });
        }
        self.ends = self.ends.filter_map(place);
        Ok(())
    }

    /// A usual mark stays open even when an option has moved its end and walled all other symbols.
    fn replaced_mark(&self, given: &KnownEnds, options: &ReadOptions) -> Option<Diagnostic> {
        options.meaning_of_the_rest().filter(|&rest| rest == Meaning::Wall)?;
        let is_moved = |end: End, mark| !given.missing().includes(end) && !options.names(mark);
        let start = self.ends.start.filter(|_| is_moved(End::Start, Meaning::Start));
        let goals = self.ends.goals.iter().filter(|_| is_moved(End::Goal, Meaning::Goal));
        let is_given = |point: &Point| given.start == Some(*point) || given.goals.contains(point);
        let point = start.into_iter().chain(goals.copied()).find(|point| !is_given(point))?;
        let point = self.notation.show(point);
        let note = Diagnostic::new(format!("the mark at {point} is no end now, but stays open"));
        let both = [OptionName::Wall, OptionName::Open].map(|name| name.set_to("SYM"));
        Some(note.remedy("if it is a wall, name every symbol", both))
    }
}

fn ignored_unknown(form: Form, options: &ReadOptions) -> Option<Diagnostic> {
    let note = || Diagnostic::new("this is no robot's map, so none of its cells is unknown");
    (options.unknown.is_some() && form != Form::Map).then(note)
}

/// A note on options that don't apply. It is no error, since they may serve other files of a batch.
fn ignored_options(form: Form, options: &ReadOptions) -> Option<Diagnostic> {
    let (has_symbols, has_lines) = (!options.symbols.is_empty(), options.has_range());
    let (is_given, form) = match form {
        Form::Png | Form::Picture if options.has_weights => (has_lines, "a picture"),
        Form::Png | Form::Picture | Form::Map => (has_symbols || has_lines, "a picture"),
        Form::MovingAi => (has_symbols || has_lines, "a Moving AI map, whose terrains are fixed"),
        Form::Rooms => (has_symbols, "a list of rooms"),
        Form::Grid | Form::Lines => return None,
    };
    let what = if has_symbols { "the meanings of symbols" } else { "ranges of lines and columns" };
    is_given.then(|| Diagnostic::new(format!("{what} don't apply to {form}")))
}
