//! Offset coordinates to axial ones, in which a hex's neighbours are six steps on a square grid.
//!
//! ```text
//! odd-r        axial
//! a b c        # a b c
//!  d e f       # d e f
//! g h i        g h i #
//! ```

use crate::{HexLayout, Square};

/// For one board. Each row, or each column, slides along itself, and none starts before 0.
#[derive(Clone, Copy)]
pub(crate) struct Shear {
    layout: HexLayout,
    size: (u64, u64),
}

impl Shear {
    pub fn new(layout: HexLayout, size: (u64, u64)) -> Self {
        Self { layout, size }
    }

    /// The width and the height of the rectangle that holds the sheared board.
    pub fn sheared_size(self) -> (u64, u64) {
        let (width, height) = self.size;
        let (right, down) = self.slide(Square::new(0, 0));
        (width + right as u64, height + down as u64)
    }

    /// How far the row or the column of `square` slides. The last one stays.
    #[inline]
    fn slide(self, square: Square) -> (i64, i64) {
        let (width, height) = self.size;
        let pairs = |line: i64| (line + i64::from(self.layout.shoves_even())) >> 1;
        match self.layout.shoves_rows() {
            true => (pairs(height as i64 - 1) - pairs(square.y), 0),
            false => (0, pairs(width as i64 - 1) - pairs(square.x)),
        }
    }
}
