//! Where the squares of a board are in the arrays of a field.

use crate::Square;
use crate::model::board::{Rect, Shear};

/// The arrays hold the squares of a window, row by row. For hexes it is one of the axial board.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The board's width and height.
    pub size: (u64, u64),
    window: Rect,
    shear: Option<Shear>,
}

impl Frame {
    pub fn new(size: (u64, u64), window: Rect, shear: Option<Shear>) -> Self {
        Self {
            size,
            window,
            shear,
        }
    }

    /// The length of an array.
    pub fn area(&self) -> usize {
        self.window.square_count() as usize
    }

    #[inline]
    pub fn index(&self, square: Square) -> Option<usize> {
        let window = self.window;
        let square = match self.shear {
            Some(shear) if Rect::of(Some(self.size)).contains(square) => shear.to_axial(square),
            Some(_) => return None,
            None => square,
        };
        let inside = window.contains(square).then(|| window.local(square))?;
        Some((inside.y * window.width() + inside.x) as usize)
    }

    /// The board's square for one that is counted from the window's corner.
    #[inline]
    pub fn onto_board(&self, square: Square) -> Square {
        let square = self.window.global(square);
        self.shear.map_or(square, |shear| shear.to_offset(square))
    }

    /// The index of every square of the board, row by row.
    #[inline]
    pub fn indices(self) -> impl ExactSizeIterator<Item = Option<usize>> {
        let is_whole = self.is_whole();
        (0..self.board_area()).map(move |number| match is_whole {
            true => Some(number),
            false => self.index(self.nth_square(number)),
        })
    }

    /// Every square of the board that may have an index, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let bounds = self.shear.map(|shear| shear.offset_bounds(self.window));
        bounds.unwrap_or(self.window).squares()
    }

    /// Whether the arrays hold the board as it is.
    pub fn is_whole(&self) -> bool {
        self.shear.is_none() && self.area() == self.board_area()
    }

    pub fn board_area(&self) -> usize {
        (self.size.0 * self.size.1) as usize
    }

    /// The board's square with this number, counted row by row.
    #[inline]
    pub fn nth_square(&self, number: usize) -> Square {
        // A stored board's squares can be counted in 32 bits, where division is quicker.
        let number = number as u32;
        let width = self.size.0 as u32;
        Square::new((number % width).into(), (number / width).into())
    }
}
