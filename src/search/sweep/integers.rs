//! Whole costs and ticks: a line of 32 lanes of 16 bits, or of 16 lanes of 32.
//!
//! A lane holds its square's rank, which is `TOP` less its ticks. So the unreached are 0, which is
//! what fresh memory holds and what a shift brings in, and a wall that costs `TOP` is never improved.

use fearless_simd::{i16x8, i16x32, i32x4, i32x16, prelude::*};

use super::lanes::{Lane, Line, shuffled};
use super::patch::{Buffers, Lines, Patch, ROWS, Settled, walled_in};
use super::stencil::Stencils;
use crate::model::board::{Grid, Rect};
use crate::search::bound::MARGIN;
use crate::search::kernel::Task;
use crate::search::ticks::{NARROW, TickScale, WHOLE};
use crate::search::tile::{Form, SIDE, TileCosts, UNREACHED};

pub(in crate::search) trait IntegerLine<S: Simd, const N: usize>:
    Line<S, N> + SimdInt<S>
{
    const TOP: i32;

    /// `value` in every lane.
    fn of(simd: S, value: i32) -> Self;
}

macro_rules! lane {
    ($lane:ty, $line:ident, $count:literal, $block:ident) => {
        impl Lane<$count> for $lane {
            type Line<S: Simd> = $line<S>;
            type Stencils = Stencils;

            fn stencils(task: &Task) -> Stencils {
                Stencils::new(task)
            }

            #[inline(always)]
            fn turn<S: Simd>(
                stencils: &Stencils,
                lines: Lines<S, $line<S>, $count>,
                sweeps: bool,
                is_flat: bool,
            ) -> bool {
                stencils.turn(lines, sweeps, is_flat)
            }

            #[inline(always)]
            fn load<S: Simd>(
                patch: &Patch<Self, $count>,
                simd: S,
                buffers: &mut Buffers<$line<S>, $count>,
            ) -> bool {
                load(patch, simd, buffers)
            }

            #[inline(always)]
            fn store<S: Simd>(
                patch: Patch<Self, $count>,
                simd: S,
                rows: &[$line<S>; $count],
            ) -> Settled {
                store(patch, simd, rows)
            }

            #[inline(always)]
            fn read(ranks: &[Self], stride: usize, is_octile: bool, costs: &mut TileCosts) {
                to_ticks(ranks, stride, Self::MAX.into(), costs);
                costs.form = if is_octile { Form::Narrow } else { Form::Whole };
            }

            fn of_source(cost: u8) -> Self {
                Self::MAX - Self::from(cost)
            }

            #[inline]
            fn ticks(self) -> Option<u64> {
                (self > 0).then(|| (Self::MAX - self) as u64)
            }

            #[inline]
            fn rank(self) -> i32 {
                self.into()
            }

            #[inline]
            fn cost(tick_scale: TickScale, rank: i32) -> f64 {
                let a_tick = match tick_scale {
                    WHOLE => 1.0,
                    _ => const { 1.0 / NARROW.straight as f64 },
                };
                f64::from(i32::from(Self::MAX) - rank) * a_tick
            }

            fn last_exact_rank(tick_scale: TickScale, grid: &Grid) -> i32 {
                let top = i32::from(Self::MAX);
                let dearest_step = tick_scale.straight.max(tick_scale.diagonal) as i32;
                let dearest_move = i32::from(grid.max_cost) * dearest_step;
                top - tick_scale.exact_below().min(top as u128) as i32 + dearest_move
            }

            #[inline]
            fn margin(_: f64, _: &Grid) -> f64 {
                MARGIN
            }

            #[inline]
            fn priority(cost: f64) -> i32 {
                cost as i32
            }
        }

        impl<S: Simd> IntegerLine<S, $count> for $line<S> {
            const TOP: i32 = <$lane>::MAX as i32;

            #[inline(always)]
            fn of(simd: S, value: i32) -> Self {
                Self::splat(simd, value as $lane)
            }
        }

        impl<S: Simd> Line<S, $count> for $line<S> {
            type Change = Self;

            #[inline(always)]
            fn unreached(simd: S) -> Self {
                Self::splat(simd, 0)
            }

            #[inline(always)]
            fn change(self, other: Self) -> Self {
                self ^ other
            }

            #[inline(always)]
            fn is_none(change: Self) -> bool {
                change.simd_eq(Self::splat(change.simd, 0)).all_true()
            }

            #[inline(always)]
            fn shifted(self, by: i32) -> Self {
                let zero = Self::splat(self.simd, 0);
                match by {
                    -4 => self.slide::<4>(zero),
                    -3 => self.slide::<3>(zero),
                    -2 => self.slide::<2>(zero),
                    -1 => self.slide::<1>(zero),
                    1 => zero.slide::<{ $count - 1 }>(self),
                    2 => zero.slide::<{ $count - 2 }>(self),
                    3 => zero.slide::<{ $count - 3 }>(self),
                    4 => zero.slide::<{ $count - 4 }>(self),
                    _ => self,
                }
            }

            #[inline(always)]
            fn transpose(simd: S, rows: &[Self; $count], columns: &mut [Self; $count]) {
                simd.vectorize(
                    #[inline(always)]
                    || by_blocks::<S, _, $block<S>, { $count / 4 }>(simd, rows, columns),
                );
            }
        }
    };
}

lane!(i16, i16x32, 32, i16x8);
lane!(i32, i32x16, 16, i32x4);

