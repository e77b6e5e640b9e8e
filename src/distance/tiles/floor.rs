//! The open squares of an area, packed into tiles.

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use super::Area;
use super::bits::{Bits, HALO, OWN, SIDE, Spot};
use crate::Square;
use crate::board::Grid;

/// Tiles are numbered down one strip after another, and a ring of empty ones lies round them all.
/// So a tile's rows and those of its halo are neighbours in memory.
pub(crate) struct Floor {
    pub area: Area,
    pub vectors: Level,
    /// Tiles in a strip, with those of the ring.
    pub(super) tall: usize,
    /// Each tile's rows, with the columns of its halo.
    pub(super) rows: Vec<u32>,
}

impl Floor {
    pub fn new(grid: &Grid, area: Area, vectors: Level) -> Self {
        let strips = area.width().div_ceil(SIDE) + 2;
        let tall = area.height().div_ceil(SIDE) + 2;
        let mut floor = Self {
            area,
            vectors,
            tall,
            rows: vec![0; strips * tall * SIDE],
        };
        dispatch!(vectors, simd => floor.pack(simd, grid));
        floor
    }

    #[inline(always)]
    fn pack<S: Simd>(&mut self, simd: S, grid: &Grid) {
        let (width, height) = (self.area.width(), self.area.height());
        for top in (0..height).step_by(SIDE) {
            for left in (0..width).step_by(SIDE) {
                let first = left.saturating_sub(HALO);
                let inside = u32::MAX >> 32_usize.saturating_sub(width - first);
                let corner = grid.index(self.area.least.shifted(first as i64, top as i64));
                let tile = self.tile(left / SIDE, top / SIDE);
                let rows = &mut self.rows[tile * SIDE..][..SIDE.min(height - top)];
                for (y, row) in rows.iter_mut().enumerate() {
                    let open = open_bits(simd, &grid.cells[corner + y * grid.width..]);
                    *row = (open & inside) << (first + HALO - left);
                }
            }
        }
    }

    /// How many tiles there are, with those of the ring.
    pub fn tiles(&self) -> usize {
        self.rows.len() / SIDE
    }

    /// How many columns and rows of tiles cover the area.
    pub fn size(&self) -> (usize, usize) {
        (self.tiles() / self.tall - 2, self.tall - 2)
    }

    #[inline(always)]
    pub fn tile(&self, column: usize, row: usize) -> usize {
        (column + 1) * self.tall + row + 1
    }

    /// The tile of a square in the area, and its place there.
    #[inline]
    pub fn locate(&self, square: Square) -> (usize, Spot) {
        let (x, y) = self.area.offset(square);
        let spot = Spot {
            row: y % SIDE,
            bit: (x % SIDE + HALO) as u32,
        };
        (self.tile(x / SIDE, y / SIDE), spot)
    }

    /// The squares of a tile. The last ones may overhang the area.
    #[inline]
    pub fn area_of(&self, tile: usize) -> Area {
        let (tile, tall, side) = (tile as u32, self.tall as u32, SIDE as i64);
        let (column, row) = (i64::from(tile / tall) - 1, i64::from(tile % tall) - 1);
        let least = self.area.least.shifted(column * side, row * side);
        Area {
            least,
            most: least.shifted(side - 1, side - 1),
        }
    }

    #[inline(always)]
    pub fn open(&self, tile: usize) -> Bits {
        Bits(self.rows.as_chunks().0[tile]) & Bits([OWN; SIDE])
    }
}

/// A bit for each open one of the first 32 cells.
#[inline(always)]
fn open_bits<S: Simd>(simd: S, cells: &[u8]) -> u32 {
    match cells.first_chunk::<32>() {
        Some(chunk) => u8x32::from_slice(simd, chunk).simd_ne(0).to_bitmask() as u32,
        None => cells
            .iter()
            .rfold(0, |bits, &cell| bits << 1 | u32::from(cell != 0)),
    }
}
