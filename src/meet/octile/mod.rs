//! Meetings of octile walkers.

use super::{Meeting, Question, sum};
use crate::Result;
use crate::board::Grid;

pub(super) fn suits(question: &Question, _grid: &Grid) -> bool {
    question
        .pieces
        .iter()
        .all(|placed| placed.piece.is_octile())
}

pub(super) fn solve(question: &Question, grid: &Grid) -> Result<Option<Meeting>> {
    sum::solve(question, grid)
}
