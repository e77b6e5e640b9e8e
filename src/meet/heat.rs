//! What meeting on each square would cost.

use std::fmt;

use super::tally::Tally;
use super::{MeetQuery, Question, check_pieces, sum};
use crate::{Cost, Result, Square};

/// What meeting on each square would cost.
///
/// ```
/// use knightmeet::{Board, Piece, meet};
/// let pieces = [Piece::knight().at((0, 0)), Piece::knight().at((7, 7))];
/// let heat = meet(&Board::default(), &pieces).heat_map()?;
/// assert_eq!(heat.get((0, 7)), Some(10.into()));
/// assert_eq!(heat.costs().flatten().min(), Some(6.into()));
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub struct HeatMap {
    width: usize,
    height: usize,
    tally: Tally,
}

impl MeetQuery<'_> {
    /// The cost of every square of a board of at most 2^28 squares, under the objective.
    /// It takes one full search for each piece, and [`among`](Self::among) plays no part.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let (board, pieces) = (Board::default(), [(0, 0), (1, 2)].map(|at| Piece::knight().at(at)));
    /// assert_eq!(meet(&board, &pieces).heat_map()?.get((0, 0)), Some(1.into()));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn heat_map(self) -> Result<HeatMap> {
        let Self {
            board,
            pieces,
            objective,
            control,
            ..
        } = self;
        check_pieces(board, pieces)?;
        let (grid, control) = (board.grid()?, &control.unwrap_or_default());
        let question = Question {
            board,
            pieces,
            objective,
            all: false,
            among: None,
            routes: false,
            control,
        };
        Ok(HeatMap {
            width: grid.width,
            height: grid.height,
            tally: sum::tally(&question, &grid)?,
        })
    }
}

impl HeatMap {
    /// The board's width and height.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let heat = meet(&Board::new(5, 4)?, &[Piece::knight().at((0, 0))]).heat_map()?;
    /// assert_eq!(heat.size(), (5, 4));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn size(&self) -> (u64, u64) {
        (self.width as u64, self.height as u64)
    }

    /// The cost of meeting on `square`, or `None` where some piece cannot go.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let heat = meet(&Board::default(), &[Piece::knight().at((0, 0))]).heat_map()?;
    /// assert_eq!(heat.get((7, 7)), Some(6.into()));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn get(&self, square: impl Into<Square>) -> Option<Cost> {
        self.tally
            .get(square.into().index_in(self.width, self.height)?)
    }

    /// Every square's cost, row by row from `y = 0`.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let heat = meet(&Board::default(), &[Piece::knight().at((0, 0))]).heat_map()?;
    /// assert_eq!(heat.costs().len(), 64);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn costs(&self) -> impl ExactSizeIterator<Item = Option<Cost>> + '_ {
        (0..self.width * self.height).map(|index| self.tally.get(index))
    }
}

impl fmt::Debug for HeatMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HeatMap")
            .field("size", &(self.width, self.height))
            .finish_non_exhaustive()
    }
}
