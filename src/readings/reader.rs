//! The public ways to read a maze: plainly, or with other readings tried where it is in doubt.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;
use std::str::FromStr;

use super::doubts::{absences, suspect};
use super::forms::read_source;
use super::traced;
use super::trial::Trial;
use crate::maze::Maze;
use crate::maze::limits::TRIED_BYTES;
use crate::parse::{
    BLOCK, Diagnostic, Doubt, Need, OptionName, ReadError, ReadOptions, Reading, Result, Setting,
    Source, Suggestion,
};
use crate::solve::SearchOptions;

/// Reads a maze in any form that mazer knows: digits, CSV, a pasted array, JSON, `.npy`, a
/// drawing, a line maze, a list of rooms, a Moving AI map, an Esri grid, a robot's map or a
/// picture.
///
/// The form is told from the content, and `input` needs no buffer of its own. A [`Reader`] also
/// tries other readings of an ambiguous file, and the rivals of a doubtful one.
///
/// # Errors
///
/// If `input` fails, is too large, or is not clearly one maze. The error names the place and,
/// where there is one, the option that mends it.
///
/// ```
/// use mazer::{Point, ReadOptions};
///
/// let csv = "1,1,0\n0,1,2\n";
/// let maze = mazer::read(csv.as_bytes(), &ReadOptions::new().wall("0"))?.into_maze()?;
/// assert!(!maze.grid().is_open(Point::new(0, 2)));
/// # Ok::<(), mazer::ReadError>(())
/// ```
pub fn read(input: impl Read, options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut reading = read_source(Source::new(input, BLOCK), options)?;
    suspect(&mut reading, options, &SearchOptions::new());
    Ok(with_doubts_noted(reading))
}

/// The doubts are about the whole file, so they hold for each of its cases.
fn with_doubts_noted(mut reading: Reading) -> Reading {
    let notes = || reading.doubts.iter().map(Doubt::note);
    reading.notes.extend(notes());
    for (at, case) in reading.cases.iter_mut().flatten().enumerate() {
        case.notes.extend(notes().filter(|_| at == 0));
        case.doubts.splice(..if at == 0 { case.doubts.len() } else { 0 }, reading.doubts.clone());
    }
    reading
}

impl FromStr for Maze {
    type Err = ReadError;

    /// Reads with the default options, and drops any notes.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes(), &ReadOptions::new())?.into_maze()
    }
}

/// Ways to read a file that [`read`] finds ambiguous: at most three, the likeliest first. Each
/// has been tried, and has the ends that `options` need. A file over 8 MiB gets none.
///
/// ```
/// use mazer::{ReadOptions, SearchOptions};
///
/// let file = b"#####\n#i.o#\n#####";
/// assert!(mazer::read(&file[..], &ReadOptions::new()).is_err());
/// let first = mazer::readings(file, &ReadOptions::new(), &SearchOptions::new()).remove(0);
/// assert_eq!(first.flags(), ["--start-mark", "i", "--goal-mark", "o"]);
/// assert_eq!(first.steps(), Some(2));
/// let maze = first.into_reading().into_maze()?;
/// # Ok::<(), mazer::ReadError>(())
/// ```
pub fn readings(bytes: &[u8], options: &ReadOptions, rules: &SearchOptions) -> Vec<Suggestion> {
    if bytes.len() > TRIED_BYTES { Vec::new() } else { Trial::new(bytes, options, rules).run().0 }
}

impl Suggestion {
    /// The [`settings`](Self::settings) as the words of a command line.
    pub fn flags(&self) -> Vec<String> {
        let words = |Setting { name, value }: &Setting| {
            [format!("--{name}").replace('_', "-")].into_iter().chain(value.clone())
        };
        self.settings.iter().flat_map(words).collect()
    }
}

/// Reads as the command does. Where a file is ambiguous, or lacks an end that is
/// [needed](ReadOptions::need), the error has [`readings`](ReadError::readings).
///
/// ```
/// use mazer::{ReadErrorKind, ReadOptions, Reader};
///
/// let (file, reader) = (&b"#####\n#i.o#\n#####"[..], Reader::new(ReadOptions::new()));
/// let error = reader.read(file).unwrap_err();
/// assert_eq!((error.kind(), error.readings().len()), (ReadErrorKind::Ambiguous, 2));
/// assert_eq!(reader.guess(true).read(file)?.guessed(), error.readings()[0].settings());
/// # Ok::<(), mazer::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    options: ReadOptions,
    rules: SearchOptions,
    guesses: bool,
    is_strict: bool,
    takes_either_direction: bool,
    wants_one_maze: bool,
    offers_rules: bool,
}

