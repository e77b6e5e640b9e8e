//! Settles one patch: sweeps it by rows and by columns in turn, until no move improves a square.
//!
//! A *line* is a row or a column in one vector. A square's *rank* is `TOP` less its cost, or 0 if
//! it has none, so a cheaper square ranks higher. A *turn* sweeps across the lines both ways, and
//! then checks whether any move still gains. If one does, the patch is transposed for the next.

use fearless_simd::prelude::*;

use super::lanes::Lane;
use super::stencil::{King, Knight, Lines, Listed, Octile, Stencil, Wazir};
use crate::Square;
use crate::model::board::{Grid, Rect};

/// The two axes: what the lines of a turn are.
pub(super) const ROWS: usize = 0;
pub(super) const COLUMNS: usize = 1;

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

/// The N×N squares to settle.
pub(super) struct Patch<'a, L> {
    pub grid: &'a Grid,
    pub stencil: &'a Stencils,
    pub corner: Square,
    /// The board's ranks from the patch's corner on, and the distance from one row to the next.
    pub ranks: &'a mut [L],
    pub stride: usize,
    /// How many lines the patch shares with each neighbour.
    pub overlap: usize,
    pub first_axis: usize,
    /// Whether the patch was settled before, so that it may well be so still.
    pub was_settled: bool,
}

/// What settling a patch did.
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

/// What is done on the lines in hand. All turns go through one call, which is inlined but once.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    /// Nothing: the patch was loaded by rows, and is to be swept by columns.
    Skip,
    Check,
    SweepAndCheck,
}

impl<L> Patch<'_, L> {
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
        let [by_rows, by_columns] = &mut buffers.ranks;
        let cells = &mut buffers.cells;
        let mut has_cells_by_columns = false;
        let mut axis = ROWS;
        let mut action = match (self.was_settled, self.first_axis) {
            (true, _) => Action::Check,
            (false, ROWS) => Action::SweepAndCheck,
            (false, _) => Action::Skip,
        };
        let mut turns = 0;
        loop {
            let lines = Lines::<S, L, N> {
                simd,
                ranks: if axis == ROWS { by_rows } else { by_columns },
                cells: &cells[axis],
                axis,
            };
            let sweeps = action == Action::SweepAndCheck;
            turns += usize::from(sweeps);
            let is_settled = action != Action::Skip && self.stencil.turn(lines, sweeps, is_flat);
            let next_axis = if is_settled {
                ROWS // That is how ranks are stored.
            } else if sweeps {
                1 - axis
            } else {
                self.first_axis
            };
            match (axis, next_axis) {
                (ROWS, COLUMNS) => L::transpose(simd, by_rows, by_columns),
                (COLUMNS, ROWS) => L::transpose(simd, by_columns, by_rows),
                _ => {}
            }
            if is_settled {
                break;
            }
            if next_axis == COLUMNS && !has_cells_by_columns {
                let [rows, columns] = cells;
                L::transpose(simd, rows, columns);
                has_cells_by_columns = true;
            }
            axis = next_axis;
            action = Action::SweepAndCheck;
        }
        if turns == 0 {
            return Settled::NOTHING;
        }
        Settled {
            turns,
            ..self.store(simd, by_rows)
        }
    }

    /// Fills the buffers' rows, and says whether every open square costs 1.
    #[inline(always)]
    fn load<S: Simd, const N: usize>(&self, simd: S, buffers: &mut Buffers<L::Line<S>, N>) -> bool
    where
        L: Lane<N>,
    {
        // These stencils take a wall for a square too dear to land on. The others test for 0.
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
            buffers.cells[ROWS][y] = cells.simd_eq(zero).select(wall, cells);
            buffers.ranks[ROWS][y] = L::Line::from_slice(simd, &self.ranks[y * self.stride..][..N]);
            dearest = dearest.max(cells);
        }
        dearest.simd_le(one).all_true()
    }

    /// Writes the `ranks` back to the board, and notes what changed.
    #[inline(always)]
    fn store<S: Simd, const N: usize>(self, simd: S, ranks: &[L::Line<S>; N]) -> Settled
    where
        L: Lane<N>,
    {
        let [zero, one, top] = [0, 1, L::TOP].map(|value| L::Line::<S>::splat(simd, L::of(value)));
        // Column by column, the best rank raised: in the rows shared with the patch above, in all
        // rows, and in those shared with the patch below.
        let mut in_first_rows = zero;
        let mut in_all_rows = zero;
        let mut in_last_rows = zero;
        let mut newly_reached = zero;
        let mut lowest = top;
        for (y, &after) in ranks.iter().enumerate() {
            let row = &mut self.ranks[y * self.stride..][..N];
            let before = L::Line::from_slice(simd, row);
            after.store_slice(row);
            let raised = after.simd_gt(before).select(after, zero);
            in_all_rows = in_all_rows.max(raised);
            if y < self.overlap {
                in_first_rows = in_all_rows;
            } else if y + self.overlap >= N {
                in_last_rows = in_last_rows.max(raised);
            }
            newly_reached += after.min(one) - before.min(one);
            // A rank of 0 wraps round to the top, so that unreached squares do not count.
            lowest = lowest.min((after - one) & top);
        }

        let mut raised = [[0; 3]; 3];
        let bands = [in_first_rows, in_all_rows, in_last_rows];
        for ([left, _, right], band) in raised.iter_mut().zip(bands) {
            for x in 0..self.overlap {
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
    if sweeps {
        sweep(stencil, &mut lines);
    }
    // A sweep leaves no gain across the lines, unless a route can zigzag against it.
    let may_gain_across = T::GAINS_BY_ZIGZAGS || !sweeps;
    !(gains_along(stencil, &lines) || (may_gain_across && gains_across(stencil, &lines)))
}

/// Goes both ways at once, so that neither waits for the other.
#[inline(always)]
fn sweep<T: Stencil, S: Simd, L: Lane<N>, const N: usize>(stencil: T, lines: &mut Lines<S, L, N>) {
    let mut onward = lines.ranks[0];
    let mut back = lines.ranks[N - 1];
    for at in 1..N {
        onward = relax(stencil, lines, onward, at, 1);
        back = relax(stencil, lines, back, N - 1 - at, -1);
    }
}

/// Whether a move along a line improves a square.
#[inline(always)]
fn gains_along<T: Stencil, S: Simd, L: Lane<N>, const N: usize>(
    stencil: T,
    lines: &Lines<S, L, N>,
) -> bool {
    let zero = L::Line::<S>::splat(lines.simd, L::default());
    for first in (0..N).step_by(LINES_CHECKED_AT_ONCE) {
        let mut gain = zero;
        for at in first..first + LINES_CHECKED_AT_ONCE {
            gain |= lines.ranks[at] ^ stencil.along(lines, lines.ranks[at], at);
        }
        if !gain.simd_eq(zero).all_true() {
            return true;
        }
    }
    false
}

/// Whether a move from one line to another improves a square.
#[inline(always)]
fn gains_across<T: Stencil, S: Simd, L: Lane<N>, const N: usize>(
    stencil: T,
    lines: &Lines<S, L, N>,
) -> bool {
    let zero = L::Line::<S>::splat(lines.simd, L::default());
    for at in 1..N {
        let (before, ranks) = (lines.ranks[at - 1], lines.ranks[at]);
        let onward = ranks ^ stencil.across(lines, before, at, 1);
        let back = before ^ stencil.across(lines, ranks, at - 1, -1);
        if !(onward | back).simd_eq(zero).all_true() {
            return true;
        }
    }
    false
}

/// Plays the moves into line `to`, from the `last` one on this `way`, and returns its new ranks.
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
