//! Answers, kept as the library gave them until Python asks for their parts.

use std::iter::once;
use std::sync::Arc;

use knightmeet::{Answer, Board, Cost, Leg, Placed, Square, write};
use pyo3::prelude::*;

use crate::arrays;
use crate::board::{Pair, pair};
use crate::error::raise;
use crate::output::{Pairs, RECORD_BYTES, Svg, check_room, pairs, squares, svg};
use crate::run::Job;

/// Squares of a tour that cross to Python at a time.
const CHUNK: usize = 1 << 16;

/// A cost: a `float` where it is real or an octile piece is involved, and an `int` otherwise.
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

impl From<f64> for Number {
    fn from(number: f64) -> Self {
        match number as u32 {
            whole if f64::from(whole) == number => Self::Int(whole.into()),
            _ => Self::Float(number),
        }
    }
}

/// An answer that was found, in the form that the writers take, so that none need be copied.
struct Kept<T>(Answer<T>);

impl<T> Kept<T> {
    fn get(&self) -> &T {
        match &self.0 {
            Answer::Found(found) => found,
            Answer::Impossible(_) => unreachable!("only what was found is kept"),
        }
    }
}

#[pyclass(frozen, module = "knightmeet._native")]
pub struct Meeting {
    board: Arc<Board>,
    pieces: Vec<Placed>,
    solid: bool,
    meeting: Arc<Kept<knightmeet::Meeting>>,
}

impl Meeting {
    pub fn new(
        board: &Arc<Board>,
        pieces: Vec<Placed>,
        solid: bool,
        meeting: knightmeet::Meeting,
    ) -> Self {
        Self {
            board: Arc::clone(board),
            pieces,
            solid,
            meeting: Arc::new(Kept(Answer::Found(meeting))),
        }
    }
}

#[pymethods]
impl Meeting {
    /// The square, its name, the cost and the objective.
    fn facts(&self) -> (Pair, Option<String>, Number, &'static str) {
        let meeting = self.meeting.get();
        let onward = meeting.onward.iter().map(|route| &route.piece);
        let mut kinds = self.pieces.iter().map(|placed| &placed.piece).chain(onward);
        let octile = kinds.any(|kind| kind.is_octile());
        (
            pair(meeting.square),
            self.board.name(meeting.square),
            Number::new(meeting.cost, octile),
            meeting.objective.name(),
        )
    }

    fn cost_with_collisions(&self) -> Option<u64> {
        self.meeting.get().cost_with_collisions?.to_integer()
    }

    fn places(&self) -> Vec<Pair> {
        self.meeting
            .get()
            .places
            .iter()
            .copied()
            .map(pair)
            .collect()
    }

    fn lower_bound(&self) -> Option<Number> {
        let octile = self.pieces.iter().any(|placed| placed.piece.is_octile());
        Some(Number::new(self.meeting.get().lower_bound?, octile))
    }

    fn squares<'py>(&self, py: Python<'py>) -> PyResult<Pairs<'py>> {
        squares(py, &self.meeting.get().squares)
    }

    fn routes(&self) -> PyResult<Vec<Route>> {
        let count = self.meeting.get().routes.len();
        check_room(count, RECORD_BYTES)?;
        let route = |index| Route {
            board: Arc::clone(&self.board),
            owner: Owner::Meeting(Arc::clone(&self.meeting), index),
        };
        Ok((0..count).map(route).collect())
    }

    fn onward(&self) -> PyResult<Option<Route>> {
        let copy = self
            .meeting
            .get()
            .onward
            .as_ref()
            .map(|route| route.try_clone());
        let route = copy.transpose().map_err(raise)?;
        Ok(route.map(|route| Route::new(&self.board, route)))
    }

    #[pyo3(signature = (heat = false))]
    fn svg<'py>(&self, py: Python<'py>, heat: bool) -> PyResult<Svg<'py>> {
        let Self {
            board,
            pieces,
            solid,
            meeting,
        } = self;
        let find_heat = || {
            Job::new(board, pieces.len(), 0).run_once(py, |control| {
                let mut query = knightmeet::meet(board, pieces).objective(meeting.get().objective);
                if let Some(onward) = &meeting.get().onward {
                    query = query.then(onward.piece.at(onward.to));
                }
                query.solid(*solid).control(control).heat_map()
            })
        };
        let heat_map = heat.then(find_heat).transpose()?;
        svg(py, |out, mut style| {
            if let Some(heat_map) = heat_map {
                style = style.heat_map(heat_map);
            }
            write::meeting(out, board, pieces, &meeting.0, &style)
        })
    }
}

