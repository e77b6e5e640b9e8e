//! The squares that may be places, numbered so that neighbours share a chunk of the table.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::table::{CHUNK, NO_TRIP, Trips};
use crate::meet::reach::allowed_by_tile;
use crate::model::board::Grid;
use crate::runtime::memory;
use crate::runtime::sort::SharedSort;
use crate::search::{MoveGraph, SIDE, Search, Tile, TileCosts, UNREACHED};
use crate::{Result, Square};

/// The side of a patch of squares that, if all are open, fills a chunk.
const PATCH: usize = CHUNK.isqrt();
/// The patches of a tile, each next to the one before.
const PATCHES: [(usize, usize); (SIDE / PATCH).pow(2)] = [
    (0, 0),
    (1, 0),
    (2, 0),
    (2, 1),
    (1, 1),
    (0, 1),
    (0, 2),
    (1, 2),
    (2, 2),
];

pub(super) struct Sites<'a> {
    /// It only gives the size.
    grid: &'a Grid,
    /// The tiles that have sites, with their numbers.
    tiles: Vec<(Tile, Range<usize>)>,
    /// For each site, its entry in its tile's costs.
    entries: Vec<u16>,
}

/// How many sites there are, found without storing them.
pub(super) fn count(graphs: &[MoveGraph], among: Option<&[Square]>) -> usize {
    let grids = distinct_grids(graphs);
    match (among, &grids[..]) {
        (Some(squares), _) => squares.len(),
        (None, [only]) => only.cells.iter().filter(|&&cell| cell != 0).count(),
        (None, _) => {
            let indices = 0..grids[0].cells.len();
            indices.filter(|&index| is_open(&grids, index)).count()
        }
    }
}

fn distinct_grids(graphs: &[MoveGraph]) -> Vec<&Grid> {
    let mut grids: Vec<&Grid> = graphs.iter().map(|graph| &*graph.grid).collect();
    grids.shared_sort_by_key(|&grid| std::ptr::from_ref(grid));
    grids.dedup_by(|a, b| std::ptr::eq(*a, *b));
    grids
}

#[inline]
fn is_open(grids: &[&Grid], index: usize) -> bool {
    grids.iter().any(|grid| grid.cells[index] != 0)
}

impl<'a> Sites<'a> {
    /// The squares that `among` allows, and that are open to some kind.
    pub fn new(graphs: &'a [MoveGraph], among: Option<&[Square]>) -> Result<Self> {
        let grids = distinct_grids(graphs);
        let grid = grids[0];
        let stride = TileCosts::stride(grid.width);
        let mut tiles = Vec::new();
        let mut entries = Vec::new();
        for (tile, allowed) in allowed_by_tile(grid, among)? {
            let first = entries.len();
            let corner = grid.index(tile.rect().min);
            memory::reserve(&mut entries, SIDE * SIDE)?;
            for (column, row) in PATCHES {
                for y in row * PATCH..(row + 1) * PATCH {
                    for x in column * PATCH..(column + 1) * PATCH {
                        if allowed.has(x, y) && is_open(&grids, corner + y * grid.width + x) {
                            entries.push((y * stride + x) as u16);
                        }
                    }
                }
            }
            if entries.len() > first {
                memory::push(&mut tiles, (tile, first..entries.len()))?;
            }
        }
        Ok(Self {
            grid,
            tiles,
            entries,
        })
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn square(&self, site: usize) -> Square {
        let (tile, _) = self.tiles[self.tiles.partition_point(|(_, sites)| sites.end <= site)];
        let entry = i64::from(self.entries[site]);
        let stride = TileCosts::stride(self.grid.width) as i64;
        tile.rect().min.shifted(entry % stride, entry / stride)
    }

    /// The squares of `sites`, sorted, with no repeats.
    pub fn squares(&self, sites: &[usize]) -> Vec<Square> {
        let mut squares: Vec<Square> = sites.iter().map(|&site| self.square(site)).collect();
        squares.sort_unstable();
        squares.dedup();
        squares
    }

    /// The costs that a search of `graph` found, in the smallest form that holds them.
    pub fn trips(&self, search: &Search, graph: &MoveGraph, vectors: Level) -> Result<Trips> {
        let short = |cost: u32| {
            let fits = cost < NO_TRIP.into() || cost == UNREACHED;
            fits.then_some(cost as u16)
        };
        let whole = |costs: &TileCosts, entry: usize| short(costs.values[entry]);
        let octile = |costs: &TileCosts, entry: usize| match short(costs.values[entry])? {
            NO_TRIP => Some([NO_TRIP, 0]),
            straight => Some([straight, short(costs.diagonals[entry])?]),
        };
        let real = |costs: &TileCosts, entry: usize| Some(costs.get_f64(entry));
        dispatch!(vectors, _ => {
            let short_trips = match graph.piece().is_octile() {
                _ if graph.grid.reals.is_some() => None,
                true => self.gather(search, [NO_TRIP, 0], octile)?.map(Trips::Octile),
                false => self.gather(search, NO_TRIP, whole)?.map(Trips::Whole),
            };
            if let Some(trips) = short_trips {
                return Ok(trips);
            }
            let trips = self.gather(search, f64::INFINITY, real)?;
            Ok(Trips::Real(trips.expect("a double holds any trip")))
        })
    }

    /// Each site's `trip`, unless some site has none that fits.
    #[inline(always)]
    fn gather<T: Copy>(
        &self,
        search: &Search,
        no_trip: T,
        trip: impl Fn(&TileCosts, usize) -> Option<T>,
    ) -> Result<Option<Vec<[T; CHUNK]>>> {
        let mut chunks = memory::filled(self.len().div_ceil(CHUNK), [no_trip; CHUNK])?;
        let costs = &mut TileCosts::new(self.grid);
        for (tile, sites) in &self.tiles {
            if !search.read(*tile, costs) {
                continue;
            }
            costs.split_ticks();
            let slots = &mut chunks.as_flattened_mut()[sites.clone()];
            for (slot, &entry) in slots.iter_mut().zip(&self.entries[sites.clone()]) {
                match trip(costs, entry.into()) {
                    Some(trip) => *slot = trip,
                    None => return Ok(None),
                }
            }
        }
        Ok(Some(chunks))
    }
}
