//! What meeting on each square would cost.

use std::fmt;

use super::tally::Tally;
use super::{MeetQuery, Question, check_piece_count, sum};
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
    pub fn heat_map(self) -> Result<HeatMap> {
        let Self {
            board,
            pieces,
            objective,
            control,
            ..
        } = self;
        check_piece_count(pieces.len())?;
        pieces
            .iter()
            .try_for_each(|piece| board.check_placed(piece))?;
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
    /// The cost of meeting on `square`, or `None` where some piece cannot go.
    pub fn get(&self, square: impl Into<Square>) -> Option<Cost> {
        self.tally
            .get(square.into().index_in(self.width, self.height)?)
    }

    /// Every square's cost, row by row from `y = 0`.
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
