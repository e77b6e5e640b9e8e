//! Real costs: a line of 16 doubles, in two vectors.
//!
//! A lane holds its square's cost itself, and walls and the unreached are infinite. Rounded addition
//! is monotone, so every order of relaxation ends on the same doubles as Dijkstra's algorithm.

use std::ops::{Add, Mul};

use fearless_simd::{f64x8, mask64x8, prelude::*, u64x8};

use super::lanes::{Lane, Line, shuffled};
use super::patch::{Buffers, Lines, Patch, ROWS, Settled, walled_in};
use super::real_stencil::RealStencils;
use crate::model::board::{Grid, Rect};
use crate::search::bound::real_margin;
use crate::search::kernel::Task;
use crate::search::stored;
use crate::search::ticks::TickScale;
use crate::search::tile::{Form, SIDE, TileCosts};

pub(super) const N: usize = 16;
const HALF: usize = N / 2;
/// A cost's rank is this, less the high half of its bits.
const TOP: i32 = (stored::MASK >> 32) as i32;

#[derive(Clone, Copy)]
pub(in crate::search) struct Doubles<S: Simd>([f64x8<S>; 2]);

impl<S: Simd> Doubles<S> {
    #[inline(always)]
    pub fn splat(simd: S, value: f64) -> Self {
        Self([f64x8::splat(simd, value); 2])
    }

    #[inline(always)]
    fn load(simd: S, values: &[f64]) -> Self {
        let (low, high) = values[..N].split_at(HALF);
        Self([f64x8::from_slice(simd, low), f64x8::from_slice(simd, high)])
    }

    #[inline(always)]
    fn load_stored(simd: S, row: &[u64]) -> Self {
        let (low, high) = row[..N].split_at(HALF);
        Self([
            f64x8::from_bits(u64x8::from_slice(simd, low) ^ stored::MASK),
            f64x8::from_bits(u64x8::from_slice(simd, high) ^ stored::MASK),
        ])
    }

    #[inline(always)]
    fn store(self, row: &mut [u64]) {
        let (low, high) = row[..N].split_at_mut(HALF);
        (self.0[0].to_bits() ^ stored::MASK).store_slice(low);
        (self.0[1].to_bits() ^ stored::MASK).store_slice(high);
    }

    #[inline(always)]
    fn to_array(self) -> [f64; N] {
        bytemuck::cast([self.0[0].to_array(), self.0[1].to_array()])
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self([self.0[0].min(other.0[0]), self.0[1].min(other.0[1])])
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self([self.0[0].max(other.0[0]), self.0[1].max(other.0[1])])
    }

    /// Lane by lane, `then` where this is below `limit`, and `otherwise` where it is not.
    #[inline(always)]
    pub fn if_below(self, limit: Self, then: Self, otherwise: Self) -> Self {
        Self([
            self.0[0]
                .simd_lt(limit.0[0])
                .select(then.0[0], otherwise.0[0]),
            self.0[1]
                .simd_lt(limit.0[1])
                .select(then.0[1], otherwise.0[1]),
        ])
    }

    #[inline(always)]
    fn least(self) -> f64 {
        self.0[0].min(self.0[1]).reduce_min()
    }
}

impl<S: Simd> Add for Doubles<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1]])
    }
}

impl<S: Simd> Mul<f64> for Doubles<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor])
    }
}

impl<S: Simd> Line<S, N> for Doubles<S> {
    type Change = mask64x8<S>;

    #[inline(always)]
    fn unreached(simd: S) -> Self {
        Self::splat(simd, f64::INFINITY)
    }

    #[inline(always)]
    fn change(self, lower: Self) -> mask64x8<S> {
        lower.0[0].simd_lt(self.0[0]) | lower.0[1].simd_lt(self.0[1])
    }

    #[inline(always)]
    fn is_none(change: mask64x8<S>) -> bool {
        !change.any_true()
    }

    #[inline(always)]
    fn shifted(self, by: i32) -> Self {
        let [low, high] = self.0;
        let wall = f64x8::splat(low.simd, f64::INFINITY);
        Self(match by {
            -4 => [low.slide::<4>(high), high.slide::<4>(wall)],
            -3 => [low.slide::<3>(high), high.slide::<3>(wall)],
            -2 => [low.slide::<2>(high), high.slide::<2>(wall)],
            -1 => [low.slide::<1>(high), high.slide::<1>(wall)],
            1 => [wall.slide::<7>(low), low.slide::<7>(high)],
            2 => [wall.slide::<6>(low), low.slide::<6>(high)],
            3 => [wall.slide::<5>(low), low.slide::<5>(high)],
            4 => [wall.slide::<4>(low), low.slide::<4>(high)],
            _ => self.0,
        })
    }

    #[inline(always)]
    fn transpose(simd: S, rows: &[Self; N], columns: &mut [Self; N]) {
        simd.vectorize(
            #[inline(always)]
            || {
                for (top, rows) in (0..2).zip(rows.as_chunks::<HALF>().0) {
                    for (left, columns) in (0..2).zip(columns.as_chunks_mut::<HALF>().0) {
                        let mut block = [rows[0].0[left]; HALF];
                        for y in 1..HALF {
                            block[y] = rows[y].0[left];
                        }
                        let block = shuffled(shuffled(shuffled(block)));
                        for x in 0..HALF {
                            columns[x].0[top] = block[x];
                        }
                    }
                }
            },
        );
    }
}

