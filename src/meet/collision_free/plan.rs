//! The answer: where to meet, and where each piece is at each time.

use crate::{Objective, Piece, Square};

/// The best meeting in which no two pieces collide.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// What was made least: the sum of the arrival times, or the last one.
    pub objective: Objective,
    /// Its value.
    pub cost: u64,
    /// The cost of the best meeting if pieces may collide, which may be on another square.
    pub cost_with_collisions: u64,
    /// A best square. The choice among ties is the same on every machine and for any number of
    /// threads, but may change between releases.
    pub square: Square,
    /// Every best square, sorted by x, then y. It is empty unless
    /// [`MeetQuery::all`](crate::MeetQuery::all) asked.
    pub squares: Vec<Square>,
    /// A route for each piece, in order. It is empty if
    /// [`MeetQuery::routes`](crate::MeetQuery::routes) declined.
    pub routes: Vec<TimedRoute>,
}

/// One piece's part in a [`Plan`]. Unlike a [`Route`](crate::Route), it may wait or go a long way round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimedRoute {
    /// The kind of piece that travels.
    pub piece: Piece,
    /// `path[t]` is its square at time `t`, from its start to its arrival. A wait repeats a square.
    pub path: Vec<Square>,
}

impl TimedRoute {
    /// The time at which it arrives: its moves and its waits.
    pub fn cost(&self) -> u64 {
        self.path.len().saturating_sub(1) as u64
    }

    /// The steps in which it changes square.
    pub fn moves(&self) -> u64 {
        self.cost() - self.waits()
    }

    /// The steps in which it stands still.
    pub fn waits(&self) -> u64 {
        self.path
            .windows(2)
            .filter(|pair| pair[0] == pair[1])
            .count() as u64
    }

    /// Each square in turn, and how many steps the piece waits on it.
    pub(crate) fn stops(&self) -> impl Iterator<Item = (Square, usize)> {
        self.path
            .chunk_by(PartialEq::eq)
            .map(|stay| (stay[0], stay.len() - 1))
    }
}
