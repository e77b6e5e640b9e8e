//! Meetings, routes and tours.

use std::time::Duration;

use knightmeet::read::{self, Entry, Holds};
use knightmeet::{Placed, Square};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::board::Board;
use crate::error::{found, raise};
use crate::extract::{self, Starts, Value};
use crate::found::{Meeting, Route, Tour};
use crate::output::check_room;
use crate::run::Job;

fn time_limit(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}

/// A contiguous array with a number for each piece.
type Numbers<'py> = Option<PyReadonlyArray1<'py, f64>>;

/// The weights, the delays, and the goal of the trip after.
#[derive(FromPyObject)]
pub struct Extras<'py>(Numbers<'py>, Numbers<'py>, Option<Value<'py>>);

impl Extras<'_> {
    /// The pieces of a meeting, and where they go on to.
    pub fn party(
        &self,
        board: &Board,
        pieces: &Value,
        piece: Option<&Value>,
    ) -> PyResult<(Vec<Placed>, Option<Entry>)> {
        let Self(weights, delays, then) = self;
        let mut pieces = board.meeting(pieces, piece)?;
        let weights = weights.as_ref().map(|array| array.as_slice()).transpose()?;
        let delays = delays.as_ref().map(|array| array.as_slice()).transpose()?;
        read::traits(&mut pieces, weights, delays).map_err(raise)?;
        let goal = |value| Starts::new(&board.board, Holds::Unchecked).one(value);
        Ok((pieces, then.as_ref().map(goal).transpose()?))
    }
}

/// Whether pieces may collide, the most places and their gap, and the seconds to search for.
#[derive(FromPyObject)]
pub struct Terms(bool, Option<usize>, f64, f64);

#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn meet(
    board: &Board,
    pieces: &Value,
    piece: Option<&Value>,
    objective: &str,
    among: Option<&Value>,
    all: bool,
    routes: bool,
    solid: bool,
    required: bool,
    threads: usize,
    terms: Terms,
    extras: Extras,
) -> PyResult<Option<Meeting>> {
    let py = pieces.py();
    let objective = objective.parse().map_err(raise)?;
    let (pieces, onward) = extras.party(board, pieces, piece)?;
    let board = &board.board;
    let among = among.map(|value| extract::squares(board, value));
    let among = among.transpose()?;
    let mut query = knightmeet::meet(board, &pieces).objective(objective);
    if let Some(goal) = onward {
        query = query.then(goal);
    }
    if let Some(squares) = &among {
        // The query copies them, and is itself copied.
        check_room(2 * squares.len(), size_of::<Square>())?;
        query = query.among(squares);
    }
    let Terms(may_collide, places, gap, seconds) = terms;
    if let Some(count) = places {
        query = query.places(count);
    }
    let query = query.all(all).routes(routes).solid(solid).gap(gap);
    let answer = Job::new(board, pieces.len(), threads).run(py, |control| {
        let query = query.clone().control(control);
        match may_collide {
            true => query.time_limit(time_limit(seconds)).solve(),
            false => query.solve_without_collisions(time_limit(seconds)),
        }
    })?;
    Ok(found(answer, required)?.map(|meeting| Meeting::new(board, pieces, solid, meeting)))
}

/// The route, and if `count` asks for it, the number of shortest routes in decimal.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn path(
    board: &Board,
    start: &Value,
    goal: &Value,
    piece: Option<&Value>,
    count: bool,
    nearest: bool,
    solid: bool,
    required: bool,
) -> PyResult<Option<(Route, Option<String>)>> {
    let py = start.py();
    let start = board.start(start, piece)?;
    let board = board.for_trip(start.square, solid)?;
    let goal = extract::square(&board, goal)?;
    let query = |control: &_| {
        let query = knightmeet::path(&board, &start, goal);
        query.nearest(nearest).control(control)
    };
    let answer = Job::ALONE.run(py, |control| query(control).solve())?;
    let Some(route) = found(answer, required)? else {
        return Ok(None);
    };
    let count = count.then(|| Job::ALONE.run(py, |control| query(control).count()));
    let route = Route::towards(&board, route, goal);
    Ok(Some((route, count.transpose()?)))
}

#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn tour(
    py: Python,
    board: &Board,
    start: Option<&Value>,
    piece: Option<&Value>,
    closed: bool,
    seconds: f64,
    solid: bool,
    required: bool,
) -> PyResult<Option<Tour>> {
    let start = start.map(|value| Starts::new(&board.board, Holds::Unchecked).one(value));
    let start = board.lineup(piece)?.tour(&board.board, start.transpose()?);
    let start = start.map_err(raise)?;
    let board = board.for_trip(start.square, solid)?;
    let answer = Job::ALONE.run(py, |control| {
        let query = knightmeet::tour(&board, &start).closed(closed);
        query
            .time_limit(time_limit(seconds))
            .control(control)
            .solve()
    })?;
    Ok(found(answer, required)?.map(|tour| Tour { board, tour }))
}
