//! Many routes on one board.

use std::sync::{Arc, Mutex};

use knightmeet::{Lineup, Placed, Square};
use pyo3::prelude::*;

use crate::board::Board;
use crate::error::found;
use crate::extract::{self, Value};
use crate::found::{Number, Route};
use crate::kind::warn_of;
use crate::run::Job;

#[pyclass(frozen, module = "knightmeet._native")]
pub struct Router {
    board: Arc<knightmeet::Board>,
    lineup: Lineup,
    /// A trip borrows one or makes one, so that Python threads never wait for each other.
    idle: Mutex<Vec<knightmeet::Router>>,
}

#[pymethods]
impl Router {
    #[new]
    fn new(py: Python, board: &Board, piece: Option<&Value>) -> PyResult<Self> {
        let (lineup, board) = (board.lineup(piece)?, Arc::clone(&board.board));
        warn_of(py, &board, lineup.kinds())?;
        let idle = Mutex::default();
        Ok(Self {
            board,
            lineup,
            idle,
        })
    }

    fn cost(&self, start: &Value, goal: &Value) -> PyResult<Option<Number>> {
        let (start, cost) = self.ask(start, goal, |router, from, to| router.cost(from, to))?;
        Ok(cost.map(|cost| Number::new(cost, start.piece.is_octile())))
    }

    fn route(&self, start: &Value, goal: &Value, required: bool) -> PyResult<Option<Route>> {
        let (_, answer) = self.ask(start, goal, |router, from, to| router.route(from, to))?;
        Ok(found(answer, required)?.map(|route| Route::new(&self.board, route)))
    }
}

impl Router {
    fn ask<T: Send>(
        &self,
        start: &Value,
        goal: &Value,
        question: impl Fn(&mut knightmeet::Router, Square, Square) -> knightmeet::Result<T> + Sync,
    ) -> PyResult<(Placed, T)> {
        let from = extract::square(&self.board, start)?;
        let to = extract::square(&self.board, goal)?;
        let answer = Job::ALONE.run(start.py(), |control| {
            let idle = self.idle.lock().ok().and_then(|mut idle| idle.pop());
            let fresh = || knightmeet::Router::for_lineup(&self.board, &self.lineup);
            let mut router = idle.unwrap_or_else(fresh).control(control);
            let answer = question(&mut router, from, to)?;
            if let Ok(mut idle) = self.idle.lock() {
                idle.push(router);
            }
            Ok(answer)
        })?;
        Ok((self.lineup.start(from), answer))
    }
}
