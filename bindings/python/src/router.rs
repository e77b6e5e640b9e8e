//! Many routes on one board.

use std::sync::Arc;

use knightmeet::{Lineup, Placed, Square};
use pyo3::prelude::*;

use crate::board::Board;
use crate::error::{found, raise};
use crate::extract::{self, Value};
use crate::found::{Number, Route};
use crate::run::Job;

#[pyclass(frozen, module = "knightmeet._native")]
pub struct Router {
    board: Arc<knightmeet::Board>,
    lineup: Lineup,
    router: knightmeet::Router,
}

#[pymethods]
impl Router {
    #[new]
    fn new(board: &Board, piece: Option<&Value>) -> PyResult<Self> {
        let lineup = board.lineup(piece)?;
        Ok(Self {
            board: Arc::clone(&board.board),
            router: knightmeet::Router::for_lineup(&board.board, &lineup),
            lineup,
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
            question(&mut self.router.clone().control(control), from, to)
        })?;
        Ok((self.lineup.start(from).map_err(raise)?, answer))
    }
}
