//! Proofs by arithmetic that pieces cannot meet, whatever the walls and the edges.

use super::question::{Outcome, Question};
use crate::report::cause::{Cause, Obstacle};
use crate::search::Lattice;
use crate::{Placed, Result};

/// Each piece is compared with one piece of each of the first few kinds.
const KINDS_COMPARED: usize = 8;

pub(super) fn solve(question: &Question) -> Result<Outcome> {
    let groups = &question.groups;
    if groups.onward().is_some() {
        return Ok(Outcome::Declined);
    }
    let facing = question.board.facing();
    let leaders = groups
        .kinds
        .iter()
        .take(KINDS_COMPARED)
        .map(|kind| (kind, &groups.of(kind)[0]));
    for (leading, leader) in leaders.clone() {
        for kind in &groups.kinds {
            let lattice = Lattice::between(leading.piece.moves(facing), kind.piece.moves(facing));
            if let Some(other) = groups
                .of(kind)
                .iter()
                .find(|other| !lattice.may_lead(leader.start, other.start))
            {
                let cause = disconnected(
                    question,
                    &groups.piece_of(other).at(other.start),
                    &groups.piece_of(leader).at(leader.start),
                );
                return Ok(Outcome::Impossible(cause));
            }
        }
    }
    // For several pieces, a search also tells whether they could meet elsewhere.
    let is_settled_here = question.board.is_vast() || question.pieces.len() == 1;
    if is_settled_here && let Some(places) = question.among {
        let lattices: Vec<_> = leaders
            .map(|(kind, leader)| (Lattice::of(kind.piece.moves(facing)), leader.start))
            .collect();
        if !places.iter().any(|&place| {
            lattices
                .iter()
                .all(|(lattice, start)| lattice.may_lead(*start, place))
        }) {
            return Ok(Outcome::Impossible(question.no_place()));
        }
    }
    Ok(Outcome::Declined)
}

/// The cause, for two pieces whose moves can never bring them together.
pub(super) fn disconnected(question: &Question, one: &Placed, other: &Placed) -> Cause {
    let facing = question.board.facing();
    let mut keepers = question
        .pieces
        .iter()
        .filter(|placed| placed.piece.moves(facing).keeps_colour())
        .cloned()
        .peekable();
    let colour = keepers.peek().map(|first| first.square.colour());
    let (alike, unlike): (Vec<_>, Vec<_>) =
        keepers.partition(|placed| Some(placed.square.colour()) == colour);
    if unlike.is_empty() {
        Cause::Disconnected(
            [vec![one.clone()], vec![other.clone()]],
            Some(Obstacle::Lattice),
        )
    } else {
        Cause::Disconnected([unlike, alike], Some(Obstacle::Colour))
    }
}
