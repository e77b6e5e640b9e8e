//! Tours among walls, and tours of other pieces.

mod network;
mod proofs;

use super::Tour;
use super::circuit::Outcome;
use super::clock::Clock;
use crate::{Answer, Board, Error, Placed, Result};
use network::Network;
use proofs::Colours;

/// Open squares in a search.
const MOST_SQUARES: u64 = 1 << 22;

/// The longest turn on a graph that leaves a rider's longer moves out.
const PATIENCE_WITH_SHORT_RIDES: u64 = 16;

pub(super) fn solve(
    board: &Board,
    piece: &Placed,
    closed: bool,
    clock: &mut Clock,
) -> Result<Answer<Tour>> {
    let moves = piece.piece.moves(board.origin());
    let colours = Colours::count(board, piece.square, clock)?;
    if let Some(why) = colours.obstacle(&piece.piece, closed) {
        return Ok(Answer::impossible(why));
    }
    if colours.total() > MOST_SQUARES {
        return Err(past_limit("2^22 open squares"));
    }
    let grid = board.grid()?;
    if let Some(why) = proofs::obstacle(board, &grid, piece, closed, clock)? {
        return Ok(Answer::impossible(why));
    }
    // A rider has many moves and seldom needs the long ones, so they are let in by stages.
    let network = Network::new(&grid, moves, clock)?;
    let mut range = 1;
    loop {
        let (puzzle, is_whole) = network.puzzle(piece.square, closed, range, clock)?;
        let patience = if is_whole {
            u64::MAX
        } else {
            PATIENCE_WITH_SHORT_RIDES
        };
        match puzzle.solve(patience, clock)? {
            Outcome::Found(route) => {
                let squares = network.squares(route);
                let mut onward = grid.targets(moves, squares[squares.len() - 1]);
                let closed = onward.any(|(index, _)| index == grid.index(piece.square));
                return Ok(Answer::Found(Tour::listed(
                    &piece.piece,
                    &grid,
                    closed,
                    squares,
                )));
            }
            Outcome::Impossible if is_whole => {
                return Ok(Answer::impossible(format!(
                    "an exhaustive search shows that every {}route of the {} from {} misses a square",
                    if closed { "closed " } else { "" },
                    piece.piece,
                    board.label(piece.square)
                )));
            }
            _ => range = range.saturating_mul(4),
        }
    }
}

fn past_limit(limit: &str) -> Error {
    Error::refused(format!(
        "the search for a tour is past its limit of {limit}"
    ))
    .with_help("use a smaller board; only a knight on a board without walls needs no search")
}