#[inline(always)]
fn load<S, L, V, const N: usize>(patch: &Patch<L, N>, simd: S, buffers: &mut Buffers<V, N>) -> bool
where
    S: Simd,
    L: Lane<N, Stencils = Stencils> + SimdIntElement + From<u8>,
    V: IntegerLine<S, N, Element = L>,
{
    // These stencils take a wall for a square too dear to land on. The others test for 0.
    let wall = match patch.stencils {
        Stencils::Wazir | Stencils::King | Stencils::Knight | Stencils::Hex => V::TOP,
        Stencils::Octile { .. } | Stencils::Listed(_) => 0,
    };
    let [zero, one, wall] = [0, 1, wall].map(|value| V::of(simd, value));
    let rect = Rect::sized(patch.corner, N as i64, N as i64);
    let grid = patch.grid;
    let overhanging;
    let (rows, width) = if grid.rect().contains(rect.max) {
        (&grid.cells[grid.index(rect.min)..], grid.width)
    } else {
        overhanging = walled_in::<_, N>(&grid.cells, grid, rect, 0);
        (overhanging.as_flattened(), N)
    };
    let mut dearest = zero;
    for y in 0..N {
        let mut wide = [L::default(); N];
        for (wide, &cell) in wide.iter_mut().zip(&rows[y * width..][..N]) {
            *wide = cell.into();
        }
        let cells = V::from_slice(simd, &wide);
        buffers.cells[ROWS][y] = cells.simd_eq(zero).select(wall, cells);
        buffers.ranks[ROWS][y] = V::from_slice(simd, &patch.ranks[y * patch.stride..][..N]);
        dearest = dearest.max(cells);
    }
    dearest.simd_le(one).all_true()
}

#[inline(always)]
fn store<S, L, V, const N: usize>(patch: Patch<L, N>, simd: S, ranks: &[V; N]) -> Settled
where
    S: Simd,
    L: Lane<N> + SimdIntElement + Into<i32>,
    V: IntegerLine<S, N, Element = L>,
{
    let [zero, one, top] = [0, 1, V::TOP].map(|value| V::of(simd, value));
    // Column by column, the best rank raised: in the rows shared with the patch above, in all
    // rows, and in those shared with the patch below.
    let mut in_first_rows = zero;
    let mut in_all_rows = zero;
    let mut in_last_rows = zero;
    let mut newly_reached = zero;
    let mut lowest = top;
    for (y, &after) in ranks.iter().enumerate() {
        let row = &mut patch.ranks[y * patch.stride..][..N];
        let before = V::from_slice(simd, row);
        after.store_slice(row);
        let raised = after.simd_gt(before).select(after, zero);
        in_all_rows = in_all_rows.max(raised);
        if y < patch.overlap {
            in_first_rows = in_all_rows;
        } else if y + patch.overlap >= N {
            in_last_rows = in_last_rows.max(raised);
        }
        newly_reached += after.min(one) - before.min(one);
        // A rank of 0 wraps round to the top, so that unreached squares do not count.
        lowest = lowest.min((after - one) & top);
    }

    let mut raised = [[0; 3]; 3];
    let bands = [in_first_rows, in_all_rows, in_last_rows];
    for ([left, _, right], band) in raised.iter_mut().zip(bands) {
        for x in 0..patch.overlap {
            *left = i32::max(*left, band[x].into());
            *right = i32::max(*right, band[N - 1 - x].into());
        }
    }
    raised[0][1] = in_first_rows.reduce_max().into();
    raised[2][1] = in_last_rows.reduce_max().into();
    Settled {
        raised,
        turns: 0,
        newly_reached: newly_reached.reduce_sum().into() as usize,
        lowest: lowest.reduce_min().into(),
    }
}

#[inline(always)]
fn to_ticks<L: Copy + Default + Into<i32>>(
    ranks: &[L],
    stride: usize,
    top: i32,
    costs: &mut TileCosts,
) {
    for (y, values) in costs
        .values
        .as_chunks_mut::<SIDE>()
        .0
        .iter_mut()
        .enumerate()
    {
        // A copy cannot overlap `values`, so the loop vectorises.
        let mut row = [L::default(); SIDE];
        row.copy_from_slice(&ranks[y * stride..][..SIDE]);
        for (value, rank) in values.iter_mut().zip(row) {
            *value = match rank.into() {
                0 => UNREACHED,
                rank => (top - rank) as u32,
            };
        }
    }
}

/// Transposes blocks of B×B lanes, each by log₂ B perfect shuffles. A block's rows have 128 bits,
/// so that it fits the registers of any CPU.
#[inline(always)]
fn by_blocks<
    S: Simd,
    Whole: SimdBase<S>,
    Row: SimdBase<S, Element = Whole::Element>,
    const B: usize,
>(
    simd: S,
    rows: &[Whole],
    columns: &mut [Whole],
) {
    for (top, rows) in (0..4).zip(rows.as_chunks::<B>().0) {
        for (left, columns) in (0..4).zip(columns.as_chunks_mut::<B>().0) {
            let part = |row: &Whole| Row::from_slice(simd, &row.as_slice()[left * B..][..B]);
            let mut block = [part(&rows[0]); B];
            for y in 1..B {
                block[y] = part(&rows[y]);
            }
            let block = shuffled(shuffled(block));
            let block = if B == 8 { shuffled(block) } else { block };
            for x in 0..B {
                block[x].store_slice(&mut columns[x].as_mut_slice()[top * B..][..B]);
            }
        }
    }
}
