//! Fast sweeping, patch by patch: for short leapers and steppers on terrain, the octile walker, and
//! real costs.
//!
//! Patches overlap by a piece's reach, so every move lies within one of them:
//!
//! ```text
//! [ a a a a a a a ]
//!             [ b b b b b b b ]
//! ```
//!
//! A patch is queued whenever a square that it holds gets cheaper, and the search ends when none
//! is. So their order affects only the time. They are taken by their least changed cost, as in
//! Dijkstra's algorithm, or as in A* if there are targets. Most are then settled two or three
//! times, in a few sweeps of N vectors each. A map that needs many more goes to the bucket queue.

mod doubles;
mod integers;
mod lanes;
mod patch;
mod real_stencil;
mod stencil;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fearless_simd::{Level, Simd, SimdBase, dispatch};

use self::lanes::{Lane, Line};
use self::patch::{Buffers, COLUMNS, Patch, ROWS};
use super::fallback::FallbackBudget;
use super::kernel::{Kernel, Stop, Task};
use super::ticks::{NARROW, TickScale, WHOLE};
use super::tile::{SIDE, Tile, TileCosts};
use crate::model::board::Rect;
use crate::runtime::memory;
use crate::{Result, Square};

const VISITS_BETWEEN_REPORTS: usize = 1 << 10;
/// How much the way still to go counts in the order of patches. At 1, all patches on equally good
/// routes would tie, and many would be settled before those that feed them.
const PULL: f64 = 0.875;
const NOT_QUEUED: i32 = 0;

#[derive(Default)]
pub(super) struct Sweep<L, const N: usize> {
    /// Every square's cost, row by row, with room for a patch to overhang the grid.
    ranks: Vec<L>,
    stride: usize,
    is_octile: bool,
    vectors: Option<Level>,
    /// From one patch's corner to the next, and how many patches a row of them has.
    step: usize,
    columns: usize,
    /// For each patch, its place in `patches` plus 1, or 0.
    slots: Vec<u32>,
    patches: Vec<PatchState>,
    /// A priority above a place in `patches`.
    queue: BinaryHeap<Reverse<i64>>,
    budget: FallbackBudget,
}

/// A patch that the search has come to.
struct PatchState {
    column: u32,
    row: u32,
    deadline: f64,
    /// The best rank among its changes since it was settled, and the axis across which that came.
    changed: i32,
    axis: u8,
    /// Such ranks in its corners, which the patches above and below have not heard of.
    corner_ranks: [i32; 2],
    was_settled: bool,
}

impl<L: Lane<N>, const N: usize> Kernel for Sweep<L, N> {
    fn run(&mut self, task: &Task) -> Result<bool, Stop> {
        self.restart(task)?;
        dispatch!(task.progress.control.vectors(), simd => self.spread(simd, task))
    }

    fn tick_scale(&self) -> TickScale {
        if self.is_octile { NARROW } else { WHOLE }
    }

    fn ticks(&self, square: Square) -> Option<u64> {
        self.at(square).ticks()
    }

    fn read(&self, tile: Tile, costs: &mut TileCosts) -> bool {
        let Rect { min, max } = tile.rect();
        let mut rows = self
            .holding(min.y, max.y)
            .filter_map(|row| self.slots.chunks(self.columns).nth(row));
        if !rows.any(|slots| {
            self.holding(min.x, max.x)
                .any(|column| slots.get(column) > Some(&0))
        }) {
            return false;
        }
        let ranks = &self.ranks[min.y as usize * self.stride + min.x as usize..];
        let vectors = self.vectors.unwrap_or_else(Level::new);
        dispatch!(vectors, _ => L::read(ranks, self.stride, self.is_octile, costs));
        true
    }
}

