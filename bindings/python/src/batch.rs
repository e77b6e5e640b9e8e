//! Many small meetings on one board, from text, from an array or from any iterable.

use knightmeet::read::{Entry, Holds};
use knightmeet::{Control, Cost, Lineup};
use numpy::{PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::arrays;
use crate::board::Board;
use crate::error::{in_case, raise};
use crate::extract::{self, Starts, TOO_MANY_PIECES, Value};
use crate::found::Number;
use crate::output::{NUMBER_BYTES, check_room};
use crate::run::Job;

type Costs<'py> = Bound<'py, PyList>;

#[pyclass(frozen, module = "knightmeet._native")]
pub struct Batch {
    board: knightmeet::Board,
    lineup: Lineup,
    batch: knightmeet::Batch,
    threads: usize,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        board: &Board,
        piece: Option<&Value>,
        objective: &str,
        method: &str,
        threads: usize,
    ) -> PyResult<Self> {
        let lineup = board.lineup(piece)?;
        let board = knightmeet::Board::clone(&board.board);
        let batch = knightmeet::Batch::new(&board)
            .lineup(&lineup)
            .objective(objective.parse().map_err(raise)?)
            .method(method.parse().map_err(raise)?);
        Ok(Self {
            board,
            lineup,
            batch,
            threads,
        })
    }

    /// The costs of the cases in contest text, and a note on each title that was skipped.
    fn text<'py>(&self, py: Python<'py>, text: &[u8]) -> PyResult<(Costs<'py>, Vec<String>)> {
        // A piece takes at least two bytes.
        let (costs, notes) = self.run(py, (text.len() / 2).min(TOO_MANY_PIECES), |batch| {
            let mut notes = Vec::new();
            let costs = batch.solve_text(text, |note| notes.push(note.to_owned()))?;
            Ok((costs, notes))
        })?;
        Ok((self.numbers(py, costs)?, notes))
    }

    /// `cases` is contiguous, of the shape `(cases, pieces, 2)`, with at least two pieces.
    fn array<'py>(&self, cases: PyReadonlyArray3<'py, i64>) -> PyResult<Costs<'py>> {
        let py = cases.py();
        let pieces = cases.shape()[1];
        let (squares, _) = cases.as_slice()?.as_chunks::<2>();
        let costs = self.run(py, pieces, |batch| batch.solve(squares.chunks(pieces)))?;
        self.numbers(py, costs)
    }

    fn iterable<'py>(&self, cases: &Value<'py>) -> PyResult<Costs<'py>> {
        const CASES: &str =
            "give contest text, or a list of cases such as [['a1', 'h8'], ['b2', 'd3']]";
        let py = cases.py();
        let mut starts = Starts::new(&self.board, Holds::PiecesOf(&self.lineup));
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
        let cases = extract::items(cases, CASES)?
            .enumerate()
            .map(|(index, case)| entries(&case?).map_err(|error| in_case(py, index, error)));
        let cases: Vec<Vec<Entry>> = arrays::try_collect(cases)?;
        let most_pieces = cases.iter().map(Vec::len).max().unwrap_or(0);
        self.numbers(py, self.run(py, most_pieces, |batch| batch.solve(&cases))?)
    }
}

impl Batch {
    fn run<T: Send>(
        &self,
        py: Python,
        most_pieces: usize,
        work: impl Fn(knightmeet::Batch) -> knightmeet::Result<T> + Sync,
    ) -> PyResult<T> {
        let with = |control: &Control| work(self.batch.clone().control(control));
        Job::new(&self.board, most_pieces, self.threads).run(py, with)
    }

    fn numbers<'py>(&self, py: Python<'py>, costs: Vec<Option<Cost>>) -> PyResult<Costs<'py>> {
        let octile = self.lineup.usual().is_ok_and(|kind| kind.is_octile());
        let number = |cost: Option<Cost>| cost.map(|cost| Number::new(cost, octile));
        check_room(costs.len(), NUMBER_BYTES)?;
        PyList::new(py, costs.into_iter().map(number))
    }
}
