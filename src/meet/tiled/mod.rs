//! Meetings of leapers where every move costs 1.

mod party;
mod places;
mod pruned;
mod queued;
mod share;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;

use party::Party;

use super::{Meeting, Question};
use crate::board::Grid;
use crate::distance::tiles::{self, Area, Progress};
use crate::{Result, Route, Square};

/// On a board of at most this many squares, planning would take longer than searching.
const TINY: usize = 500;

/// The best meeting within an area.
struct Found {
    cost: u64,
    /// In order: all the best squares if the question asks for them, or else the first.
    squares: Vec<Square>,
    /// For each member of the party, if the question asks for them.
    routes: Vec<Vec<Square>>,
}

pub(super) fn suits(question: &Question, grid: &Grid) -> bool {
    let origin = question.board.origin();
    let mut pieces = question.pieces.iter();
    pieces.all(|placed| tiles::suits(grid, placed.piece.moves(origin)))
}

pub(super) fn solve(question: &Question, grid: &Grid) -> Result<Option<Meeting>> {
    let party = Party::new(question);
    let progress = Progress::new(question.control, party.members.len() + 1);
    progress.report(0, 1)?;
    let found = if grid.cells.len() <= TINY {
        queued::solve(question, grid, &party, Area::of(grid), &progress)?
    } else {
        solve_nearby(question, grid, &party, &progress)?
    };
    Ok(found.map(|found| meeting(question, &party, found)))
}

fn solve_nearby(
    question: &Question,
    grid: &Grid,
    party: &Party,
    progress: &Progress,
) -> Result<Option<Found>> {
    let (guesses, reach) = (places::guesses(party, grid, question.among), party.reach());
    let likely = tiles::likely_cost(party.bound(Area::at(guesses[0])), party.trips());
    party
        .area()
        .with(guesses[0])
        .widen_until_sure(grid, reach as u64, likely, |area| {
            let found = tiles::tiled(grid, area, reach, question.control)
                .and_then(|floor| {
                    pruned::Solver::new(question, grid, party, &floor, progress).solve(&guesses)
                })
                .or_else(|stop| {
                    stop.or_by(|| queued::solve(question, grid, party, area, progress))
                })?;
            Ok(found.map(|found| (found.cost, found)))
        })
}

fn meeting(question: &Question, party: &Party, mut found: Found) -> Meeting {
    let mut meeting = question.meeting(found.cost.into(), found.squares);
    if question.routes {
        // The first piece of each member takes its route, and the others copy that.
        let mut taken_by: Vec<Option<usize>> = vec![None; party.members.len()];
        for (placed, &member) in question.pieces.iter().zip(&party.member_of) {
            let squares = match taken_by[member] {
                Some(first) => meeting.routes[first].squares().collect(),
                None => std::mem::take(&mut found.routes[member]),
            };
            taken_by[member].get_or_insert(meeting.routes.len());
            let cost = (squares.len() as u64 - 1).into();
            meeting
                .routes
                .push(Route::through(&placed.piece, squares, cost));
        }
    }
    meeting
}
