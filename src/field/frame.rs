//! Where the squares of a board are in the arrays of a field.

use crate::Square;
use crate::model::board::Rect;

/// The arrays hold the squares of a window, row by row.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The board's width and height.
    pub size: (u64, u64),
    window: Rect,
}

impl Frame {
    pub fn new(size: (u64, u64), window: Rect) -> Self {
        Self { size, window }
    }

    /// The length of an array.
    pub fn area(&self) -> usize {
        self.window.square_count() as usize
    }

    #[inline]
    pub fn index(&self, square: Square) -> Option<usize> {
        let window = self.window;
        let inside = window.contains(square).then(|| window.local(square))?;
        Some((inside.y * window.width() + inside.x) as usize)
    }

    /// The board's square for one that is counted from the window's corner.
    #[inline]
    pub fn onto_board(&self, square: Square) -> Square {
        self.window.global(square)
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
        self.window.squares()
    }

    /// Whether the arrays hold the board as it is.
    pub fn is_whole(&self) -> bool {
        self.area() == self.board_area()
    }

    pub fn board_area(&self) -> usize {
        (self.size.0 * self.size.1) as usize
    }

    /// The board's square with this number, counted row by row.
    #[inline]
    pub fn nth_square(&self, number: usize) -> Square {
        // A stored board's squares can be counted in 32 bits, where division is quicker.
        let (number, width) = (number as u32, self.size.0 as u32);
        Square::new((number % width).into(), (number / width).into())
    }
}
