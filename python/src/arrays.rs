//! Makes NumPy's arrays through its Python interface, which keeps the ABI stable and needs no
//! unsafe code.

use mazer::{Floors, Grid, Notation, Point};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyByteArray, PyString, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, intern};

pub fn ndarray(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static NDARRAY: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    NDARRAY.import(py, "numpy", "ndarray")
}

/// An array of `items`, each of which is the bytes of one value of that type.
fn array<'py, const SIZE: usize>(
    item_type: &Bound<'py, PyString>,
    shape: &[usize],
    items: impl Iterator<Item = [u8; SIZE]>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = item_type.py();
    let buffer = PyByteArray::new_with(py, shape.iter().product::<usize>() * SIZE, |bytes| {
        let mut slots = bytes.as_chunks_mut().0.iter_mut();
        items.for_each(|item| *slots.next().expect("the shape holds every item") = item);
        Ok(())
    })?;
    ndarray(py)?.call1((PyTuple::new(py, shape)?, item_type, buffer))
}

/// An array with a value for each cell of a grid, and with an axis for any floors.
pub fn of_cells<'py, const SIZE: usize>(
    item_type: &Bound<'py, PyString>,
    grid: &Grid,
    floors: Option<Floors>,
    value: impl Fn(Point) -> [u8; SIZE],
) -> PyResult<Bound<'py, PyAny>> {
    let (count, rows) = floors.map_or((1, grid.rows()), |it| (it.count(), it.rows()));
    let cols = grid.cols();
    let on_floor = |floor, point| floors.map_or(point, |it| it.join(floor, point));
    let points = (0..count).flat_map(|floor| {
        (0..rows)
            .flat_map(move |row| (0..cols).map(move |col| on_floor(floor, Point::new(row, col))))
    });
    let shape = [count, rows, cols];
    array(item_type, &shape[usize::from(floors.is_none())..], points.map(value))
}

/// An array with a row for each of `count` points.
pub fn of_points(
    py: Python<'_>,
    notation: Notation,
    count: usize,
    points: impl Iterator<Item = Point>,
) -> PyResult<Bound<'_, PyAny>> {
    let shape = [count, 2 + usize::from(notation.floors().is_some())];
    if notation.is_metres() {
        let numbers = points.flat_map(|point| notation.coordinates(point));
        return array(intern!(py, "f8"), &shape, numbers.map(f64::to_ne_bytes));
    }
    if notation == Notation::default() {
        // This is the usual notation, and takes a fraction of the time of the others.
        let numbers = points.flat_map(|point| [point.row as u64, point.col as u64]);
        return array(intern!(py, "i8"), &shape, numbers.map(u64::to_ne_bytes));
    }
    let numbers = points.flat_map(|point| whole_numbers(notation, point));
    array(intern!(py, "i8"), &shape, numbers.map(i64::to_ne_bytes))
}

pub fn tuple_of(py: Python<'_>, notation: Notation, point: Point) -> PyResult<Bound<'_, PyAny>> {
    if notation.is_metres() {
        return <(f64, f64)>::from(notation.coordinates(point)).into_bound_py_any(py);
    }
    PyTuple::new(py, whole_numbers(notation, point).collect::<Vec<_>>())?.into_bound_py_any(py)
}

#[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap, reason = "cells are few")]
fn whole_numbers(notation: Notation, point: Point) -> impl Iterator<Item = i64> {
    let floor = notation.floor(point).map(|it| it as i64);
    floor.into_iter().chain(notation.coordinates(point).map(|it| it as i64))
}
