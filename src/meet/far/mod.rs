//! Meetings found without searching the whole board: by formula, or in a window that proves them.

mod apart;
mod area;
mod crowd;
mod longest;
mod nearby;
mod open;
mod open_board;
mod ranks;
mod strip;
mod sums;
#[cfg(test)]
mod tests;
mod total;
mod window;
mod zoom;

pub(crate) use apart::Span;
pub(crate) use area::Area;
pub(crate) use open_board::OpenBoard;
pub(crate) use window::{Reach, Window, leaps_between};

use super::{Meeting, Question};
use crate::board::Grid;
use crate::{Answer, Board, Cost, Error, ErrorKind, Result, Route, Square};

/// The best squares that a formula lists.
const MOST_SQUARES: usize = 1_000_000;
/// A board with fewer squares than this is searched as quickly as it is worked out.
const WORTH_A_FORMULA: u64 = 1 << 13;
/// Listing one best square by formula costs about as much as searching this many.
const SEARCHED_PER_LISTED: usize = 1 << 12;
/// Windows on a stored board together cover at most one part in this many.
const NEARBY_SHARE: u64 = 16;

/// Answers without storing the board, or returns `None` to leave it to the other solvers.
pub(super) fn solve(question: &Question) -> Result<Option<Answer<Meeting>>> {
    let board = question.board;
    if let Some(meeting) = already_met(question) {
        return Ok(Some(Answer::Found(meeting)));
    }
    if board.is_vast() {
        return on_vast_board(question).map(Some);
    }
    if !is_worth_a_formula(board) {
        return Ok(None);
    }
    let squares = Area::of(board).square_count() as usize;
    let worth_listing = (squares / SEARCHED_PER_LISTED).saturating_mul(question.pieces.len());
    match open::solve(question, worth_listing.min(MOST_SQUARES)) {
        Err(error) if error.kind() == ErrorKind::Refused => Ok(None),
        answer => answer,
    }
}

/// The meeting, if a small window of the grid proves it.
pub(super) fn solve_nearby(question: &Question, grid: &Grid) -> Result<Option<Meeting>> {
    if question
        .pieces
        .iter()
        .any(|placed| Reach::is_unlimited(&placed.piece))
    {
        return Ok(None);
    }
    nearby::attempt(question, grid.cells.len() as u64 / NEARBY_SHARE)
}

pub(crate) fn is_worth_a_formula(board: &Board) -> bool {
    Area::of(board).square_count() >= WORTH_A_FORMULA
}

fn on_vast_board(question: &Question) -> Result<Answer<Meeting>> {
    if let Some(answer) = open::solve(question, MOST_SQUARES)? {
        return Ok(answer);
    }
    if let Some(reason) = apart::reason(question) {
        return Ok(Answer::impossible(reason));
    }
    nearby::settle(question)
}

/// The meeting of pieces that all stand on one square, if they may stay there.
fn already_met(question: &Question) -> Option<Meeting> {
    let square = question.pieces[0].square;
    let may_stay = question.among.is_none_or(|places| places.contains(&square));
    (may_stay && question.pieces.iter().all(|placed| placed.square == square)).then(|| {
        let mut meeting = question.meeting(Cost::ZERO, vec![square]);
        if question.routes {
            let pieces = question.pieces.iter();
            meeting.routes = pieces
                .map(|placed| Route::through(&placed.piece, vec![square], Cost::ZERO))
                .collect();
        }
        meeting
    })
}

fn too_many_squares() -> Error {
    Error::refused("the list of best squares is past the limit of 1,000,000")
        .with_help("ask for one best square, or name the places to choose among")
}

/// The least cost seen so far, and squares that have it.
struct Best {
    cost: u64,
    squares: Vec<Square>,
}

impl Best {
    const NONE: Self = Self {
        cost: u64::MAX,
        squares: Vec::new(),
    };

    fn offer(&mut self, cost: u64, square: Square) {
        if cost < self.cost {
            self.cost = cost;
            self.squares.clear();
        }
        if cost == self.cost {
            self.squares.push(square);
        }
    }
}
