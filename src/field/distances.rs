//! One piece to every square.

use std::ops::Deref;

use super::{CostField, FieldQuery};
use crate::search::Direction;
use crate::{Board, Placed, Result};

/// Asks for one piece's cost to every square of a board of at most 2^28 squares.
///
/// ```
/// use knightmeet::{Board, Piece, distances};
/// let (board, knight) = (Board::default(), Piece::knight().at((0, 0)));
/// assert_eq!(distances(&board, &knight).solve()?.get((7, 7)), Some(6.into()));
/// assert_eq!(distances(&board, &knight).within(1).solve()?.reached().count(), 3);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn distances<'a>(board: &'a Board, piece: &'a Placed) -> FieldQuery<'a, Distances> {
    FieldQuery::new(board, &piece.piece, std::slice::from_ref(&piece.square))
}

impl FieldQuery<'_, Distances> {
    /// Answers, in time linear in the board. It fails if the piece is on a wall or off the board,
    /// or if the board is too big to store.
    pub fn solve(mut self) -> Result<Distances> {
        let start = self
            .piece
            .spelt_for(self.board.origin())
            .at(self.sources[0]);
        self.wall_men(|board| board.for_trip(start.square))?;
        self.board.check_placed(&start)?;
        let searched = self.search(Direction::Forward)?;
        let field = self.field(searched);
        Ok(Distances { start, field })
    }
}

/// One piece's cost to every square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    start: Placed,
    field: CostField,
}

impl Distances {
    /// The piece, and the square that it starts on.
    pub fn start(&self) -> &Placed {
        &self.start
    }
}

impl Deref for Distances {
    type Target = CostField;

    #[inline]
    fn deref(&self) -> &CostField {
        &self.field
    }
}
