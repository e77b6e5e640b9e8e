//! Pictures.

use super::Style;
use crate::{Answer, Board, Distances, Error, Meeting, Placed, Result, Route, Square};

pub(super) fn meeting(
    _board: &Board,
    _pieces: &[Placed],
    _answer: &Answer<Meeting>,
    _style: &Style,
) -> Result<String> {
    Err(unsupported())
}

pub(super) fn route(
    _board: &Board,
    _piece: &Placed,
    _to: Square,
    _answer: &Answer<Route>,
) -> Result<String> {
    Err(unsupported())
}

pub(super) fn distances(_board: &Board, _distances: &Distances) -> Result<String> {
    Err(unsupported())
}

fn unsupported() -> Error {
    Error::refused("pictures are not supported")
}
