//! One piece to one square.

mod count;
mod nearest;
mod question;
mod router;

pub(crate) use question::PathQuestion;
pub use router::Router;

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
        nearest: false,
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
    nearest: bool,
    control: Control,
}

impl PathQuery<'_> {
    /// If the goal is a wall or cannot be reached, goes to the reachable square that is nearest it
    /// in a straight line, and of those the cheapest. There is then always a route.
    ///
    /// ```
    /// use knightmeet::{Board, Piece, Square, path};
    /// let board = Board::from_costs(4, 1, vec![1, 1, 0, 1])?;
    /// let wazir = "wazir".parse::<Piece>()?.at((0, 0));
    /// let route = path(&board, &wazir, (3, 0)).nearest(true).solve()?.found().unwrap();
    /// assert_eq!((route.to, route.reached), (Square::new(1, 0), false));
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn nearest(mut self, nearest: bool) -> Self {
        self.nearest = nearest;
        self
    }

    /// Sets the threads and the progress callback.
    pub fn control(mut self, control: &Control) -> Self {
        self.control = control.clone();
        self
    }

    /// Answers. It fails if either end is a wall or off the board, or past a limit.
    pub fn solve(self) -> Result<Answer<Route>> {
        let board = self.board.for_trip(self.piece.square)?;
        if self.nearest {
            return nearest::route(&board, self.piece, self.to, &self.control).map(Answer::Found);
        }
        let question = PathQuestion::new(&board, self.piece, self.to, &self.control)?;
        Ok(explain::answer(self.board, question.route()?))
    }

    /// How many shortest routes there are, in decimal: the number can have thousands of digits.
    pub fn count(self) -> Result<String> {
        let board = self.board.for_trip(self.piece.square)?;
        let to = match self.nearest {
            true => nearest::route(&board, self.piece, self.to, &self.control)?.to,
            false => self.to,
        };
        let question = PathQuestion::new(&board, self.piece, to, &self.control)?;
        Ok(count::count(&question)?.to_string())
    }
}
