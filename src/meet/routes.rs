//! The routes to a chosen square: one search backwards from it for each kind of piece.

use std::collections::HashMap;

use super::{Meeting, Question};
use crate::board::Grid;
use crate::distance::{self, octile, trace_back};
use crate::piece::Moves;
use crate::{Control, Piece, Result, Route, Square};

/// Gives `meeting` its routes, if the question wants them.
pub(super) fn add(question: &Question, grid: &Grid, mut meeting: Meeting) -> Result<Meeting> {
    if !question.routes {
        return Ok(meeting);
    }
    let mut by_kind: HashMap<&Piece, Vec<usize>> = HashMap::new();
    for (number, placed) in question.pieces.iter().enumerate() {
        by_kind.entry(&placed.piece).or_default().push(number);
    }
    let mut trails = vec![Vec::new(); question.pieces.len()];
    for (kind, numbers) in by_kind {
        let starts: Vec<Square> = numbers
            .iter()
            .map(|&number| question.pieces[number].square)
            .collect();
        let moves = kind.moves(question.board.origin());
        let found = trails_to(grid, moves, &starts, meeting.square, question.control)?;
        numbers
            .into_iter()
            .zip(found)
            .for_each(|(number, trail)| trails[number] = trail);
    }
    let pairs = question.pieces.iter().zip(trails);
    meeting.routes = pairs
        .map(|(placed, trail)| Route::on_grid(grid, &placed.piece, trail))
        .collect();
    Ok(meeting)
}

fn trails_to(
    grid: &Grid,
    moves: &Moves,
    starts: &[Square],
    end: Square,
    control: &Control,
) -> Result<Vec<Vec<Square>>> {
    if moves.is_octile() {
        return octile::routes_to(grid, starts, end, control);
    }
    // Walked backwards, a route pays for its start in place of its end. That is the same
    // difference for every route between two squares, so the shortest ones stay shortest.
    let field = distance::field(grid, &moves.reversed(), end, control)?;
    Ok(starts
        .iter()
        .map(|&start| trace_back(grid, moves, start, |index| field.get(index)))
        .collect())
}
