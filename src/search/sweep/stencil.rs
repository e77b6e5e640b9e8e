//! A piece's moves, played from whole lines of a patch at once.

use fearless_simd::prelude::*;

use super::lanes::Lane;
use crate::model::piece::Moves;
use crate::search::ticks::{NARROW, TickScale};

/// A patch by rows, or by columns.
pub(super) struct Lines<'a, S: Simd, L: Lane<N>, const N: usize> {
    pub simd: S,
    pub ranks: &'a mut [L::Line<S>; N],
    /// A wall costs `TOP` for the wazir, the king and the knight, and 0 for the others.
    pub cells: &'a [L::Line<S>; N],
    /// 0 for rows, and 1 for columns.
    pub axis: usize,
}

impl<S: Simd, L: Lane<N>, const N: usize> Lines<'_, S, L, N> {
    #[inline(always)]
    fn splat(&self, value: i32) -> L::Line<S> {
        L::Line::splat(self.simd, L::of(value))
    }

    /// `ticks` for each unit of cost in `cells`, where `open` is no wall.
    #[inline(always)]
    fn price(&self, cells: L::Line<S>, ticks: u64, open: L::Line<S>) -> L::Line<S> {
        open.simd_gt(self.splat(0))
            .select(cells * self.splat(ticks as i32), self.splat(L::TOP))
    }

    #[inline(always)]
    fn unless_wall(&self, cells: L::Line<S>, ranks: L::Line<S>) -> L::Line<S> {
        cells.simd_gt(self.splat(0)).select(ranks, self.splat(0))
    }

    /// The better of `known` and `offer`, where `cells` is no wall.
    #[inline(always)]
    fn onto(&self, cells: L::Line<S>, known: L::Line<S>, offer: L::Line<S>) -> L::Line<S> {
        cells.simd_gt(self.splat(0)).select(known.max(offer), known)
    }

    /// The better of the ranks `by` lanes to either side.
    #[inline(always)]
    fn aside(&self, ranks: L::Line<S>, by: i32) -> L::Line<S> {
        L::shifted(ranks, by).max(L::shifted(ranks, -by))
    }
}

/// A sweep waits for each line before the next, so `across` keeps the work on `last` short.
pub(super) trait Stencil: Copy {
    /// Whether a sweep should also play the moves within each line that it comes to.
    const SWEEPS_ALONG: bool = false;
    /// Whether going across and back can beat the moves within a line.
    const GAINS_BY_ZIGZAGS: bool = true;

    /// Line `to`, improved from the lines that a sweep this `way`, 1 or −1, has passed. `last` is
    /// the nearest of them.
    fn across<S: Simd, L: Lane<N>, const N: usize>(
        self,
        lines: &Lines<S, L, N>,
        last: L::Line<S>,
        to: usize,
        way: isize,
    ) -> L::Line<S>;

    /// Line `at`, which has these `ranks`, improved from its own squares.
    #[inline(always)]
    fn along<S: Simd, L: Lane<N>, const N: usize>(
        self,
        lines: &Lines<S, L, N>,
        ranks: L::Line<S>,
        at: usize,
    ) -> L::Line<S> {
        ranks.max(lines.aside(ranks, 1) - lines.cells[at])
    }
}

#[derive(Clone, Copy)]
pub(super) struct Wazir;

impl Stencil for Wazir {
    const SWEEPS_ALONG: bool = true;

    #[inline(always)]
    fn across<S: Simd, L: Lane<N>, const N: usize>(
        self,
        lines: &Lines<S, L, N>,
        last: L::Line<S>,
        to: usize,
        _: isize,
    ) -> L::Line<S> {
        lines.ranks[to].max(last - lines.cells[to])
    }
}

#[derive(Clone, Copy)]
pub(super) struct King;

impl Stencil for King {
    #[inline(always)]
    fn across<S: Simd, L: Lane<N>, const N: usize>(
        self,
        lines: &Lines<S, L, N>,
        last: L::Line<S>,
        to: usize,
        _: isize,
    ) -> L::Line<S> {
        lines.ranks[to].max(last.max(lines.aside(last, 1)) - lines.cells[to])
    }
}

#[derive(Clone, Copy)]
pub(super) struct Knight;

impl Stencil for Knight {
    #[inline(always)]
    fn across<S: Simd, L: Lane<N>, const N: usize>(
        self,
        lines: &Lines<S, L, N>,
        last: L::Line<S>,
        to: usize,
        way: isize,
    ) -> L::Line<S> {
        let before = lines
            .ranks
            .get(to.wrapping_add_signed(-2 * way))
            .copied()
            .unwrap_or(lines.splat(0));
        let tall = lines.ranks[to].max(lines.aside(before, 1) - lines.cells[to]);
        tall.max(lines.aside(last, 2) - lines.cells[to])
    }

    #[inline(always)]
    fn along<S: Simd, L: Lane<N>, const N: usize>(
        self,
        _: &Lines<S, L, N>,
        ranks: L::Line<S>,
        _: usize,
    ) -> L::Line<S> {
        ranks
    }
}

