//! Answers, kept as the library gave them until Python asks for their parts.

use std::sync::Arc;

use knightmeet::write::{self, Format, Style};
use knightmeet::{Answer, Board, Cost, Placed};
use pyo3::prelude::*;

use crate::arrays::{self, Flat};
use crate::board::{Pair, pair};
use crate::error::raise;
use crate::run::Job;

/// Squares of a tour that cross to Python at a time.
const CHUNK: usize = 1 << 16;

/// A cost: a `float` where an octile piece is involved, and an `int` otherwise.
#[derive(IntoPyObject)]
pub enum Number {
    Int(u64),
    Float(f64),
}

impl Number {
    pub fn new(cost: Cost, octile: bool) -> Self {
        let whole = cost.to_integer().filter(|_| !octile);
        whole.map_or_else(|| Self::Float(cost.to_f64()), Self::Int)
    }
}

#[pyclass(frozen, module = "knightmeet._native")]
pub struct Meeting {
    pub board: Arc<Board>,
    pub pieces: Vec<Placed>,
    pub meeting: knightmeet::Meeting,
}

#[pymethods]
impl Meeting {
    /// The square, its name, the cost and the objective.
    fn facts(&self) -> (Pair, Option<String>, Number, &'static str) {
        let Self { board, meeting, .. } = self;
        let octile = self.pieces.iter().any(|placed| placed.piece.is_octile());
        (
            pair(meeting.square),
            board.name(meeting.square),
            Number::new(meeting.cost, octile),
            meeting.objective.name(),
        )
    }

    fn squares<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, i64>> {
        let squares = &self.meeting.squares;
        arrays::squares(py, squares.len(), squares.iter().copied())
    }

    fn routes(&self) -> Vec<Route> {
        let own = |route: &knightmeet::Route| Route {
            board: Arc::clone(&self.board),
            route: route.clone(),
        };
        self.meeting.routes.iter().map(own).collect()
    }

    #[pyo3(signature = (heat = false))]
    fn svg(&self, py: Python, heat: bool) -> PyResult<String> {
        let answer = Answer::Found(self.meeting.clone());
        let searches = if heat { self.pieces.len() } else { 0 };
        Job::new(&self.board, searches, 0).run_once(py, |control| {
            let (mut out, style) = (Vec::new(), Style::new(Format::Svg).heat_map(heat));
            write::meeting(
                &mut out,
                &self.board,
                &self.pieces,
                &answer,
                &style.control(control),
            )?;
            Ok(String::from_utf8_lossy(&out).into_owned())
        })
    }
}

#[pyclass(frozen, module = "knightmeet._native")]
pub struct Route {
    pub board: Arc<Board>,
    pub route: knightmeet::Route,
}

#[pymethods]
impl Route {
    /// The piece, the start, the goal, the cost and the number of moves.
    fn facts(&self) -> (String, Pair, Pair, Number, u64) {
        let route = &self.route;
        (
            route.piece.to_string(),
            pair(route.from),
            pair(route.to),
            Number::new(route.cost, route.piece.is_octile()),
            route.moves,
        )
    }

    fn path<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, i64>> {
        arrays::squares(py, self.route.moves as usize + 1, self.route.squares())
    }

    fn legs(&self) -> Vec<(Vec<Pair>, u64)> {
        let legs = self.route.legs().into_iter();
        legs.map(|leg| (leg.steps, leg.times)).collect()
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        let Self { board, route } = self;
        draw(py, |out, style| {
            let (start, answer) = (route.piece.at(route.from), Answer::Found(route.clone()));
            write::route(out, board, &start, route.to, &answer, None, style)
        })
    }
}

#[pyclass(frozen, module = "knightmeet._native")]
pub struct Tour {
    pub board: Arc<Board>,
    pub tour: knightmeet::Tour,
}

#[pymethods]
impl Tour {
    /// The piece, the start, whether it is closed, and the number of squares.
    fn facts(&self) -> (String, Pair, bool, usize) {
        let tour = &self.tour;
        let start = pair(tour.clone().next().unwrap_or_default());
        (
            tour.piece().to_string(),
            start,
            tour.is_closed(),
            tour.len(),
        )
    }

    fn __iter__(&self) -> Chunks {
        Chunks(self.tour.clone())
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        draw(py, |out, style| {
            write::tour(out, &self.board, Answer::Found(self.tour.clone()), style)
        })
    }
}

/// A tour in parts: each square's x and y, as little-endian 64-bit integers.
#[pyclass(module = "knightmeet._native")]
pub struct Chunks(knightmeet::Tour);

#[pymethods]
impl Chunks {
    fn __iter__(chunks: PyRef<Self>) -> PyRef<Self> {
        chunks
    }

    fn __next__(&mut self) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        for square in self.0.by_ref().take(CHUNK) {
            bytes.extend_from_slice(&square.x.to_le_bytes());
            bytes.extend_from_slice(&square.y.to_le_bytes());
        }
        (!bytes.is_empty()).then_some(bytes)
    }
}

pub fn draw(
    py: Python,
    write: impl FnOnce(&mut Vec<u8>, &Style) -> knightmeet::Result<()> + Send,
) -> PyResult<String> {
    let mut out = Vec::new();
    let written = py.detach(|| write(&mut out, &Style::new(Format::Svg)));
    written.map_err(raise)?;
    Ok(String::from_utf8_lossy(&out).into_owned())
}
