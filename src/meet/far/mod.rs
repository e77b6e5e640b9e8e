//! Meetings found without searching the whole board.

mod open_board;

pub(crate) use open_board::OpenBoard;

use super::{Meeting, Question};
use crate::board::Grid;
use crate::{Answer, Result};

/// Answers without storing the board, or returns `None` to leave it to the other solvers.
pub(super) fn solve(question: &Question) -> Result<Option<Answer<Meeting>>> {
    if question.board.is_vast() {
        question.board.grid()?;
    }
    Ok(None)
}

/// The meeting, if a small window of the grid proves it.
pub(super) fn solve_nearby(_question: &Question, _grid: &Grid) -> Result<Option<Meeting>> {
    Ok(None)
}
