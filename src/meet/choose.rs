//! Picks the solver for a meeting. Nothing else knows them all.

use super::{Meeting, Question, cut_off, far, octile, sum, tiled, tiny};
use crate::board::Grid;
use crate::{Answer, Result};

pub(crate) fn solve(question: &Question) -> Result<Answer<Meeting>> {
    if let Some(answer) = far::solve(question)? {
        return Ok(answer);
    }
    let grid = question.board.grid()?;
    Ok(match on_grid(question, &grid)? {
        Some(meeting) => Answer::Found(meeting),
        None => Answer::impossible(cut_off::explain(question, &grid)?),
    })
}

/// Solves on the question's own board, which `grid` holds. Every solver here picks the least of
/// the best squares.
pub(crate) fn on_grid(question: &Question, grid: &Grid) -> Result<Option<Meeting>> {
    if tiny::suits(question, grid) {
        question.control.report(0, 1)?;
        Ok(tiny::solve(question, grid))
    } else if tiled::suits(question, grid) {
        tiled::solve(question, grid)
    } else if octile::suits(question, grid) {
        octile::solve(question, grid)
    } else if let Some(meeting) = far::solve_nearby(question, grid)? {
        Ok(Some(meeting))
    } else {
        sum::solve(question, grid)
    }
}
