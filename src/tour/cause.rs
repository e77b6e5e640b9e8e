//! Why there is no tour, and why a search has no result. `explain` words both.

use std::time::Duration;

use crate::{Error, Square};

/// A proof that there is no tour.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cause {
    // A knight on a rectangle. A lane runs along the longer side, and a rung across it.
    NoKnightMove,
    EverySecondRung,
    IsolatedCentre,
    TooSmall,
    OddArea(usize),
    TooSmallToClose,
    FourLanesNeverClose,
    StartOnMinorityColour,
    StartOnInnerRung,
    StartOnCentre,
    StartInMiddleLane,
    StartInInnerLane,
    // Any piece on any board.
    Colourbound,
    /// Moves change colour, and these are the open squares of the start's colour and of the other.
    ColourCounts(u64, u64),
    Unreachable(Square),
    NoWayBack(Square),
    NoMove,
    DeadEnd(Square),
    TwoDeadEnds(Square, Square),
    Exhausted {
        closed: bool,
    },
}

/// The end of a search that has neither a tour nor a proof.
#[derive(Debug)]
pub(super) enum Stop {
    InfiniteBoard,
    OutOfTime(Duration),
    TooManySquares,
    TooManyMoves,
    /// A bug: every block that a rectangle can need has a tour.
    BlockWithoutTour,
    Error(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(super) type Result<T, E = Stop> = std::result::Result<T, E>;
