//! One piece to every square.

use std::fmt;

use super::table::{CostTable, TableQuery};
use crate::search::Direction;
use crate::{Board, Control, Cost, Placed, Result, Square};

/// Asks for one piece's cost to every square of a board of at most 2^28 squares.
///
/// ```
/// use knightmeet::{Board, Piece, distances};
/// let (board, knight) = (Board::default(), Piece::knight().at((0, 0)));
/// assert_eq!(distances(&board, &knight).solve()?.get((7, 7)), Some(6.into()));
/// assert_eq!(distances(&board, &knight).within(1).solve()?.reached().count(), 3);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn distances<'a>(board: &'a Board, piece: &'a Placed) -> DistancesQuery<'a> {
    let table = TableQuery::new(board, &piece.piece, std::slice::from_ref(&piece.square));
    DistancesQuery { piece, table }
}

/// A question made by [`distances`].
#[derive(Clone, Debug)]
#[must_use = "a question does nothing until it is solved"]
pub struct DistancesQuery<'a> {
    piece: &'a Placed,
    table: TableQuery<'a>,
}

impl DistancesQuery<'_> {
    /// Leaves out every square that costs more. Time and memory then follow the area that so many
    /// moves can span, and not the board's.
    pub fn within(mut self, cost: impl Into<f64>) -> Self {
        self.table.within = cost.into();
        self
    }

    /// Sets the threads and the progress callback.
    pub fn control(mut self, control: &Control) -> Self {
        self.table.control = Some(control.clone());
        self
    }

    /// Answers, in time linear in the board. It fails if the piece is on a wall or off the board,
    /// or if the board is too big to store.
    pub fn solve(mut self) -> Result<Distances> {
        self.table.board.check_placed(self.piece)?;
        let control = self.table.control.take().unwrap_or_default();
        let (table, _) = self.table.solve(Direction::Forward, &control)?;
        let piece = self.piece.clone();
        Ok(Distances { piece, table })
    }
}

/// One piece's cost to every square.
#[derive(Clone, PartialEq, Eq)]
pub struct Distances {
    piece: Placed,
    pub(crate) table: CostTable,
}

impl Distances {
    /// The piece, and the square that it starts on.
    pub fn start(&self) -> &Placed {
        &self.piece
    }

    /// The board's width and height.
    pub fn size(&self) -> (u64, u64) {
        self.table.size
    }

    /// The cost from the piece to `square`, or `None` where it cannot go.
    #[inline]
    pub fn get(&self, square: impl Into<Square>) -> Option<Cost> {
        self.table.get(square.into())
    }

    /// Every square's cost, row by row from `y = 0`.
    #[inline]
    pub fn costs(&self) -> impl ExactSizeIterator<Item = Option<Cost>> + '_ {
        self.table.costs()
    }

    /// Only the squares that have a cost, in the same order.
    pub fn reached(&self) -> impl Iterator<Item = (Square, Cost)> + '_ {
        self.table.reached()
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances")
            .field("size", &self.size())
            .field("piece", &self.piece)
            .finish_non_exhaustive()
    }
}
