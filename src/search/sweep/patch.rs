//! Settles one patch: sweeps it by rows and by columns in turn, until no move improves a square.

use fearless_simd::prelude::*;

use super::lanes::{Lane, transpose};
use super::stencil::{King, Knight, Lines, Listed, Octile, Stencil, Wazir};
use crate::Square;
use crate::board::Grid;

/// The stencil that plays a piece's moves.
pub(super) enum Stencils {
    Wazir,
    King,
    Knight,
    Octile { leaving: bool },
    Listed(Listed),
}

/// One visit to a patch.
pub(super) struct Visit<'a, L> {
    pub grid: &'a Grid,
    pub stencil: &'a Stencils,
    pub corner: Square,
    /// The board's ranks from the patch's corner on, and the distance from one row to the next.
    pub ranks: &'a mut [L],
    pub stride: usize,
    /// How many lines the patch shares with each neighbour.
    pub overlap: usize,
    /// The axis to sweep first.
    pub axis: usize,
}

/// What a visit did.
#[derive(Default)]
pub(super) struct Settled {
    /// By row and column of the patches round it, the best rank that it raised in each, or 0.
    pub raised: [[i32; 3]; 3],
    pub turns: usize,
    pub newly_reached: usize,
    /// The rank of its dearest square.
    pub lowest: i32,
}

impl<L> Visit<'_, L> {
    #[inline(always)]
    pub fn settle<S: Simd, const N: usize>(self, simd: S) -> Settled
    where
        L: Lane<N>,
    {
        let zero = L::Line::<S>::splat(simd, L::default());
        let (mut ranks, mut cells) = ([zero; N], [zero; N]);
        for (y, line) in ranks.iter_mut().enumerate() {
            *line = L::Line::from_slice(simd, &self.ranks[y * self.stride..][..N]);
        }
        self.load_cells(simd, &mut cells);
        let (mut axis, mut turns) = (self.axis, 1);
        let mut by_columns = None;
        if axis == 1 {
            transpose(simd, &mut ranks);
        }
        loop {
            let cells = match (axis, &mut by_columns) {
                (0, _) => &cells,
                (_, Some(turned)) => turned,
                (_, none) => {
                    let turned = none.insert(cells);
                    transpose(simd, turned);
                    turned
                }
            };
            let lines = Lines::<S, L, N> {
                simd,
                ranks: &mut ranks,
                cells,
                axis,
            };
            let is_settled = match self.stencil {
                Stencils::Wazir => sweep(Wazir, lines),
                Stencils::King => sweep(King, lines),
                Stencils::Knight => sweep(Knight, lines),
                Stencils::Listed(listed) => sweep(listed, lines),
                Stencils::Octile { .. } if size_of::<L>() < 4 => unreachable!("ticks need 32 bits"),
                Stencils::Octile { leaving: false } => sweep(Octile::<false>, lines),
                Stencils::Octile { leaving: true } => sweep(Octile::<true>, lines),
            };
            if !is_settled || axis == 1 {
                transpose(simd, &mut ranks);
            }
            if is_settled {
                return Settled {
                    turns,
                    ..self.store(simd, &ranks)
                };
            }
            (axis, turns) = (1 - axis, turns + 1);
        }
    }

    /// Squares off the grid stay walls.
    #[inline(always)]
    fn load_cells<S: Simd, const N: usize>(&self, simd: S, lines: &mut [L::Line<S>; N])
    where
        L: Lane<N>,
    {
        let (grid, first) = (self.grid, self.grid.index(self.corner));
        let width = N.min(grid.width - self.corner.x as usize);
        let lanes = L::Line::<S>::from_fn(simd, |lane| L::of(lane as i32));
        let on_grid = lanes.simd_lt(L::Line::splat(simd, L::of(width as i32)));
        for (y, line) in lines
            .iter_mut()
            .enumerate()
            .take(grid.height - self.corner.y as usize)
        {
            let cells = &grid.cells[first + y * grid.width..];
            let cells: [u8; N] = cells
                .first_chunk()
                .copied()
                .unwrap_or_else(|| std::array::from_fn(|x| cells.get(x).copied().unwrap_or(0)));
            let mut wide = [L::default(); N];
            for (wide, cell) in wide.iter_mut().zip(cells) {
                *wide = cell.into();
            }
            *line = on_grid.select(L::Line::from_slice(simd, &wide), *line);
        }
    }

    #[inline(always)]
    fn store<S: Simd, const N: usize>(self, simd: S, ranks: &[L::Line<S>; N]) -> Settled
    where
        L: Lane<N>,
    {
        let [zero, one, top] = [0, 1, L::TOP].map(|value| L::Line::<S>::splat(simd, L::of(value)));
        let (mut raised, mut all, mut newly_reached, mut lowest) = ([zero; N], zero, zero, top);
        for (y, &after) in ranks.iter().enumerate() {
            let row = &mut self.ranks[y * self.stride..][..N];
            let before = L::Line::from_slice(simd, row);
            after.store_slice(row);
            raised[y] = after.simd_gt(before).select(after, zero);
            all = all.max(raised[y]);
            newly_reached += after.min(one) - before.min(one);
            lowest = lowest.min((after - one) & top);
        }
        let (mut first, mut last) = (zero, zero);
        for y in 0..self.overlap {
            (first, last) = (first.max(raised[y]), last.max(raised[N - 1 - y]));
        }
        let mut settled = Settled {
            newly_reached: newly_reached.reduce_sum().into() as usize,
            lowest: lowest.reduce_min().into(),
            ..Settled::default()
        };
        for (raised, line) in settled.raised.iter_mut().zip([first, all, last]) {
            for x in 0..self.overlap {
                raised[0] = raised[0].max(line[x].into());
                raised[2] = raised[2].max(line[N - 1 - x].into());
            }
        }
        settled.raised[0][1] = first.reduce_max().into();
        settled.raised[2][1] = last.reduce_max().into();
        settled
    }
}

