//! The pieces of a meeting by kind, with those of one kind on one square counted once.
//!
//! A weight and a delay belong to a group and not to its kind, so that one search serves them all.
//! The trip on from the meeting is one more group, which is searched for backwards from its goal.

use std::collections::HashMap;
use std::ops::Range;

use crate::model::board::Rect;
use crate::model::cost::TOLERANCE;
use crate::runtime::memory;
use crate::search::{Direction, LowerBound, MARGIN, REAL_MARGIN};
use crate::{Board, Cost, Objective, Piece, Placed, Result, Square};

/// Ticks count weights and delays up to these sums, so that no meeting on bytes passes 2^60.
const MOST_TICKED_WEIGHT: f64 = (1_u64 << 27) as f64;
const MOST_TICKED_DELAY: f64 = (1_u64 << 53) as f64;
/// Far more than the share of an exact cost that a bound's rounding can lose.
const RELATIVE_MARGIN: f64 = 1e-9;

/// How the costs of a meeting are added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arithmetic {
    /// Exactly, in integers.
    Ticks,
    /// Exactly, in doubles: all the numbers are whole, but some are large.
    WholeDoubles,
    /// In doubles, with rounding.
    Reals,
}

impl Arithmetic {
    /// `cost` in the form that a tally gives.
    pub fn rounded(self, cost: Cost) -> Cost {
        match self {
            Self::Reals => Cost::real(cost.to_f64()),
            _ => cost,
        }
    }

    /// The greatest cost that is tied with `cost`.
    pub fn last_tie(self, cost: Cost) -> Cost {
        match self {
            Self::Reals => Cost::real(cost.to_f64() * (1.0 + TOLERANCE)),
            _ => cost,
        }
    }
}

#[derive(Clone)]
pub(super) struct Kind<'a> {
    /// Its first piece. The others may differ in their weights and delays.
    pub piece: &'a Piece,
    /// Which way a search from a group's square goes.
    pub direction: Direction,
    /// For such a search.
    pub bound: LowerBound,
    /// Its place in [`Groups::all`].
    pub groups: Range<usize>,
}

/// The pieces of one kind on one square. Under the longest trip, they also have one delay.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub kind: usize,
    /// Or the goal of the onward trip.
    pub start: Square,
    /// How many times its trip counts in the cost.
    pub weight: f64,
    /// What it counts for besides.
    pub delay: f64,
    /// The number of its first piece.
    first: usize,
}

impl Group {
    /// What it counts for in a meeting's cost, if its trip costs `trip`.
    pub fn share(&self, trip: Cost) -> Cost {
        Cost::of_number(self.delay) + trip.times(self.weight)
    }
}

pub(super) struct Groups<'a> {
    pub objective: Objective,
    pub arithmetic: Arithmetic,
    /// In the order in which they first appear.
    pub kinds: Vec<Kind<'a>>,
    /// By kind, and then by square. An onward trip comes last, and has a kind to itself.
    pub all: Vec<Group>,
    /// The group of each of the question's pieces.
    pub of_piece: Vec<usize>,
    /// What it costs at least for every group to make one move.
    pub steepness: f64,
    pieces: &'a [Placed],
    onward: Option<&'a Placed>,
}

impl<'a> Groups<'a> {
    pub fn new(pieces: &'a [Placed], objective: Objective, board: &Board) -> Result<Self> {
        Self::with_onward(pieces, None, objective, board)
    }

    /// `onward` is the piece that goes on from the meeting, on its goal.
    pub fn with_onward(
        pieces: &'a [Placed],
        onward: Option<&'a Placed>,
        objective: Objective,
        board: &Board,
    ) -> Result<Self> {
        let mut groups = Self {
            objective,
            arithmetic: Arithmetic::Ticks,
            kinds: Vec::new(),
            all: memory::with_capacity(pieces.len() + 1)?,
            of_piece: memory::zeroed(pieces.len())?,
            steepness: 0.0,
            pieces,
            onward,
        };
        for (kind, _, number) in sorted_by_kind(pieces)? {
            groups.add(kind, number, Direction::Forward, board)?;
            groups.of_piece[number] = groups.all.len() - 1;
        }
        if onward.is_some() {
            groups.add(groups.kinds.len(), pieces.len(), Direction::Backward, board)?;
        }
        groups.choose_arithmetic(board);
        Ok(groups)
    }

    /// Adds the piece with this number, whose kind is the last or a new one.
    fn add(
        &mut self,
        kind: usize,
        number: usize,
        direction: Direction,
        board: &Board,
    ) -> Result<()> {
        let Placed { piece, square } = self.placed(number);
        if kind == self.kinds.len() {
            let moves = piece.moves(board.facing());
            let bound = match direction {
                Direction::Forward => LowerBound::new(moves),
                Direction::Backward => LowerBound::new(&moves.reversed()),
            };
            let new_kind = Kind {
                piece,
                direction,
                bound,
                groups: self.all.len()..self.all.len(),
            };
            memory::push(&mut self.kinds, new_kind)?;
        }
        let (weight, delay) = (piece.weight(), piece.delay());
        let last = self.all.last_mut();
        match (
            last.filter(|last| last.kind == kind && last.start == *square),
            self.objective,
        ) {
            (Some(last), Objective::Total) => {
                last.weight += weight;
                last.delay += delay;
            }
            (Some(last), _) if last.delay == delay => last.weight = last.weight.max(weight),
            _ => self.all.push(Group {
                kind,
                start: *square,
                weight,
                delay,
                first: number,
            }),
        }
        self.kinds[kind].groups.end = self.all.len();
        Ok(())
    }

