//! A walk under way.
//!
//! No step costs less than 1. So squares whose costs have the same whole part cannot improve each
//! other, and one bucket for each whole part orders them well enough. Corridors skip the queue:
//! each is run along at most twice, once from either end.

use super::goal::{Errand, MARGIN, Toll};
use super::patch::{Patch, SIDE};
use super::ring::{Entry, Ring};
use super::units::WIDE;
use crate::board::Grid;
use crate::distance::narrow;
use crate::{Control, Result, Square, limits};

const MARKS_BETWEEN_REPORTS: usize = 1 << 16;
/// After this many steps one way, a corridor is likely to go on straight.
const STRAIGHT_STREAK: u32 = 4;

/// A way's opposite differs from it in the lowest bit.
const WAYS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// The buffers of a [`Walk`](super::walk::Walk), lent for one errand.
pub(super) struct Walking<'a> {
    pub grid: &'a Grid,
    pub errand: &'a Errand<'a>,
    pub marks: &'a mut [u64],
    pub bounds: &'a mut [u64],
    pub patches: &'a mut Vec<Patch>,
    pub queue: &'a mut Ring,
    pub marks_unreported: usize,
}

impl Walking<'_> {
    pub fn spread(&mut self, control: &Control) -> Result<()> {
        let (grid, start) = (self.grid, self.errand.start);
        let (x, y) = (start.x as u32, start.y as u32);
        self.marks[grid.index(start)] = !0;
        self.bound(start);
        self.queue.push(Entry { value: 0, x, y });
        let (mut whole, mut missing) = (0, self.errand.targets);
        while let Some(next) = self.queue.next_filled(whole) {
            whole = next;
            while let [target, others @ ..] = missing
                && !self.marks[grid.index(*target)] < whole * WIDE.straight
            {
                if others.is_empty() {
                    return Ok(());
                }
                missing = others;
            }
            let horizon = limits::TRIP_COST.min(whole + self.queue.headroom()) * WIDE.straight;
            while let Some(entry) = self.queue.pop(whole) {
                if self.marks[grid.index(entry.square())] == !entry.value {
                    narrow(whole)?;
                    self.expand(entry, horizon);
                }
                if self.marks_unreported >= MARKS_BETWEEN_REPORTS {
                    self.marks_unreported = 0;
                    control.report(self.patches.len() as u64, self.bounds.len() as u64)?;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn expand(&mut self, from: Entry, horizon: u64) {
        let open = self.open_ways(from);
        for (across, along) in [(0, 2), (1, 2), (0, 3), (1, 3)] {
            let step = (WAYS[across].0, WAYS[along].1);
            if open >> across & open >> along & 1 == 1
                && let Some(next) = self.step(from, step, WIDE.diagonal)
            {
                self.queue.push(next);
            }
        }
        let mut ways = open;
        while ways != 0 {
            self.follow(from, ways.trailing_zeros() as usize, horizon);
            ways &= ways - 1;
        }
    }

    /// Steps this `way`, and goes on for as long as there is only one way on. The only diagonal
    /// step from such a square lands beside the square before, which got there cheaper.
    #[inline(always)]
    fn follow(&mut self, mut here: Entry, mut way: usize, horizon: u64) {
        let mut streak = 0;
        while let Some(next) = self.step(here, WAYS[way % 4], WIDE.straight) {
            let onward = self.open_ways(next) & !(1 << (way ^ 1));
            if next.value >= horizon || onward & onward.wrapping_sub(1) != 0 {
                return self.queue.push(next);
            } else if onward == 0 {
                return;
            }
            streak = (streak + 1) * u32::from(onward == 1 << way);
            (here, way) = (next, onward.trailing_zeros() as usize);
            if streak >= STRAIGHT_STREAK {
                here = self.dash(here, WAYS[way % 4], horizon);
            }
        }
    }

    /// Does what [`Self::follow`] would, while the corridor runs straight and stays in the patch.
    fn dash(&mut self, from: Entry, (dx, dy): (i32, i32), horizon: u64) -> Entry {
        let (grid, horizon) = (self.grid, horizon.min(self.bound(from.square())));
        let (at, length) = match dy {
            0 => (from.x as usize, grid.width),
            _ => (from.y as usize, grid.height),
        };
        let ahead = dy as isize * grid.width as isize + dx as isize;
        // Where the grid has no square to a side, the offset leads out of all its cells.
        let side = |exists: bool, offset: isize| if exists { offset } else { isize::MAX };
        let sides = match dy {
            0 => [-(grid.width as isize), grid.width as isize],
            _ => [
                side(from.x > 0, -1),
                side(from.x as usize + 1 < grid.width, 1),
            ],
        };
        // It stops short of the grid's edge, to look one square ahead.
        let room = match ahead {
            ..0 => (at % SIDE).min(at - 1),
            _ => (SIDE - 1 - at % SIDE).min(length - 2 - at),
        };
        let (cells, marks) = (&grid.cells[..], &mut *self.marks);
        let is_open = |index: usize| cells.get(index).is_some_and(|&cell| cell != 0);
        let (mut here, mut value, mut steps) = (grid.index(from.square()), from.value, 0);
        let leaving = self.errand.toll == Toll::Leaving;
        while steps < room {
            let next = here.wrapping_add_signed(ahead);
            let offer = value + WIDE.straight * u64::from(cells[if leaving { here } else { next }]);
            let is_corridor = is_open(next.wrapping_add_signed(ahead))
                && !is_open(next.wrapping_add_signed(sides[0]))
                && !is_open(next.wrapping_add_signed(sides[1]));
            if !is_corridor || offer >= horizon || !offer <= marks[next] {
                break;
            }
            marks[next] = !offer;
            (here, value, steps) = (next, offer, steps + 1);
        }
        self.marks_unreported += steps;
        let x = from.x.wrapping_add_signed(dx * steps as i32);
        let y = from.y.wrapping_add_signed(dy * steps as i32);
        Entry { value, x, y }
    }

    /// A bit for each of the [`WAYS`] that leads to an open square.
    #[inline(always)]
    fn open_ways(&self, from: Entry) -> u32 {
        let (grid, here) = (self.grid, self.grid.index(from.square()));
        let is_open = |index: usize| grid.cells.get(index).is_some_and(|&cell| cell != 0);
        u32::from(from.x > 0 && is_open(here - 1))
            | u32::from(from.x as usize + 1 < grid.width && is_open(here + 1)) << 1
            | u32::from(is_open(here.wrapping_sub(grid.width))) << 2
            | u32::from(is_open(here + grid.width)) << 3
    }

    /// Marks where a step lands, and returns that if it is open, improved and worth going on from.
    #[inline(always)]
    fn step(&mut self, from: Entry, (dx, dy): (i32, i32), price: u64) -> Option<Entry> {
        let (grid, mut to) = (self.grid, from);
        (to.x, to.y) = (to.x.wrapping_add_signed(dx), to.y.wrapping_add_signed(dy));
        let index = grid.index(to.square());
        let terrain = match (grid.cells[index], self.errand.toll) {
            (0, _) => return None,
            (_, Toll::Leaving) => grid.cells[grid.index(from.square())],
            (landing, _) => landing,
        };
        to.value += price * u64::from(terrain);
        if !to.value <= self.marks[index] {
            return None;
        }
        self.marks[index] = !to.value;
        self.marks_unreported += 1;
        (to.value < self.bound(to.square())).then_some(to)
    }

    /// Notes that the patch of `square` has marks, and returns its bound.
    #[inline(always)]
    fn bound(&mut self, square: Square) -> u64 {
        let patch = Patch::of(square);
        match self.bounds[patch.number(self.grid)] {
            0 => self.enter(patch),
            bound => bound,
        }
    }

    #[cold]
    fn enter(&mut self, patch: Patch) -> u64 {
        let most = match self.errand.targets {
            [] => Patch::RADIUS + MARGIN - self.errand.goal.excess(patch.centre()),
            _ => f64::INFINITY,
        };
        let bound = ((most * WIDE.straight as f64) as u64).max(1);
        self.bounds[patch.number(self.grid)] = bound;
        self.patches.push(patch);
        bound
    }
}
