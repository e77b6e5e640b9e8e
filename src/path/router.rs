//! Many routes for one kind of piece on one board.

use std::fmt;
use std::sync::Arc;

use super::{AStar, check_ends, far, no_route};
use crate::board::Grid;
use crate::distance::octile::Finder;
use crate::{Answer, Board, Control, Cost, Piece, Result, Route, Square};

/// Answers one trip after another with a goal-directed search that keeps its buffers.
///
/// ```
/// use knightmeet::{Board, Control, Piece, Router};
/// let board = Board::default();
/// let mut router = Router::new(&board, &Piece::knight()).control(&Control::new());
/// assert_eq!(router.cost((0, 0), (7, 7))?, Some(6.into()));
/// assert_eq!(router.route((0, 0), (1, 1))?.found().unwrap().moves, 4);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub struct Router {
    board: Board,
    piece: Piece,
    control: Control,
    stored: Option<(Arc<Grid>, Search)>,
}

enum Search {
    Whole(Box<AStar>),
    Octile(Box<Finder>),
}

impl Router {
    /// A router for pieces of this kind. It takes no memory until the first trip.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let mut router = Router::new(&Board::infinite(), &"zebra".parse()?);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn new(board: &Board, piece: &Piece) -> Self {
        Self {
            board: board.clone(),
            piece: piece.clone(),
            control: Control::new(),
            stored: None,
        }
    }

    /// Sets the threads and the progress callback.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let router = Router::new(&Board::default(), &Piece::knight()).control(&Control::new().threads(1));
    /// ```
    #[must_use]
    pub fn control(mut self, control: &Control) -> Self {
        self.control = control.clone();
        self
    }

    /// The least cost from `from` to `to`, or `None` if there is no route.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let mut router = Router::new(&Board::default(), &Piece::knight());
    /// assert_eq!(router.cost((4, 1), (4, 3))?, Some(2.into()));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn cost(&mut self, from: impl Into<Square>, to: impl Into<Square>) -> Result<Option<Cost>> {
        let (from, to) = (from.into(), to.into());
        if let Some(answer) = self.without_storing(from, to)? {
            return Ok(answer.found().map(|route| route.cost));
        }
        let control = self.control.clone();
        match self.stored()? {
            (grid, Search::Whole(search)) => search.cost(grid, from, to, &control),
            (grid, Search::Octile(search)) => search.cost(grid, from, to, &control),
        }
    }

    /// A shortest route from `from` to `to`.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let mut router = Router::new(&Board::default(), &Piece::knight());
    /// assert_eq!(router.route((4, 1), (4, 3))?.found().unwrap().squares().count(), 3);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn route(
        &mut self,
        from: impl Into<Square>,
        to: impl Into<Square>,
    ) -> Result<Answer<Route>> {
        let (from, to) = (from.into(), to.into());
        if let Some(answer) = self.without_storing(from, to)? {
            return Ok(answer);
        }
        let control = self.control.clone();
        let (grid, search) = self.stored()?;
        let squares = match search {
            Search::Whole(search) => search.route(grid, from, to, &control)?,
            Search::Octile(search) => search.route(grid, from, to, &control)?,
        };
        let grid = Arc::clone(grid);
        Ok(match squares {
            Some(squares) => Answer::Found(Route::on_grid(&grid, &self.piece, squares)),
            None => no_route(&self.board, &grid, &self.piece.at(from), to),
        })
    }

    fn without_storing(&self, from: Square, to: Square) -> Result<Option<Answer<Route>>> {
        let placed = self.piece.at(from);
        check_ends(&self.board, &placed, to)?;
        far::route(&self.board, &placed, to, &self.control)
    }

    fn stored(&mut self) -> Result<&mut (Arc<Grid>, Search)> {
        let stored = match self.stored.take() {
            Some(stored) => stored,
            None => {
                let grid = self.board.grid()?;
                let moves = self.piece.moves(self.board.origin());
                let search = if moves.is_octile() {
                    Search::Octile(Box::new(Finder::new(&grid)))
                } else {
                    Search::Whole(Box::new(AStar::new(&grid, moves)))
                };
                (grid, search)
            }
        };
        Ok(self.stored.insert(stored))
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router")
            .field("piece", &self.piece)
            .finish_non_exhaustive()
    }
}
