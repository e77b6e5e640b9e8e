//! The fast search: it settles whole tiles, cheapest first, in narrow units.
//!
//! A tile whose border gets cheaper is settled again, so the order only affects the time taken.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, mask32x16, u32x16};

use super::goal::{Errand, MARGIN, Toll};
use super::patch::{LANES, Patch, SIDE};
use super::survey::Surveys;
use super::tile::{FAR, Line, Tile};
use super::units::NARROW;
use crate::board::Grid;
use crate::{Control, Result, Square};

const VISITS_BETWEEN_REPORTS: u64 = 1 << 10;
/// How much the way still to go counts in the order of tiles. At 1, all tiles on equally good
/// routes would tie, and many would be settled before those that feed them.
const PULL: f32 = 0.875;
/// Added to ranks, since an excess may be negative.
const RANK_OF_NOTHING: f32 = (1 << 16) as f32;
/// How far sweeping may fall behind walking, in squares, before it gives up.
const PATIENCE: i64 = 1 << 12;

pub(super) struct Sweep {
    level: Level,
    /// For each patch, the numbers of its tile and of its survey. They count from 1, and 0 is none.
    slots: Vec<[u32; 2]>,
    surveys: Surveys,
    tiles: Vec<Tile>,
    states: Vec<State>,
    queue: BinaryHeap<Reverse<u64>>,
    /// The squares reached in all searches, less those that walking would reach in the same time.
    pub lead: i64,
}

struct State {
    patch: Patch,
    survey: u32,
    /// Along which axes a border has changed since the tile was settled.
    stale: [bool; 2],
    /// The least cost plus excess among those changes.
    promise: f32,
    /// Its place in the queue.
    rank: u32,
    reached: u32,
}

impl Sweep {
    pub fn new(grid: &Grid, level: Level) -> Self {
        let patches = Patch::count(grid);
        // On a long strip, tiles would be mostly padding.
        let is_strip = grid.width.min(grid.height) < 6 && patches > 4;
        Self {
            level,
            slots: vec![[0; 2]; patches],
            surveys: Surveys::default(),
            // Room that is never written takes no memory, and growing would copy.
            tiles: Vec::with_capacity(patches.min(1 << 14)),
            states: Vec::new(),
            queue: BinaryHeap::new(),
            lead: if is_strip { -1 } else { PATIENCE },
        }
    }

    /// Returns false if it gave up: the costs outgrew narrow units, or the ways are too winding.
    /// Once it has fallen behind walking, it never tries again.
    pub fn run(&mut self, grid: &Grid, errand: &Errand, control: &Control) -> Result<bool> {
        if self.lead < 0 {
            return Ok(false);
        }
        for state in self.states.drain(..) {
            self.slots[state.patch.number(grid)][0] = 0;
        }
        self.tiles.clear();
        self.queue.clear();
        match errand.toll {
            Toll::Flat => {
                dispatch!(self.level, simd => self.spread(simd, Toll::Flat, grid, errand, control))
            }
            Toll::Landing => {
                dispatch!(self.level, simd => self.spread(simd, Toll::Landing, grid, errand, control))
            }
            Toll::Leaving => {
                dispatch!(self.level, simd => self.spread(simd, Toll::Leaving, grid, errand, control))
            }
        }
    }

    pub fn patches(&self) -> impl Iterator<Item = Patch> {
        self.states.iter().map(|state| state.patch)
    }

    #[inline]
    pub fn rows(&self, grid: &Grid, patch: Patch) -> Option<&[Line; LANES]> {
        let slot = self.slots[patch.number(grid)][0].checked_sub(1)?;
        Some(&self.tiles[slot as usize].rows)
    }

    #[inline]
    pub fn value(&self, grid: &Grid, square: Square) -> Option<u64> {
        let rows = self.rows(grid, Patch::of(square))?;
        let value = rows[square.y as usize % SIDE][square.x as usize % SIDE];
        (value != FAR).then_some(value.into())
    }

