//! The functions that ask one question about a maze.

use mazer::{End, Examiner, Expect, FlagSet, Need};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyDict, PyString, PyType};

use crate::maze::{Question, named};
use crate::solution::{Solution, notes_on};
use crate::{arrays, detached};

/// Finds a path from the start to a goal.
///
/// It is any path, unless `shortest=True`, or unless steps have costs. `goal` is a point or a list of
/// them. mazer.OPTIONS has all the options.
///
/// >>> mazer.solve([[0, 0, 1], [1, 0, 2]]).path.tolist()
/// [[0, 0], [0, 1], [1, 1], [1, 2]]
/// >>> mazer.solve([[1, 9], [2, 1]], weights=True, start=(0, 0), goal=(1, 1)).cost
/// 3.0
#[pyfunction]
#[pyo3(signature = (maze, **options))]
pub fn solve(maze: &Bound<PyAny>, options: Option<&Bound<PyDict>>) -> PyResult<Solution> {
    let question = Question::new("solve", FlagSet::SOLVE, maze, options)?;
    detached(maze.py(), || {
        let (reading, options) = question.read(Need::Ends)?;
        let solver = options.solver();
        solver.validate(false)?;
        Ok(Solution::new(solver.solve(reading.maze()?)?, notes_on(&reading)))
    })
}

/// The least cost from every cell to its nearest goal, or else from the start to every cell.
///
/// It is infinite where there is no way.
///
/// >>> mazer.distances([[0, 1, 0], [0, 0, 2]]).tolist()
/// [[3.0, inf, 1.0], [2.0, 1.0, 0.0]]
#[pyfunction]
#[pyo3(signature = (maze, *, from_start=false, **options))]
pub fn distances<'py>(
    maze: &Bound<'py, PyAny>,
    from_start: bool,
    options: Option<&Bound<PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = maze.py();
    let question = Question::new("distances", FlagSet::DISTANCES, maze, options)?;
    let end = if from_start { End::Start } else { End::Goal };
    let (table, reading) = detached(py, || {
        let (reading, options) = question.read(Need::Only(end))?;
        Ok((options.solver().distances(reading.maze()?, end)?, reading))
    })?;
    let cost = |point| table.get(point).unwrap_or(f64::INFINITY).to_ne_bytes();
    arrays::of_cells(intern!(py, "f8"), reading.grid(), None, cost)
}

/// Judges an answer: a program's output, an array of points, a list of moves, or a Solution.
///
/// With `shortest=True` it must be a shortest path. `expect` may ask for a length, for the number of
/// cells or for yes-no in place of a path. An answer that can't be read raises mazer.Error.
///
/// >>> mazer.check([[0, 0], [1, 2]], "right, down").ok
/// True
/// >>> mazer.check([[0, 0], [1, 2]], [(0, 0), (1, 0), (1, 1)]).ok
/// False
#[pyfunction]
#[pyo3(signature = (maze, answer, *, expect="path", backwards=false, **options))]
pub fn check(
    maze: &Bound<PyAny>,
    answer: &Bound<PyAny>,
    expect: &str,
    backwards: bool,
    options: Option<&Bound<PyDict>>,
) -> PyResult<Verdict> {
    let py = maze.py();
    let question = Question::new("check", FlagSet::CHECK, maze, options)?;
    let expect = named(expect, Expect::NAMED)?;
    let answer: PyBackedStr = if answer.is_instance_of::<PyString>() {
        answer.extract()?
    } else {
        py.import("mazer._convert")?.call_method1("answer_text", (answer,))?.extract()?
    };
    detached(py, || {
        let (reading, options) = question.read(Need::EndsEvenOnWalls)?;
        let examiner = Examiner::expecting(expect, reading.maze()?, &options.solver())?;
        let verdict = examiner.backwards(backwards).check(answer.as_bytes())?;
        Ok(Verdict { ok: verdict.result.is_ok(), reason: verdict.reason() })
    })
}

/// What check() makes of an answer. It is true if the answer is right.
#[pyclass(frozen, get_all, module = "mazer")]
pub struct Verdict {
    /// Whether the answer is right.
    ok: bool,
    /// Why it is right, or the first thing that is wrong with it.
    reason: String,
}

#[pymethods]
impl Verdict {
    #[new]
    fn new(ok: bool, reason: String) -> Self {
        Self { ok, reason }
    }

    fn __bool__(&self) -> bool {
        self.ok
    }

    fn __repr__(&self) -> String {
        format!("<mazer.Verdict {}: {}>", if self.ok { "ok" } else { "wrong" }, self.reason)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (bool, String)) {
        (py.get_type::<Self>(), (self.ok, self.reason.clone()))
    }
}
