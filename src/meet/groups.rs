//! The pieces of a meeting by kind, with those of one kind on one square counted once.

use std::collections::HashMap;
use std::ops::Range;

use crate::model::board::Rect;
use crate::model::piece::Facing;
use crate::runtime::memory;
use crate::search::LowerBound;
use crate::{Cost, Objective, Piece, Placed, Result, Square};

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

impl Group {
    /// What it counts for in a meeting's cost, if its trip costs `trip`.
    pub fn share(&self, trip: Cost) -> Cost {
        trip.times(self.weight)
    }
}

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
    pub fn new(pieces: &'a [Placed], objective: Objective, facing: Facing) -> Result<Self> {
        let mut kinds = Vec::<Kind>::new();
        let mut all = memory::with_capacity::<Group>(pieces.len())?;
        let mut of_piece = memory::zeroed(pieces.len())?;
        for (kind, start, number) in sorted_by_kind(pieces)? {
            let piece = &pieces[number].piece;
            let weight = piece.weight().into();
            if kind == kinds.len() {
                let new_kind = Kind {
                    piece,
                    bound: LowerBound::new(piece.moves(facing)),
                    groups: all.len()..all.len(),
                };
                memory::push(&mut kinds, new_kind)?;
            }
            match all.last_mut() {
                Some(last) if last.kind == kind && last.start == start => {
                    last.weight = objective.combine(last.weight, weight)
                }
                _ => all.push(Group {
                    kind,
                    start,
                    weight,
                }),
            }
            kinds[kind].groups.end = all.len();
            of_piece[number] = all.len() - 1;
        }
        Ok(Self {
            objective,
            kinds,
            all,
            of_piece,
        })
    }

    /// The same groups, with their squares counted from the corner of `rect`.
    pub fn local(&self, rect: Rect) -> Result<Self> {
        let moved = |group: &Group| Group {
            start: rect.local(group.start),
            ..*group
        };
        Ok(Self {
            objective: self.objective,
            kinds: memory::collect(self.kinds.iter().cloned())?,
            all: memory::collect(self.all.iter().map(moved))?,
            of_piece: memory::collect(self.of_piece.iter().copied())?,
        })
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

    /// No trip of `group` to `square` costs less.
    pub fn least_trip(&self, group: &Group, square: Square) -> f64 {
        self.kind_of(group).bound.between(group.start, square)
    }

    /// The meeting's cost, from each group's trip.
    pub fn cost(&self, trips: impl Iterator<Item = Cost>) -> Cost {
        let shares = trips.zip(&self.all).map(|(trip, group)| group.share(trip));
        shares.fold(Cost::ZERO, |cost, share| {
            self.objective.combine(cost, share)
        })
    }
}

/// Each piece's kind, square and number.
fn sorted_by_kind(pieces: &[Placed]) -> Result<Vec<(usize, Square, usize)>> {
    let mut later_kinds = HashMap::new();
    let mut sorted = memory::with_capacity(pieces.len())?;
    for (number, placed) in pieces.iter().enumerate() {
        // Most meetings have one kind, which then is never hashed.
        let kind = if placed.piece == pieces[0].piece {
            0
        } else if let Some(&kind) = later_kinds.get(&placed.piece) {
            kind
        } else {
            let kind = later_kinds.len() + 1;
            memory::insert(&mut later_kinds, &placed.piece, kind)?;
            kind
        };
        sorted.push((kind, placed.square, number));
    }
    sorted.sort_unstable();
    Ok(sorted)
}
