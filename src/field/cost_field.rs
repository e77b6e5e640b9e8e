//! A cost for each square of a board, however it was found.

use std::fmt;
use std::sync::Arc;

use crate::model::board::Rect;
use crate::search::Field;
use crate::{Cost, Square};

/// A cost for each square that has one. [`Distances`](crate::Distances) and a [`Flow`](crate::Flow)
/// dereference to it, and a [`HeatMap`](crate::HeatMap) is one.
#[derive(Clone)]
pub struct CostField {
    size: (u64, u64),
    /// No square outside it has a cost.
    pub(super) window: Rect,
    store: Store,
    /// The greatest cost that was asked for, if there was one.
    pub(crate) within: Option<f64>,
}

#[derive(Clone)]
enum Store {
    /// The window's squares, row by row.
    Rows(Field),
    /// Costs that stay in their maker's own layout, since a copy would double the memory.
    Lookup(Arc<dyn Fn(Square) -> Option<Cost> + Send + Sync>),
}

impl CostField {
    pub(super) fn of_rows(
        size: (u64, u64),
        window: Rect,
        rows: Field,
        within: Option<f64>,
    ) -> Self {
        let store = Store::Rows(rows);
        Self {
            size,
            window,
            store,
            within,
        }
    }

    /// `cost` is asked only about squares of the `board`.
    pub(crate) fn of_lookup(
        board: Rect,
        cost: impl Fn(Square) -> Option<Cost> + Send + Sync + 'static,
    ) -> Self {
        Self {
            size: (board.width() as u64, board.height() as u64),
            window: board,
            store: Store::Lookup(Arc::new(cost)),
            within: None,
        }
    }

    /// The board's width and height.
    pub fn size(&self) -> (u64, u64) {
        self.size
    }

    /// The cost of `square`, or `None` where there is no route.
    #[inline]
    pub fn get(&self, square: impl Into<Square>) -> Option<Cost> {
        let square = square.into();
        let index = self.index(square)?;
        match &self.store {
            Store::Rows(rows) => rows.get(index),
            Store::Lookup(cost) => cost(square),
        }
    }

    /// Every square's cost, row by row from `y = 0`.
    #[inline]
    pub fn costs(&self) -> impl ExactSizeIterator<Item = Option<Cost>> + '_ {
        let whole = match &self.store {
            Store::Rows(rows) if self.is_whole() => Some(rows),
            _ => None,
        };
        (0..self.board_area()).map(move |number| match whole {
            Some(rows) => rows.get(number),
            None => self.get(nth_square(number, self.size.0 as u32)),
        })
    }

    /// Only the squares that have a cost, in the same order.
    pub fn reached(&self) -> impl Iterator<Item = (Square, Cost)> + '_ {
        (0..self.window_area()).filter_map(|index| {
            let cost = match &self.store {
                Store::Rows(rows) => rows.get(index)?,
                Store::Lookup(cost) => cost(self.square(index))?,
            };
            Some((self.square(index), cost))
        })
    }

    /// Where `square` is in the window, counted row by row.
    #[inline]
    pub(super) fn index(&self, square: Square) -> Option<usize> {
        let window = self.window;
        let inside = window.contains(square).then(|| window.local(square))?;
        Some((inside.y * window.width() + inside.x) as usize)
    }

    /// The index of every square of the board, row by row.
    #[inline]
    pub(super) fn indices(&self) -> impl ExactSizeIterator<Item = Option<usize>> {
        let is_whole = self.is_whole();
        (0..self.board_area()).map(move |number| match is_whole {
            true => Some(number),
            false => self.index(nth_square(number, self.size.0 as u32)),
        })
    }

    #[inline]
    fn square(&self, index: usize) -> Square {
        let window = self.window;
        window.global(nth_square(index, window.width() as u32))
    }

    fn is_whole(&self) -> bool {
        self.window_area() == self.board_area()
    }

    fn board_area(&self) -> usize {
        (self.size.0 * self.size.1) as usize
    }

    fn window_area(&self) -> usize {
        (self.window.width() * self.window.height()) as usize
    }
}

/// A stored board's squares can be counted in 32 bits, where division is quicker.
#[inline]
fn nth_square(number: usize, width: u32) -> Square {
    let number = number as u32;
    Square::new((number % width).into(), (number / width).into())
}

impl PartialEq for CostField {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.reached().eq(other.reached())
    }
}

impl Eq for CostField {}

impl fmt::Debug for CostField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CostField")
            .field("size", &self.size)
            .finish_non_exhaustive()
    }
}
