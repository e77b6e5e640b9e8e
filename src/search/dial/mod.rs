//! Dial's algorithm: Dijkstra's with a bucket for each whole cost. It takes any piece and terrain.
//!
//! No move costs less than 1, so the squares of a bucket cannot improve each other. With whole
//! costs, a move's cost depends only on where it lands, so the first offer that a square gets is
//! its best. A ray stops at a square that is no dearer than its start: that square rides on from
//! there itself. So no ray is scanned twice at one cost, and a search takes O(squares × directions).

mod expand;
mod queue;

use std::ops::Range;
use std::sync::Arc;

use bytemuck::Pod;

use self::expand::{Ray, Rules, Ruling, expand};
use self::queue::BucketQueue;
use super::kernel::{Charge, Kernel, Stop, Task};
use super::ticks::{TickScale, WHOLE, WIDE, checked_trip, wide_parts};
use super::tile::{Form, SIDE, Tile, TileCosts, UNREACHED};
use crate::model::board::Grid;
use crate::model::piece::Move;
use crate::runtime::{limits, memory};
use crate::{Result, Square};

/// About how many moves are tried between two looks at the targets.
const TRIES_IN_A_BATCH: usize = 1 << 11;
const BATCHES_BETWEEN_REPORTS: usize = 1 << 8;

/// A square's ticks with their bits flipped, so that fresh memory reads as unreached.
pub(super) trait Mark: Pod + Ord + Default + Send + Sync + Into<u64> {
    const TICK_SCALE: TickScale;
    const IS_WHOLE: bool = Self::TICK_SCALE.diagonal == 0;

    fn of(ticks: u64) -> Self;

    #[inline(always)]
    fn ticks(self) -> u64 {
        Self::of(self.into()).into()
    }

    #[inline(always)]
    fn is_reached(self) -> bool {
        self != Self::default()
    }
}

impl Mark for u32 {
    const TICK_SCALE: TickScale = WHOLE;

    #[inline(always)]
    fn of(ticks: u64) -> Self {
        !(ticks as u32)
    }
}

impl Mark for u64 {
    const TICK_SCALE: TickScale = WIDE;

    #[inline(always)]
    fn of(ticks: u64) -> Self {
        !ticks
    }
}

#[derive(Default)]
pub(super) struct Dial<M> {
    grid: Option<Arc<Grid>>,
    /// Each row ends in walls enough to stop a step off either side.
    stride: usize,
    marks: Vec<M>,
    /// The cost of each square that may still get an offer, or else 0.
    costs: Vec<u8>,
    /// The rows that the last run changed.
    touched: Range<usize>,
    queue: BucketQueue,
}

impl<M: Mark> Kernel for Dial<M> {
    fn run(&mut self, task: &Task) -> Result<bool, Stop> {
        let sideways = |played: &Move| played.dx.unsigned_abs() as usize;
        let fitting = task
            .moves
            .iter()
            .filter(|played| sideways(played) < task.grid.width);
        self.restart(task, fitting.clone().map(sideways).fold(0, usize::max))?;
        let offset = |(dx, dy): (i32, i32)| {
            let rows = (dy as isize).saturating_mul(self.stride as isize);
            rows.saturating_add(dx as isize) as usize
        };
        let rays = fitting.map(|played| Ray {
            offset: offset((played.dx, played.dy)),
            range: played.range,
            ticks: M::TICK_SCALE.of_step(played.diagonal),
            passes: played.passes.iter().copied().map(offset).collect(),
        });
        let mut rays: Vec<Ray> = rays.collect();
        rays.resize_with(rays.len().next_multiple_of(4), || Ray::NOWHERE);
        let was_cut_off = self.spread(task, &rays)?;
        let places = self.queue.clear();
        self.touched = places.start / self.stride..places.end.div_ceil(self.stride);
        Ok(was_cut_off)
    }

    fn tick_scale(&self) -> TickScale {
        M::TICK_SCALE
    }

    fn ticks(&self, square: Square) -> Option<u64> {
        let mark = self.marks[place(square, self.stride)];
        mark.is_reached().then(|| mark.ticks())
    }

    fn read(&self, tile: Tile, costs: &mut TileCosts) -> bool {
        let (left, top) = (tile.rect().min.x as usize, tile.rect().min.y as usize);
        if top >= self.touched.end || top + SIDE <= self.touched.start {
            return false;
        }
        let lines = costs
            .values
            .chunks_mut(costs.stride)
            .zip(costs.diagonals.chunks_mut(costs.stride));
        for (marks, (values, diagonals)) in self.marks[top * self.stride..]
            .chunks(self.stride)
            .take(SIDE)
            .zip(lines)
        {
            for ((mark, value), diagonal) in marks[left..].iter().zip(values).zip(diagonals) {
                if M::IS_WHOLE {
                    *value = mark.ticks() as u32;
                } else {
                    [*value, *diagonal] = if mark.is_reached() {
                        wide_parts(mark.ticks())
                    } else {
                        [UNREACHED, 0]
                    };
                }
            }
        }
        costs.form = if M::IS_WHOLE {
            Form::Whole
        } else {
            Form::Parts
        };
        true
    }
}

