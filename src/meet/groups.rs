//! The pieces of a meeting by kind, with those of one kind on one square counted once.

use std::collections::HashMap;
use std::ops::Range;

use super::meeting::Objective;
use crate::model::board::Rect;
use crate::search::LowerBound;
use crate::{Cost, Origin, Piece, Placed, Square};

#[derive(Clone)]
pub(super) struct Kind<'a> {
    pub piece: &'a Piece,
    pub bound: LowerBound,
    /// Its place in [`Groups::all`].
    pub groups: Range<usize>,
}

/// The pieces of one kind on one square.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub kind: usize,
    pub start: Square,
    /// How many times its trip counts in the cost.
    pub weight: u64,
}

#[derive(Clone)]
pub(super) struct Groups<'a> {
    pub objective: Objective,
    /// In the order in which they first appear.
    pub kinds: Vec<Kind<'a>>,
    /// By kind, and then by square.
    pub all: Vec<Group>,
    /// The group of each of the question's pieces.
    pub of_piece: Vec<usize>,
}

impl<'a> Groups<'a> {
    pub fn new(pieces: &'a [Placed], objective: Objective, origin: Origin) -> Self {
        let (mut kinds, mut all) = (
            Vec::<Kind>::new(),
            Vec::<Group>::with_capacity(pieces.len()),
        );
        let mut of_piece = vec![0; pieces.len()];
        for (kind, start, number) in sorted_by_kind(pieces) {
            let piece = &pieces[number].piece;
            let weight = piece.weight().into();
            if kind == kinds.len() {
                let (bound, groups) = (LowerBound::new(piece.moves(origin)), all.len()..all.len());
                kinds.push(Kind {
                    piece,
                    bound,
                    groups,
                });
            }
            match all.last_mut() {
                Some(last) if (last.kind, last.start) == (kind, start) => {
                    last.weight = objective.combine(last.weight, weight)
                }
                _ => all.push(Group {
                    kind,
                    start,
                    weight,
                }),
            }
            (kinds[kind].groups.end, of_piece[number]) = (all.len(), all.len() - 1);
        }
        Self {
            objective,
            kinds,
            all,
            of_piece,
        }
    }

    /// The same groups, with their squares counted from the corner of `rect`.
    pub fn local(&self, rect: Rect) -> Self {
        let mut local = self.clone();
        local
            .all
            .iter_mut()
            .for_each(|group| group.start = rect.local(group.start));
        local
    }

    pub fn pieces(&self) -> impl Iterator<Item = &'a Piece> {
        self.kinds.iter().map(|kind| kind.piece)
    }

    pub fn of(&self, kind: &Kind) -> &[Group] {
        &self.all[kind.groups.clone()]
    }

    pub fn kind_of(&self, group: &Group) -> &Kind<'a> {
        &self.kinds[group.kind]
    }

    /// The meeting's cost, from each group's trip.
    pub fn cost(&self, trips: impl Iterator<Item = Cost>) -> Cost {
        let weighted = trips
            .zip(&self.all)
            .map(|(trip, group)| trip.times(group.weight));
        weighted.fold(Cost::ZERO, |cost, trip| self.objective.combine(cost, trip))
    }
}

/// Each piece's kind, square and number.
fn sorted_by_kind(pieces: &[Placed]) -> Vec<(usize, Square, usize)> {
    let (mut others, mut sorted) = (HashMap::new(), Vec::with_capacity(pieces.len()));
    for (number, placed) in pieces.iter().enumerate() {
        // Most meetings have one kind, which then is never hashed.
        let next = others.len() + 1;
        let kind = if placed.piece == pieces[0].piece {
            0
        } else {
            *others.entry(&placed.piece).or_insert(next)
        };
        sorted.push((kind, placed.square, number));
    }
    sorted.sort_unstable();
    sorted
}
