//! The questions.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use knightmeet::read::Entry;
use knightmeet::{Batch, Cost, Objective, Piece, Placed};
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;

use crate::board::Board;
use crate::error::{in_case, raise};
use crate::extract::{self, Starts, TOO_MANY_PIECES, Value};
use crate::found::{Meeting, Number, Route, Tour};
use crate::kind::warn_of;
use crate::run::Job;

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
    threads: usize,
) -> PyResult<Option<Meeting>> {
    let (py, Board { board, drawn }) = (pieces.py(), board);
    let objective: Objective = objective.parse().map_err(raise)?;
    let mut starts = Starts::new(board, piece)?;
    let given = starts.many(pieces)?;
    warn_of_twins(py, drawn, &given)?;
    let given = given.iter().map(|start| start.placed(&starts.usual));
    let pieces: Vec<Placed> = drawn.iter().cloned().chain(given).collect();
    warn_of(py, board, pieces.iter().map(|placed| &placed.piece))?;
    let among = among.map(|value| extract::squares(board, value));
    let among = among.transpose()?;
    let mut query = knightmeet::meet(board, &pieces).objective(objective);
    if let Some(squares) = &among {
        query = query.among(squares);
    }
    let query = query.all(all).routes(routes);
    let job = Job::new(board, pieces.len(), threads);
    let answer = job.run(py, |control| query.clone().control(control).solve())?;
    Ok(answer.found().map(|meeting| Meeting {
        board: Arc::clone(board),
        pieces,
        meeting,
    }))
}

/// The route, and if `count` asks for it, the number of shortest routes in decimal.
#[pyfunction]
pub fn path(
    board: &Board,
    start: &Value,
    goal: &Value,
    piece: Option<&Value>,
    count: bool,
) -> PyResult<Option<(Route, Option<String>)>> {
    let (py, start) = (start.py(), board.start(start, piece)?);
    let goal = extract::square(&board.board, goal)?;
    Job::ALONE.run(py, |control| {
        let query = || knightmeet::path(&board.board, &start, goal).control(control);
        let Some(route) = query().solve()?.found() else {
            return Ok(None);
        };
        let count = count.then(|| query().count()).transpose()?;
        let board = Arc::clone(&board.board);
        Ok(Some((Route { board, route }, count)))
    })
}

#[pyfunction]
pub fn tour(
    board: &Board,
    start: &Value,
    piece: Option<&Value>,
    closed: bool,
    seconds: f64,
) -> PyResult<Option<Tour>> {
    let (py, start) = (start.py(), board.start(start, piece)?);
    let time_limit = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    let answer = Job::ALONE.run(py, |control| {
        let query = knightmeet::tour(&board.board, &start).closed(closed);
        query.time_limit(time_limit).control(control).solve()
    })?;
    let board = Arc::clone(&board.board);
    Ok(answer.found().map(|tour| Tour { board, tour }))
}

type Costs = Vec<Option<Number>>;

/// The costs of the cases in contest text, and a note on each title that was skipped.
#[pyfunction]
pub fn batch_text(
    py: Python,
    board: &Board,
    text: &[u8],
    piece: Option<&Value>,
    objective: &str,
    threads: usize,
) -> PyResult<(Costs, Vec<String>)> {
    let usual = Starts::new(&board.board, piece)?.usual;
    warn_of(py, &board.board, [&usual])?;
    let batch = new_batch(board, piece, &usual, objective.parse().map_err(raise)?);
    // A piece takes at least two bytes.
    let job = Job::new(&board.board, (text.len() / 2).min(TOO_MANY_PIECES), threads);
    job.run(py, |control| {
        let (batch, mut notes) = (batch.clone().control(control), Vec::new());
        let costs = batch.solve_text(text, |note| notes.push(note.to_owned()))?;
        Ok((numbers(costs, &usual), notes))
    })
}

#[pyfunction]
pub fn batch(
    board: &Board,
    cases: &Value,
    piece: Option<&Value>,
    objective: &str,
    threads: usize,
) -> PyResult<Costs> {
    const CASES: &str =
        "give contest text, or a list of cases such as [['a1', 'h8'], ['b2', 'd3']]";
    let (py, objective) = (cases.py(), objective.parse().map_err(raise)?);
    let mut starts = Starts::new(&board.board, piece)?;
    let mut entries = |case: &Value| {
        let given = starts.many(case)?;
        // Most likely the squares of one case were given as a list of cases.
        if given.len() == 1 {
            return Err(PyValueError::new_err(
                "a case needs at least two squares (write one case as [['a1', 'h8']])",
            ));
        }
        Ok(given)
    };
    let cases: Vec<Vec<Entry>> = extract::items(cases, CASES)?
        .enumerate()
        .map(|(index, case)| entries(&case?).map_err(|error| in_case(py, index, error)))
        .collect::<PyResult<_>>()?;
    let given = cases
        .iter()
        .flatten()
        .filter_map(|entry| entry.piece.as_ref());
    warn_of(py, &board.board, given.chain([&starts.usual]))?;
    let batch = new_batch(board, piece, &starts.usual, objective);
    let most_pieces = cases.iter().map(Vec::len).max().unwrap_or(0);
    let job = Job::new(&board.board, most_pieces, threads);
    let costs = job.run(py, |control| batch.clone().control(control).solve(&cases))?;
    Ok(numbers(costs, &starts.usual))
}

/// Whoever gives a drawn piece's square may not know that it takes part already.
fn warn_of_twins(py: Python, drawn: &[Placed], given: &[Entry]) -> PyResult<()> {
    let taken: HashSet<_> = drawn.iter().map(|placed| placed.square).collect();
    if !given.iter().any(|start| taken.contains(&start.square)) {
        return Ok(());
    }
    let message = c"a piece is given on a drawn piece's square, and both take part \
                    (the pieces drawn on the board are always in the meeting)";
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), message, 2)
}

fn new_batch(board: &Board, piece: Option<&Value>, usual: &Piece, objective: Objective) -> Batch {
    Batch::new(&board.board)
        .piece(usual)
        .drawn(board.kind_setters(piece))
        .objective(objective)
}

fn numbers(costs: Vec<Option<Cost>>, piece: &Piece) -> Costs {
    let octile = piece.is_octile();
    let number = |cost: Option<Cost>| cost.map(|cost| Number::new(cost, octile));
    costs.into_iter().map(number).collect()
}
