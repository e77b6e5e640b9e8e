//! The phrases that text and pictures share.

use std::fmt::Display;

use crate::plural::counted;
use crate::{Board, Cost, Meeting, Objective, Piece, Route, Tour};

/// How the costs of an answer are worded.
#[derive(Clone, Copy)]
pub(super) struct Prices {
    /// Whether every cost is a number of moves.
    pub in_moves: bool,
    decimals: usize,
}

impl Prices {
    pub fn of<'a>(board: &Board, pieces: impl IntoIterator<Item = &'a Piece>) -> Self {
        let in_moves = !board.has_terrain() && !pieces.into_iter().any(Piece::is_octile);
        let decimals = 8;
        Self { in_moves, decimals }
    }

    pub fn rounded(mut self) -> Self {
        self.decimals = 2;
        self
    }

    pub fn number(self, cost: Cost) -> String {
        match cost.to_integer() {
            Some(whole) => whole.to_string(),
            None => format!("{cost:.*}", self.decimals),
        }
    }

    pub fn route(self, route: &Route) -> String {
        let moves = counted(route.moves, "move");
        match self.in_moves {
            true => moves,
            false => format!("cost {} in {moves}", self.number(route.cost)),
        }
    }

    pub fn meeting(self, meeting: &Meeting) -> String {
        let (moves, cost) = (counted(meeting.cost, "move"), self.number(meeting.cost));
        match (meeting.objective, self.in_moves) {
            (Objective::Total, true) => format!("{moves} in total"),
            (Objective::Total, false) => format!("the total cost is {cost}"),
            (Objective::Longest, true) => format!("the longest trip is {moves}"),
            (Objective::Longest, false) => format!("the dearest trip costs {cost}"),
        }
    }
}

pub(super) fn a_tour(tour: &Tour) -> &'static str {
    match tour.is_closed() {
        true => "A closed tour",
        false => "An open tour",
    }
}

/// A piece that is given by its steps may have a very long name.
pub(super) fn kind(piece: &Piece) -> String {
    shortened(piece.name(), 24)
}

/// `text` in at most `length` characters.
pub(super) fn shortened(text: &str, length: usize) -> String {
    match text.chars().nth(length) {
        None => text.to_owned(),
        Some(_) => text.chars().take(length - 1).chain(['…']).collect(),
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