    /// `toll` is the errand's, as a constant.
    #[inline(always)]
    fn spread<S: Simd>(
        &mut self,
        simd: S,
        toll: Toll,
        grid: &Grid,
        errand: &Errand,
        control: &Control,
    ) -> Result<bool> {
        let start = errand.start;
        let slot = self.slot(simd, grid, Patch::of(start));
        self.tiles[slot].rows[start.y as usize % SIDE][start.x as usize % SIDE] = 0;
        self.enqueue(slot, 0, f32::MIN, 0);
        self.states[slot].stale = [true; 2];
        let sweep_price = sweep_price::<S>(toll);
        // Squares matter up to this much cost plus excess.
        let mut limit = match errand.targets {
            [] => MARGIN as f32,
            _ => f32::MAX,
        };
        let (mut visits, mut found) = (0_u64, 0);
        while let Some(Reverse(entry)) = self.queue.pop() {
            let slot = entry as u32 as usize;
            let state = &mut self.states[slot];
            if state.rank != (entry >> 32) as u32 {
                continue;
            }
            state.rank = u32::MAX;
            if state.promise > limit {
                continue;
            }
            state.promise = f32::MAX;
            let stale = std::mem::take(&mut state.stale);
            let survey = self.surveys.get(state.survey);
            let settled = self.tiles[slot].settle(simd, toll, survey, stale);
            self.lead += i64::from(settled.reached - state.reached);
            self.lead -= i64::from(settled.sweeps + 2) * sweep_price;
            state.reached = settled.reached;
            if self.lead < 0 || u64::from(settled.dearest) >= NARROW.exact_below() {
                self.tiles = Vec::new();
                return Ok(false);
            }
            self.hand_on(grid, errand, slot, settled.borders, limit);
            visits += 1;
            if found < errand.targets.len() {
                let missing = &errand.targets[found..];
                let is_reached = |&&target: &&Square| self.value(grid, target).is_some();
                found += missing.iter().take_while(is_reached).count();
                if found == errand.targets.len() {
                    limit = self.limit_for_targets(grid, errand);
                }
            }
            if visits.is_multiple_of(VISITS_BETWEEN_REPORTS) {
                control.report(self.tiles.len() as u64, self.slots.len() as u64)?;
            }
        }
        Ok(true)
    }

    /// Gives the `borders` of a settled tile to its neighbours, where they got cheaper and matter.
    #[inline(always)]
    fn hand_on<S: Simd>(
        &mut self,
        grid: &Grid,
        errand: &Errand,
        slot: usize,
        borders: [[u32x16<S>; 2]; 2],
        limit: f32,
    ) {
        let (patch, simd) = (self.states[slot].patch, borders[0][0].simd);
        let pull = if errand.targets.is_empty() { 0.0 } else { PULL };
        for side in 0..4 {
            let (axis, end) = (side / 2, side % 2);
            let (costs, agreed) = (borders[axis][end], &mut self.tiles[slot].borders[axis][end]);
            let cheaper = costs.simd_lt(u32x16::load_array_ref(simd, agreed));
            if !cheaper.any_true() {
                continue;
            }
            costs.store_array(agreed);
            let Some(beside) = patch.beside(grid, axis, end) else {
                continue;
            };
            let first = if end == 0 { patch } else { beside }.corner();
            let excess = errand.goal.excess_along(simd, first, axis);
            let spent = costs.to_float::<f32x16<S>>() * (1.0 / NARROW.straight as f32);
            let promise = least(cheaper, spent + excess);
            if promise <= limit {
                let next = self.slot(simd, grid, beside);
                costs.store_array(&mut self.tiles[next].borders[axis][1 - end]);
                let rank = least(cheaper, spent + excess * pull) + RANK_OF_NOTHING;
                self.enqueue(next, axis, promise, rank as u32);
            }
        }
    }

    /// No square with more cost plus excess is on a shortest route to a target.
    fn limit_for_targets(&self, grid: &Grid, errand: &Errand) -> f32 {
        let promises = errand.targets.iter().filter_map(|&target| {
            let spent = self.value(grid, target)? as f64 / NARROW.straight as f64;
            Some(spent + errand.goal.excess(target))
        });
        (promises.fold(f64::MIN, f64::max) + MARGIN) as f32
    }

    #[inline(always)]
    fn slot<S: Simd>(&mut self, simd: S, grid: &Grid, patch: Patch) -> usize {
        let [slot, survey] = &mut self.slots[patch.number(grid)];
        if *survey == 0 {
            *survey = self.surveys.add(simd, grid, patch);
        }
        if *slot == 0 {
            self.tiles
                .resize_with(self.tiles.len() + 1, || Tile::UNREACHED);
            *slot = self.tiles.len() as u32;
            self.states.push(State {
                patch,
                survey: *survey,
                stale: [false; 2],
                promise: f32::MAX,
                rank: u32::MAX,
                reached: 0,
            });
        }
        *slot as usize - 1
    }

    #[inline(always)]
    fn enqueue(&mut self, slot: usize, axis: usize, promise: f32, rank: u32) {
        let state = &mut self.states[slot];
        state.stale[axis] = true;
        state.promise = state.promise.min(promise);
        if rank < state.rank {
            state.rank = rank;
            self.queue
                .push(Reverse(u64::from(rank) << 32 | slot as u64));
        }
    }
}

/// How many squares a walk reaches in the time of one sweep. Terrain slows the walk more.
fn sweep_price<S: Simd>(toll: Toll) -> i64 {
    let vectors = (LANES / S::u32s::LEN) as i64;
    vectors * if toll == Toll::Flat { 7 } else { 3 }
}

#[inline(always)]
fn least<S: Simd>(among: mask32x16<S>, values: f32x16<S>) -> f32 {
    let nothing = f32x16::splat(values.simd, f32::MAX);
    among.select(values, nothing).reduce_min()
}
