//! One piece to one square.

mod count;
mod question;
mod router;

pub use router::Router;

use self::question::PathQuestion;
use crate::report::explain;
use crate::{Answer, Board, Control, Placed, Result, Route, Square};

/// Asks for one piece's shortest route to a square. For many trips, a [`Router`] is quicker.
///
/// ```
/// use knightmeet::{Board, Piece, path};
/// let route = path(&Board::default(), &Piece::knight().at((0, 0)), (7, 7)).solve()?;
/// assert_eq!(route.found().unwrap().cost, 6);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn path<'a>(board: &'a Board, piece: &'a Placed, to: impl Into<Square>) -> PathQuery<'a> {
    PathQuery {
        board,
        piece,
        to: to.into(),
        control: Control::default(),
    }
}

/// A question made by [`path`].
///
/// ```
/// use knightmeet::{Board, Control, Piece, path};
/// let (board, knight) = (Board::default(), Piece::knight().at((0, 0)));
/// assert_eq!(path(&board, &knight, (7, 7)).control(&Control::new()).count()?, "108");
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a question does nothing until it is solved"]
pub struct PathQuery<'a> {
    board: &'a Board,
    piece: &'a Placed,
    to: Square,
    control: Control,
}

impl PathQuery<'_> {
    /// Sets the threads and the progress callback.
    pub fn control(mut self, control: &Control) -> Self {
        self.control = control.clone();
        self
    }

    /// Answers. It fails if either end is a wall or off the board, or past a limit.
    pub fn solve(self) -> Result<Answer<Route>> {
        let board = self.board.for_trip(self.piece.square)?;
        let question = PathQuestion::new(&board, self.piece, self.to, &self.control)?;
        Ok(explain::answer(self.board, question.route()?))
    }

    /// How many shortest routes there are, in decimal: the number can have thousands of digits.
    pub fn count(self) -> Result<String> {
        let board = self.board.for_trip(self.piece.square)?;
        let question = PathQuestion::new(&board, self.piece, self.to, &self.control)?;
        Ok(count::count(&question)?.to_string())
    }
}
