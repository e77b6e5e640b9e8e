//! Settles one patch: sweeps it by rows and by columns in turn, until no move improves a square.
//!
//! A *line* is a row or a column in vectors, and its `ranks` are its squares' costs so far, in
//! whatever form the [`Lane`] has. A *turn* sweeps across the lines both ways, and
//! then checks whether any move still gains. If one does, the patch is transposed for the next.

use fearless_simd::prelude::*;

use super::lanes::{Lane, Line};
use crate::Square;
use crate::model::board::{Grid, Rect};

/// The two axes: what the lines of a turn are.
pub(super) const ROWS: usize = 0;
pub(super) const COLUMNS: usize = 1;

/// Most checks fail, so they stop early. A test after every line would cost more than it spares.
const LINES_CHECKED_AT_ONCE: usize = 4;

/// A patch by rows, or by columns.
pub(in crate::search) struct Lines<'a, S, V, const N: usize> {
    pub simd: S,
    pub ranks: &'a mut [V; N],
    /// What each square costs. The stencil decides what stands for a wall.
    pub cells: &'a [V; N],
    /// 0 for rows, and 1 for columns.
    pub axis: usize,
}

/// A piece's moves, played from whole lines at once. A sweep waits for each line before the next,
/// so `across` keeps the work on `last` short.
pub(super) trait Stencil<S, V, const N: usize>: Copy {
    /// Whether a sweep should also play the moves within each line that it comes to.
    const SWEEPS_ALONG: bool = false;
    /// Whether going across and back can beat the moves within a line.
    const GAINS_BY_ZIGZAGS: bool = true;

    /// Line `to`, improved from the lines that a sweep this `way`, 1 or −1, has passed. `last` is
    /// the nearest of them.
    fn across(self, lines: &Lines<S, V, N>, last: V, to: usize, way: isize) -> V;

    /// Line `at`, which has these `ranks`, improved from its own squares.
    fn along(self, lines: &Lines<S, V, N>, ranks: V, at: usize) -> V;
}

/// Room for a patch by rows, and by columns.
pub(in crate::search) struct Buffers<V, const N: usize> {
    pub ranks: [[V; N]; 2],
    pub cells: [[V; N]; 2],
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
pub(in crate::search) struct Patch<'a, L: Lane<N>, const N: usize> {
    pub grid: &'a Grid,
    pub stencils: &'a L::Stencils,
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
pub(in crate::search) struct Settled {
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

impl<L: Lane<N>, const N: usize> Patch<'_, L, N> {
    #[inline(always)]
    pub fn settle<S: Simd>(self, simd: S, buffers: &mut Buffers<L::Line<S>, N>) -> Settled {
        let is_flat = L::load(&self, simd, buffers);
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
            let lines = Lines {
                simd,
                ranks: if axis == ROWS { by_rows } else { by_columns },
                cells: &cells[axis],
                axis,
            };
            let sweeps = action == Action::SweepAndCheck;
            turns += usize::from(sweeps);
            let is_settled =
                action != Action::Skip && L::turn(self.stencils, lines, sweeps, is_flat);
            let next_axis = if is_settled {
                ROWS // That is how ranks are stored.
            } else if sweeps {
                1 - axis
            } else {
                self.first_axis
            };
            match (axis, next_axis) {
                (ROWS, COLUMNS) => Line::transpose(simd, by_rows, by_columns),
                (COLUMNS, ROWS) => Line::transpose(simd, by_columns, by_rows),
                _ => {}
            }
            if is_settled {
                break;
            }
            if next_axis == COLUMNS && !has_cells_by_columns {
                let [rows, columns] = cells;
                Line::transpose(simd, rows, columns);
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
            ..L::store(self, simd, by_rows)
        }
    }
}

/// The part in `rect` of a grid's `cells`, with a `wall` wherever it is off the grid.
pub(super) fn walled_in<T: Copy, const N: usize>(
    cells: &[T],
    grid: &Grid,
    rect: Rect,
    wall: T,
) -> [[T; N]; N] {
    let inside = rect.within(grid.rect());
    let width = inside.width() as usize;
    let mut rows = [[wall; N]; N];
    for (row, y) in rows.iter_mut().zip(inside.min.y..=inside.max.y) {
        row[..width].copy_from_slice(&cells[grid.index(Square::new(inside.min.x, y))..][..width]);
    }
    rows
}

/// Carries ranks from line to line, if it `sweeps`, and says whether no move can improve one now.
#[inline(always)]
pub(super) fn turn<T: Stencil<S, V, N>, S: Simd, V: Line<S, N>, const N: usize>(
    stencil: T,
    mut lines: Lines<S, V, N>,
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
fn sweep<T: Stencil<S, V, N>, S: Simd, V: Line<S, N>, const N: usize>(
    stencil: T,
    lines: &mut Lines<S, V, N>,
) {
    let mut onward = lines.ranks[0];
    let mut back = lines.ranks[N - 1];
    for at in 1..N {
        onward = relax(stencil, lines, onward, at, 1);
        back = relax(stencil, lines, back, N - 1 - at, -1);
    }
}

/// Whether a move along a line improves a square.
#[inline(always)]
fn gains_along<T: Stencil<S, V, N>, S: Simd, V: Line<S, N>, const N: usize>(
    stencil: T,
    lines: &Lines<S, V, N>,
) -> bool {
    let unreached = V::unreached(lines.simd);
    for first in (0..N).step_by(LINES_CHECKED_AT_ONCE) {
        let mut gain = unreached.change(unreached);
        for at in first..first + LINES_CHECKED_AT_ONCE {
            gain = gain | lines.ranks[at].change(stencil.along(lines, lines.ranks[at], at));
        }
        if !V::is_none(gain) {
            return true;
        }
    }
    false
}

/// Whether a move from one line to another improves a square.
#[inline(always)]
fn gains_across<T: Stencil<S, V, N>, S: Simd, V: Line<S, N>, const N: usize>(
    stencil: T,
    lines: &Lines<S, V, N>,
) -> bool {
    for at in 1..N {
        let before = lines.ranks[at - 1];
        let ranks = lines.ranks[at];
        let onward = ranks.change(stencil.across(lines, before, at, 1));
        let back = before.change(stencil.across(lines, ranks, at - 1, -1));
        if !V::is_none(onward | back) {
            return true;
        }
    }
    false
}

/// Plays the moves into line `to`, from the `last` one on this `way`, and returns its new ranks.
#[inline(always)]
fn relax<T: Stencil<S, V, N>, S: Simd, V: Line<S, N>, const N: usize>(
    stencil: T,
    lines: &mut Lines<S, V, N>,
    last: V,
    to: usize,
    way: isize,
) -> V {
    let mut ranks = stencil.across(lines, last, to, way);
    if T::SWEEPS_ALONG {
        ranks = stencil.along(lines, ranks, to);
    }
    lines.ranks[to] = ranks;
    ranks
}
