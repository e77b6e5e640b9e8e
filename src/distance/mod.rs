//! One piece to every square.

pub(crate) mod bfs;
pub(crate) mod buckets;
mod choose;
pub(crate) mod dijkstra;
mod field;
pub(crate) mod formula;
pub(crate) mod octile;
mod pace;
pub(crate) mod tiles;
mod trace;

use std::fmt;

pub(crate) use choose::field;
pub(crate) use field::{Field, UNREACHED, narrow};
pub(crate) use pace::Pace;
pub(crate) use trace::trace_back;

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
///
/// ```
/// use knightmeet::{Board, Control, Piece, distances};
/// let (board, knight) = (Board::default(), Piece::knight().at((0, 0)));
/// assert!(distances(&board, &knight).control(&Control::new().threads(1)).solve().is_ok());
/// ```
#[derive(Clone, Debug)]
#[must_use = "a question does nothing until it is solved"]
pub struct DistancesQuery<'a> {
    board: &'a Board,
    piece: &'a Placed,
    control: Option<Control>,
}

impl DistancesQuery<'_> {
    /// Sets the threads and the progress callback.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let (board, knight) = (Board::default(), Piece::knight().at((0, 0)));
    /// distances(&board, &knight).control(&Control::new().threads(1)).solve()?;
    /// # Ok::<(), Error>(())
    /// ```
    pub fn control(mut self, control: &Control) -> Self {
        self.control = Some(control.clone());
        self
    }

    /// Answers, in time linear in the board. It fails if the piece is on a wall or off the board,
    /// or if the board is too big to store.
    ///
    /// ```
    /// # use knightmeet::*;
    /// assert!(distances(&Board::infinite(), &Piece::knight().at((0, 0))).solve().is_err());
    /// ```
    pub fn solve(self) -> Result<Distances> {
        self.board.check_placed(self.piece)?;
        let grid = self.board.grid()?;
        let moves = self.piece.piece.moves(self.board.origin());
        let field = field(
            &grid,
            moves,
            self.piece.square,
            &self.control.unwrap_or_default(),
        )?;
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
    ///
    /// ```
    /// # use knightmeet::*;
    /// let table = distances(&Board::new(3, 2)?, &Piece::knight().at((0, 0))).solve()?;
    /// assert_eq!(table.start().square, Square::new(0, 0));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn start(&self) -> &Placed {
        &self.piece
    }

    /// The board's width and height.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let table = distances(&Board::new(3, 2)?, &Piece::knight().at((0, 0))).solve()?;
    /// assert_eq!(table.size(), (3, 2));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn size(&self) -> (u64, u64) {
        (self.width as u64, self.height as u64)
    }

    /// The cost from the piece to `square`, or `None` where it cannot go.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let table = distances(&Board::new(3, 2)?, &Piece::knight().at((0, 0))).solve()?;
    /// assert_eq!(table.get((2, 1)), Some(1.into()));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn get(&self, square: impl Into<Square>) -> Option<Cost> {
        self.field
            .get(square.into().index_in(self.width, self.height)?)
    }

    /// Every square's cost, row by row from `y = 0`.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let table = distances(&Board::new(3, 2)?, &Piece::knight().at((0, 0))).solve()?;
    /// assert_eq!(table.costs().flatten().count(), 2);
    /// # Ok::<(), Error>(())
    /// ```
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
