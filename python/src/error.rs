//! Turns the library's errors into exceptions.

use std::fmt::Write;

use mazer::{OptionError, ReadError, RouteError, SolveError, Suggestion};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::keywords;

pyo3::create_exception!(
    mazer,
    Error,
    PyValueError,
    "A maze that can't be read, or a question that can't be answered.

If the maze is ambiguous, `readings` has the options for each way to read it, the likeliest first.

>>> grid = [[1, 1, 0], [0, 1, 0], [0, 1, 1]]
>>> try:
...     mazer.solve(grid)
... except mazer.Error as error:
...     found = mazer.solve(grid, **error.readings[0])
>>> found.steps
4"
);

pub type Result<T> = std::result::Result<T, Failure>;

/// An error on its way to Python. It can be made without the GIL.
pub struct Failure {
    message: String,
    readings: Vec<Suggestion>,
}

impl Failure {
    pub fn new(message: impl std::fmt::Display) -> Self {
        Self { message: message.to_string(), readings: Vec::new() }
    }

    fn with_hints(mut self, hints: impl IntoIterator<Item = impl std::fmt::Display>) -> Self {
        for hint in hints {
            write!(self.message, "\n  hint: {hint}").expect("a string takes any text");
        }
        self
    }

    pub fn into_exception(mut self, py: Python) -> PyErr {
        let mut build = || {
            let mut readings = Vec::new();
            for Suggestion { settings, outcome, .. } in &self.readings {
                let reading = keywords::of_settings(py, settings)?;
                let line = format!("\n  readings[{}] is {reading}: {outcome}", readings.len());
                self.message.push_str(&line);
                readings.push(reading);
            }
            let error = Error::new_err(self.message.clone());
            error.value(py).setattr("readings", readings)?;
            Ok(error)
        };
        build().unwrap_or_else(|error| error)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let failure = Self::new(&error).with_hints(&error.diagnostic().hints);
        Self { readings: error.readings().into(), ..failure }
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        Self::new(error).with_hints(error.hint())
    }
}

impl From<OptionError> for Failure {
    fn from(error: OptionError) -> Self {
        Self::new(error)
    }
}

impl From<RouteError> for Failure {
    fn from(error: RouteError) -> Self {
        Self::new(error)
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::new(error)
    }
}
