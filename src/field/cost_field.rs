//! A cost for each square of a board, however it was found.

use std::fmt;
use std::sync::Arc;

use super::frame::Frame;
use crate::model::board::Rect;
use crate::search::Field;
use crate::{Cost, Square};

/// A cost for each square that has one. [`Distances`](crate::Distances) and a [`Flow`](crate::Flow)
/// dereference to it, and a [`HeatMap`](crate::HeatMap) is one.
#[derive(Clone)]
pub struct CostField {
    /// No square outside it has a cost.
    pub(super) frame: Frame,
    store: Store,
    /// The greatest cost that was asked for, if there was one.
    pub(crate) within: Option<f64>,
}

#[derive(Clone)]
enum Store {
    /// The frame's squares.
    Rows(Field),
    /// Costs that stay in their maker's own layout, since a copy would double the memory.
    Lookup(Arc<dyn Fn(Square) -> Option<Cost> + Send + Sync>),
}

impl CostField {
    pub(super) fn of_rows(frame: Frame, rows: Field, within: Option<f64>) -> Self {
        let store = Store::Rows(rows);
        Self {
            frame,
            store,
            within,
        }
    }

    /// `cost` is asked only about squares of the `board`.
    pub(crate) fn of_lookup(
        board: Rect,
        cost: impl Fn(Square) -> Option<Cost> + Send + Sync + 'static,
    ) -> Self {
        let size = (board.width() as u64, board.height() as u64);
        Self {
            frame: Frame::new(size, board, None),
            store: Store::Lookup(Arc::new(cost)),
            within: None,
        }
    }

    /// The board's width and height.
    pub fn size(&self) -> (u64, u64) {
        self.frame.size
    }

    /// The cost of `square`, or `None` where there is no route.
    #[inline]
    pub fn get(&self, square: impl Into<Square>) -> Option<Cost> {
        let square = square.into();
        let index = self.frame.index(square)?;
        match &self.store {
            Store::Rows(rows) => rows.get(index),
            Store::Lookup(cost) => cost(square),
        }
    }

    /// Every square's cost, row by row from `y = 0`.
    #[inline]
    pub fn costs(&self) -> impl ExactSizeIterator<Item = Option<Cost>> + '_ {
        let whole = match &self.store {
            Store::Rows(rows) if self.frame.is_whole() => Some(rows),
            _ => None,
        };
        (0..self.frame.board_area()).map(move |number| match whole {
            Some(rows) => rows.get(number),
            None => self.get(self.frame.nth_square(number)),
        })
    }

    /// Only the squares that have a cost, in the same order.
    pub fn reached(&self) -> impl Iterator<Item = (Square, Cost)> + '_ {
        let with_cost = |square| Some((square, self.get(square)?));
        self.frame.squares().filter_map(with_cost)
    }
}

impl PartialEq for CostField {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.reached().eq(other.reached())
    }
}

impl Eq for CostField {}

impl fmt::Debug for CostField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CostField")
            .field("size", &self.size())
            .finish_non_exhaustive()
    }
}