/// Carries ranks from line to line, and says whether any move at all can still improve one.
fn sweep<T: Stencil, S: Simd, L: Lane<N>, const N: usize>(
    stencil: T,
    mut lines: Lines<S, L, N>,
) -> bool {
    lines.simd.vectorize(
        #[inline(always)]
        move || {
            // Both ways at once, so that neither waits for the other.
            let (mut onward, mut back) = (lines.ranks[0], lines.ranks[N - 1]);
            for at in 1..N {
                onward = relax(stencil, &mut lines, onward, at, 1);
                back = relax(stencil, &mut lines, back, N - 1 - at, -1);
            }
            let mut gain = L::Line::<S>::splat(lines.simd, L::default());
            for at in 0..N {
                let ranks = lines.ranks[at];
                let mut best = ranks.max(stencil.along(&lines, ranks, at));
                if at > 0 {
                    best = best.max(stencil.across(&lines, lines.ranks[at - 1], at, 1));
                }
                if at + 1 < N {
                    best = best.max(stencil.across(&lines, lines.ranks[at + 1], at, -1));
                }
                gain |= best ^ ranks;
            }
            gain.simd_eq(L::Line::splat(lines.simd, L::default()))
                .all_true()
        },
    )
}

#[inline(always)]
fn relax<T: Stencil, S: Simd, L: Lane<N>, const N: usize>(
    stencil: T,
    lines: &mut Lines<S, L, N>,
    last: L::Line<S>,
    to: usize,
    way: isize,
) -> L::Line<S> {
    let mut ranks = lines.ranks[to].max(stencil.across(lines, last, to, way));
    if T::SWEEPS_ALONG {
        ranks = ranks.max(stencil.along(lines, ranks, to));
    }
    lines.ranks[to] = ranks;
    ranks
}
