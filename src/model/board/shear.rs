//! Offset coordinates to axial ones, in which a hex's neighbours are six steps on a square grid.
//!
//! ```text
//! odd-r        axial
//! a b c        # a b c
//!  d e f       # d e f
//! g h i        g h i #
//! ```

use super::{Grid, Rect};
use crate::runtime::memory;
use crate::{HexLayout, Result, Square};

/// So many columns are slid together. More have more rows in the cache at once, and fewer pass
/// over each cache line more often.
const STRIP: usize = 16;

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

    #[inline]
    pub fn to_axial(self, square: Square) -> Square {
        let (right, down) = self.slide(square);
        square.shifted(right, down)
    }

    #[inline]
    pub fn to_offset(self, square: Square) -> Square {
        let (right, down) = self.slide(square);
        square.shifted(-right, -down)
    }

    /// A rectangle of the board that holds every hex of the axial `rect`.
    pub fn offset_bounds(self, Rect { min, max }: Rect) -> Rect {
        // A slide shrinks as x and y grow, so the least corner stays least.
        let bounds = Rect {
            min: self.to_offset(min),
            max: self.to_offset(max),
        };
        bounds.within(Rect::of(Some(self.size)))
    }

    /// The board's `grid` in axial coordinates, with walls in the corners.
    pub fn grid(self, grid: &Grid) -> Result<Grid> {
        let (width, height) = self.sheared_size();
        let (width, height) = (width as usize, height as usize);
        match &grid.reals {
            Some(reals) => Grid::from_reals(width, height, self.sheared(&reals.costs)?),
            None => Ok(Grid::new(width, height, self.sheared(&grid.cells)?)),
        }
    }

    /// `cells` has the board row by row.
    fn sheared<T: Copy + bytemuck::Zeroable>(self, cells: &[T]) -> Result<Vec<T>> {
        let width = self.size.0 as usize;
        let (new_width, new_height) = self.sheared_size();
        let mut sheared = memory::zeroed((new_width * new_height) as usize)?;
        let index = |x: usize, y: usize| {
            let square = self.to_axial((x, y).into());
            square.y as usize * new_width as usize + square.x as usize
        };
        if self.layout.shoves_rows() {
            for (y, row) in cells.chunks(width).enumerate() {
                sheared[index(0, y)..][..width].copy_from_slice(row);
            }
            return Ok(sheared);
        }
        for left in (0..width).step_by(STRIP) {
            let tops: [usize; STRIP] = std::array::from_fn(|x| index((left + x).min(width - 1), 0));
            for (y, row) in cells.chunks(width).enumerate() {
                for (top, &cell) in tops.iter().zip(&row[left..]) {
                    sheared[top + y * width] = cell;
                }
            }
        }
        Ok(sheared)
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
