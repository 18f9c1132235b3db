//! The public ways to read a maze. Every file is either plain, inferred or ambiguous.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use super::formats::npy;
use super::infer::{self, Offers, Ranking};
use super::plain::{Parts, Request};
use super::{
    BLOCK, Diagnostic, Input, Mazes, Need, Parsed, ReadError, ReadOptions, Reading, Result,
    Settings, Suggestion,
};
use crate::maze::Maze;
use crate::maze::limits::TRIED_BYTES;
use crate::solve::SearchOptions;

/// Reads a maze in any format that mazer knows: digits, CSV, a pasted array, JSON, `.npy`, a
/// drawing, a line maze, a list of rooms, a Moving AI map, an Esri grid, a robot's map or a
/// picture. The format is told from the content, and `input` needs no buffer of its own.
///
/// This is short for a [`Reader`] that accepts a file without ends.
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
    Reader::new(options.clone()).need(Need::EndsIfAny).read(input)
}

/// The [readings](ReadError::readings) of a file, if a [`Reader`] finds it ambiguous.
pub fn readings(bytes: &[u8], options: &ReadOptions, search: &SearchOptions) -> Vec<Suggestion> {
    let reader = Reader::new(options.clone()).movement_of(search.clone());
    reader.read(bytes).err().map_or(Vec::new(), |error| error.readings)
}

impl FromStr for Maze {
    type Err = ReadError;

    /// Reads with the default options, and drops any notes.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::default().read(text.as_bytes())?.into_maze()
    }
}

/// Reads as the command does. Where the conventions and the options don't settle a file, it tries
/// other readings. It takes one only if that is far ahead of all the rest, and otherwise fails with
/// the likeliest as [`readings`](ReadError::readings).
///
/// ```
/// use mazer::{ReadErrorKind, Reader};
///
/// let mouse_and_exit = Reader::default().read(&b"#####\n#m.e#\n#####"[..])?;
/// assert_eq!(mouse_and_exit.inferred().to_string(), "--start-mark m --goal-mark e");
///
/// let no_custom = &b"#####\n#h.k#\n#####"[..];
/// let error = Reader::default().read(no_custom).unwrap_err();
/// assert_eq!((error.kind(), error.readings().len()), (ReadErrorKind::Ambiguous, 2));
/// let guess = Reader::default().guess(true).read(no_custom)?;
/// assert_eq!(guess.guessed(), &error.readings()[0].settings);
/// # Ok::<(), mazer::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    request: Request,
    guesses: bool,
    is_strict: bool,
    offers_rules: bool,
}

impl Reader {
    /// A reader that needs both ends, and never guesses.
    pub fn new(options: ReadOptions) -> Self {
        Self { request: Request { options, ..Request::default() }, ..Self::default() }
    }

    /// Says which ends are needed.
    pub fn need(mut self, need: Need) -> Self {
        // Where the walls have to be inferred, an end on one shows that the reading is wrong.
        let are_walls_unsure = !self.request.options.symbols.names_terrain();
        let is_withheld = need == Need::EndsEvenOnWalls && are_walls_unsure;
        self.request.need = if is_withheld { Need::Ends } else { need };
        self
    }

    /// Sets the movement under which readings are tried.
    pub fn movement_of(mut self, search: SearchOptions) -> Self {
        self.request.search = search;
        self
    }

    /// Takes the likeliest reading of an ambiguous file, in place of failing.
    pub fn guess(self, guesses: bool) -> Self {
        Self { guesses, ..self }
    }

    /// Refuses a file whose reading had to be [inferred](Reading::inferred).
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Also offers readings under a rule, such as [`keys`](ReadOptions::keys), which only a
    /// [`Solver`](crate::Solver) and an [`Examiner`](crate::Examiner) can follow.
    pub fn offer_rules(self, offers_rules: bool) -> Self {
        Self { offers_rules, ..self }
    }

    /// Reads one maze from a stream.
    ///
    /// # Errors
    ///
    /// As [`read`], and if an end that is needed can't be told.
    pub fn read(&self, input: impl Read) -> Result<Reading, ReadError> {
        self.read_stream(input, false)?.into_only()
    }

