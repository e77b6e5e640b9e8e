//! A tour, handed out square by square.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use super::blocks::Walk;
use super::rectangle::Rectangle;
use crate::model::board::Grid;
use crate::{Piece, Square};

/// Every open square once, in the order of the visits. The start comes first and is not repeated.
///
/// A constructed tour works its squares out as they are asked for, and takes a few kilobytes on
/// any board. A clone is cheap, and goes on from the same place.
///
/// ```
/// use knightmeet::{Board, Piece, Square, tour};
/// let mut found = tour(&Board::new(5, 5)?, &Piece::knight().at((2, 2))).solve()?.found().unwrap();
/// assert_eq!((found.piece(), found.is_closed()), (&Piece::knight(), false));
/// assert_eq!(found.next(), Some(Square::new(2, 2)));
/// assert_eq!(found.len(), 24);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone)]
pub struct Tour {
    piece: Piece,
    board_size: (u64, u64),
    closed: bool,
    remaining: usize,
    supply: Supply,
}

#[derive(Clone)]
enum Supply {
    Built(Walk),
    Listed(Arc<Vec<Square>>),
}

impl Tour {
    /// Whether one more move leads from the last square back to the start.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The piece that makes the tour.
    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    pub(crate) fn board_size(&self) -> (u64, u64) {
        self.board_size
    }

    pub(super) fn built(piece: &Piece, rectangle: Rectangle, walk: Walk) -> Self {
        Self {
            piece: piece.clone(),
            board_size: (rectangle.width.into(), rectangle.height.into()),
            closed: rectangle.has_closed_tour(),
            remaining: rectangle.area(),
            supply: Supply::Built(walk),
        }
    }

    pub(super) fn listed(piece: &Piece, grid: &Grid, closed: bool, squares: Vec<Square>) -> Self {
        Self {
            piece: piece.clone(),
            board_size: (grid.width as u64, grid.height as u64),
            closed,
            remaining: squares.len(),
            supply: Supply::Listed(Arc::new(squares)),
        }
    }
}

impl Iterator for Tour {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.remaining = self.remaining.checked_sub(1)?;
        Some(match &mut self.supply {
            Supply::Built(walk) => walk.step(),
            Supply::Listed(squares) => squares[squares.len() - 1 - self.remaining],
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for Tour {}

impl FusedIterator for Tour {}

impl fmt::Debug for Tour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tour")
            .field("piece", &self.piece)
            .field("closed", &self.closed)
            .field("remaining", &self.remaining)
            .finish_non_exhaustive()
    }
}