#[pyclass(frozen, module = "knightmeet._native")]
pub struct Route {
    board: Arc<Board>,
    owner: Owner,
}

/// Where a route is kept: by itself, with the goal that was asked for, or at an index of a meeting's.
enum Owner {
    Itself(knightmeet::Route, Square),
    Meeting(Arc<Kept<knightmeet::Meeting>>, usize),
}

impl Route {
    pub fn new(board: &Arc<Board>, route: knightmeet::Route) -> Self {
        let goal = route.to;
        Self::towards(board, route, goal)
    }

    pub fn towards(board: &Arc<Board>, route: knightmeet::Route, goal: Square) -> Self {
        Self {
            board: Arc::clone(board),
            owner: Owner::Itself(route, goal),
        }
    }

    fn get(&self) -> &knightmeet::Route {
        match &self.owner {
            Owner::Itself(route, _) => route,
            Owner::Meeting(meeting, index) => &meeting.get().routes[*index],
        }
    }
}

#[pymethods]
impl Route {
    /// The piece, the start, the goal, the cost and the number of moves.
    fn facts(&self) -> (&str, Pair, Pair, Number, u64) {
        let route = self.get();
        (
            route.piece.name(),
            pair(route.from),
            pair(route.to),
            Number::new(route.cost, route.piece.is_octile()),
            route.moves,
        )
    }

    fn reached(&self) -> bool {
        self.get().reached
    }

    fn place(&self) -> Option<usize> {
        self.get().place
    }

    fn waits(&self) -> u64 {
        self.get().waits
    }

    fn path<'py>(&self, py: Python<'py>) -> PyResult<Pairs<'py>> {
        let route = self.get();
        let count = (route.moves + route.waits + 1) as usize;
        pairs(py, count, route.squares().map(pair))
    }

    /// For each leg, its length and its repeats, and then its steps.
    fn legs<'py>(&self, py: Python<'py>) -> PyResult<Pairs<'py>> {
        let flat = |leg: Leg| once((leg.steps.len() as i64, leg.times as i64)).chain(leg.steps);
        // A leg is allocated before the list of them can be refused.
        check_room(1, RECORD_BYTES)?;
        let flat_legs = arrays::try_collect(self.get().legs().flat_map(flat).map(Ok))?;
        pairs(py, flat_legs.len(), flat_legs.into_iter())
    }

    fn svg<'py>(&self, py: Python<'py>) -> PyResult<Svg<'py>> {
        let route = self.get();
        let start = route.piece.at(route.from);
        let goal = match self.owner {
            Owner::Itself(_, goal) => goal,
            Owner::Meeting(..) => route.to,
        };
        svg(py, |out, style| {
            let answer = Answer::Found(route.try_clone()?);
            write::route(out, &self.board, &start, goal, &answer, None, &style)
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

    fn svg<'py>(&self, py: Python<'py>) -> PyResult<Svg<'py>> {
        svg(py, |out, style| {
            write::tour(out, &self.board, Answer::Found(self.tour.clone()), &style)
        })
    }
}

/// A tour's squares, in parts.
#[pyclass(module = "knightmeet._native")]
pub struct Chunks(knightmeet::Tour);

#[pymethods]
impl Chunks {
    fn __iter__(chunks: PyRef<Self>) -> PyRef<Self> {
        chunks
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Pairs<'py>>> {
        let count = self.0.len().min(CHUNK);
        if count == 0 {
            return Ok(None);
        }
        pairs(py, count, self.0.by_ref().take(count).map(pair)).map(Some)
    }
}
