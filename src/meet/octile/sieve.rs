//! The patches that may still hold a best square, and the cost so far of meeting on their squares.
//!
//! Searches skip what cannot matter, so a cost here may be too high. On a best square it never is.

use std::f64::consts::SQRT_2;

use fearless_simd::{Level, dispatch};

use super::block::Block;
use super::crew::Walker;
use super::plane::Plane;
use crate::board::Grid;
use crate::distance::octile::{Goal, LANES, MARGIN, NEVER, Patch, SIDE, Search, WIDE, open_cost};
use crate::meet::{Objective, Question};
use crate::{Control, Cost, Result, Square};

const BLOCKS_BETWEEN_REPORTS: usize = 1 << 12;

pub(super) struct Sieve<'a> {
    grid: &'a Grid,
    walkers: &'a [Walker],
    objective: Objective,
    level: Level,
    /// A little more than some meeting costs.
    ceiling: f64,
    /// For each walker, the most that its trip to a best square can cost.
    caps: Vec<f64>,
    blocks: Vec<Block>,
}

impl<'a> Sieve<'a> {
    /// Starts from a meeting on `guess` that takes these `trips` and has this `cost`.
    pub fn new(
        question: &Question,
        grid: &'a Grid,
        walkers: &'a [Walker],
        level: Level,
        (guess, trips, cost): (Square, &[Cost], Cost),
    ) -> Result<Self> {
        let ceiling = cost.to_f64() + MARGIN;
        // Some piece has trips to the guess and to a best square that average at most this.
        let typical = match question.objective {
            Objective::Total => ceiling / question.pieces.len() as f64,
            Objective::Longest => ceiling,
        };
        // Any walker can go by the guess, and then by that piece's start. The way back to a start
        // pays for other squares than the way out: at worst, √2 times each and the start too.
        let onward = SQRT_2 * (typical + f64::from(grid.max_cost)) + typical;
        let mut sieve = Self {
            grid,
            walkers,
            objective: question.objective,
            level,
            ceiling,
            caps: trips.iter().map(|trip| trip.to_f64() + onward).collect(),
            blocks: Vec::new(),
        };
        let control = question.control.part(1, walkers.len() + 2);
        let mut work = 0;
        let mut consider = |patch, places: Option<&[Square]>| {
            let (floor, rest) = sieve.open_bounds(patch);
            if floor <= ceiling {
                let mut block = Block::new(grid, patch, places);
                (block.floor, block.rest) = (floor, rest);
                sieve.blocks.push(block);
            }
            work += walkers.len();
            if work < 1 << 20 {
                return Ok(());
            }
            work = 0;
            control.report(0, 1)
        };
        if let Some(places) = question.among {
            let mut places = places.to_vec();
            places.sort_by_key(|&place| Patch::of(place));
            for places in places.chunk_by(|&a, &b| Patch::of(a) == Patch::of(b)) {
                consider(Patch::of(places[0]), Some(places))?;
            }
        } else {
            let radius = (2.0 * typical) as i64;
            Patch::around(grid, guess, radius).try_for_each(|patch| consider(patch, None))?;
        }
        Ok(sieve)
    }

    /// A block's `floor` and `rest` before any trip is counted.
    fn open_bounds(&self, patch: Patch) -> (f64, Plane) {
        let walkers = self.walkers.iter();
        match self.objective {
            Objective::Total => {
                let share = |w: &Walker| Plane::under(w.square, patch) * f64::from(w.copies);
                let rest = walkers.map(share).fold(Plane::default(), |a, b| a + b);
                (rest.least(), rest)
            }
            Objective::Longest => {
                let mut floors =
                    walkers.map(|w| open_cost(w.square, patch.centre()) - Patch::RADIUS);
                let too_far = floors.find(|&floor| floor > self.ceiling);
                (too_far.unwrap_or(0.0), Plane::default())
            }
        }
    }

    /// Learns that some meeting costs `cost`.
    pub fn lower_ceiling(&mut self, cost: Cost) {
        self.ceiling = self.ceiling.min(cost.to_f64() + MARGIN);
        self.blocks.retain(|block| block.floor <= self.ceiling);
    }

    /// What the search from a walker that is not yet counted has to find.
    pub fn goal(&self, number: usize) -> Goal {
        let Walker { square, copies } = self.walkers[number];
        let want = |goal: Goal, block: &Block| {
            let centre = block.patch.centre();
            // The walker may use up all that the floor leaves, beyond its own share of the floor.
            let allowance = match self.objective {
                Objective::Total => {
                    let spare = (self.ceiling - block.floor) / f64::from(copies);
                    spare + open_cost(square, centre) + Patch::RADIUS
                }
                Objective::Longest => self.ceiling,
            };
            goal.with(centre, allowance + Patch::RADIUS)
        };
        let goal = self.blocks.iter().fold(Goal::NOWHERE, want);
        goal.capped(self.caps[number].min(self.ceiling))
    }

    /// Counts in a walker's trips, which `search` holds, and drops the patches that they rule out.
    pub fn count(&mut self, number: usize, search: &Search, control: &Control) -> Result<()> {
        let (walker, blocks) = (self.walkers[number], self.blocks.len());
        for first in (0..blocks).step_by(BLOCKS_BETWEEN_REPORTS) {
            control.report(first as u64, blocks as u64)?;
            let some = first..blocks.min(first + BLOCKS_BETWEEN_REPORTS);
            dispatch!(self.level, _simd => self.count_blocks(some, walker, search));
        }
        self.blocks.retain(|block| block.floor <= self.ceiling);
        Ok(())
    }

    #[inline(always)]
    fn count_blocks(&mut self, some: std::ops::Range<usize>, walker: Walker, search: &Search) {
        let mut trips = [[NEVER; LANES]; SIDE];
        for block in &mut self.blocks[some] {
            if search.read(self.grid, block.patch, &mut trips).is_none() {
                block.floor = f64::INFINITY;
            } else if self.objective == Objective::Longest {
                block.count(self.grid, Objective::Longest, &trips);
            } else {
                if walker.copies > 1 {
                    let times_copies = |trip: u64| trip.saturating_mul(walker.copies.into());
                    trips = trips.map(|row| row.map(times_copies));
                }
                let share = Plane::under(walker.square, block.patch);
                block.rest = block.rest + share * -f64::from(walker.copies);
                block.count(self.grid, Objective::Total, &trips);
            }
        }
    }

    /// The least cost so far, with all of its squares, or else just the least of them.
    pub fn best(&self, all: bool) -> (Cost, Vec<Square>) {
        let floor = self.blocks.iter().map(|block| block.floor);
        let lowest = floor.fold(f64::INFINITY, f64::min) + MARGIN;
        let is_low = |block: &&Block| block.floor <= lowest;
        let low: Vec<&Block> = self.blocks.iter().filter(is_low).collect();
        let least = |block: &&Block| dispatch!(self.level, _simd => block.least());
        let value = low.iter().map(least).fold(NEVER, u64::min);
        let mut squares = Vec::new();
        // Blocks come column by column, so the least square is in the first column that has any.
        for column in low.chunk_by(|a, b| a.patch.column == b.patch.column) {
            let ties = column
                .iter()
                .flat_map(|block| block.squares_at(self.grid, value));
            if all {
                squares.extend(ties);
            } else if let Some(least) = ties.min() {
                squares.push(least);
                break;
            }
        }
        (WIDE.cost(value), squares)
    }
}
