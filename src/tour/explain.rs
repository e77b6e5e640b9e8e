//! The causes of `cause`, in words that a reader can check on the board.

use super::cause::{Cause, Stop};
use crate::{Board, Error, Placed};

pub(super) fn no_tour(cause: Cause, board: &Board, placed: &Placed) -> String {
    let (width, height) = board.size().unwrap_or_default();
    let (lane, rung) = match height <= width {
        true => ("row", "column"),
        false => ("column", "row"),
    };
    let (size, piece) = (format!("{width}×{height}"), &placed.piece);
    let (from, label) = (board.label(placed.square), |square| board.label(square));
    let starts = |rule: &str| format!("a tour of {size} {rule}");
    let the_piece = |fact: &str| format!("the {piece} on {from} {fact}");
    match cause {
        Cause::NoKnightMove => format!("a knight has no move on {size}"),
        Cause::EverySecondRung => format!("a knight reaches only every second {rung} of {size}"),
        Cause::IsolatedCentre => format!("no move leads to the centre of {size}, or from it"),
        Cause::TooSmall => format!("{size} is so small that every route misses a square"),
        Cause::OddArea(area) => format!(
            "every move changes colour, so a closed tour needs an even number of squares, and \
             {size} has {area}"
        ),
        Cause::TooSmallToClose => {
            format!("{size} is so small that no tour ends a move from its start")
        }
        Cause::FourLanesNeverClose => "a tour of a board with a side of 4 is never closed".into(),
        Cause::StartOnMinorityColour => starts("must start on the corners' colour"),
        Cause::StartOnInnerRung => starts(&format!("must start in the first or last {rung}")),
        Cause::StartOnCentre => starts("cannot start on the centre"),
        Cause::StartInMiddleLane => starts(&format!(
            "cannot start on the third or sixth square of the middle {lane}"
        )),
        Cause::StartInInnerLane => starts(&format!("must start in the first or last {lane}")),
        Cause::Colourbound => format!("the {piece} never leaves its colour"),
        Cause::ColourCounts(own, other) => format!(
            "every move of the {piece} changes colour, but the start's colour has {own} of the \
             open squares and the other has {other}"
        ),
        Cause::Unreachable(square) => the_piece(&format!("cannot reach {}", label(square))),
        Cause::NoWayBack(square) => the_piece(&format!("cannot come back from {}", label(square))),
        Cause::NoMove => the_piece("has no move"),
        Cause::DeadEnd(square) => format!("{} is a dead end, so no tour is closed", label(square)),
        Cause::TwoDeadEnds(a, b) => format!("{} and {} are both dead ends", label(a), label(b)),
        Cause::Exhausted { closed } => format!(
            "an exhaustive search shows that every {}route of the {piece} from {from} misses a \
             square",
            if closed { "closed " } else { "" },
        ),
    }
}

pub(super) fn refusal(stop: Stop) -> Error {
    let past_limit = |limit: &str| {
        let message = format!("the search for a tour is past its limit of {limit}");
        let help = "use a smaller board; only a knight on a board without walls needs no search";
        Error::refused(message).with_help(help)
    };
    match stop {
        Stop::InfiniteBoard => Error::refused("a tour of the infinite board has no end")
            .with_help("use a board of at most 2^28 squares"),
        Stop::OutOfTime(limit) => {
            Error::out_of_time(limit, "with no tour and no proof that there is none", 10.0)
        }
        Stop::TooManySquares => past_limit("2^22 open squares"),
        Stop::TooManyMoves => past_limit("2^24 moves"),
        Stop::BlockWithoutTour => Error::refused("a block of the board has no tour")
            .with_help("this is a bug in knightmeet: please report the board and the start"),
        Stop::Error(error) => error,
    }
}
