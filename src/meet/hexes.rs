//! A meeting on hexes, asked on the axial board.

use super::{HeatMap, MeetQuery, Meeting};
use crate::model::board::Rect;
use crate::report::explain;
use crate::runtime::memory;
use crate::{Answer, Placed, Result};

pub(super) fn solve(
    query: MeetQuery,
    solve: impl FnOnce(MeetQuery) -> Result<Answer<Meeting>>,
) -> Result<Answer<Meeting>> {
    let board = query.board;
    let answer = sheared(query, solve)?;
    let moved = |square| board.unsheared(square);
    Ok(match answer {
        Answer::Found(mut meeting) => {
            meeting.move_squares(moved);
            Answer::Found(meeting)
        }
        Answer::Impossible(reason) => {
            let mut cause = reason.cause().clone();
            cause.move_squares(moved);
            explain::answer(board, Err(cause))
        }
    })
}

pub(super) fn heat_map(query: MeetQuery) -> Result<HeatMap> {
    let board = query.board;
    let heat = sheared(query, |query| query.heat_map())?;
    let shear = board.shear().expect("the board has hexes");
    let cost = move |square| heat.get(shear.to_axial(square));
    Ok(HeatMap::of_lookup(Rect::of(board.size()), cost))
}

/// Has `ask` answer the same question in axial coordinates.
fn sheared<T>(mut query: MeetQuery, ask: impl FnOnce(MeetQuery) -> Result<T>) -> Result<T> {
    // Faults are found on the hexes, where their squares are the caller's own.
    query.question()?;
    let board = query.board;
    let moved = |placed: &Placed| placed.piece.at(board.sheared(placed.square));
    for place in query.among.iter_mut().flatten() {
        *place = board.sheared(*place);
    }
    ask(MeetQuery {
        board: board.axial()?,
        pieces: &memory::collect(query.pieces.iter().map(moved))?,
        onward: query.onward.as_ref().map(moved),
        ..query
    })
}
