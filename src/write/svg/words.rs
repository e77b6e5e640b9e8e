//! The short phrases of headings and legends.

use std::fmt::Display;

use super::page::shortened;
use crate::plural::counted;
use crate::{Board, Cost, Piece, Placed, Route};

/// A piece that is given by its steps may have a very long name.
pub(super) fn kind(piece: &Piece) -> String {
    shortened(piece.name(), 24)
}

/// Whether every cost is a number of moves.
pub(super) fn in_moves(board: &Board, pieces: &[Placed]) -> bool {
    !board.has_terrain() && pieces.iter().all(|placed| !placed.piece.is_octile())
}

pub(super) fn rounded(cost: Cost) -> String {
    cost.to_integer()
        .map_or_else(|| format!("{cost:.2}"), |whole| whole.to_string())
}

pub(super) fn price(board: &Board, route: &Route) -> String {
    let moves = counted(route.moves, "move");
    match in_moves(board, &[route.piece.at(route.from)]) {
        true => moves,
        false => format!("cost {} in {moves}", rounded(route.cost)),
    }
}

/// `phrase` with a capital and a full stop.
pub(super) fn sentence(phrase: impl Display) -> String {
    let mut text = format!("{phrase}.");
    // A square's name keeps its case.
    let is_word = text
        .split(' ')
        .next()
        .is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
    if let Some(first) = text.get_mut(..1).filter(|_| is_word) {
        first.make_ascii_uppercase();
    }
    text
}
