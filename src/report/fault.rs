//! What was wrong, as a value.

use crate::{Cell, ErrorKind, Square};

/// What an [`Error`](crate::Error) is about. Its [`kind`](Self::kind) is the coarser class.
///
/// ```
/// use knightmeet::{Board, Fault, Square};
/// let error = Board::default().square("i9").unwrap_err();
/// assert_eq!(*error.fault(), Fault::OffBoard(Square::new(8, 8)));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fault {
    /// This square is not on the board.
    OffBoard(Square),
    /// No square holds a point of the map's own coordinates.
    OffMap,
    /// A piece cannot stand on this square: it is a wall, or has no room.
    Closed(Square),
    /// A text names no kind of piece.
    UnknownPiece,
    /// A bare square has no kind of piece, and the board has none of its own.
    NoKind,
    /// The legend gives these cells of a map no meaning. Each comes with its count.
    UnknownCells(Vec<(Cell, u64)>),
    /// A FEN looks like a position of this game, whose letters are not chessmen.
    OtherGame(&'static str),
    /// Any other wrong value or malformed text.
    Invalid,
    /// The input cannot be read. The error's `source` is the I/O error.
    Unreadable,
    /// The question is past one of the [`limits`](crate::limits).
    PastLimit,
    /// The question is sound, but not of a sort that is covered.
    Unsupported,
    /// The memory for it cannot be had.
    OutOfMemory,
    /// The time limit ran out.
    OutOfTime,
    /// The progress callback asked to stop.
    Cancelled,
    /// The answer cannot be written. The error's `source` is the I/O error.
    Unwritable,
}

impl Fault {
    /// The class that it belongs to.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::PastLimit | Self::Unsupported | Self::OutOfMemory | Self::OutOfTime => {
                ErrorKind::Refused
            }
            Self::Cancelled => ErrorKind::Cancelled,
            Self::Unwritable => ErrorKind::Write,
            _ => ErrorKind::BadInput,
        }
    }

    /// The name that other languages know it by, such as `off-board`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::OffBoard(_) | Self::OffMap => "off-board",
            Self::Closed(_) => "closed",
            Self::UnknownPiece => "unknown-piece",
            Self::NoKind => "no-kind",
            Self::UnknownCells(_) => "unknown-cells",
            Self::OtherGame(_) => "other-game",
            Self::Invalid => "invalid",
            Self::Unreadable => "unreadable",
            Self::PastLimit => "past-limit",
            Self::Unsupported => "unsupported",
            Self::OutOfMemory => "out-of-memory",
            Self::OutOfTime => "out-of-time",
            Self::Cancelled => "cancelled",
            Self::Unwritable => "unwritable",
        }
    }
}
