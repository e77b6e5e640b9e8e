//! The board cut into patches, by which searches keep and hand over their costs.

use std::f64::consts::SQRT_2;

use crate::Square;
use crate::board::Grid;

/// The lanes of a vector of costs.
pub(crate) const LANES: usize = 16;
/// A patch's side. The lane left over holds the next patch's first square.
pub(crate) const SIDE: usize = LANES - 1;

/// A patch's costs in wide units, row by row. The last lane of a row means nothing.
pub(crate) type PatchValues = [[u64; LANES]; SIDE];

/// Up to 15×15 squares. Patches sort column by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Patch {
    pub column: u32,
    pub row: u32,
}

impl Patch {
    /// On the open board, no square of a patch is further from its centre.
    pub const RADIUS: f64 = (SIDE / 2) as f64 * SQRT_2;

    #[inline]
    pub fn of(square: Square) -> Self {
        Self {
            column: square.x as u32 / SIDE as u32,
            row: square.y as u32 / SIDE as u32,
        }
    }

    /// In order, the patches that come within `radius` of `square` along both axes.
    pub fn around(grid: &Grid, square: Square, radius: i64) -> impl Iterator<Item = Self> {
        let span = |at: i64, length: usize| {
            let patch = |at: i64| at.clamp(0, length as i64 - 1) as u32 / SIDE as u32;
            patch(at - radius)..=patch(at + radius)
        };
        let rows = span(square.y, grid.height);
        span(square.x, grid.width)
            .flat_map(move |column| rows.clone().map(move |row| Self { column, row }))
    }

    /// How many patches the grid has.
    pub(super) fn count(grid: &Grid) -> usize {
        grid.width.div_ceil(SIDE) * grid.height.div_ceil(SIDE)
    }

    #[inline]
    pub(super) fn number(self, grid: &Grid) -> usize {
        self.row as usize * grid.width.div_ceil(SIDE) + self.column as usize
    }

    /// Its least square.
    #[inline]
    pub fn corner(self) -> Square {
        let side = SIDE as i64;
        Square::new(i64::from(self.column) * side, i64::from(self.row) * side)
    }

    #[inline]
    pub fn centre(self) -> Square {
        self.corner().shifted(SIDE as i64 / 2, SIDE as i64 / 2)
    }

    /// Its width and height, which are less at the grid's far edges.
    #[inline]
    pub fn size(self, grid: &Grid) -> (usize, usize) {
        let corner = self.corner();
        (
            SIDE.min(grid.width - corner.x as usize),
            SIDE.min(grid.height - corner.y as usize),
        )
    }

    pub fn squares(self, grid: &Grid) -> impl Iterator<Item = Square> + use<> {
        let ((width, height), corner) = (self.size(grid), self.corner());
        (0..height as i64).flat_map(move |y| (0..width as i64).map(move |x| corner.shifted(x, y)))
    }

    /// The grid's indices for each of its rows.
    #[inline]
    pub(super) fn rows(self, grid: &Grid) -> impl Iterator<Item = std::ops::Range<usize>> {
        let ((width, height), first) = (self.size(grid), grid.index(self.corner()));
        (0..height).map(move |y| first + y * grid.width..first + y * grid.width + width)
    }

    /// The patch before (`end` 0) or after (`end` 1) this one, along y (`axis` 0) or x (`axis` 1).
    #[inline]
    pub(super) fn beside(self, grid: &Grid, axis: usize, end: usize) -> Option<Self> {
        let mut place = [self.row, self.column];
        place[axis] = (place[axis] + 2 * end as u32).checked_sub(1)?;
        let [row, column] = place;
        let inside = place[axis] as usize * SIDE < [grid.height, grid.width][axis];
        inside.then_some(Self { column, row })
    }
}
