//! Why a search for a tour has no result.

use std::time::Duration;

use crate::Error;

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

pub(super) fn refusal(stop: Stop) -> Error {
    let past_limit = |limit: &str| {
        let message = format!("the search for a tour is past its limit of {limit}");
        let help = "use a smaller board; only a knight on a board without walls needs no search";
        Error::refused(message).with_help(help)
    };
    match stop {
        Stop::InfiniteBoard => Error::unsupported("a tour of the infinite board has no end")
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
