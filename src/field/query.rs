//! The search for one piece's costs from or to some squares.

use std::borrow::Cow;
use std::marker::PhantomData;

use super::CostField;
use super::frame::Frame;
use crate::model::board::Rect;
use crate::model::cost::TOLERANCE;
use crate::runtime::memory;
use crate::search::window::{Allowance, Window};
use crate::search::{Direction, Extent, Field, MoveGraph, Progress, Request, Search};
use crate::{Board, Control, Cost, Error, Piece, Result, Square};

/// The last decimal place to which a [`Cost`] is printed.
const PRINTED_PRECISION: f64 = 1e-8;

/// A question made by [`distances`](crate::distances) or [`flow`](crate::flow), whose answer is a `T`.
#[derive(Clone, Debug)]
#[must_use = "a question does nothing until it is solved"]
pub struct FieldQuery<'a, T> {
    pub(super) board: Cow<'a, Board>,
    pub(super) piece: &'a Piece,
    pub(super) sources: &'a [Square],
    within: f64,
    control: Option<Control>,
    answer: PhantomData<T>,
}

/// What a search found in a window of the board.
pub(super) struct Searched {
    pub graph: MoveGraph,
    pub frame: Frame,
    pub rows: Field,
    pub control: Control,
}

impl<'a, T> FieldQuery<'a, T> {
    pub(super) fn new(board: &'a Board, piece: &'a Piece, sources: &'a [Square]) -> Self {
        Self {
            board: Cow::Borrowed(board),
            piece,
            sources,
            within: f64::INFINITY,
            control: None,
            answer: PhantomData,
        }
    }

    /// Leaves out every square that costs more, unless its cost is printed as this one. Time and
    /// memory then follow the rectangle that holds the start or the goals and so many moves round
    /// them, and not the board.
    pub fn within(mut self, cost: impl Into<f64>) -> Self {
        self.within = cost.into();
        self
    }

    /// Sets the threads and the progress callback.
    pub fn control(mut self, control: &Control) -> Self {
        self.control = Some(control.clone());
        self
    }

    /// Makes walls of a FEN's men, as `walled` says.
    pub(super) fn wall_men(
        &mut self,
        walled: impl FnOnce(&Board) -> Result<Cow<Board>>,
    ) -> Result<()> {
        if let Cow::Owned(board) = walled(&self.board)? {
            self.board = Cow::Owned(board);
        }
        Ok(())
    }

    /// The sources must be open, and at least one.
    pub(super) fn search(&mut self, direction: Direction) -> Result<Searched> {
        if self.within.is_nan() || self.within < 0.0 {
            let error = Error::bad_input(format!("no square is within {}", self.within));
            return Err(error.with_help("give a cost of 0 or more"));
        }
        self.board.check_stored()?;
        let control = self.control.take().unwrap_or_default();
        let board = self.board.axial()?;
        let window = self.window(board)?;
        let graph = window.graph(self.piece)?;
        let window = window.rect;
        let sources = self
            .sources
            .iter()
            .map(|&source| window.local(self.board.sheared(source)));
        let request = Request {
            graph: &graph,
            direction,
            sources: &memory::collect(sources)?,
            extent: match self.limit() {
                Some(limit) => Extent::Within(limit * (1.0 + TOLERANCE) + PRINTED_PRECISION),
                None => Extent::Everywhere,
            },
        };
        let progress = &Progress::new(&control, 2);
        let mut search = Search::default();
        search.run(&request, progress)?;
        let mut rows = Field::read(&search, &graph, progress)?;
        if let Some(limit) = self.limit() {
            // A search may run past its cut-off, and what it finds there is not exact.
            for index in 0..rows.len() {
                if rows.get(index).is_some_and(|cost| !is_within(cost, limit)) {
                    rows.remove(index);
                }
            }
        }
        let size = self.board.size().unwrap_or_default();
        Ok(Searched {
            graph,
            frame: Frame::new(size, window, self.board.shear()),
            rows,
            control,
        })
    }

    pub(super) fn field(&self, searched: Searched) -> CostField {
        CostField::of_rows(searched.frame, searched.rows, self.limit())
    }

    fn limit(&self) -> Option<f64> {
        self.within.is_finite().then_some(self.within)
    }

    /// No move costs less than the cheapest square, so `within` bounds how far from its source a route can go.
    fn window<'b>(&self, board: &'b Board) -> Result<Window<'b>> {
        let sources = self
            .sources
            .iter()
            .map(|&source| self.board.sheared(source));
        let Rect { min, max } = Rect::bounding(sources);
        let reals = board.reals_for(self.piece);
        let most_moves = reals.map_or(self.within, |grid| self.within / grid.least_cost() + 1.0);
        let allowance = |start| Allowance {
            piece: self.piece,
            start,
            least: most_moves as u64,
            spare: 0,
        };
        match self.within.is_finite() {
            true => Window::holding(board, &[min, max].map(allowance), None, 2),
            false => Ok(Window::whole(board)),
        }
    }
}

/// A limit is often a cost copied from an answer, where it may have been rounded down.
#[inline]
fn is_within(cost: Cost, limit: f64) -> bool {
    let excess = cost.to_f64() - limit;
    if !cost.is_exact() {
        return excess <= limit * TOLERANCE;
    }
    excess <= 0.0 || (excess < PRINTED_PRECISION && cost.to_string().parse() == Ok(limit))
}
