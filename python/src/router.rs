//! The class `Router`.

use std::sync::{Mutex, PoisonError};

use mazer::{FlagSet, Need, Notation, Point};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::detached;
use crate::error::Error;
use crate::maze::Question;
use crate::solution::{Solution, notes_on};

/// Finds many best paths on one map, from an index that is built once.
///
/// It prepares as much as pays for about so many `queries`. Any number may then be asked, from any
/// threads.
///
/// >>> router = mazer.Router(mazer.generate(20, seed=1))
/// >>> router.route((1, 1), (1, 1)).steps
/// 0
#[pyclass(frozen, module = "mazer")]
pub struct Router {
    /// A clone shares the index, and has memory of its own to search in.
    original: mazer::Router,
    /// The clones that no thread is using.
    idle: Mutex<Vec<mazer::Router>>,
    notation: Notation,
    notes: Vec<String>,
}

#[pymethods]
impl Router {
    #[new]
    #[pyo3(signature = (maze, *, queries=1000, **options))]
    fn new(maze: &Bound<PyAny>, queries: usize, options: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let question = Question::new("Router", FlagSet::ROUTE, maze, options)?;
        detached(maze.py(), || {
            let (map, options) = question.read(Need::Walls)?;
            let original = mazer::Router::with_solver(&map, &options.solver(), queries)?;
            Ok(Self {
                original,
                idle: Mutex::default(),
                notation: map.notation(),
                notes: notes_on(&map),
            })
        })
    }

    /// Finds a best path between two points, and gives it as a Solution.
    fn route(&self, py: Python, start: [f64; 2], goal: [f64; 2]) -> PyResult<Solution> {
        let (start, goal) = (self.locate(start)?, self.locate(goal)?);
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        detached(py, || {
            let mut router = idle().pop().unwrap_or_else(|| self.original.clone());
            let solution = router.solve(start, goal);
            idle().push(router);
            Ok(Solution::new(solution?, self.notes.clone()))
        })
    }
}

impl Router {
    fn locate(&self, numbers @ [first, second]: [f64; 2]) -> PyResult<Point> {
        let not_a_point = || Error::new_err(format!("({first}, {second}) is no point of this map"));
        self.notation.locate(numbers).ok_or_else(not_a_point)
    }
}