    /// Reads one maze from a file that has just been opened. A long one is read on several threads.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    pub fn read_file(&self, file: &File) -> Result<Reading, ReadError> {
        self.read_opened(file.try_clone()?, false)?.into_only()
    }

    /// Reads one maze from a path. If it is a robot's map, its picture is looked for beside it.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    pub fn read_path(&self, path: impl AsRef<Path>) -> Result<Reading, ReadError> {
        self.beside(path.as_ref()).read_opened(File::open(path)?, false)?.into_only()
    }

    /// Reads an array in memory, whose values mean what they would in a `.npy` file. They lie row
    /// after row, and `item_type` names their type as `NumPy` does, such as `<f4` or `|b1`.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    ///
    /// ```
    /// let reading = mazer::Reader::default().read_array("|u1", &[2, 2], &[0, 1, 0, 2])?;
    /// assert_eq!(reading.goals(), [mazer::Point::new(1, 1)]);
    /// # Ok::<(), mazer::ReadError>(())
    /// ```
    pub fn read_array(
        &self,
        item_type: &str,
        shape: &[usize],
        values: &[u8],
    ) -> Result<Reading, ReadError> {
        let parts = self.request.parse_array(npy::Array { item_type, shape, values });
        // Other readings are tried on the file that the array would make.
        let head = || head_of(npy::header_for(item_type, shape).chain(values));
        self.conclude(parts, false, head)?.into_only()
    }

    /// Reads a stream that may hold several mazes, as [cases](ReadOptions::cases).
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read), if none of its mazes can be read.
    pub fn read_all<'a>(&self, input: impl Read + 'a) -> Result<Mazes<'a>, ReadError> {
        self.read_stream(input, true)
    }

    /// As [`read_all`](Self::read_all), from a path.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read), if none of its mazes can be read.
    pub fn read_all_at(&self, path: impl AsRef<Path>) -> Result<Mazes<'static>, ReadError> {
        self.beside(path.as_ref()).read_opened(File::open(path)?, true)
    }

    /// A reader for bytes that came from `path`, beside which the picture of a robot's map lies.
    pub fn beside(&self, path: &Path) -> Self {
        let mut reader = self.clone();
        reader.request.options.map.folder = Some(path.parent().unwrap_or(Path::new("")).into());
        reader
    }

    fn read_stream<'a>(
        &self,
        mut input: impl Read + 'a,
        takes_cases: bool,
    ) -> Result<Mazes<'a>, ReadError> {
        // A stream can't be read again, so as much is kept as other readings are tried on.
        let head: Arc<[u8]> = head_of(&mut input)?.into();
        // A terminal that is read again after its end would wait for more.
        let rest = input.take(if head.len() > TRIED_BYTES { u64::MAX } else { 0 });
        let parts = self.request.parse(Input::new(Cursor::new(head.clone()).chain(rest), BLOCK));
        self.conclude(parts, takes_cases, || Ok(head.to_vec()))
    }

    fn read_opened(&self, file: File, takes_cases: bool) -> Result<Mazes<'static>, ReadError> {
        if !file.metadata()?.is_file() {
            return self.read_stream(file, takes_cases);
        }
        let mut file = Arc::new(file);
        let mut input = Input::new(Arc::clone(&file), BLOCK);
        input.file = Some(Arc::clone(&file));
        let parts = self.request.parse(input);
        self.conclude(parts, takes_cases, || file.rewind().and_then(|()| head_of(file)))
    }

    /// Takes the plain reading if there is one, and otherwise looks for others.
    fn conclude<'a>(
        &self,
        parts: Result<Parts<'a>>,
        takes_cases: bool,
        head: impl FnOnce() -> io::Result<Vec<u8>>,
    ) -> Result<Mazes<'a>, ReadError> {
        let untraced = match &parts {
            Ok(Parts::Variables(names)) => return self.read_variables(names, &head()?),
            Ok(Parts::One(parsed)) => parsed.ends.untraced.clone(),
            _ => None,
        };
        let plain = parts.and_then(|parts| Mazes::of(parts, &self.request));
        let fault = match &plain {
            Ok(mazes) => match mazes.lack_of_ends().filter(|_| self.request.need != Need::Walls) {
                Some(why) => why.clone(),
                None => return self.refuse_if_strict(plain?),
            },
            Err(fault) => fault.clone(),
        };
        let other = match untraced {
            Some(untraced) => self.choose_traced(&untraced.offers, fault),
            None if fault.may_have_readings() => self.infer(head()?, fault, takes_cases),
            None => Err(fault.into()),
        };
        match (other, plain) {
            (Err(why), Ok(walls)) if !self.request.need.insists_on_ends() => {
                self.refuse_if_strict(walls.with_reason_for_no_ends(why))
            }
            (other, _) => other,
        }
    }

    fn read_variables<'a>(&self, names: &[String], program: &[u8]) -> Result<Mazes<'a>, ReadError> {
        let read = |name: &String| {
            let mut reader = self.clone();
            reader.request.options.text.has_cases = false;
            reader.request.options.text.variable = Some(name.clone());
            reader.read(program)
        };
        let readings: Vec<_> = names.iter().map(read).collect();
        match readings.iter().find(|it| it.is_ok()).unwrap_or(&readings[0]) {
            Ok(_) => Ok(Mazes::already_read(readings, &self.request)),
            Err(error) => Err(error.clone()),
        }
    }

    fn infer<'a>(
        &self,
        bytes: Vec<u8>,
        fault: Diagnostic,
        takes_cases: bool,
    ) -> Result<Mazes<'a>, ReadError> {
        let offers = Offers { cases: takes_cases, rules: self.offers_rules };
        let Ranking { readings, is_sure, fault } =
            infer::rank(&bytes, &self.request, fault, offers);
        let is_inferred = is_sure && (!self.is_strict || self.guesses);
        let Some(Suggestion { settings, .. }) =
            readings.first().filter(|_| is_inferred || self.guesses)
        else {
            return Err(ReadError { readings, ..fault.into() });
        };
        let request = self.request.with(settings);
        let parts = request.parse(Input::new(Cursor::new(bytes), BLOCK))?;
        let mut mazes = Mazes::of(parts, &request)?;
        *(if is_inferred { &mut mazes.inferred } else { &mut mazes.guessed }) = settings.clone();
        Ok(mazes)
    }

    /// A traced picture comes with its likely pairs of ends, of which none is sure.
    fn choose_traced<'a>(
        &self,
        offers: &[(Settings, Parsed)],
        fault: Diagnostic,
    ) -> Result<Mazes<'a>, ReadError> {
        let mut readings = Vec::new();
        for (settings, parsed) in offers {
            let Ok(reading) = self.request.finish(parsed.clone()) else { continue };
            let suggestion = infer::suggest(settings.clone(), &reading, &self.request.search);
            if suggestion.steps.is_some() && self.guesses {
                let mut mazes = Mazes::one(reading, &self.request);
                mazes.guessed = settings.clone();
                return Ok(mazes);
            }
            readings.extend(Some(suggestion).filter(|it| it.steps.is_some()));
        }
        Err(ReadError { readings, ..fault.into() })
    }

    /// A format may have inferred something by itself.
    fn refuse_if_strict<'a>(&self, mazes: Mazes<'a>) -> Result<Mazes<'a>, ReadError> {
        match mazes.only() {
            Some(reading) if self.is_strict && !self.guesses && !reading.inferred.is_empty() => {
                let only = infer::suggest(reading.inferred.clone(), reading, &self.request.search);
                let cause =
                    Diagnostic::new("the conventions alone don't say how to read this file");
                Err(ReadError { readings: vec![only], ..cause.ambiguous().into() })
            }
            _ => Ok(mazes),
        }
    }
}

/// One byte more than readings are tried on, which tells whether that is all.
fn head_of(input: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(TRIED_BYTES as u64 + 1).read_to_end(&mut head).map(|_| head)
}
