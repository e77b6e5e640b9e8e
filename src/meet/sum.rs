//! Any meeting on a stored board: one full search for each piece, added into one tally.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::tally::Tally;
use super::{Meeting, Question, routes};
use crate::board::Grid;
use crate::{Placed, Result, distance};

/// Below this many squares in all searches together, starting a thread costs more than it saves.
const WORTH_THREADS: usize = 1 << 15;

pub(super) fn solve(question: &Question, grid: &Grid) -> Result<Option<Meeting>> {
    let best = tally(question, grid)?.best(question, grid);
    best.map(|meeting| routes::add(question, grid, meeting))
        .transpose()
}

pub(super) fn tally(question: &Question, grid: &Grid) -> Result<Tally> {
    let distinct = with_copies(question.pieces);
    let tally = Mutex::new(Tally::new(grid, question.objective));
    let taken = AtomicUsize::new(0);
    let search = |()| -> Result<()> {
        loop {
            let job = taken.fetch_add(1, Ordering::Relaxed);
            let Some(&(placed, copies)) = distinct.get(job) else {
                return Ok(());
            };
            let control = question.control.part(job, distinct.len());
            let moves = placed.piece.moves(question.board.origin());
            let field = control
                .report(0, 1)
                .and_then(|()| distance::field(grid, moves, placed.square, &control));
            let field = field.inspect_err(|_| taken.store(distinct.len(), Ordering::Relaxed))?;
            tally
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .add(&field, copies);
        }
    };
    let workers = if grid.cells.len().saturating_mul(distinct.len()) < WORTH_THREADS {
        1
    } else {
        question.control.thread_count().min(distinct.len())
    };
    question
        .control
        .each(vec![(); workers], search)
        .into_iter()
        .collect::<Result<()>>()?;
    Ok(tally.into_inner().unwrap_or_else(PoisonError::into_inner))
}

/// Each distinct piece, and how many like it share its square.
fn with_copies(pieces: &[Placed]) -> Vec<(&Placed, u32)> {
    let mut places = HashMap::new();
    let mut distinct = Vec::new();
    for placed in pieces {
        let place = *places.entry(placed).or_insert(distinct.len());
        if place == distinct.len() {
            distinct.push((placed, 0));
        }
        distinct[place].1 += 1;
    }
    distinct
}