/// A [`stored`] cost.
impl Lane<N> for u64 {
    type Line<S: Simd> = Doubles<S>;
    type Stencils = RealStencils;

    fn stencils(task: &Task) -> RealStencils {
        RealStencils::new(task)
    }

    #[inline(always)]
    fn turn<S: Simd>(
        stencils: &RealStencils,
        lines: Lines<S, Doubles<S>, N>,
        sweeps: bool,
        _: bool,
    ) -> bool {
        stencils.turn(lines, sweeps)
    }

    #[inline(always)]
    fn load<S: Simd>(
        patch: &Patch<Self, N>,
        simd: S,
        buffers: &mut Buffers<Doubles<S>, N>,
    ) -> bool {
        let grid = patch.grid;
        let terrain = &grid.reals.as_ref().expect("its costs are real").costs;
        let rect = Rect::sized(patch.corner, N as i64, N as i64);
        let overhanging;
        let (rows, width) = if grid.rect().contains(rect.max) {
            (&terrain[grid.index(rect.min)..], grid.width)
        } else {
            overhanging = walled_in::<_, N>(terrain, grid, rect, f64::INFINITY);
            (overhanging.as_flattened(), N)
        };
        for y in 0..N {
            buffers.cells[ROWS][y] = Doubles::load(simd, &rows[y * width..]);
            buffers.ranks[ROWS][y] = Doubles::load_stored(simd, &patch.ranks[y * patch.stride..]);
        }
        false
    }

    #[inline(always)]
    fn store<S: Simd>(patch: Patch<Self, N>, simd: S, rows: &[Doubles<S>; N]) -> Settled {
        let zero = Doubles::splat(simd, 0.0);
        let one = Doubles::splat(simd, 1.0);
        let none = Doubles::unreached(simd);
        // Column by column, the least cost lowered: in the rows shared with the patch above, in all
        // rows, and in those shared with the patch below.
        let mut in_first_rows = none;
        let mut in_all_rows = none;
        let mut in_last_rows = none;
        let mut newly_reached = zero;
        let mut dearest = zero;
        for (y, &after) in rows.iter().enumerate() {
            let row = &mut patch.ranks[y * patch.stride..][..N];
            let before = Doubles::load_stored(simd, row);
            after.store(row);
            let lowered = after.if_below(before, after, none);
            in_all_rows = in_all_rows.min(lowered);
            if y < patch.overlap {
                in_first_rows = in_all_rows;
            } else if y + patch.overlap >= N {
                in_last_rows = in_last_rows.min(lowered);
            }
            newly_reached =
                newly_reached + before.if_below(none, zero, after.if_below(none, one, zero));
            dearest = dearest.max(after.if_below(none, after, zero));
        }

        let mut raised = [[0; 3]; 3];
        let bands = [in_first_rows, in_all_rows, in_last_rows];
        for ([left, _, right], band) in raised.iter_mut().zip(bands) {
            let band = band.to_array();
            for x in 0..patch.overlap {
                *left = i32::max(*left, rank(band[x]));
                *right = i32::max(*right, rank(band[N - 1 - x]));
            }
        }
        raised[0][1] = rank(in_first_rows.least());
        raised[2][1] = rank(in_last_rows.least());
        Settled {
            raised,
            turns: 0,
            newly_reached: (newly_reached.0[0] + newly_reached.0[1]).reduce_sum() as usize,
            lowest: rank(dearest.0[0].max(dearest.0[1]).reduce_max()),
        }
    }

    #[inline(always)]
    fn read(squares: &[Self], stride: usize, _: bool, costs: &mut TileCosts) {
        for y in 0..SIDE {
            // A copy cannot overlap `costs`, so the loop vectorises.
            let mut row = [0; SIDE];
            row.copy_from_slice(&squares[y * stride..][..SIDE]);
            for (x, &entry) in row.iter().enumerate() {
                costs.set_real(y * SIDE + x, stored::cost(entry));
            }
        }
        costs.form = Form::Real;
    }

    fn of_source(cost: u8) -> Self {
        stored::pack(cost.into())
    }

    #[inline]
    fn ticks(self) -> Option<u64> {
        stored::ticks(self)
    }

    #[inline]
    fn rank(self) -> i32 {
        rank(stored::cost(self))
    }

    #[inline]
    fn cost(_: TickScale, rank: i32) -> f64 {
        f64::from_bits(((TOP - rank) as u64) << 32)
    }

    /// Further on, the price of a move could be lost in rounding. The heap makes up for that.
    fn last_exact_rank(_: TickScale, grid: &Grid) -> i32 {
        rank(grid.least_cost() / f64::EPSILON)
    }

    #[inline]
    fn margin(cost: f64, grid: &Grid) -> f64 {
        real_margin(cost, grid)
    }

    #[inline]
    fn priority(cost: f64) -> i32 {
        let size = TOP - rank(cost.abs());
        if cost < 0.0 { -size } else { size }
    }
}

#[inline(always)]
fn rank(cost: f64) -> i32 {
    TOP - (cost.to_bits() >> 32) as i32
}
