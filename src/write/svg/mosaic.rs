//! A view's squares, gathered into tiles no smaller than a pixel.

use super::view::{LONGEST_SIDE, View};
use crate::runtime::memory;
use crate::{Result, Square};

/// One square, or a block of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    sum: f64,
    values: u32,
    walls: u32,
}

impl Tile {
    /// The mean over the squares that have a value.
    pub fn value(&self) -> Option<f64> {
        (self.values > 0).then(|| self.sum / f64::from(self.values))
    }
}

pub(super) struct Mosaic<'a> {
    view: &'a View<'a>,
    /// The squares that a tile spans, across and down. The last tile of a row or column may be cut.
    pub block: (i64, i64),
    pub width: usize,
    pub height: usize,
    /// Row by row, as drawn.
    pub tiles: Vec<Tile>,
}

impl<'a> Mosaic<'a> {
    /// The view's walls, and no values.
    pub fn new(view: &'a View<'a>) -> Result<Self> {
        let split = |squares: i64| {
            let block = (squares as u64).div_ceil(LONGEST_SIDE as u64);
            (block as i64, (squares as u64).div_ceil(block) as usize)
        };
        let ((across, width), (down, height)) = (split(view.columns), split(view.rows));
        let tiles = memory::filled(width * height, Tile::default())?;
        let mut mosaic = Self {
            view,
            block: (across, down),
            width,
            height,
            tiles,
        };
        let mut add_wall = |square| {
            if let Some(tile) = mosaic.tile(square) {
                tile.walls += 1;
            }
        };
        match view.board.sparse_walls() {
            Some(walls) => walls.iter().copied().for_each(add_wall),
            None => view
                .squares()
                .filter(|&square| view.board.landing_cost(square).is_none())
                .for_each(&mut add_wall),
        }
        Ok(mosaic)
    }

    pub fn add(&mut self, square: Square, value: f64) {
        if let Some(tile) = self.tile(square) {
            tile.sum += value;
            tile.values += 1;
        }
    }

    /// How much of tile `index` is wall, from 0 to 1.
    pub fn wall_share(&self, index: usize) -> f64 {
        let (across, down) = self.block;
        let across = across.min(self.view.columns - (index % self.width) as i64 * across);
        let down = down.min(self.view.rows - (index / self.width) as i64 * down);
        f64::from(self.tiles[index].walls) / (across * down) as f64
    }

    pub fn has_walls(&self) -> bool {
        self.tiles.iter().any(|tile| tile.walls > 0)
    }

    /// Whether some tile has open squares, but no value.
    pub fn has_gaps(&self) -> bool {
        (0..self.tiles.len())
            .any(|index| self.tiles[index].values == 0 && self.wall_share(index) < 1.0)
    }

    #[inline]
    fn tile(&mut self, square: Square) -> Option<&mut Tile> {
        let (column, row) = self.view.place(square);
        let place = Square::new(
            column.div_euclid(self.block.0),
            row.div_euclid(self.block.1),
        );
        Some(&mut self.tiles[place.index_in(self.width, self.height)?])
    }
}
