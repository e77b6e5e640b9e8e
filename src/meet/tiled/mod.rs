//! Meetings of leapers where every move costs 1.

use super::{Meeting, Question, sum};
use crate::Result;
use crate::board::Grid;

pub(super) fn suits(question: &Question, grid: &Grid) -> bool {
    question.pieces.iter().all(|placed| {
        crate::distance::tiles::suits(grid, placed.piece.moves(question.board.origin()))
    })
}

pub(super) fn solve(question: &Question, grid: &Grid) -> Result<Option<Meeting>> {
    sum::solve(question, grid)
}
