//! Settles one patch: sweeps it by rows and by columns in turn, until no move improves a square.

use fearless_simd::prelude::*;

use super::lanes::Lane;
use super::stencil::{King, Knight, Lines, Listed, Octile, Stencil, Wazir};
use crate::Square;
use crate::model::board::{Grid, Rect};

/// Most checks fail, so they stop early. A test after every line would cost more than it spares.
const LINES_CHECKED_AT_ONCE: usize = 4;

/// The stencil that plays a piece's moves.
pub(super) enum Stencils {
    Wazir,
    King,
    Knight,
    Octile { leaving: bool },
    Listed(Listed),
}

impl Stencils {
    #[inline(always)]
    fn turn<S: Simd, L: Lane<N>, const N: usize>(
        &self,
        lines: Lines<S, L, N>,
        sweeps: bool,
        is_flat: bool,
    ) -> bool {
        match self {
            Self::Wazir => turn(Wazir, lines, sweeps),
            Self::King => turn(King, lines, sweeps),
            Self::Knight => turn(Knight, lines, sweeps),
            Self::Listed(listed) => turn(listed, lines, sweeps),
            Self::Octile { .. } if size_of::<L>() < 4 => unreachable!("ticks need 32 bits"),
            Self::Octile { .. } if is_flat => turn(Octile::<true, true>, lines, sweeps),
            Self::Octile { leaving: false } => turn(Octile::<false, false>, lines, sweeps),
            Self::Octile { leaving: true } => turn(Octile::<true, false>, lines, sweeps),
        }
    }
}

/// Room for a patch by rows, and by columns.
pub(super) struct Buffers<V, const N: usize> {
    ranks: [[V; N]; 2],
    cells: [[V; N]; 2],
}

impl<V: Copy, const N: usize> Buffers<V, N> {
    #[inline(always)]
    pub fn new(line: V) -> Self {
        Self {
            ranks: [[line; N]; 2],
            cells: [[line; N]; 2],
        }
    }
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
    /// Whether the patch was settled before, so that it may well be so still.
    pub is_again: bool,
}

/// What a visit did.
pub(super) struct Settled {
    /// By row and column of the patches round it, the best rank that it raised in each, or 0.
    pub raised: [[i32; 3]; 3],
    pub turns: usize,
    pub newly_reached: usize,
    /// The rank of its dearest square.
    pub lowest: i32,
}

impl Settled {
    const NOTHING: Self = Self {
        raised: [[0; 3]; 3],
        turns: 0,
        newly_reached: 0,
        lowest: i32::MAX,
    };
}