impl Reader {
    /// A reader that never guesses, and tries readings under the default movement.
    pub fn new(options: ReadOptions) -> Self {
        Self { options, ..Self::default() }
    }

    /// Sets the movement under which readings are tried.
    pub fn rules(self, rules: SearchOptions) -> Self {
        Self { rules, ..self }
    }

    /// Takes the likeliest reading in place of failing.
    pub fn guess(self, guesses: bool) -> Self {
        Self { guesses, ..self }
    }

    /// Makes an error of any [doubt](Reading::doubts).
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Where the readings differ only in which end is the start, takes the first and makes a doubt
    /// of the other. That suits a question whose answer is the same in both directions.
    pub fn either_direction(self, takes_either_direction: bool) -> Self {
        Self { takes_either_direction, ..self }
    }

    /// Offers no reading of a file as several [cases](ReadOptions::cases).
    pub fn one_maze(self, wants_one_maze: bool) -> Self {
        Self { wants_one_maze, ..self }
    }

    /// Also offers readings under a rule, such as [`keys`](ReadOptions::keys), which only a
    /// [`Solver`](crate::Solver) and an [`Examiner`](crate::Examiner) can follow.
    pub fn offer_rules(self, offers_rules: bool) -> Self {
        Self { offers_rules, ..self }
    }

    /// Reads a stream.
    ///
    /// # Errors
    ///
    /// As [`read`], and if an end that is needed can't be told.
    pub fn read(&self, mut input: impl Read) -> Result<Reading, ReadError> {
        // A stream can't be read again, so as much as readings are tried on is kept.
        let head = head_of(&mut input)?;
        // A terminal would wait for more after the end.
        let rest = input.take(if head.len() > TRIED_BYTES { u64::MAX } else { 0 });
        let result = read_source(Source::new(head.chain(rest), BLOCK), &self.options);
        self.settle(result, || Ok(head))
    }

