//! The table of what each piece counts for on each site, which is all that the solvers see.
//!
//! A site is a square that may be a place, by its number. Sites come in chunks of neighbours, and
//! a row knows its least cost in each, so that most chunks can be judged without being read.

use fearless_simd::{Level, dispatch};

use crate::Result;
use crate::runtime::memory;

/// The sites in a chunk. A set of them is one `u64`.
pub(super) const CHUNK: usize = 64;
/// In place of a short trip, where there is none.
pub(super) const NO_TRIP: u16 = u16::MAX;

/// One piece's trip to each site, in whole chunks. Short trips take a quarter of the memory.
pub(super) enum Trips {
    Whole(Vec<[u16; CHUNK]>),
    /// The a and the b of a + b√2.
    Octile(Vec<[[u16; 2]; CHUNK]>),
    /// Infinite where there is none.
    Real(Vec<[f64; CHUNK]>),
}

pub(super) struct Row {
    trips: Trips,
    pub weight: f64,
    delay: f64,
    /// The least cost in each chunk.
    pub least: Vec<f64>,
}

pub(super) struct Table {
    pub sites: usize,
    pub rows: Vec<Row>,
    pub vectors: Level,
}

#[inline(always)]
fn whole(trip: u16) -> f64 {
    if trip == NO_TRIP {
        f64::INFINITY
    } else {
        trip.into()
    }
}

#[inline(always)]
fn octile([straight, diagonal]: [u16; 2]) -> f64 {
    whole(straight) + f64::from(diagonal) * std::f64::consts::SQRT_2
}

/// `f64::min` for numbers that are never NaN, which vectorises better.
#[inline(always)]
pub(super) fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The same for `f64::max`.
#[inline(always)]
pub(super) fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// The numbers of the bits that are set, from the lowest.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

impl Row {
    /// The piece counts for `delay + weight × trip`.
    pub fn new(trips: Trips, weight: f64, delay: f64, vectors: Level) -> Result<Self> {
        let chunks = match &trips {
            Trips::Whole(chunks) => chunks.len(),
            Trips::Octile(chunks) => chunks.len(),
            Trips::Real(chunks) => chunks.len(),
        };
        let mut row = Self {
            trips,
            weight,
            delay,
            least: memory::zeroed(chunks)?,
        };
        dispatch!(vectors, _ => for chunk in 0..chunks {
            row.least[chunk] = row.delay + row.weight * row.shortest_trip(chunk);
        });
        Ok(row)
    }

    #[inline(always)]
    fn shortest_trip(&self, chunk: usize) -> f64 {
        if let Trips::Whole(chunks) = &self.trips {
            return whole(chunks[chunk].into_iter().fold(NO_TRIP, u16::min));
        }
        // The bits of positive doubles sort as the doubles do, and whole numbers vectorise.
        let trips = self.trips(chunk).into_iter();
        f64::from_bits(trips.map(f64::to_bits).fold(u64::MAX, u64::min))
    }

    #[inline(always)]
    fn trips(&self, chunk: usize) -> [f64; CHUNK] {
        let mut trips = [0.0; CHUNK];
        match &self.trips {
            Trips::Whole(chunks) => {
                for (trip, &short) in trips.iter_mut().zip(&chunks[chunk]) {
                    *trip = whole(short);
                }
            }
            Trips::Octile(chunks) => {
                for (trip, &parts) in trips.iter_mut().zip(&chunks[chunk]) {
                    *trip = octile(parts);
                }
            }
            Trips::Real(chunks) => trips = chunks[chunk],
        }
        trips
    }

    /// The costs on a chunk's sites. Those past the last site are infinite.
    #[inline(always)]
    pub fn costs(&self, chunk: usize) -> [f64; CHUNK] {
        let mut costs = self.trips(chunk);
        for cost in &mut costs {
            *cost = self.delay + self.weight * *cost;
        }
        costs
    }

    #[inline]
    pub fn cost(&self, site: usize) -> f64 {
        let chunk = site / CHUNK;
        let offset = site % CHUNK;
        let trip = match &self.trips {
            Trips::Whole(chunks) => whole(chunks[chunk][offset]),
            Trips::Octile(chunks) => octile(chunks[chunk][offset]),
            Trips::Real(chunks) => chunks[chunk][offset],
        };
        self.delay + self.weight * trip
    }

    /// The least cost on any site.
    pub fn lowest(&self) -> f64 {
        self.least.iter().copied().fold(f64::INFINITY, lesser)
    }

    /// The cost on the cheapest of `sites`.
    pub fn cheapest(&self, sites: &[usize]) -> f64 {
        let costs = sites.iter().map(|&site| self.cost(site));
        costs.fold(f64::INFINITY, lesser)
    }
}

impl Table {
    pub fn chunks(&self) -> usize {
        self.sites.div_ceil(CHUNK)
    }

    /// The sum of the rows' costs, with places on `sites`.
    pub fn total(&self, sites: &[usize]) -> f64 {
        self.rows.iter().map(|row| row.cheapest(sites)).sum()
    }

    /// The set of a chunk's sites, which for the last may not be full.
    pub fn sites_of(&self, chunk: usize) -> u64 {
        u64::MAX >> ((chunk + 1) * CHUNK).saturating_sub(self.sites)
    }
}
