//! A grid's open squares, one bit each, in tiles.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use super::tile::{Bits, HALO, OWN, SIDE, Tile};
use crate::Result;
use crate::model::board::Grid;
use crate::runtime::memory;
use crate::runtime::shelf::Shelf;

/// Packed by the first search that needs it. Threads that come at once each pack their own.
#[derive(Default)]
pub(super) struct LazyPackedGrid(Shelf<Option<Arc<PackedGrid>>>);

impl LazyPackedGrid {
    pub fn get(&self, grid: &Grid, vectors: Level) -> Result<Arc<PackedGrid>> {
        if let Some(packed) = self.0.with(|kept| kept.clone()).flatten() {
            return Ok(packed);
        }
        let packed = Arc::new(PackedGrid::new(grid, vectors)?);
        self.0.with(|kept| *kept = Some(Arc::clone(&packed)));
        Ok(packed)
    }
}

/// Tiles are numbered down one column after another, and a ring of empty ones lies round them all.
/// So a tile's rows and those of its halo are neighbours in memory.
#[derive(Default)]
pub(super) struct PackedGrid {
    /// Tiles in a column, with those of the ring.
    pub tall: usize,
    /// Each tile's rows, with the columns of its halo.
    pub rows: Vec<u32>,
}

impl PackedGrid {
    fn new(grid: &Grid, vectors: Level) -> Result<Self> {
        let wide = grid.width.div_ceil(SIDE) + 2;
        let tall = grid.height.div_ceil(SIDE) + 2;
        let rows = memory::zeroed(wide * tall * SIDE)?;
        let mut packed = Self { tall, rows };
        dispatch!(vectors, simd => packed.pack(simd, grid));
        Ok(packed)
    }

    #[inline(always)]
    fn pack<S: Simd>(&mut self, simd: S, grid: &Grid) {
        for top in (0..grid.height).step_by(SIDE) {
            for left in (0..grid.width).step_by(SIDE) {
                let first = left.saturating_sub(HALO);
                let inside = u32::MAX >> 32_usize.saturating_sub(grid.width - first);
                let number = (left / SIDE + 1) * self.tall + top / SIDE + 1;
                let rows = &mut self.rows[number * SIDE..][..SIDE.min(grid.height - top)];
                for (y, row) in (top..).zip(rows) {
                    let open = open_bits(simd, &grid.cells[y * grid.width + first..]);
                    *row = (open & inside) << (first + HALO - left);
                }
            }
        }
    }

    /// How many tiles there are, with those of the ring.
    pub fn tiles(&self) -> usize {
        self.rows.len() / SIDE
    }

    #[inline(always)]
    pub fn number(&self, tile: Tile) -> usize {
        (tile.column as usize + 1) * self.tall + tile.row as usize + 1
    }

    /// The tile with this number, unless it is in the ring.
    #[inline]
    pub fn tile(&self, number: usize) -> Option<Tile> {
        let (column, row) = (
            number as u32 / self.tall as u32,
            number as u32 % self.tall as u32,
        );
        let is_inside = row as usize + 1 < self.tall && number + self.tall < self.tiles();
        let tile = Tile {
            column: column.checked_sub(1)?,
            row: row.checked_sub(1)?,
        };
        is_inside.then_some(tile)
    }

    #[inline(always)]
    pub fn open(&self, number: usize) -> Bits {
        Bits(self.rows.as_chunks().0[number]) & Bits([OWN; SIDE])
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
