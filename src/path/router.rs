//! Many routes on one board.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::question::PathQuestion;
use crate::report::explain;
use crate::{Answer, Board, Control, Cost, Lineup, Piece, Result, Route, Square};

/// Answers one trip after another with a goal-directed search, whose buffers the board keeps.
///
/// Wazirs and octile walkers on flat ground go by jump points, and the board keeps those too.
///
/// A clone is cheap, and clones may be used on several threads at once.
///
/// ```
/// use knightmeet::{Board, Control, Piece, Router};
/// let board = Board::default();
/// let mut router = Router::new(&board, &Piece::knight()).control(&Control::new());
/// assert_eq!(router.cost((0, 0), (7, 7))?, Some(6.into()));
/// assert_eq!(router.route((0, 0), (1, 1))?.found().unwrap().moves, 4);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone)]
pub struct Router {
    board: Arc<Board>,
    lineup: Arc<Lineup>,
    control: Control,
}

impl Router {
    /// A router for pieces of this kind. It takes no memory until the first trip.
    pub fn new(board: &Board, piece: &Piece) -> Self {
        Self::for_lineup(board, &Lineup::new(board, &[], Some(piece)))
    }

    /// A router for which each trip's piece is the one that [starts](Lineup::start) on its square.
    pub fn for_lineup(board: &Board, lineup: &Lineup) -> Self {
        Self {
            board: Arc::new(board.clone()),
            lineup: Arc::new(lineup.clone()),
            control: Control::new(),
        }
    }

    /// Sets the threads and the progress callback.
    #[must_use]
    pub fn control(mut self, control: &Control) -> Self {
        self.control = control.clone();
        self
    }

    /// The least cost from `from` to `to`, or `None` if there is no route.
    pub fn cost(&mut self, from: impl Into<Square>, to: impl Into<Square>) -> Result<Option<Cost>> {
        self.ask(from.into(), to.into(), |question| question.cost())
    }

    /// A shortest route from `from` to `to`.
    pub fn route(
        &mut self,
        from: impl Into<Square>,
        to: impl Into<Square>,
    ) -> Result<Answer<Route>> {
        let route = self.ask(from.into(), to.into(), |question| question.route())?;
        Ok(explain::answer(&self.board, route))
    }

    fn ask<T>(
        &self,
        from: Square,
        to: Square,
        answer: impl FnOnce(&PathQuestion) -> Result<T>,
    ) -> Result<T> {
        let placed = self.lineup.start(from)?;
        let board = self.board.for_trip(from)?;
        let mut question = PathQuestion::new(&board, &placed, to, &self.control)?;
        question.is_one_of_many = matches!(board, Cow::Borrowed(_));
        answer(&question)
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router")
            .field("piece", &self.lineup.usual().ok())
            .finish_non_exhaustive()
    }
}
