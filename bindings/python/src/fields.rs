//! The questions whose answers are arrays: distances, heat maps and flow fields.

use std::sync::Arc;

use knightmeet::{CostField, Square, write};
use pyo3::prelude::*;

use crate::arrays::{self, Flat};
use crate::ask::Extras;
use crate::board::Board;
use crate::error::raise;
use crate::extract::{self, Value};
use crate::found::Route;
use crate::output::{Pairs, Svg, squares, svg};
use crate::run::Job;

/// Every square's cost, and the length of a row.
type Rows<'py> = (Flat<'py, f64>, u64);

fn rows<'py>(py: Python<'py>, field: &CostField) -> PyResult<Rows<'py>> {
    Ok((arrays::costs(py, field.costs())?, field.size().0))
}

#[pyfunction]
pub fn distances<'py>(
    board: &Board,
    start: &Value<'py>,
    piece: Option<&Value>,
    within: f64,
    solid: bool,
    threads: usize,
) -> PyResult<Rows<'py>> {
    let py = start.py();
    let start = board.start(start, piece)?;
    let board = board.for_trip(start.square, solid)?;
    let distances = Job::new(&board, 1, threads).run_once(py, |control| {
        let query = knightmeet::distances(&board, &start).within(within);
        query.control(control).solve()
    })?;
    rows(py, &distances)
}

#[pyfunction]
pub fn heat_map<'py>(
    board: &Board,
    pieces: &Value<'py>,
    piece: Option<&Value>,
    objective: &str,
    solid: bool,
    threads: usize,
    extras: Extras,
) -> PyResult<Rows<'py>> {
    let py = pieces.py();
    let objective = objective.parse().map_err(raise)?;
    let (pieces, onward) = extras.party(board, pieces, piece)?;
    let board = &board.board;
    let heat = Job::new(board, pieces.len(), threads).run_once(py, |control| {
        let mut query = knightmeet::meet(board, &pieces).objective(objective);
        if let Some(goal) = onward.clone() {
            query = query.then(goal);
        }
        query.solid(solid).control(control).heat_map()
    })?;
    rows(py, &heat)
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
    let py = goals.py();
    let goals = extract::squares(&board.board, goals)?;
    let (piece, goals) = board
        .lineup(piece)?
        .flow(&board.board, goals)
        .map_err(raise)?;
    let walled = board.for_goals(&goals, solid)?;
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

    fn goals<'py>(&self, py: Python<'py>) -> PyResult<Pairs<'py>> {
        squares(py, self.flow.goals())
    }

    fn cost<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, f64>> {
        arrays::costs(py, self.flow.costs())
    }

    /// Each item is the bytes of an `x` and a `y` of 32 bits.
    fn next<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, i64>> {
        let packed = |next: Option<Square>| {
            let pair = next.map_or([-1; 2], |Square { x, y }| [x as i32, y as i32]);
            bytemuck::cast::<[i32; 2], i64>(pair)
        };
        let next = self.flow.next_squares();
        arrays::array(py, next.len(), next.map(packed))
    }

    fn goal<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, i32>> {
        let catchments = py.detach(|| self.flow.catchments()).map_err(raise)?;
        let number = |goal: Option<usize>| goal.map_or(-1, |goal| goal as i32);
        let goals = catchments.goals();
        arrays::array(py, goals.len(), goals.map(number))
    }

    fn route(&self, start: &Value) -> PyResult<Option<Route>> {
        let start = extract::square(&self.board, start)?;
        let route = self.flow.route(start).map_err(raise)?;
        Ok(route.map(|route| Route::new(&self.board, route)))
    }

    fn svg<'py>(&self, py: Python<'py>) -> PyResult<Svg<'py>> {
        svg(py, |out, style| {
            write::flow(out, &self.board, &self.flow, &style)
        })
    }
}
