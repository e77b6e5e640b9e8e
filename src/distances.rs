//! One piece to every square.

use std::fmt;

use crate::search::{Field, MoveGraph};
use crate::{Board, Control, Cost, Placed, Result, Square};

/// Asks for one piece's cost to every square of a board of at most 2^28 squares.
///
/// ```
/// use knightmeet::{Board, Piece, distances};
/// let table = distances(&Board::default(), &Piece::knight().at((0, 0))).solve()?;
/// assert_eq!(table.get((7, 7)), Some(6.into()));
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn distances<'a>(board: &'a Board, piece: &'a Placed) -> DistancesQuery<'a> {
    DistancesQuery {
        board,
        piece,
        control: None,
    }
}

/// A question made by [`distances`].
#[derive(Clone, Debug)]
#[must_use = "a question does nothing until it is solved"]
pub struct DistancesQuery<'a> {
    board: &'a Board,
    piece: &'a Placed,
    control: Option<Control>,
}

impl DistancesQuery<'_> {
    /// Sets the threads and the progress callback.
    pub fn control(mut self, control: &Control) -> Self {
        self.control = Some(control.clone());
        self
    }

    /// Answers, in time linear in the board. It fails if the piece is on a wall or off the board,
    /// or if the board is too big to store.
    pub fn solve(self) -> Result<Distances> {
        self.board.check_placed(self.piece)?;
        let (kind, control) = (&self.piece.piece, self.control.unwrap_or_default());
        let graph = MoveGraph::new(self.board.grid_for(kind)?, kind, self.board.origin());
        let (field, grid) = (
            Field::from(&graph, self.piece.square, &control)?,
            &graph.grid,
        );
        Ok(Distances {
            width: grid.width,
            height: grid.height,
            piece: self.piece.clone(),
            field,
        })
    }
}

/// One piece's cost to every square.
///
/// ```
/// use knightmeet::{Board, Piece, distances};
/// let table = distances(&Board::new(3, 3)?, &Piece::knight().at((0, 0))).solve()?;
/// assert_eq!((table.size(), table.start().square.x), ((3, 3), 0));
/// assert_eq!(table.get((1, 1)), None);
/// assert_eq!(table.costs().flatten().max(), Some(4.into()));
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Distances {
    width: usize,
    height: usize,
    piece: Placed,
    field: Field,
}

impl Distances {
    /// The piece, and the square that it starts on.
    pub fn start(&self) -> &Placed {
        &self.piece
    }

    /// The board's width and height.
    pub fn size(&self) -> (u64, u64) {
        (self.width as u64, self.height as u64)
    }

    /// The cost from the piece to `square`, or `None` where it cannot go.
    #[inline]
    pub fn get(&self, square: impl Into<Square>) -> Option<Cost> {
        self.field
            .get(square.into().index_in(self.width, self.height)?)
    }

    /// Every square's cost, row by row from `y = 0`.
    pub fn costs(&self) -> impl ExactSizeIterator<Item = Option<Cost>> + '_ {
        (0..self.width * self.height).map(|index| self.field.get(index))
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
