//! One piece to one square.

mod astar;
mod count;
mod far;
mod router;

pub(crate) use astar::AStar;
pub use router::Router;

use crate::board::Grid;
use crate::distance::{octile, tiles};
use crate::meet::cut_off;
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
        control: None,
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
    control: Option<Control>,
}

impl PathQuery<'_> {
    /// Sets the threads and the progress callback.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let (board, knight) = (Board::default(), Piece::knight().at((0, 0)));
    /// let answer = path(&board, &knight, (7, 7)).control(&Control::new().threads(1)).solve()?;
    /// # Ok::<(), Error>(())
    /// ```
    pub fn control(mut self, control: &Control) -> Self {
        self.control = Some(control.clone());
        self
    }

    /// Answers. It fails if either end is a wall or off the board, or past a limit.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let (board, knight) = (Board::default(), Piece::knight().at((0, 0)));
    /// assert_eq!(path(&board, &knight, (1, 1)).solve()?.found().unwrap().moves, 4);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn solve(self) -> Result<Answer<Route>> {
        let Self {
            board,
            piece,
            to,
            control,
        } = self;
        let control = control.unwrap_or_default();
        check_ends(board, piece, to)?;
        if let Some(answer) = far::route(board, piece, to, &control)? {
            return Ok(answer);
        }
        let grid = board.grid()?;
        let (from, moves) = (piece.square, piece.piece.moves(board.origin()));
        let squares = if moves.is_octile() {
            octile::Finder::new(&grid).route(&grid, from, to, &control)?
        } else if tiles::suits(&grid, moves) {
            tiles::route(&grid, moves, from, to, &control)?
        } else {
            AStar::new(&grid, moves).route(&grid, from, to, &control)?
        };
        Ok(match squares {
            Some(squares) => Answer::Found(Route::on_grid(&grid, &piece.piece, squares)),
            None => no_route(board, &grid, piece, to),
        })
    }

    /// How many shortest routes there are, in decimal: the number can have thousands of digits.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let (board, knight) = (Board::default(), Piece::knight().at((0, 0)));
    /// assert_eq!(path(&board, &knight, (3, 3)).count()?, "2");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn count(self) -> Result<String> {
        let Self {
            board,
            piece,
            to,
            control,
        } = self;
        let control = control.unwrap_or_default();
        check_ends(board, piece, to)?;
        if let Some(count) = far::count(board, piece, to, &control)? {
            return Ok(count.to_string());
        }
        let moves = piece.piece.moves(board.origin());
        Ok(count::count(&*board.grid()?, moves, piece.square, to, &control)?.to_string())
    }
}

fn check_ends(board: &Board, piece: &Placed, to: Square) -> Result<()> {
    board.check_placed(piece)?;
    board.check_open(to, || "the goal".to_owned())
}

fn no_route(board: &Board, grid: &Grid, piece: &Placed, to: Square) -> Answer<Route> {
    let moves = piece.piece.moves(board.origin());
    let why = if cut_off::is_stuck(board, grid, piece) {
        ": it has no move".to_owned()
    } else if moves.keeps_colour() && cut_off::colour(piece.square) != cut_off::colour(to) {
        ": it never leaves its colour".to_owned()
    } else if moves.walks() {
        ": walls separate them".to_owned()
    } else if grid.targets(&moves.reversed(), to).next().is_none() {
        format!(": no move ends on {}", board.label(to))
    } else {
        String::new()
    };
    Answer::impossible(format!(
        "{} cannot reach {}{why}",
        cut_off::describe(board, piece),
        board.label(to)
    ))
}
