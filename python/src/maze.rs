//! The class `Maze`, the functions that make one, and the maze of any question.

use std::sync::Arc;

use mazer::{FlagSet, Format, GenerateOptions, Generator, Need, Options, Reading};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyType};

use crate::error::{Error, Failure, Result};
use crate::keywords::Keywords;
use crate::solution::{notes_on, svg_of, text_of};
use crate::source::{Source, State};
use crate::{arrays, detached};

/// A maze that has been read once, to be asked about many times.
///
/// It takes whatever solve() takes, and keeps the options for every later question.
///
/// >>> maze = mazer.Maze([[1, 1], [0, 1]], wall=0)
/// >>> maze.walls.tolist(), maze.start, maze.goals
/// ([[False, False], [True, False]], (0, 0), [(1, 1)])
#[pyclass(frozen, module = "mazer")]
pub struct Maze {
    source: Arc<Source>,
    keywords: Keywords,
    reading: Reading,
}

/// The maze and the options of one call.
pub struct Question {
    source: Arc<Source>,
    keywords: Keywords,
    /// A reading that still holds under those options.
    known: Option<Reading>,
}

impl Question {
    /// `function` is the name of the caller, which takes the options in `taken`.
    pub fn new(
        function: &str,
        taken: FlagSet,
        maze: &Bound<PyAny>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Self> {
        let keywords = Keywords::new(function, taken, options)?;
        let Ok(maze) = maze.cast::<Maze>() else {
            return Ok(Self::about(Source::new(maze)?, keywords));
        };
        let Maze { source, keywords: earlier, reading } = maze.get();
        let known =
            (!keywords.bear_on_reading() && reading.maze().is_ok()).then(|| reading.clone());
        Ok(Self { source: source.clone(), keywords: keywords.over(earlier), known })
    }

    fn about(source: Source, keywords: Keywords) -> Self {
        Self { source: source.into(), keywords, known: None }
    }

    pub fn read(&self, need: Need) -> Result<(Reading, Options)> {
        let options = self.keywords.options()?;
        let reading = match &self.known {
            Some(reading) if need == Need::Ends => reading.clone(),
            _ => {
                let follows_rules =
                    matches!(need, Need::Ends | Need::EndsEvenOnWalls) && !options.has("all-goals");
                self.source.read(&options.reader(need).offer_rules(follows_rules))?
            }
        };
        options.check_for(reading.grid())?;
        Ok((reading, options))
    }

    fn into_maze(self, py: Python) -> PyResult<Maze> {
        let (reading, _) = detached(py, || self.read(Need::EndsIfAny))?;
        Ok(Maze { source: self.source, keywords: self.keywords, reading })
    }
}

#[pymethods]
impl Maze {
    #[new]
    #[pyo3(signature = (maze, **options))]
    fn new(maze: &Bound<PyAny>, options: Option<&Bound<PyDict>>) -> PyResult<Self> {
        Question::new("Maze", FlagSet::SOLVE, maze, options)?.into_maze(maze.py())
    }

    /// An array that is True at each wall.
    ///
    /// Where walls stand between rooms, the room at (r, c) is the cell at (2r + 1, 2c + 1).
    #[getter]
    fn walls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let grid = self.reading.grid();
        let floors = self.reading.notation().floors().filter(|_| !grid.is_line_maze());
        let cells = grid.to_cells();
        arrays::of_cells(intern!(py, "?"), &cells, floors, |it| [u8::from(!cells.is_open(it))])
    }

