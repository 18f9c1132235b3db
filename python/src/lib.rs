//! The native part of the Python module `mazer`. It uses only the library's public API.
//!
//! A call turns its maze into a `Source` and its options into `Keywords`, and then works without
//! the GIL. The comments on what Python sees are its docstrings, and the tests run their examples.

mod arrays;
mod error;
mod keywords;
mod maze;
mod questions;
mod router;
mod solution;
mod source;

use pyo3::prelude::*;

#[pymodule(name = "_native")]
mod native {
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    #[pymodule_export]
    use crate::{
        error::Error,
        maze::{Maze, generate, parse, read},
        questions::{Verdict, check, distances, solve},
        router::Router,
        solution::Solution,
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        let py = module.py();
        py.get_type::<Error>().setattr("readings", PyTuple::empty(py))?;
        module.add("OPTIONS", crate::keywords::help(py)?)
    }
}

/// Runs a job without the GIL, so that other threads go on meanwhile.
fn detached<T: Send>(py: Python, job: impl FnOnce() -> error::Result<T> + Send) -> PyResult<T> {
    // A loop that runs in C, such as `map`, would otherwise never notice Ctrl-C.
    py.check_signals()?;
    let result = py.detach(|| mazer::OutOfMemory::catch(job));
    let result = result.map_err(|it| pyo3::exceptions::PyMemoryError::new_err(it.to_string()))?;
    result.map_err(|failure| failure.into_exception(py))
}
