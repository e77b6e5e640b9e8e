//! "There is none" is an answer too.

use std::fmt;

use crate::Cause;

/// What was asked for, or the proof that it does not exist.
///
/// ```
/// use knightmeet::{Answer, Board, Piece, path};
/// let bishop = "bishop".parse::<Piece>()?.at((0, 0));
/// match path(&Board::default(), &bishop, (0, 1)).solve()? {
///     Answer::Found(route) => unreachable!("{route:?}"),
///     Answer::Impossible(reason) => assert!(reason.to_string().contains("colour")),
/// }
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Answer<T> {
    /// The meeting, route or tour.
    Found(T),
    /// Why there is none.
    Impossible(Reason),
}

impl<T> Answer<T> {
    /// What was found, if anything.
    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(value) => Some(value),
            Self::Impossible(_) => None,
        }
    }
}

/// Why a question has no answer, as a value and in plain words, which may change between releases.
///
/// ```
/// use knightmeet::{Answer, Board, Cause, Obstacle, Piece, path};
/// let answer = path(&Board::new(3, 3)?, &Piece::knight().at((1, 1)), (0, 0)).solve()?;
/// let Answer::Impossible(reason) = answer else { unreachable!() };
/// assert!(matches!(reason.cause(), Cause::NoRoute(_, _, Some(Obstacle::NoMove(_)))));
/// assert!(reason.to_string().contains("has no move"));
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub(super) cause: Box<Cause>,
    pub(super) words: String,
}

impl Reason {
    /// The value to match on.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}
