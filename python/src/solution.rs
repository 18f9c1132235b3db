//! The class `Solution`, and the drawings that it shares with `Maze`.

use std::sync::OnceLock;

use mazer::{Grid, ImageFormat, Path, Reading, Scene, Style};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use pyo3::types::PyType;

use crate::error::Result;
use crate::{arrays, detached};

/// What a search found. It is true if there is a path, and str() draws it.
///
/// >>> print(mazer.solve([[0, 0, 1], [1, 0, 2]]))
/// S→↓ ██
/// ██→ G
/// >>> bool(mazer.solve([[0, 1, 2]]))
/// False
#[pyclass(frozen, module = "mazer")]
pub struct Solution {
    /// One that was unpickled has only its fields.
    found: Option<mazer::Solution>,
    /// Each is made when it is first asked for, since that may take longer than the search.
    fields: [OnceLock<Py<PyAny>>; Field::ALL.len()],
    notes: Vec<String>,
}

#[derive(Clone, Copy)]
enum Field {
    Path,
    Waypoints,
    Steps,
    Distance,
    Cost,
    Moves,
    Status,
    Text,
    Svg,
}

impl Field {
    const ALL: [Self; 9] = [
        Self::Path,
        Self::Waypoints,
        Self::Steps,
        Self::Distance,
        Self::Cost,
        Self::Moves,
        Self::Status,
        Self::Text,
        Self::Svg,
    ];

    fn of(self, py: Python, found: &mazer::Solution) -> PyResult<Py<PyAny>> {
        let (maze, path) = (found.maze(), found.path());
        match self {
            Self::Path => {
                let count = path.map_or(0, |it| it.steps() + 1);
                arrays::of_points(
                    py,
                    maze.notation(),
                    count,
                    path.into_iter().flat_map(Path::points),
                )
                .map(Bound::unbind)
            }
            Self::Waypoints => {
                let points = || path.into_iter().flat_map(Path::waypoints);
                arrays::of_points(py, maze.notation(), points().count(), points())
                    .map(Bound::unbind)
            }
            Self::Steps => path.map(Path::steps).into_py_any(py),
            Self::Distance => found.distance().map(f64::from).into_py_any(py),
            Self::Cost => found.cost().map(f64::from).into_py_any(py),
            Self::Moves => {
                let names =
                    |path: &Path| path.all_moves().map(|it| it.to_string()).collect::<Vec<_>>();
                path.map(names).into_py_any(py)
            }
            Self::Status => found.status().into_py_any(py),
            Self::Text => detached(py, || text_of(&found.scene()))?.into_py_any(py),
            Self::Svg => detached(py, || svg_of(&found.scene(), maze.grid(), maze.is_traced()))?
                .into_py_any(py),
        }
    }
}

impl Solution {
    pub fn new(found: mazer::Solution, notes: Vec<String>) -> Self {
        Self { found: Some(found), fields: Field::ALL.map(|_| OnceLock::new()), notes }
    }

    fn get(&self, py: Python, field: Field) -> PyResult<&Py<PyAny>> {
        let slot = &self.fields[field as usize];
        if let Some(value) = slot.get() {
            return Ok(value);
        }
        // It is made outside the lock, which must not be held while other threads run Python.
        let value = field.of(py, self.found.as_ref().expect("a pickle has every field"))?;
        Ok(slot.get_or_init(|| value))
    }
}

#[pymethods]
impl Solution {
    /// An array with a row for each point, from the start to the goal. With no path it has no rows.
    #[getter]
    fn path(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.get(py, Field::Path)
    }

    /// As path, with only the ends and the turns. With `straighten=True`, those that are left.
    #[getter]
    fn waypoints(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.get(py, Field::Waypoints)
    }

    /// The number of moves, or None if there is no path.
    #[getter]
    fn steps(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.get(py, Field::Steps)
    }

    /// How far the path goes, with a diagonal step as the square root of 2, or None.
    #[getter]
    fn distance(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.get(py, Field::Distance)
    }

    /// What the path costs, or None if there is no path, or if neither cells nor turns have a price.
    #[getter]
    fn cost(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.get(py, Field::Cost)
    }

    /// Each move, such as "N" or "SE", or None if there is no path.
    #[getter]
    fn moves(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.get(py, Field::Moves)
    }

    /// "solved", "no-path", or "gave-up" if a wall follower came full circle.
    #[getter]
    fn status(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.get(py, Field::Status)
    }

    /// What was inferred, guessed or skipped while the maze was read.
    #[getter]
    fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }

    fn __bool__(&self, py: Python) -> PyResult<bool> {
        Ok(!self.steps(py)?.is_none(py))
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("<mazer.Solution {}, steps={}>", self.status(py)?, self.steps(py)?))
    }

    fn __str__(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.get(py, Field::Text)
    }

    fn _repr_svg_(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.get(py, Field::Svg)
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, impl IntoPyObject<'py> + use<'py>)> {
        let fields = Field::ALL.into_iter().map(|it| Ok(self.get(py, it)?.clone_ref(py)));
        let restore = py.get_type::<Self>().getattr("_restore")?;
        Ok((restore, (fields.collect::<PyResult<Vec<_>>>()?, self.notes.clone())))
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<PyType>,
        fields: [Py<PyAny>; Field::ALL.len()],
        notes: Vec<String>,
    ) -> Self {
        Self { found: None, fields: fields.map(OnceLock::from), notes }
    }
}

/// The notes that the command would print about a file.
pub fn notes_on(reading: &Reading) -> Vec<String> {
    let settings = [("inferred", reading.inferred()), ("guessed", reading.guessed())];
    let settings = settings.into_iter().filter(|(_, it)| !it.is_empty());
    let notes = reading.notes().iter().map(ToString::to_string);
    settings.map(|(how, it)| format!("{how} {it}")).chain(notes).collect()
}

pub fn text_of(scene: &Scene) -> Result<String> {
    let mut text = Vec::new();
    scene.write_text(&mut text, Style::Blocks)?;
    Ok(String::from_utf8_lossy(&text).trim_end_matches('\n').into())
}

/// A notebook shows the `repr` in place of a drawing that would be too large for a browser.
pub fn svg_of(scene: &Scene, grid: &Grid, is_traced: bool) -> Result<Option<String>> {
    const MOST_CELLS: usize = 1 << 18;
    if grid.rows() * grid.cols() > MOST_CELLS && !is_traced {
        return Ok(None);
    }
    let mut svg = Vec::new();
    scene.write_image(ImageFormat::Svg, &mut svg)?;
    Ok(Some(String::from_utf8_lossy(&svg).into()))
}
