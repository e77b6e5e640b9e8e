//! One piece's cost on every square of a rectangle.

use fearless_simd::dispatch;

use super::graph::MoveGraph;
use super::progress::Progress;
use super::request::{Extent, Request, Search};
use super::tile::{SIDE, Tile, TileCosts, UNREACHED};
use crate::model::board::Grid;
use crate::runtime::memory;
use crate::{Control, Cost, Result, Square};

/// About how long it takes to fill a square of fresh memory.
const SECONDS_A_SQUARE: f64 = 1.5e-9;

/// Indexed like the grid's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    /// The a of a + b√2, or [`UNREACHED`].
    pub straight: Vec<u32>,
    /// The b, or 0 where there is no cost. It is empty unless the piece is an octile walker.
    pub diagonal: Vec<u32>,
}

impl Field {
    /// The costs from `start` to every square.
    pub fn search_from(graph: &MoveGraph, start: Square, control: &Control) -> Result<Self> {
        let (mut search, progress) = (Search::default(), &Progress::new(control, 2));
        search.run(
            &Request::forward(graph, &[start], Extent::Everywhere),
            progress,
        )?;
        Self::read(&search, graph, progress)
    }

    /// The costs that the last search of `graph` found. Threads share the rows of tiles.
    pub fn read(search: &Search, graph: &MoveGraph, progress: &Progress) -> Result<Self> {
        let (grid, control) = (&*graph.grid, progress.control);
        let mut field = Self {
            straight: memory::zeroed(grid.cells.len())?,
            diagonal: memory::zeroed(if graph.piece().is_octile() {
                grid.cells.len()
            } else {
                0
            })?,
        };
        let (band, mut diagonals) = (
            SIDE * grid.width,
            field.diagonal.chunks_mut(SIDE * grid.width),
        );
        let bands = field
            .straight
            .chunks_mut(band)
            .map(|straight| [straight, diagonals.next().unwrap_or_default()]);
        let count = grid.height.div_ceil(SIDE);
        let seconds = (band.min(grid.cells.len())) as f64 * SECONDS_A_SQUARE;
        control.share(
            &mut Vec::new(),
            bands.enumerate(),
            seconds,
            |(), (row, mut band)| {
                dispatch!(control.vectors(), _ => read_band(search, grid, row as u32, &mut band));
                progress.report(row, count)
            },
        )?;
        Ok(field)
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<Cost> {
        let (straight, diagonal) = (self.straight[index], self.diagonal.get(index).copied());
        (straight != UNREACHED).then(|| Cost::new(straight.into(), diagonal.unwrap_or(0).into()))
    }
}

/// Fills the straight and the diagonal parts of one row of tiles.
#[inline(always)]
fn read_band(search: &Search, grid: &Grid, row: u32, band: &mut [&mut [u32]; 2]) {
    let costs = &mut TileCosts::new(grid);
    for (column, left) in (0..).zip((0..grid.width).step_by(SIDE)) {
        if !search.read(Tile { column, row }, costs) {
            costs.values.fill(UNREACHED);
            costs.diagonals.fill(0);
        }
        costs.split_ticks();
        for (band, parts) in band.iter_mut().zip([&costs.values, &costs.diagonals]) {
            for (line, parts) in band
                .chunks_exact_mut(grid.width)
                .zip(parts.chunks_exact(costs.stride))
            {
                // A whole row has a length that the compiler knows.
                match (line[left..].first_chunk_mut::<SIDE>(), parts.first_chunk()) {
                    (Some(line), Some(parts)) => *line = *parts,
                    _ => line[left..].copy_from_slice(&parts[..grid.width - left]),
                }
            }
        }
    }
}
