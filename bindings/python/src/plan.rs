//! A meeting without collisions, kept as the library gave it until Python asks for its parts.

use std::sync::Arc;

use knightmeet::{Answer, Board, Placed, TimedRoute, write};
use pyo3::prelude::*;

use crate::arrays::{self, Flat};
use crate::board::{Pair, pair};
use crate::found::draw;

#[pyclass(frozen, module = "knightmeet._native")]
pub struct Plan {
    pub board: Arc<Board>,
    pub pieces: Vec<Placed>,
    pub plan: knightmeet::Plan,
}

/// The piece, the cost, the moves, the waits and the path.
type RouteFacts<'py> = (String, u64, u64, u64, Flat<'py, i64>);

#[pymethods]
impl Plan {
    /// The square, its name, the cost, the objective, and the cost with collisions.
    fn facts(&self) -> (Pair, Option<String>, u64, &'static str, u64) {
        let Self { board, plan, .. } = self;
        (
            pair(plan.square),
            board.name(plan.square),
            plan.cost,
            plan.objective.name(),
            plan.cost_with_collisions,
        )
    }

    fn squares<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, i64>> {
        let squares = &self.plan.squares;
        arrays::squares(py, squares.len(), squares.iter().copied())
    }

    fn routes<'py>(&self, py: Python<'py>) -> PyResult<Vec<RouteFacts<'py>>> {
        let facts = |route: &TimedRoute| {
            let path = arrays::squares(py, route.path.len(), route.path.iter().copied())?;
            Ok((
                route.piece.to_string(),
                route.cost(),
                route.moves(),
                route.waits(),
                path,
            ))
        };
        self.plan.routes.iter().map(facts).collect()
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        draw(py, |out, style| {
            write::plan(
                out,
                &self.board,
                &self.pieces,
                &Answer::Found(self.plan.clone()),
                style,
            )
        })
    }
}
