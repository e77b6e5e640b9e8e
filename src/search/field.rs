//! One piece's cost on every square of a rectangle.

use fearless_simd::dispatch;

use super::graph::{Direction, MoveGraph};
use super::progress::Progress;
use super::request::{Extent, Request, Search};
use super::tile::{SIDE, Tile, TileCosts, UNREACHED};
use crate::model::board::Grid;
use crate::runtime::memory;
use crate::{Control, Cost, Result, Square};

/// About how long it takes to fill a square of fresh memory.
const SECONDS_A_SQUARE: f64 = 1.5e-9;

/// Indexed like the grid's cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Field {
    /// The a of a + b√2, or [`UNREACHED`]. It is empty where there are `reals`.
    pub straight: Vec<u32>,
    /// The b, or 0 where there is no cost. It is empty unless the piece is an octile walker.
    pub diagonal: Vec<u32>,
    /// The costs on a grid of doubles, and infinity where there is none. It is else empty.
    pub reals: Vec<f64>,
    /// Whether those are sums of whole numbers.
    pub are_reals_whole: bool,
}

impl Field {
    /// The costs from `start` to every square, by way of `search`.
    pub fn search_from(
        search: &mut Search,
        graph: &MoveGraph,
        start: Square,
        control: &Control,
    ) -> Result<Self> {
        let progress = &Progress::new(control, 2);
        search.run(
            &Request::forward(graph, &[start], Extent::Everywhere),
            progress,
        )?;
        Self::read(search, graph, progress)
    }

    /// The costs that the last search of `graph` found. Threads share the rows of tiles.
    pub fn read(search: &Search, graph: &MoveGraph, progress: &Progress) -> Result<Self> {
        let grid = &*graph.grid;
        let control = progress.control;
        if grid.reals.is_some() {
            return Self::read_reals(search, graph, progress);
        }
        let mut field = Self {
            straight: memory::zeroed(grid.cells.len())?,
            diagonal: memory::zeroed(if graph.piece().is_octile() {
                grid.cells.len()
            } else {
                0
            })?,
            ..Self::default()
        };
        let band = SIDE * grid.width;
        let mut diagonals = field.diagonal.chunks_mut(SIDE * grid.width);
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

    fn read_reals(search: &Search, graph: &MoveGraph, progress: &Progress) -> Result<Self> {
        let grid = &*graph.grid;
        let control = progress.control;
        let mut reals = memory::zeroed(grid.cells.len())?;
        let bands = reals.chunks_mut(SIDE * grid.width).enumerate();
        let count = bands.len();
        let seconds = 2.0 * (grid.cells.len() / count) as f64 * SECONDS_A_SQUARE;
        control.share(&mut Vec::new(), bands, seconds, |(), (row, band)| {
            dispatch!(control.vectors(), _ => read_real_band(search, grid, row as u32, band));
            progress.report(row, count)
        })?;
        Ok(Self {
            reals,
            are_reals_whole: grid.has_whole_sums(graph.moves(Direction::Forward)),
            ..Self::default()
        })
    }

    /// How many squares it has.
    pub fn len(&self) -> usize {
        self.straight.len().max(self.reals.len())
    }

    /// Takes a square's cost away.
    pub fn remove(&mut self, index: usize) {
        match self.reals.get_mut(index) {
            Some(real) => *real = f64::INFINITY,
            None => self.straight[index] = UNREACHED,
        }
    }

    /// A square's cost as a double, which is infinite where there is none.
    #[inline]
    pub fn get_f64(&self, index: usize) -> f64 {
        match self.reals.get(index) {
            Some(&real) => real,
            None => self.get(index).map_or(f64::INFINITY, Cost::to_f64),
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<Cost> {
        if let Some(&real) = self.reals.get(index) {
            return (real < f64::INFINITY).then(|| Cost::of_sum(real, self.are_reals_whole));
        }
        let straight = self.straight[index];
        let diagonal = self.diagonal.get(index).copied();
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

/// Fills one row of tiles with real costs.
#[inline(always)]
fn read_real_band(search: &Search, grid: &Grid, row: u32, band: &mut [f64]) {
    let reals = &mut [0.0; SIDE * SIDE];
    let costs = &mut TileCosts::new(grid);
    for (column, left) in (0..).zip((0..grid.width).step_by(SIDE)) {
        if !search.read(Tile { column, row }, costs) {
            costs.values.fill(UNREACHED);
        }
        for (real, cost) in reals.iter_mut().zip(costs.reals()) {
            *real = cost;
        }
        for (line, reals) in band
            .chunks_exact_mut(grid.width)
            .zip(reals.chunks_exact(costs.stride))
        {
            match (line[left..].first_chunk_mut::<SIDE>(), reals.first_chunk()) {
                (Some(line), Some(reals)) => *line = *reals,
                _ => line[left..].copy_from_slice(&reals[..grid.width - left]),
            }
        }
    }
}