impl<M: Mark> Dial<M> {
    fn restart(&mut self, task: &Task, margin: usize) -> Result<()> {
        let grid = task.grid;
        let mut stale = self.touched.clone();
        self.marks[stale.start * self.stride..stale.end * self.stride].fill(M::default());
        if self.stride < grid.width + margin {
            (self.stride, self.grid) = (grid.width + margin, None);
            self.marks = memory::zeroed(self.stride * grid.height)?;
            self.costs = memory::zeroed(self.stride * grid.height)?;
        }
        if self
            .grid
            .replace(Arc::clone(grid))
            .is_none_or(|last| !Arc::ptr_eq(&last, grid))
        {
            stale = 0..grid.height;
        }
        for y in stale {
            self.costs[y * self.stride..][..grid.width]
                .copy_from_slice(&grid.cells[y * grid.width..][..grid.width]);
        }
        let span = usize::from(grid.max_cost) * if M::IS_WHOLE { 1 } else { 2 };
        self.queue.restart(span);
        for (source, cost) in task.starts() {
            let place = place(source, self.stride);
            if !std::mem::replace(&mut self.marks[place], M::of(cost.into())).is_reached() {
                self.queue.push_at(cost.into(), place)?;
            }
            self.costs[place] *= u8::from(!M::IS_WHOLE);
        }
        Ok(())
    }

    /// Expands squares, a batch at a time, until no more are asked for.
    fn spread(&mut self, task: &Task, rays: &[Ray]) -> Result<bool> {
        let grid = task.grid;
        let stride = self.stride;
        let rides = task.moves.rides();
        let last_level = task.cut_off.whole_deadline(grid.rect());
        let safe_levels = last_level.min(limits::TRIP_COST as u32 - u32::from(grid.max_cost));
        let tiles = Tile::all(grid).len();
        let (mut expiries, all_pass) = match tiles > 1 && task.cut_off.depends_on_the_square() {
            true => (
                memory::zeroed(tiles)?,
                task.cut_off.earliest_deadline(grid.rect()),
            ),
            false => (Vec::new(), u32::MAX),
        };
        let rules = &Rules {
            rays: rays.as_chunks().0,
            charges_leaving: task.charge == Charge::Leaving,
            all_pass: safe_levels.min(all_pass),
        };
        let mut was_cut_off = false;
        let judge = &mut |place: usize, level: u32| {
            let ruling = if level > safe_levels {
                Ruling::EndSearch
            } else if level >= expiry(&mut expiries, task, place as u32, stride as u32) {
                Ruling::Skip
            } else {
                return Ruling::Expand;
            };
            was_cut_off = true;
            ruling
        };
        let expand = match (rides, rays.iter().any(|ray| !ray.passes.is_empty())) {
            (true, _) => expand::<M, true, true>,
            (false, true) => expand::<M, false, true>,
            (false, false) => expand::<M, false, false>,
        };
        let side = grid.width.max(grid.height);
        let tries: usize = rays.iter().map(|ray| side.min(ray.range as usize)).sum();
        let batch = TRIES_IN_A_BATCH.div_ceil(tries.max(1));
        // A rider reaches its last square long before it has expanded the rest.
        let reachable = match rides && task.targets.is_empty() {
            true => self.costs.iter().filter(|&&cost| cost != 0).count(),
            false => usize::MAX,
        };
        let queue = &mut self.queue;
        let marks = &mut self.marks;
        let mut missing = task.targets;
        let mut reached = 0;
        let mut batches = 0_usize;
        while let Some(more) = expand(queue, marks, &mut self.costs, rules, batch, judge)? {
            let floor = M::of(u64::from(queue.level) * M::TICK_SCALE.straight);
            let exact = if M::IS_WHOLE { M::default() } else { floor };
            while let [target, others @ ..] = missing
                && marks[place(*target, stride)] > exact
            {
                missing = others;
            }
            (reached, batches) = (reached + more, batches + 1);
            if reached == reachable || (missing.is_empty() && !task.targets.is_empty()) {
                break;
            }
            queue.compact();
            if batches.is_multiple_of(BATCHES_BETWEEN_REPORTS) {
                task.progress
                    .report(reached.min(marks.len()), marks.len())?;
            }
        }
        if was_cut_off {
            checked_trip(u64::from(queue.level.min(last_level)) + u64::from(grid.max_cost))?;
        }
        Ok(was_cut_off)
    }
}

#[inline]
fn place(square: Square, stride: usize) -> usize {
    square.y as usize * stride + square.x as usize
}

/// The first level at which the cut-off stops every route in the tile of the square at `place`.
/// `expiries` keeps that for each tile, and has 0 until it is needed.
#[inline]
fn expiry(expiries: &mut [u32], task: &Task, place: u32, stride: u32) -> u32 {
    let tile = Tile::of(Square::new(
        (place % stride).into(),
        (place / stride).into(),
    ));
    let known =
        &mut expiries[tile.row as usize * task.grid.width.div_ceil(SIDE) + tile.column as usize];
    if *known == 0 {
        *known = task.cut_off.whole_deadline(tile.rect()).saturating_add(1);
    }
    *known
}
