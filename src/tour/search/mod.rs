//! Tours among walls, and tours of other pieces.

mod move_graph;
mod proofs;

use super::hamiltonian::Decision;
use super::squares::Tour;
use crate::runtime::deadline::Deadline;
use crate::{Board, Error, NoTour, Placed, Result};
use move_graph::TourGraph;
use proofs::Colours;

/// Open squares in a search.
const MOST_SQUARES: u64 = 1 << 22;

/// Each stage lets in rides this many times as long. More makes fewer stages, on larger graphs.
const RANGE_GROWTH: usize = 4;

/// The longest turn on a graph that leaves a rider's longer moves out.
const PATIENCE_WITH_SHORT_RIDES: u64 = 16;

fn past_limit(limit: &str) -> Error {
    Error::refused(format!(
        "the search for a tour is past its limit of {limit}"
    ))
    .with_help("use a smaller board; only a knight on a board without walls needs no search")
}

pub(super) fn solve(
    board: &Board,
    piece: &Placed,
    closed: bool,
    deadline: &mut Deadline,
) -> Result<Result<Tour, NoTour>> {
    let moves = piece.piece.moves(board.facing());
    let colours = Colours::count(board, piece, deadline)?;
    if let Some(cause) = colours.obstacle(moves, closed) {
        return Ok(Err(cause));
    }
    if colours.total() > MOST_SQUARES {
        return Err(past_limit("2^22 open squares"));
    }
    let grid = board.grid_for(&piece.piece)?;
    if let Some(cause) = proofs::obstacle(&grid, moves, piece.square, closed, deadline)? {
        return Ok(Err(cause));
    }
    // A rider has many moves and seldom needs the long ones, so they are let in by stages.
    let graph = TourGraph::new(&grid, moves, deadline)?;
    let mut range = 1;
    loop {
        let (instance, is_whole) = graph.instance(piece.square, closed, range, deadline)?;
        let patience = if is_whole {
            u64::MAX
        } else {
            PATIENCE_WITH_SHORT_RIDES
        };
        match instance.solve(patience, deadline)? {
            Decision::Found(route) => {
                let squares = graph.squares(route)?;
                let mut onward = grid.targets(moves, squares[squares.len() - 1]);
                let closed = onward.any(|(index, _)| index == grid.index(piece.square));
                return Ok(Ok(Tour::listed(&piece.piece, &grid, closed, squares)));
            }
            Decision::Impossible if is_whole => return Ok(Err(NoTour::Exhausted { closed })),
            _ => range = range.saturating_mul(RANGE_GROWTH),
        }
    }
}