impl<L> Visit<'_, L> {
    #[inline(always)]
    pub fn settle<S: Simd, const N: usize>(
        self,
        simd: S,
        buffers: &mut Buffers<L::Line<S>, N>,
    ) -> Settled
    where
        L: Lane<N>,
    {
        let is_flat = self.load(simd, buffers);
        let ([by_rows, by_columns], cells) = (&mut buffers.ranks, &mut buffers.cells);
        // A turn sweeps along one axis and checks the result. The first may only check.
        let (mut axis, mut sweeps, mut turns) = (0, self.axis == 0 && !self.is_again, 0);
        let (mut checks, mut has_columns) = (sweeps || self.is_again, false);
        loop {
            let lines = Lines::<S, L, N> {
                simd,
                ranks: if axis == 0 { by_rows } else { by_columns },
                cells: &cells[axis],
                axis,
            };
            turns += usize::from(sweeps);
            let is_settled = checks && self.stencil.turn(lines, sweeps, is_flat);
            let next = match (is_settled, sweeps) {
                (true, _) => 0,
                (false, true) => 1 - axis,
                (false, false) => self.axis,
            };
            match (axis, next) {
                (0, 1) => L::transpose(simd, by_rows, by_columns),
                (1, 0) => L::transpose(simd, by_columns, by_rows),
                _ => {}
            }
            if is_settled && turns == 0 {
                return Settled::NOTHING;
            } else if is_settled {
                return Settled {
                    turns,
                    ..self.store(simd, by_rows)
                };
            }
            if next == 1 && !std::mem::replace(&mut has_columns, true) {
                let [rows, columns] = cells;
                L::transpose(simd, rows, columns);
            }
            (axis, sweeps, checks) = (next, true, true);
        }
    }

    /// Fills the buffers' rows, and says whether every open square costs 1.
    #[inline(always)]
    fn load<S: Simd, const N: usize>(&self, simd: S, buffers: &mut Buffers<L::Line<S>, N>) -> bool
    where
        L: Lane<N>,
    {
        let wall = match self.stencil {
            Stencils::Wazir | Stencils::King | Stencils::Knight => L::TOP,
            Stencils::Octile { .. } | Stencils::Listed(_) => 0,
        };
        let [zero, one, wall] = [0, 1, wall].map(|value| L::Line::<S>::splat(simd, L::of(value)));
        let (rect, grid) = (Rect::sized(self.corner, N as i64, N as i64), self.grid);
        let overhanging;
        let (rows, width) = if grid.rect().contains(rect.max) {
            (&grid.cells[grid.index(rect.min)..], grid.width)
        } else {
            overhanging = walled_in::<N>(grid, rect);
            (overhanging.as_flattened(), N)
        };
        let mut dearest = zero;
        for y in 0..N {
            let mut wide = [L::default(); N];
            for (wide, &cell) in wide.iter_mut().zip(&rows[y * width..][..N]) {
                *wide = cell.into();
            }
            let cells = L::Line::from_slice(simd, &wide);
            buffers.cells[0][y] = cells.simd_eq(zero).select(wall, cells);
            buffers.ranks[0][y] = L::Line::from_slice(simd, &self.ranks[y * self.stride..][..N]);
            dearest = dearest.max(cells);
        }
        dearest.simd_le(one).all_true()
    }

    #[inline(always)]
    fn store<S: Simd, const N: usize>(self, simd: S, ranks: &[L::Line<S>; N]) -> Settled
    where
        L: Lane<N>,
    {
        let [zero, one, top] = [0, 1, L::TOP].map(|value| L::Line::<S>::splat(simd, L::of(value)));
        let ([mut first, mut all, mut last], mut newly_reached, mut lowest) =
            ([zero; 3], zero, top);
        for (y, &after) in ranks.iter().enumerate() {
            let row = &mut self.ranks[y * self.stride..][..N];
            let before = L::Line::from_slice(simd, row);
            after.store_slice(row);
            let raised = after.simd_gt(before).select(after, zero);
            all = all.max(raised);
            if y < self.overlap {
                first = all;
            } else if y + self.overlap >= N {
                last = last.max(raised);
            }
            newly_reached += after.min(one) - before.min(one);
            lowest = lowest.min((after - one) & top);
        }
        let mut settled = Settled {
            newly_reached: newly_reached.reduce_sum().into() as usize,
            lowest: lowest.reduce_min().into(),
            ..Settled::NOTHING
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

/// The cells of `rect`, with walls where it is off the grid.
fn walled_in<const N: usize>(grid: &Grid, rect: Rect) -> [[u8; N]; N] {
    let mut cells = [[0; N]; N];
    for (cells, row) in cells.iter_mut().zip(grid.rows(rect.within(grid.rect()))) {
        cells[..row.len()].copy_from_slice(row);
    }
    cells
}

/// Carries ranks from line to line, if it `sweeps`, and says whether no move can improve one now.
#[inline(always)]
fn turn<T: Stencil, S: Simd, L: Lane<N>, const N: usize>(
    stencil: T,
    mut lines: Lines<S, L, N>,
    sweeps: bool,
) -> bool {
    // Both ways at once, so that neither waits for the other.
    let (mut onward, mut back) = (lines.ranks[0], lines.ranks[N - 1]);
    if sweeps {
        for at in 1..N {
            onward = relax(stencil, &mut lines, onward, at, 1);
            back = relax(stencil, &mut lines, back, N - 1 - at, -1);
        }
    }
    let zero = L::Line::<S>::splat(lines.simd, L::default());
    for first in (0..N).step_by(LINES_CHECKED_AT_ONCE) {
        let mut gain = zero;
        for at in first..first + LINES_CHECKED_AT_ONCE {
            gain |= lines.ranks[at] ^ stencil.along(&lines, lines.ranks[at], at);
        }
        if !gain.simd_eq(zero).all_true() {
            return false;
        }
    }
    if T::GAINS_BY_ZIGZAGS || !sweeps {
        for at in 1..N {
            let (before, ranks) = (lines.ranks[at - 1], lines.ranks[at]);
            let onward = ranks ^ stencil.across(&lines, before, at, 1);
            let back = before ^ stencil.across(&lines, ranks, at - 1, -1);
            if !(onward | back).simd_eq(zero).all_true() {
                return false;
            }
        }
    }
    true
}

#[inline(always)]
fn relax<T: Stencil, S: Simd, L: Lane<N>, const N: usize>(
    stencil: T,
    lines: &mut Lines<S, L, N>,
    last: L::Line<S>,
    to: usize,
    way: isize,
) -> L::Line<S> {
    let mut ranks = stencil.across(lines, last, to, way);
    if T::SWEEPS_ALONG {
        ranks = stencil.along(lines, ranks, to);
    }
    lines.ranks[to] = ranks;
    ranks
}
