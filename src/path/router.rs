//! Many routes on one board.

use std::fmt;

use super::trip::{Searched, Trip};
use crate::report::explain;
use crate::search::window::Window;
use crate::search::{MoveGraph, Search};
use crate::{Answer, Board, Control, Cost, Lineup, Piece, Result, Route, Square};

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
    lineup: Lineup,
    control: Control,
    /// One for each kind that has been searched for.
    graphs: Vec<MoveGraph>,
    search: Search,
}

impl Router {
    /// A router for pieces of this kind. It takes no memory until the first trip.
    pub fn new(board: &Board, piece: &Piece) -> Self {
        Self::for_lineup(board, &Lineup::new(&[], Some(piece)))
    }

    /// A router for which each trip's piece is the one that [starts](Lineup::start) on its square.
    pub fn for_lineup(board: &Board, lineup: &Lineup) -> Self {
        Self {
            board: board.clone(),
            lineup: lineup.clone(),
            control: Control::new(),
            graphs: Vec::new(),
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
        of_route: impl FnOnce(Result<Route, crate::report::cause::Cause>) -> T,
        of_search: impl FnOnce(&Trip, &Searched) -> Result<T>,
    ) -> Result<T> {
        let (placed, window) = (self.lineup.start(from), Window::whole(&self.board));
        let trip = Trip::new(&self.board, &placed, to, &self.control)?;
        if self.board.is_vast() {
            return trip.route().map(of_route);
        }
        if let Some(route) = trip.by_arithmetic() {
            return Ok(of_route(route));
        }
        let known = self
            .graphs
            .iter()
            .position(|it| *it.piece() == placed.piece);
        if known.is_none() {
            self.graphs.push(window.graph(&placed.piece)?);
        }
        let graph = &self.graphs[known.unwrap_or(self.graphs.len() - 1)];
        of_search(&trip, &trip.search(&window, graph, &mut self.search)?)
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router")
            .field("piece", self.lineup.usual())
            .finish_non_exhaustive()
    }
}
