//! The walls and terrain of tiles, read from the grid once and in the form that sweeps use.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::patch::{LANES, Patch, SIDE};
use super::tile::transposed;
use crate::board::Grid;

/// For each axis and each line, the lanes that are open both there and on the next line.
pub(super) type Links = [[u16; LANES]; 2];
/// A tile's cells by rows, then by columns.
pub(super) type Terrain = [[[u8; LANES]; LANES]; 2];

#[derive(Default)]
pub(super) struct Surveys {
    links: Vec<Links>,
    /// Empty on a board that has none.
    terrain: Vec<Terrain>,
}

impl Surveys {
    #[inline(always)]
    pub fn get(&self, number: u32) -> (&Links, &Terrain) {
        let (index, flat) = (number as usize - 1, &[[[1; LANES]; LANES]; 2]);
        (&self.links[index], self.terrain.get(index).unwrap_or(flat))
    }

    /// Surveys the tile of `patch`, and returns the survey's number, from 1.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, grid: &Grid, patch: Patch) -> u32 {
        let corner = patch.corner();
        let (width, first) = (grid.width - corner.x as usize, grid.index(corner));
        let lanes = u8x16::from_fn(simd, |lane| lane as u8);
        let (on_grid, wall) = (lanes.simd_lt(width.min(LANES) as u8), u8x16::splat(simd, 0));
        let mut lines = [wall; LANES];
        for (y, line) in (0..grid.height - corner.y as usize).zip(&mut lines) {
            let cells = &grid.cells[first + y * grid.width..];
            match cells.first_chunk() {
                Some(cells) => *line = u8x16::load_array_ref(simd, cells),
                None => line.as_mut_slice()[..cells.len()].copy_from_slice(cells),
            }
            *line = on_grid.select(*line, wall);
        }
        let (mut links, mut terrain) = (Links::default(), Terrain::default());
        for (axis, lines) in [lines, transposed(lines)].iter().enumerate() {
            for at in 0..LANES {
                let walls = lines[at].min(lines[SIDE.min(at + 1)]).simd_eq(wall);
                links[axis][at] = !walls.to_bitmask() as u16;
                terrain[axis][at] = lines[at].to_array();
            }
        }
        if grid.has_terrain() {
            self.terrain.push(terrain);
        }
        self.links.push(links);
        self.links.len() as u32
    }
}
