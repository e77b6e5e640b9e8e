//! Many routes for one kind of piece on one board.

use std::fmt;

use super::trip::{Searched, Trip};
use crate::search::window::Window;
use crate::search::{MoveGraph, Search};
use crate::{Answer, Board, Control, Cost, Piece, Result, Route, Square, explain};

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
    graph: Option<MoveGraph>,
    search: Search,
}

impl Router {
    /// A router for pieces of this kind. It takes no memory until the first trip.
    pub fn new(board: &Board, piece: &Piece) -> Self {
        Self {
            board: board.clone(),
            piece: piece.clone(),
            control: Control::new(),
            graph: None,
            search: Search::default(),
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
        let without_search = |route: Result<Route, _>| route.ok().map(|route| route.cost);
        self.ask(from.into(), to.into(), without_search, |_, searched| {
            Ok(searched.cost())
        })
    }

    /// A shortest route from `from` to `to`.
    pub fn route(
        &mut self,
        from: impl Into<Square>,
        to: impl Into<Square>,
    ) -> Result<Answer<Route>> {
        let route = self.ask(
            from.into(),
            to.into(),
            |route| route,
            |trip, searched| match searched.cost() {
                Some(_) => searched.route().map(Ok),
                None => trip.no_route(searched.graph).map(Err),
            },
        );
        Ok(explain::answer(&self.board, route?))
    }

    /// On a vast board, and where arithmetic will do, there is nothing to keep between trips.
    fn ask<T>(
        &mut self,
        from: Square,
        to: Square,
        of_route: impl FnOnce(Result<Route, crate::cause::Cause>) -> T,
        of_search: impl FnOnce(&Trip, &Searched) -> Result<T>,
    ) -> Result<T> {
        let (placed, window) = (self.piece.at(from), Window::whole(&self.board));
        let trip = Trip::new(&self.board, &placed, to, &self.control)?;
        if self.board.is_vast() {
            return trip.route().map(of_route);
        }
        if let Some(route) = trip.by_arithmetic() {
            return Ok(of_route(route));
        }
        let graph = match &mut self.graph {
            Some(graph) => graph,
            none => none.insert(window.graph(&self.piece)?),
        };
        of_search(&trip, &trip.search(&window, graph, &mut self.search)?)
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router")
            .field("piece", &self.piece)
            .finish_non_exhaustive()
    }
}