/// A step pays for the square that it lands on, or with `LEAVING` for the one that it leaves.
/// With `FLAT`, every open square costs 1, and then the two are the same.
#[derive(Clone, Copy)]
pub(super) struct Octile<const LEAVING: bool, const FLAT: bool>;

impl<const LEAVING: bool, const FLAT: bool> Stencil for Octile<LEAVING, FLAT> {
    const GAINS_BY_ZIGZAGS: bool = !FLAT;

    #[inline(always)]
    fn across<S: Simd, L: Lane<N>, const N: usize>(
        self,
        lines: &Lines<S, L, N>,
        last: L::Line<S>,
        to: usize,
        way: isize,
    ) -> L::Line<S> {
        let (known, from, to) = (
            lines.ranks[to],
            lines.cells[to.wrapping_add_signed(-way)],
            lines.cells[to],
        );
        // A diagonal step needs both lines open, in its own lane and in the one that it lands in.
        let (paid, both) = (
            if FLAT {
                lines.splat(1)
            } else if LEAVING {
                from
            } else {
                to
            },
            from.min(to),
        );
        let straight = known.max(last - lines.price(paid, NARROW.straight, both));
        let diagonal = match LEAVING {
            true => lines.aside(last - lines.price(paid, NARROW.diagonal, both), 1),
            false => {
                lines.aside(lines.unless_wall(both, last), 1)
                    - paid * lines.splat(NARROW.diagonal as i32)
            }
        };
        lines.onto(both, straight, diagonal)
    }

    #[inline(always)]
    fn along<S: Simd, L: Lane<N>, const N: usize>(
        self,
        lines: &Lines<S, L, N>,
        ranks: L::Line<S>,
        at: usize,
    ) -> L::Line<S> {
        let price = if FLAT {
            lines.splat(1)
        } else {
            lines.cells[at]
        } * lines.splat(NARROW.straight as i32);
        let offer = if LEAVING {
            lines.aside(ranks - price, 1)
        } else {
            lines.aside(ranks, 1) - price
        };
        lines.onto(lines.cells[at], ranks, offer)
    }
}

/// A move as a sweep along one axis sees it: `lanes` within a line, and `lines` across them.
struct Step {
    lanes: i32,
    lines: isize,
    ticks: u64,
    /// The same two numbers, from each square that must be open to the landing.
    passes: Vec<(i32, isize)>,
}

/// Any leaps of at most 4 squares each way, lame or not.
pub(super) struct Listed {
    /// For each axis, the steps that go back, stay in their line, and go on.
    steps: [[Vec<Step>; 3]; 2],
    leaving: bool,
}

impl Listed {
    pub fn new(moves: &Moves, tick_scale: TickScale, leaving: bool) -> Self {
        let mut steps: [[Vec<Step>; 3]; 2] = Default::default();
        for (axis, steps) in steps.iter_mut().enumerate() {
            let turned = |dx: i32, dy: i32| {
                if axis == 0 {
                    (dx, dy as isize)
                } else {
                    (dy, dx as isize)
                }
            };
            for played in moves.iter() {
                let (lanes, lines) = turned(played.dx, played.dy);
                steps[(lines.signum() + 1) as usize].push(Step {
                    lanes,
                    lines,
                    ticks: tick_scale.of_step(played.diagonal),
                    passes: played
                        .passes
                        .iter()
                        .map(|&(x, y)| turned(played.dx - x, played.dy - y))
                        .collect(),
                });
            }
        }
        Self { steps, leaving }
    }
}

impl Stencil for &Listed {
    const SWEEPS_ALONG: bool = true;

    #[inline(always)]
    fn across<S: Simd, L: Lane<N>, const N: usize>(
        self,
        lines: &Lines<S, L, N>,
        nearest: L::Line<S>,
        to: usize,
        way: isize,
    ) -> L::Line<S> {
        let mut best = lines.splat(0);
        for step in &self.steps[lines.axis][(way + 1) as usize] {
            let from = to.wrapping_add_signed(-step.lines);
            if from >= N {
                continue;
            }
            let ranks = if step.lines == way {
                nearest
            } else {
                lines.ranks[from]
            };
            let paid =
                lines.cells[if self.leaving { from } else { to }] * lines.splat(step.ticks as i32);
            let (before, after) = if self.leaving {
                (paid, lines.splat(0))
            } else {
                (lines.splat(0), paid)
            };
            let mut offer = L::shifted(ranks - before, step.lanes) - after;
            for &(lanes, back) in &step.passes {
                offer = lines.unless_wall(
                    L::shifted(lines.cells[to.wrapping_add_signed(-back)], lanes),
                    offer,
                );
            }
            best = best.max(offer);
        }
        lines.onto(
            lines.cells[to],
            if way == 0 { nearest } else { lines.ranks[to] },
            best,
        )
    }

    #[inline(always)]
    fn along<S: Simd, L: Lane<N>, const N: usize>(
        self,
        lines: &Lines<S, L, N>,
        ranks: L::Line<S>,
        at: usize,
    ) -> L::Line<S> {
        self.across(lines, ranks, at, 0)
    }
}