impl<L: Lane<N>, const N: usize> Sweep<L, N> {
    /// Settles patches until none is queued.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, task: &Task) -> Result<bool, Stop> {
        let tick_scale = self.tick_scale();
        let stencils = &L::stencils(task);
        let lowest_exact = L::last_exact_rank(tick_scale, task.grid);
        let buffers = &mut Buffers::new(L::Line::<S>::unreached(simd));
        let work_of_a_turn = work_of_a_turn(N, S::u8s::LEN);
        // By how much a route may miss its deadline. With targets, that is known once all are found.
        let mut slack = if task.targets.is_empty() {
            L::margin(0.0, task.grid)
        } else {
            f64::INFINITY
        };
        let mut missing = task.targets;
        let mut reached = 0;
        let mut visits = 0_usize;
        while let Some(Reverse(entry)) = self.queue.pop() {
            let patch = &mut self.patches[entry as u32 as usize];
            let changed = std::mem::replace(&mut patch.changed, NOT_QUEUED);
            if changed == NOT_QUEUED || L::cost(tick_scale, changed) - patch.deadline > slack {
                continue;
            }
            let column = patch.column as usize;
            let row = patch.row as usize;
            let corner_ranks = std::mem::take(&mut patch.corner_ranks);
            let squares = Patch {
                grid: task.grid,
                stencils,
                corner: Square::new((column * self.step) as i64, (row * self.step) as i64),
                ranks: &mut self.ranks[(row * self.stride + column) * self.step..],
                stride: self.stride,
                overlap: N - self.step,
                first_axis: patch.axis.into(),
                was_settled: std::mem::replace(&mut patch.was_settled, true),
            };
            let settled = squares.settle(simd, buffers);
            if settled.lowest <= lowest_exact {
                return Err(Stop::Overflow);
            }
            self.enqueue_neighbours(task, (column, row), settled.raised, corner_ranks)?;
            while let [target, others @ ..] = missing
                && self.ticks(*target).is_some()
            {
                missing = others;
                if others.is_empty() {
                    let late = |&target| {
                        let cost = L::cost(tick_scale, self.at(target).rank());
                        cost + L::margin(cost, task.grid) - task.cut_off.deadline(Rect::at(target))
                    };
                    slack = task.targets.iter().map(late).fold(f64::MIN, f64::max);
                }
            }
            (reached, visits) = (reached + settled.newly_reached, visits + 1);
            self.budget
                .spend((settled.turns + 1) * work_of_a_turn, || reached)?;
            if visits.is_multiple_of(VISITS_BETWEEN_REPORTS) {
                task.progress.report(reached, task.grid.cells.len())?;
            }
        }
        Ok(task.targets.is_empty())
    }

    #[inline]
    fn at(&self, square: Square) -> L {
        self.ranks[square.y as usize * self.stride + square.x as usize]
    }

    /// Along one axis, the patches that hold any square from `first` to `last`.
    fn holding(&self, first: i64, last: i64) -> std::ops::RangeInclusive<usize> {
        let overlap = (N - self.step) as u32;
        let step = self.step as u32;
        ((first as u32).saturating_sub(overlap) / step) as usize..=(last as u32 / step) as usize
    }

    fn restart(&mut self, task: &Task) -> Result<()> {
        let grid = task.grid;
        for PatchState { column, row, .. } in self.patches.drain(..) {
            let (column, row) = (column as usize, row as usize);
            self.slots[row * self.columns + column] = 0;
            let ranks = &mut self.ranks[(row * self.stride + column) * self.step..];
            for y in 0..N {
                ranks[y * self.stride..][..N].copy_from_slice(&[L::default(); N]);
            }
        }
        if self.ranks.is_empty() {
            // An odd number of cache lines, so that a patch's rows don't evict each other.
            self.stride = ((grid.width + N.max(SIDE)).div_ceil(N) | 1) * N;
            self.ranks = memory::zeroed(self.stride * (grid.height + N.max(SIDE)))?;
        }
        let (reach_x, reach_y) = task.moves.reach();
        let step = N - reach_x.max(reach_y) as usize;
        if step != self.step {
            (self.step, self.columns) = (step, grid.width.div_ceil(step));
            self.slots = memory::zeroed(self.columns * grid.height.div_ceil(step))?;
        }
        (self.is_octile, self.vectors) = (
            task.moves.is_octile(),
            Some(task.progress.control.vectors()),
        );
        self.budget.restart(task);
        for (Square { x, y }, cost) in task.starts() {
            let source = L::of_source(cost);
            for row in self.holding(y, y) {
                for column in self.holding(x, x) {
                    self.enqueue(task, (column, row), source.rank(), ROWS as u8)?;
                }
            }
            self.ranks[y as usize * self.stride + x as usize] = source;
        }
        Ok(())
    }

    /// Queues the patches round one, given the best rank that it has `raised` in each.
    #[inline]
    fn enqueue_neighbours(
        &mut self,
        task: &Task,
        (column, row): (usize, usize),
        raised: [[i32; 3]; 3],
        corner_ranks: [i32; 2],
    ) -> Result<()> {
        // The patch to the side passes a corner on, since that spares the queue an entry.
        let [above, [left, _, right], below] = raised;
        for (side, rank) in [(0, left), (2, right)] {
            if rank > 0
                && let Some(beside) = self.enqueue(
                    task,
                    ((column + side).wrapping_sub(1), row),
                    rank,
                    COLUMNS as u8,
                )?
            {
                beside.corner_ranks = [
                    beside.corner_ranks[0].max(above[side]),
                    beside.corner_ranks[1].max(below[side]),
                ];
            }
        }
        for (side, rank) in [
            (0, above[1].max(corner_ranks[0])),
            (2, below[1].max(corner_ranks[1])),
        ] {
            if rank > 0 {
                self.enqueue(
                    task,
                    (column, (row + side).wrapping_sub(1)),
                    rank,
                    ROWS as u8,
                )?;
            }
        }
        Ok(())
    }

    /// Notes that a square of a patch was raised to `rank`, unless the patch is off the grid.
    #[inline]
    fn enqueue(
        &mut self,
        task: &Task,
        (column, row): (usize, usize),
        rank: i32,
        axis: u8,
    ) -> Result<Option<&mut PatchState>> {
        if column >= self.columns || row.saturating_mul(self.step) >= task.grid.height {
            return Ok(None);
        }
        let tick_scale = self.tick_scale();
        let slot = &mut self.slots[row * self.columns + column];
        if *slot == 0 {
            let corner = Square::new((column * self.step) as i64, (row * self.step) as i64);
            let patch = PatchState {
                column: column as u32,
                row: row as u32,
                deadline: task
                    .cut_off
                    .deadline(Rect::sized(corner, N as i64, N as i64)),
                changed: NOT_QUEUED,
                corner_ranks: [0; 2],
                was_settled: false,
                axis,
            };
            // No other patch holds these squares, so they are 0 already. A fresh page that is read
            // before it is written faults twice, and the second time stops every thread.
            let middle = (row * self.stride + column) * self.step + N / 2;
            for y in N - self.step..self.step {
                self.ranks[middle + y * self.stride] = L::default();
            }
            memory::push(&mut self.patches, patch)?;
            *slot = self.patches.len() as u32;
        }
        let patch = &mut self.patches[*slot as usize - 1];
        if rank > patch.changed {
            (patch.changed, patch.axis) = (rank, axis);
            let pull = match task.targets {
                [] => 0.0,
                _ => PULL * patch.deadline,
            };
            let priority = L::priority(L::cost(tick_scale, rank) - pull);
            memory::push_heap(
                &mut self.queue,
                Reverse(i64::from(priority) << 32 | i64::from(*slot - 1)),
            )?;
        }
        Ok(Some(patch))
    }
}

/// How many squares a wazir's queue takes in the time of one sweep and a transposition.
const fn work_of_a_turn(lines: usize, vector_bytes: usize) -> usize {
    const LINE_BYTES: usize = 64;
    const VECTORS_A_SQUARE: usize = 3;
    lines * (1 + LINE_BYTES / vector_bytes) / VECTORS_A_SQUARE
}
