//! One piece's route without storing the board. Each function returns `None` to leave the
//! question to the searches of stored boards.

use num_bigint::BigUint;

use crate::{Answer, Board, Control, Placed, Result, Route, Square};

pub(super) fn route(
    board: &Board,
    _piece: &Placed,
    _to: Square,
    _control: &Control,
) -> Result<Option<Answer<Route>>> {
    if board.is_vast() {
        board.grid()?;
    }
    Ok(None)
}

pub(super) fn count(
    board: &Board,
    _piece: &Placed,
    _to: Square,
    _control: &Control,
) -> Result<Option<BigUint>> {
    if board.is_vast() {
        board.grid()?;
    }
    Ok(None)
}