    /// It also fits each kind's bound to the least cost that the kind sees.
    fn choose_arithmetic(&mut self, board: &Board) {
        let mut are_bytes = true;
        let mut are_trips_whole = true;
        for kind in &mut self.kinds {
            let reals = board.reals_for(kind.piece);
            let least = reals.as_ref().map_or(1.0, |grid| grid.least_cost());
            let weight: f64 = self.all[kind.groups.clone()]
                .iter()
                .map(|it| it.weight)
                .sum();
            kind.bound = kind.bound.times(least);
            self.steepness += weight * least;
            are_bytes &= reals.is_none();
            are_trips_whole &= board.has_whole_trips(kind.piece);
        }
        let mut pieces = self.pieces.iter().chain(self.onward);
        let are_traits_whole = pieces.all(|placed| placed.piece.has_whole_traits());
        let delay: f64 = self.all.iter().map(|group| group.delay).sum();
        let are_small = self.steepness <= MOST_TICKED_WEIGHT && delay <= MOST_TICKED_DELAY;
        self.arithmetic = match are_traits_whole {
            true if are_bytes && are_small => Arithmetic::Ticks,
            true if are_trips_whole => Arithmetic::WholeDoubles,
            _ => Arithmetic::Reals,
        };
    }

    /// The same groups, with their squares counted from the corner of `rect`.
    pub fn local(&self, rect: Rect) -> Result<Self> {
        let moved = |group: &Group| Group {
            start: rect.local(group.start),
            ..*group
        };
        Ok(Self {
            kinds: memory::collect(self.kinds.iter().cloned())?,
            all: memory::collect(self.all.iter().map(moved))?,
            of_piece: memory::collect(self.of_piece.iter().copied())?,
            ..*self
        })
    }

    /// One of each kind.
    pub fn pieces(&self) -> impl Iterator<Item = &'a Piece> {
        self.kinds.iter().map(|kind| kind.piece)
    }

    pub fn of(&self, kind: &Kind) -> &[Group] {
        &self.all[kind.groups.clone()]
    }

    pub fn kind_of(&self, group: &Group) -> &Kind<'a> {
        &self.kinds[group.kind]
    }

    /// The first piece of `group`, as the question has it.
    pub fn piece_of(&self, group: &Group) -> &'a Piece {
        &self.placed(group.first).piece
    }

    fn placed(&self, number: usize) -> &'a Placed {
        let placed = self.pieces.get(number).or(self.onward);
        placed.expect("only the onward piece comes after the others")
    }

    /// The number of the onward trip's group.
    pub fn onward(&self) -> Option<usize> {
        self.onward.map(|_| self.all.len() - 1)
    }

    pub fn onward_piece(&self) -> Option<&'a Placed> {
        self.onward
    }

    /// Whether the share of `group` is added to the cost. If not, only the greatest such share is.
    pub fn is_added(&self, group: &Group) -> bool {
        self.objective == Objective::Total || group.first == self.pieces.len()
    }

    /// The groups whose shares are added to the cost.
    pub fn added(&self) -> &[Group] {
        match self.objective {
            Objective::Total => &self.all,
            _ => &self.all[self.onward().unwrap_or(self.all.len())..],
        }
    }

    /// No trip of `group` to `square` costs less.
    pub fn least_trip(&self, group: &Group, square: Square) -> f64 {
        self.kind_of(group).bound.between(group.start, square)
    }

    /// The meeting's cost, from each group's trip.
    pub fn cost(&self, trips: impl Iterator<Item = Cost>) -> Cost {
        let with_trip = |cost: Cost, (trip, group): (Cost, &Group)| match self.is_added(group) {
            true => cost + group.share(trip),
            false => cost.max(group.share(trip)),
        };
        trips.zip(&self.all).fold(Cost::ZERO, with_trip)
    }

    /// A little more than `cost`: a bound above this is above the cost and its ties, however it was
    /// rounded.
    pub fn with_margin(&self, cost: Cost) -> f64 {
        let cost = cost.to_f64();
        match self.arithmetic {
            Arithmetic::Ticks => cost * (1.0 + RELATIVE_MARGIN) + MARGIN,
            _ => cost + REAL_MARGIN * (cost + self.steepness),
        }
    }
}

/// Each piece's kind, square and number.
fn sorted_by_kind(pieces: &[Placed]) -> Result<Vec<(usize, Square, usize)>> {
    let mut later_kinds = HashMap::new();
    let mut sorted = memory::with_capacity(pieces.len())?;
    for (number, placed) in pieces.iter().enumerate() {
        let mover = placed.piece.mover();
        // Most meetings have one kind, which then is never hashed.
        let kind = if mover == pieces[0].piece.mover() {
            0
        } else if let Some(&kind) = later_kinds.get(&mover) {
            kind
        } else {
            let kind = later_kinds.len() + 1;
            memory::insert(&mut later_kinds, mover, kind)?;
            kind
        };
        sorted.push((kind, placed.square, number));
    }
    sorted.sort_unstable();
    Ok(sorted)
}