    /// Reads a file. If it is a robot's map, its picture is looked for beside it.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    pub fn read_path(&self, path: impl AsRef<Path>) -> Result<Reading, ReadError> {
        let options = self.options.clone().folder(path.as_ref().parent().unwrap_or(Path::new("")));
        Self { options, ..self.clone() }.read_file(&File::open(path)?)
    }

    /// Reads a file that has just been opened. A long one is read on several threads.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    pub fn read_file(&self, mut file: &File) -> Result<Reading, ReadError> {
        if !file.metadata()?.is_file() {
            return self.read(file);
        }
        let mut source = Source::new(file, BLOCK);
        source.file = Some(file);
        self.settle(read_source(source, &self.options), || {
            file.rewind().and_then(|()| head_of(file))
        })
    }

    fn settle(
        &self,
        mut result: Result<Reading>,
        head: impl FnOnce() -> std::io::Result<Vec<u8>>,
    ) -> Result<Reading, ReadError> {
        let need = self.options.need;
        let wants_ends = need.has_to_have_ends()
            || need == Need::EndsIfAny && (self.guesses || self.takes_either_direction);
        let mut fault = match &mut result {
            Ok(Reading { no_ends: Some(why), .. }) if wants_ends => Some(why.clone()),
            Ok(_) => None,
            Err(error) => Some(error.clone()),
        };
        if let Ok(reading) = &mut result {
            suspect(reading, &self.options, &self.rules);
        }
        if let (Ok(found), Some(fault)) = (&result, &fault)
            && found.is_traced()
        {
            let chosen =
                self.offer(traced::suggestions(found, &self.options, &self.rules), fault.clone());
            let reading = chosen
                .or_else(|error| result.ok().filter(|_| !need.has_to_have_ends()).ok_or(error))?;
            return self.refuse_if_strict(with_doubts_noted(reading));
        }
        let has_rivals = !result.as_ref().is_ok_and(Reading::is_traced)
            && result.iter().flat_map(Reading::doubts).any(|it| !it.settings.is_empty());
        let wants_trial = has_rivals || fault.as_ref().is_some_and(Diagnostic::may_have_readings);
        let bytes = if wants_trial { head()? } else { Vec::new() };
        let mut trial = Trial::new(&bytes, &self.options, &self.rules);
        trial.takes_cases = !self.wants_one_maze;
        let trial = Some(&trial).filter(|_| wants_trial && bytes.len() <= TRIED_BYTES);
        if let (Ok(reading), Some(trial)) = (&mut result, trial)
            && let Err(several) = trial.weigh_doubts(reading)
        {
            (result, fault) = (Err(several.clone()), Some(several));
        }
        if let (Ok(reading), Some(trial)) = (&mut result, trial.filter(|_| self.may_add_rules())) {
            trial.doubt_floors(reading);
        }
        let reading = match fault {
            None => result?,
            Some(fault) => (self.try_readings(fault, trial))
                .or_else(|error| result.ok().filter(|_| !need.has_to_have_ends()).ok_or(error))?,
        };
        self.refuse_if_strict(with_doubts_noted(reading))
    }

    fn may_add_rules(&self) -> bool {
        self.offers_rules && !self.options.rules.is_any()
    }

    fn refuse_if_strict(&self, reading: Reading) -> Result<Reading, ReadError> {
        let cases = reading.cases.iter().flatten();
        let doubtful = std::iter::once(&reading).chain(cases).find(|it| !it.doubts.is_empty());
        let Some(Reading { doubts, .. }) = doubtful.filter(|_| self.is_strict) else {
            return Ok(reading);
        };
        Err(ReadError { doubts: doubts[..].into(), ..doubts[0].cause.clone().ambiguous().into() })
    }

    fn try_readings(
        &self,
        mut fault: Diagnostic,
        trial: Option<&Trial>,
    ) -> Result<Reading, ReadError> {
        let Some(trial) = trial.filter(|trial| fault.may_have_readings() && trial.can_read())
        else {
            let untried = format!(
                "no readings are tried on a file over {} MiB, or a grid far larger than its file",
                TRIED_BYTES >> 20
            );
            return Err(if fault.may_have_readings() { fault.hint(&untried) } else { fault }.into());
        };
        let (mut list, census) = trial.run();
        if self.may_add_rules() {
            trial.add_ruled(&mut list);
        }
        if !list.is_empty() {
            // A reading that has been tried is better advice.
            fault.hints.clear();
        }
        if let Some(census) = census.filter(|census| census.count(|_| true) > 0) {
            fault.message = format!("{}; the grid holds {census}", fault.message);
            if census.tallies.iter().filter(|it| it.symbol.is_number()).count() >= 4 {
                fault = fault.remedy("if these are weights, say so", [OptionName::Weights.alone()]);
            }
        }
        self.offer(list, fault)
    }

    /// Takes the first reading if that is allowed, and else refuses with them all.
    fn offer(&self, mut list: Vec<Suggestion>, fault: Diagnostic) -> Result<Reading, ReadError> {
        // Beside a reading with a path, one without is no rival.
        let is_rival = |it: &&Suggestion| it.steps().is_some() || list[0].steps().is_none();
        let reverse = match list.iter().filter(is_rival).collect::<Vec<_>>()[..] {
            [first, second] if self.takes_either_direction && second.is_reverse_of(first) => {
                let cause = Diagnostic::new("the start and the goal may be the other way round");
                Some(Doubt { steps: second.steps(), ..Doubt::new(cause, second.settings()) })
            }
            _ => None,
        };
        if (self.guesses || reverse.is_some()) && !list.is_empty() {
            let Suggestion { settings, mut reading, .. } = list.swap_remove(0);
            reading.doubts.clear();
            reading.doubts.extend(reverse.into_iter().chain(absences(&reading.clues.absent)));
            return Ok(Reading { guessed: settings, ..reading });
        }
        Err(ReadError { readings: list, ..fault.into() })
    }
}

/// One byte more than readings are tried on, which tells whether that is all.
fn head_of(input: impl Read) -> std::io::Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(TRIED_BYTES as u64 + 1).read_to_end(&mut head).map(|_| head)
}
