//! What grows with the board or the answer crosses to Python as an array, whose memory may be refused.

use knightmeet::{Cost, memory};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::error::raise;

/// Row by row.
pub type Flat<'py, T> = Bound<'py, PyArray1<T>>;

/// A contiguous array `costs[y, x]`.
#[derive(FromPyObject)]
pub enum Cells<'py> {
    Bytes(PyReadonlyArray2<'py, u8>),
    Reals(PyReadonlyArray2<'py, f64>),
}

/// The width, the height and a copy of a contiguous array.
pub fn rows<T: numpy::Element + Copy>(array: &PyReadonlyArray2<T>) -> PyResult<(u64, u64, Vec<T>)> {
    let cells = array.as_slice()?;
    let copy = collect(cells.len(), cells.iter().copied())?;
    Ok((array.shape()[1] as u64, array.shape()[0] as u64, copy))
}

/// `items`, which are `len`.
pub fn collect<T>(len: usize, items: impl Iterator<Item = T>) -> PyResult<Vec<T>> {
    let mut all = memory::with_capacity(len).map_err(raise)?;
    all.extend(items);
    Ok(all)
}

/// `items`, up to the first that fails.
pub fn try_collect<T>(items: impl Iterator<Item = PyResult<T>>) -> PyResult<Vec<T>> {
    let mut all = Vec::new();
    for item in items {
        memory::push(&mut all, item?).map_err(raise)?;
    }
    Ok(all)
}

pub fn array<T: numpy::Element + Send>(
    py: Python<'_>,
    len: usize,
    items: impl Iterator<Item = T> + Send,
) -> PyResult<Flat<'_, T>> {
    Ok(py.detach(|| collect(len, items))?.into_pyarray(py))
}

/// Infinity stands for no cost.
pub fn costs(
    py: Python<'_>,
    costs: impl ExactSizeIterator<Item = Option<Cost>> + Send,
) -> PyResult<Flat<'_, f64>> {
    let float = |cost: Option<Cost>| cost.map_or(f64::INFINITY, Cost::to_f64);
    array(py, costs.len(), costs.map(float))
}
