//! Why there is no tour, as a value and in words that a reader can check on the board.

use crate::{Board, Placed, Square};

/// A proof that there is no tour.
///
/// For a knight on a rectangle, a *lane* runs along the longer side, and a *rung* across it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoTour {
    /// The rectangle is too narrow for a knight to move.
    NoKnightMove,
    /// On two lanes, a knight skips every second rung.
    EverySecondRung,
    /// No move leads to the centre of 3×3.
    IsolatedCentre,
    /// The rectangle is one of the few small ones with no tour.
    TooSmall,
    /// A closed tour needs an even number of squares, and there are this many.
    OddArea(usize),
    /// The rectangle is one of the few small ones with only open tours.
    TooSmallToClose,
    /// A tour on four lanes is never closed.
    FourLanesNeverClose,
    /// With an odd number of squares, a tour starts on the corners' colour.
    StartOnMinorityColour,
    /// A tour of 3×4 starts on an outer rung.
    StartOnInnerRung,
    /// No tour of 3×7 starts on the centre.
    StartOnCentre,
    /// No tour of 3×8 starts on the third or sixth square of the middle lane.
    StartInMiddleLane,
    /// A tour on four lanes starts in an outer one.
    StartInInnerLane,
    /// The piece never leaves its colour.
    Colourbound,
    /// Moves change colour, and these are the open squares of the start's colour and of the other.
    ColourCounts(u64, u64),
    /// No route leads to this square.
    Unreachable(Square),
    /// No route leads back from this square.
    NoWayBack(Square),
    /// The piece has no move.
    NoMove,
    /// A tour must end on this square, so none is closed.
    DeadEnd(Square),
    /// A tour must end on both these squares.
    TwoDeadEnds(Square, Square),
    /// A search has tried every route.
    Exhausted {
        /// Whether it tried only those that close.
        closed: bool,
    },
}

pub(super) fn words(cause: NoTour, board: &Board, placed: &Placed) -> String {
    let (width, height) = board.size().unwrap_or_default();
    let (lane, rung) = match height <= width {
        true => ("row", "column"),
        false => ("column", "row"),
    };
    let size = format!("{width}×{height}");
    let piece = &placed.piece;
    let from = board.label(placed.square);
    let label = |square| board.label(square);
    let starts = |rule: &str| format!("a tour of {size} {rule}");
    let the_piece = |fact: &str| format!("the {piece} on {from} {fact}");
    match cause {
        NoTour::NoKnightMove => format!("a knight has no move on {size}"),
        NoTour::EverySecondRung => format!("a knight reaches only every second {rung} of {size}"),
        NoTour::IsolatedCentre => format!("no move leads to the centre of {size}, or from it"),
        NoTour::TooSmall => format!("{size} is so small that every route misses a square"),
        NoTour::OddArea(area) => format!(
            "every move changes colour, so a closed tour needs an even number of squares, and \
             {size} has {area}"
        ),
        NoTour::TooSmallToClose => {
            format!("{size} is so small that no tour ends a move from its start")
        }
        NoTour::FourLanesNeverClose => "a tour of a board with a side of 4 is never closed".into(),
        NoTour::StartOnMinorityColour => starts("must start on the corners' colour"),
        NoTour::StartOnInnerRung => starts(&format!("must start in the first or last {rung}")),
        NoTour::StartOnCentre => starts("cannot start on the centre"),
        NoTour::StartInMiddleLane => starts(&format!(
            "cannot start on the third or sixth square of the middle {lane}"
        )),
        NoTour::StartInInnerLane => starts(&format!("must start in the first or last {lane}")),
        NoTour::Colourbound => format!("the {piece} never leaves its colour"),
        NoTour::ColourCounts(own, other) => format!(
            "every move of the {piece} changes colour, but the start's colour has {own} of the \
             open squares and the other has {other}"
        ),
        NoTour::Unreachable(square) => the_piece(&format!("cannot reach {}", label(square))),
        NoTour::NoWayBack(square) => the_piece(&format!("cannot come back from {}", label(square))),
        NoTour::NoMove => the_piece("has no move"),
        NoTour::DeadEnd(square) => format!("{} is a dead end, so no tour is closed", label(square)),
        NoTour::TwoDeadEnds(a, b) => format!("{} and {} are both dead ends", label(a), label(b)),
        NoTour::Exhausted { closed } => format!(
            "an exhaustive search shows that every {}route of the {piece} from {from} misses a \
             square",
            if closed { "closed " } else { "" },
        ),
    }
}
