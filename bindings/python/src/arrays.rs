//! What grows with the board or the answer crosses to Python as an array, whose memory may be refused.

use knightmeet::{Cost, Square};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::error::OutOfMemoryError;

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
    let mut all = Vec::new();
    all.try_reserve_exact(len).map_err(|_| {
        let mebibytes = (len * size_of::<T>()).div_ceil(1 << 20);
        OutOfMemoryError::new_err(format!("out of memory: {mebibytes} MiB more are needed"))
    })?;
    all.extend(items);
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

/// Each square's x and then its y.
pub fn squares(
    py: Python<'_>,
    count: usize,
    squares: impl Iterator<Item = Square>,
) -> PyResult<Flat<'_, i64>> {
    let numbers = squares.flat_map(|square| [square.x, square.y]);
    Ok(collect(2 * count, numbers)?.into_pyarray(py))
}
