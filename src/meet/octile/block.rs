//! The running cost of meeting on each square of one patch.

use super::plane::Plane;
use crate::Square;
use crate::board::Grid;
use crate::distance::octile::{LANES, NEVER, Patch, PatchValues, SIDE, WIDE};
use crate::meet::Objective;

/// Bounds drop this many bits of a wide value, to make room for a sign.
const COARSE_BITS: u32 = 16;
const COARSE_UNIT: f64 = WIDE.straight as f64 / (1 << COARSE_BITS) as f64;

pub(super) struct Block {
    pub patch: Patch,
    /// No meeting on the patch costs less.
    pub floor: f64,
    /// For a total, a lower bound on the trips that are not yet counted.
    pub rest: Plane,
    /// The squares where meeting is allowed, a row to a number.
    allowed: [u16; SIDE],
    /// In wide units, row by row. It is empty until a trip is counted.
    known: Box<[u64]>,
}

impl Block {
    /// Meeting is allowed on all of `patch`, or on `places` in it.
    pub fn new(grid: &Grid, patch: Patch, places: Option<&[Square]>) -> Self {
        let (mut allowed, (width, height)) = ([0; SIDE], patch.size(grid));
        match places {
            None => allowed[..height].fill((1 << width) - 1),
            Some(places) => places.iter().for_each(|place| {
                allowed[place.y as usize % SIDE] |= 1 << (place.x as usize % SIDE);
            }),
        }
        Self {
            patch,
            floor: 0.0,
            rest: Plane::default(),
            allowed,
            known: Box::default(),
        }
    }

    /// Counts in one more trip to each square, and raises the floor.
    #[inline(always)]
    pub fn count(&mut self, grid: &Grid, objective: Objective, trips: &PatchValues) {
        if self.known.is_empty() {
            self.known = self.nothing_counted(grid);
        }
        // Whole rows have a length that the compiler knows.
        let least = match stride(grid) {
            LANES => self.count_rows(LANES, objective, trips),
            narrow => self.count_rows(narrow, objective, trips),
        };
        let floor = least as f64 / COARSE_UNIT + self.rest.at_corner;
        self.floor = self.floor.max(floor);
    }

    #[inline(always)]
    fn nothing_counted(&self, grid: &Grid) -> Box<[u64]> {
        let mut known = vec![0; stride(grid) * self.patch.size(grid).1];
        for (row, allowed) in known.chunks_exact_mut(stride(grid)).zip(self.allowed) {
            for (x, cost) in row.iter_mut().enumerate() {
                *cost = if u64::from(allowed) >> x & 1 == 1 {
                    0
                } else {
                    NEVER
                };
            }
        }
        known.into()
    }

    /// Returns, in coarse units, the least that a cost and the rise of `rest` add to.
    #[inline(always)]
    fn count_rows(&mut self, stride: usize, objective: Objective, trips: &PatchValues) -> i64 {
        let slopes = [self.rest.along_x, self.rest.along_y];
        let [along_x, along_y] = slopes.map(|slope| (slope * COARSE_UNIT) as i64);
        let (mut least, mut rise) = ([i64::MAX; LANES], [0; LANES]);
        for (x, rise) in rise.iter_mut().enumerate() {
            *rise = x as i64 * along_x;
        }
        for (row, trips) in self.known.chunks_exact_mut(stride).zip(trips) {
            for x in 0..stride.min(LANES) {
                row[x] = match objective {
                    Objective::Total => row[x].saturating_add(trips[x]),
                    Objective::Longest => row[x].max(trips[x]),
                };
                least[x] = least[x].min((row[x] >> COARSE_BITS) as i64 + rise[x]);
                rise[x] += along_y;
            }
        }
        least.into_iter().fold(i64::MAX, i64::min)
    }

    /// The least cost so far, in wide units.
    #[inline(always)]
    pub fn least(&self) -> u64 {
        let mut least = NEVER;
        for &cost in &self.known {
            least = least.min(cost);
        }
        least
    }

    /// The squares whose cost so far is `value`.
    pub fn squares_at(&self, grid: &Grid, value: u64) -> impl Iterator<Item = Square> {
        let corner = self.patch.corner();
        let rows = self.known.chunks_exact(stride(grid)).zip(0..);
        rows.flat_map(move |(row, y)| {
            let ties = row.iter().zip(0..).filter(move |&(&cost, _)| cost == value);
            ties.map(move |(_, x)| corner.shifted(x, y))
        })
    }
}

fn stride(grid: &Grid) -> usize {
    LANES.min(grid.width)
}
