//! The questions whose answers are arrays: distances and flow fields.

use std::sync::Arc;

use knightmeet::{Cost, Square, write};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::board::{Board, Pair, pair};
use crate::error::{OutOfMemoryError, raise};
use crate::extract::{self, Starts, Value};
use crate::found::draw;
use crate::kind::warn_of;
use crate::run::Job;

/// Row by row.
type Flat<'py, T> = Bound<'py, PyArray1<T>>;

/// The distances, and the length of a row.
#[pyfunction]
pub fn distances<'py>(
    board: &Board,
    start: &Value<'py>,
    piece: Option<&Value>,
    within: f64,
    threads: usize,
) -> PyResult<(Flat<'py, f64>, u64)> {
    let (py, start) = (start.py(), board.start(start, piece)?);
    let table = Job::new(&board.board, 1, threads).run_once(py, |control| {
        let query = knightmeet::distances(&board.board, &start).within(within);
        query.control(control).solve()
    })?;
    Ok((array(py, table.costs().map(float))?, table.size().0))
}

#[pyfunction]
pub fn flow(
    board: &Board,
    goals: &Value,
    piece: Option<&Value>,
    within: f64,
    solid: bool,
    threads: usize,
) -> PyResult<Flow> {
    let (py, mut walled) = (goals.py(), Arc::clone(&board.board));
    let piece = Starts::new(&walled, piece)?.usual;
    let goals = extract::squares(&walled, goals)?;
    warn_of(py, &walled, [&piece])?;
    if solid {
        let with_solid = Arc::unwrap_or_clone(walled).with_solid(&board.drawn, &goals);
        walled = Arc::new(with_solid.map_err(raise)?);
    }
    let flow = Job::new(&walled, 1, threads).run_once(py, |control| {
        let query = knightmeet::flow(&walled, &piece, &goals).within(within);
        query.control(control).solve()
    })?;
    Ok(Flow {
        board: walled,
        flow,
    })
}

#[pyclass(frozen, module = "knightmeet._native")]
pub struct Flow {
    board: Arc<knightmeet::Board>,
    flow: knightmeet::Flow,
}

#[pymethods]
impl Flow {
    /// The piece, and the board's size.
    fn facts(&self) -> (String, (u64, u64)) {
        (self.flow.piece().to_string(), self.flow.size())
    }

    fn goals(&self) -> Vec<Pair> {
        self.flow.goals().iter().copied().map(pair).collect()
    }

    fn cost<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, f64>> {
        array(py, self.flow.costs().map(float))
    }

    /// Each item is the bytes of an `x` and a `y` of 32 bits.
    fn next<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, i64>> {
        let packed = |next: Option<Square>| {
            let pair = next.map_or([-1; 2], |Square { x, y }| [x as i32, y as i32]);
            bytemuck::cast::<[i32; 2], i64>(pair)
        };
        array(py, self.flow.next_squares().map(packed))
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        draw(py, |out, style| {
            write::flow(out, &self.board, &self.flow, style)
        })
    }
}

fn float(cost: Option<Cost>) -> f64 {
    cost.map_or(f64::INFINITY, Cost::to_f64)
}

fn array<T: numpy::Element + Send>(
    py: Python<'_>,
    items: impl ExactSizeIterator<Item = T> + Send,
) -> PyResult<Flat<'_, T>> {
    let mut all = Vec::new();
    all.try_reserve_exact(items.len()).map_err(|_| {
        let mebibytes = (items.len() * size_of::<T>()).div_ceil(1 << 20);
        OutOfMemoryError::new_err(format!("out of memory: {mebibytes} MiB more are needed"))
    })?;
    py.detach(|| all.extend(items));
    Ok(all.into_pyarray(py))
}
