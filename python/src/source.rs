//! Whatever a caller gives as a maze, held so that it can be read without the GIL, and again.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use mazer::{ReadError, Reader, Reading};
use pyo3::exceptions::PyOSError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyBytes, PyString};

use crate::arrays::ndarray;
use crate::error::Error;

/// A file is held whole, so that it can be read again under other options.
const LARGEST_FILE: u64 = 1 << 30;

pub enum Source {
    /// `values` is a copy, which no other thread can change during a search.
    Array {
        item_type: PyBackedStr,
        shape: Vec<usize>,
        values: PyBackedBytes,
    },
    File {
        bytes: PyBackedBytes,
        path: Option<PathBuf>,
    },
}

impl Source {
    pub fn new(maze: &Bound<PyAny>) -> PyResult<Self> {
        let py = maze.py();
        if maze.get_type().is(ndarray(py)?) {
            let item_type = item_type_of(maze)?;
            // The cells of such an array are characters.
            if !item_type.contains('U') {
                let shape = maze.getattr(intern!(py, "shape"))?.extract()?;
                let values = maze.call_method0(intern!(py, "tobytes"))?.extract()?;
                return Ok(Self::Array { item_type, shape, values });
            }
        } else if maze.is_instance_of::<PyString>() || maze.hasattr(intern!(py, "__fspath__"))? {
            return Self::of_path(maze);
        }
        let plain = py.import("mazer._convert")?.call_method1("array_or_text", (maze,))?;
        if plain.is_instance_of::<PyString>() { Self::of_text(&plain) } else { Self::new(&plain) }
    }

    /// `text` is a `str` or `bytes`.
    pub fn of_text(text: &Bound<PyAny>) -> PyResult<Self> {
        let bytes = match text.cast::<PyString>() {
            Ok(text) => text.encode_utf8()?.into(),
            Err(_) => text.extract()?,
        };
        Ok(Self::File { bytes, path: None })
    }

    pub fn of_path(name: &Bound<PyAny>) -> PyResult<Self> {
        let py = name.py();
        let path: PathBuf = name.extract()?;
        let mut bytes = Vec::new();
        let read = py.detach(|| File::open(&path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
        match read.map_err(|error| (error.raw_os_error(), error)) {
            Err(_) if path.to_string_lossy().contains('\n') => Err(Error::new_err(
                "a string is the path of a file; for a maze in text, use parse()",
            )),
            // From a number, Python chooses the exception that `open` would raise.
            Err((Some(number), _)) => {
                let words = py.import("os")?.call_method1("strerror", (number,))?;
                Err(PyOSError::new_err((number, words.unbind(), path.into_os_string())))
            }
            Err((None, error)) => Err(error.into()),
            Ok(len) if len as u64 > LARGEST_FILE => Err(Error::new_err(
                "too large: a file may have 1 GiB; the command reads larger ones",
            )),
            Ok(_) => {
                let path = Some(std::path::absolute(path)?);
                Ok(Self::File { bytes: PyBytes::new(py, &bytes).into(), path })
            }
        }
    }

    pub fn read(&self, reader: &Reader) -> Result<Reading, ReadError> {
        match self {
            Self::Array { item_type, shape, values } => reader.read_array(item_type, shape, values),
            Self::File { bytes, path: Some(path) } => reader.beside(path).read(&bytes[..]),
            Self::File { bytes, path: None } => reader.read(&bytes[..]),
        }
    }

    /// What is pickled: the bytes, the type and the shape of an array, and the path of a file.
    pub fn to_state(&self, py: Python) -> State {
        let copy = |bytes: &[u8]| PyBytes::new(py, bytes).into();
        match self {
            Self::Array { item_type, shape, values } => {
                (copy(values), Some((item_type.clone_ref(py), shape.clone())), None)
            }
            Self::File { bytes, path } => (copy(bytes), None, path.clone()),
        }
    }

    pub fn from_state((bytes, array, path): State) -> Self {
        match array {
            Some((item_type, shape)) => Self::Array { item_type, shape, values: bytes },
            None => Self::File { bytes, path },
        }
    }
}

/// The name of an array's type, such as `<f4`. NumPy makes that anew each time, which takes a tenth
/// of a small call, so the last one is kept.
fn item_type_of(array: &Bound<PyAny>) -> PyResult<PyBackedStr> {
    static LAST: Mutex<Option<(Py<PyAny>, PyBackedStr)>> = Mutex::new(None);
    let py = array.py();
    let dtype = array.getattr(intern!(py, "dtype"))?;
    let last = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, name)) = last().as_ref().filter(|(known, _)| known.is(&dtype)) {
        return Ok(name.clone_ref(py));
    }
    let name: PyBackedStr = dtype.getattr(intern!(py, "str"))?.extract()?;
    // Dropping the old type may run Python's code, and so must wait until the lock is free.
    let old = last().replace((dtype.unbind(), name.clone_ref(py)));
    drop(old);
    Ok(name)
}

pub type State = (PyBackedBytes, Option<(PyBackedStr, Vec<usize>)>, Option<PathBuf>);
