//! What the sweep needs of the numbers that it counts in.

use std::ops::BitOr;

use bytemuck::Pod;
use fearless_simd::prelude::*;

use super::patch::{Buffers, Lines, Patch, Settled};
use crate::model::board::Grid;
use crate::search::kernel::Task;
use crate::search::ticks::TickScale;
use crate::search::tile::TileCosts;

/// A square's cost as the sweep stores it, N to a line. Fresh memory reads as unreached.
///
/// Patches are queued by *rank*: a cheaper square has a greater one, and the unreached have 0.
pub(in crate::search) trait Lane<const N: usize>:
    Pod + Default + Send + Sync
{
    type Line<S: Simd>: Line<S, N>;
    /// What plays a piece's moves.
    type Stencils;

    fn stencils(task: &Task) -> Self::Stencils;

    /// As [`turn`](super::patch::turn), with the stencil that suits.
    fn turn<S: Simd>(
        stencils: &Self::Stencils,
        lines: Lines<S, Self::Line<S>, N>,
        sweeps: bool,
        is_flat: bool,
    ) -> bool;

    /// Fills the buffers' rows. It may say that the patch is flat: every open square costs 1.
    fn load<S: Simd>(
        patch: &Patch<Self, N>,
        simd: S,
        buffers: &mut Buffers<Self::Line<S>, N>,
    ) -> bool;

    /// Writes the `rows` back to the board, and notes what changed.
    fn store<S: Simd>(patch: Patch<Self, N>, simd: S, rows: &[Self::Line<S>; N]) -> Settled;

    /// Fills a tile's `costs` from the `squares` that start in its corner.
    fn read(squares: &[Self], stride: usize, is_octile: bool, costs: &mut TileCosts);

    fn of_source(cost: u8) -> Self;

    fn ticks(self) -> Option<u64>;

    fn rank(self) -> i32;

    /// The least cost that has this rank.
    fn cost(tick_scale: TickScale, rank: i32) -> f64;

    /// From this rank down, one more move might not be counted rightly.
    fn last_exact_rank(tick_scale: TickScale, grid: &Grid) -> i32;

    /// Far more than rounding can take from `cost`, or from a bound on it.
    fn margin(cost: f64, grid: &Grid) -> f64;

    /// A number that rises with `cost`, which may be negative.
    fn priority(cost: f64) -> i32;
}

/// A row or a column of a patch, in vectors.
pub(in crate::search) trait Line<S: Simd, const N: usize>: Copy {
    /// Which lanes of two lines differ.
    type Change: Copy + BitOr<Output = Self::Change>;

    fn unreached(simd: S) -> Self;

    /// `improved` is this line after some moves.
    fn change(self, improved: Self) -> Self::Change;

    fn is_none(change: Self::Change) -> bool;

    /// The line moved `by` lanes up, at most 4 either way. What comes in is unreached, or a wall.
    fn shifted(self, by: i32) -> Self;

    /// Writes the columns of `rows` as the lines of `columns`.
    fn transpose(simd: S, rows: &[Self; N], columns: &mut [Self; N]);
}

/// A perfect shuffle. Of N lines of N lanes, log₂ N make the transpose.
#[inline(always)]
pub(super) fn shuffled<S: Simd, V: SimdBase<S>, const N: usize>(lines: [V; N]) -> [V; N] {
    let mut mixed = lines;
    for at in 0..N / 2 {
        (mixed[2 * at], mixed[2 * at + 1]) = lines[at].interleave(lines[at + N / 2]);
    }
    mixed
}
