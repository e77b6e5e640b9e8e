//! A square, and perhaps the kind of piece that stands there.

use crate::{Piece, Placed, Square};

/// A square of a list, with its kind of piece if one was written before an `@`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The kind, if it was given.
    pub piece: Option<Piece>,
    /// The square.
    pub square: Square,
}

impl Entry {
    /// The piece on its square. It is of the kind `otherwise` unless it has its own.
    pub fn placed(&self, otherwise: &Piece) -> Placed {
        self.piece.as_ref().unwrap_or(otherwise).at(self.square)
    }
}

impl<S: Into<Square>> From<S> for Entry {
    fn from(square: S) -> Self {
        Self {
            piece: None,
            square: square.into(),
        }
    }
}

impl From<Placed> for Entry {
    fn from(placed: Placed) -> Self {
        Self {
            piece: Some(placed.piece),
            square: placed.square,
        }
    }
}