    /// The start, or None if it can't be told.
    #[getter]
    fn start<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.reading.start().map(|it| arrays::tuple_of(py, self.reading.notation(), it)).transpose()
    }

    /// The goals that are known.
    #[getter]
    fn goals<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let notation = self.reading.notation();
        self.reading.goals().iter().map(|&it| arrays::tuple_of(py, notation, it)).collect()
    }

    /// What was inferred, guessed or skipped while it was read.
    #[getter]
    fn notes(&self) -> Vec<String> {
        notes_on(&self.reading)
    }

    fn __repr__(&self) -> String {
        let grid = self.reading.grid();
        format!("<mazer.Maze of {} by {}>", grid.rows(), grid.cols())
    }

    fn __str__(&self, py: Python) -> PyResult<String> {
        detached(py, || text_of(&self.reading.scene()))
    }

    fn _repr_svg_(&self, py: Python) -> PyResult<Option<String>> {
        let Self { reading, .. } = self;
        detached(py, || svg_of(&reading.scene(), reading.grid(), reading.is_traced()))
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, impl IntoPyObject<'py> + use<'py>)> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        Ok((restore, (self.source.to_state(py), self.keywords.to_dict(py)?)))
    }

    #[classmethod]
    fn _restore(class: &Bound<PyType>, source: State, options: &Bound<PyDict>) -> PyResult<Self> {
        let keywords = Keywords::new("Maze", FlagSet::SOLVE, Some(options))?;
        Question::about(Source::from_state(source), keywords).into_maze(class.py())
    }
}

/// Reads the maze in a file: digits, CSV, a drawing, a program, a robot's map, a photo and so on.
///
/// >>> mazer.read("mazes/classic.txt")
/// <mazer.Maze of 10 by 10>
#[pyfunction]
#[pyo3(signature = (path, **options))]
pub fn read(path: &Bound<PyAny>, options: Option<&Bound<PyDict>>) -> PyResult<Maze> {
    let keywords = Keywords::new("read", FlagSet::SOLVE, options)?;
    Question::about(Source::of_path(path)?, keywords).into_maze(path.py())
}

/// Reads a maze from text, or from the bytes of any file that read() takes.
///
/// >>> mazer.parse("S.#\n#.G").goals
/// [(1, 2)]
#[pyfunction]
#[pyo3(signature = (text, **options))]
pub fn parse(text: &Bound<PyAny>, options: Option<&Bound<PyDict>>) -> PyResult<Maze> {
    let keywords = Keywords::new("parse", FlagSet::SOLVE, options)?;
    Question::about(Source::of_text(text)?, keywords).into_maze(text.py())
}

/// Makes a maze of so many rooms. Its grid has 2 * rows + 1 by 2 * cols + 1 cells.
///
/// The same seed gives the same maze as the command does. `algorithm` is backtracker, kruskal, prim,
/// wilson, eller or division. `braid` opens that share of the dead ends into loops, and `gaps` puts
/// the ends in the outer wall.
///
/// >>> mazer.generate(4, 6, seed=1).walls.shape
/// (9, 13)
#[pyfunction]
#[pyo3(signature = (rows, cols=None, *, seed=None, algorithm="backtracker", braid=0.0, gaps=false))]
pub fn generate(
    py: Python,
    rows: isize,
    cols: Option<isize>,
    seed: Option<u64>,
    algorithm: &str,
    braid: f64,
    gaps: bool,
) -> PyResult<Maze> {
    let cols = cols.unwrap_or(rows);
    if rows.min(cols) < 1 {
        return Err(Error::new_err("a maze has at least one row and one column"));
    } else if !(0.0..=1.0).contains(&braid) {
        return Err(Error::new_err("braid is a number from 0 to 1"));
    }
    let generator = named(algorithm, Generator::NAMED)?;
    let seed = match seed {
        Some(seed) => seed,
        None => py.import("random")?.call_method1("getrandbits", (64,))?.extract()?,
    };
    let text = detached(py, || {
        let options =
            GenerateOptions::new(rows.unsigned_abs(), cols.unsigned_abs()).map_err(Failure::new)?;
        let options = options.generator(generator).seed(seed).braid(braid).gaps(gaps);
        let mut text = Vec::new();
        mazer::generate(&options).write(Format::Text, &mut text)?;
        Ok(text)
    })?;
    parse(&PyBytes::new(py, &text), None)
}

/// The choice that has that name.
pub fn named<T: Copy>(name: &str, choices: &[(&str, T, &str)]) -> PyResult<T> {
    choices.iter().find(|it| it.0 == name).map(|it| it.1).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|it| it.0).collect();
        Error::new_err(format!("'{name}' is none of {}", names.join(", ")))
    })
}
