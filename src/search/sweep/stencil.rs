//! A piece's moves, played from whole lines of integers at once.
//!
//! A wall costs `TOP` for the wazir, the king, the knight and the hex, and 0 for the others.

use fearless_simd::prelude::*;

use super::integers::IntegerLine;
use super::patch::{Lines, Stencil, turn};
use crate::model::piece::{Moves, Standard};
use crate::search::kernel::{Charge, Task};
use crate::search::ticks::{NARROW, TickScale, WHOLE};

/// The stencil that plays a piece's moves.
pub(in crate::search) enum Stencils {
    Wazir,
    King,
    Knight,
    Hex,
    Octile { leaving: bool },
    Listed(Listed),
}

impl Stencils {
    pub(super) fn new(task: &Task) -> Self {
        let leaving = task.charge == Charge::Leaving;
        let tick_scale = if task.moves.is_octile() {
            NARROW
        } else {
            WHOLE
        };
        match task.moves.standard() {
            Some(Standard::Wazir) => Self::Wazir,
            Some(Standard::King) => Self::King,
            Some(Standard::Knight) => Self::Knight,
            Some(Standard::Hex) => Self::Hex,
            Some(Standard::Octile) => Self::Octile { leaving },
            None => Self::Listed(Listed::new(task.moves, tick_scale, leaving)),
        }
    }

    #[inline(always)]
    pub(super) fn turn<S: Simd, V: IntegerLine<S, N>, const N: usize>(
        &self,
        lines: Lines<S, V, N>,
        sweeps: bool,
        is_flat: bool,
    ) -> bool {
        match self {
            Self::Wazir => turn(Wazir, lines, sweeps),
            Self::King => turn(King, lines, sweeps),
            Self::Knight => turn(Knight, lines, sweeps),
            Self::Hex => turn(Hex, lines, sweeps),
            Self::Listed(listed) => turn(listed, lines, sweeps),
            Self::Octile { .. } if size_of::<V::Element>() < 4 => {
                unreachable!("ticks need 32 bits")
            }
            Self::Octile { .. } if is_flat => turn(Octile::<true, true>, lines, sweeps),
            Self::Octile { leaving: false } => turn(Octile::<false, false>, lines, sweeps),
            Self::Octile { leaving: true } => turn(Octile::<true, false>, lines, sweeps),
        }
    }
}

impl<S: Simd, V: IntegerLine<S, N>, const N: usize> Lines<'_, S, V, N> {
    #[inline(always)]
    fn splat(&self, value: i32) -> V {
        V::of(self.simd, value)
    }

    /// `ticks` for each unit of cost in `cells`, where `open` is no wall.
    #[inline(always)]
    fn price(&self, cells: V, ticks: u64, open: V) -> V {
        open.simd_gt(self.splat(0))
            .select(cells * self.splat(ticks as i32), self.splat(V::TOP))
    }

    #[inline(always)]
    fn unless_wall(&self, cells: V, ranks: V) -> V {
        cells.simd_gt(self.splat(0)).select(ranks, self.splat(0))
    }

    /// The better of `known` and `offer`, where `cells` is no wall.
    #[inline(always)]
    fn onto(&self, cells: V, known: V, offer: V) -> V {
        cells.simd_gt(self.splat(0)).select(known.max(offer), known)
    }

    #[inline(always)]
    fn by_a_step_along(&self, ranks: V, at: usize) -> V {
        ranks.max(self.aside(ranks, 1) - self.cells[at])
    }

    /// The better of the ranks `by` lanes to either side.
    #[inline(always)]
    fn aside(&self, ranks: V, by: i32) -> V {
        V::shifted(ranks, by).max(V::shifted(ranks, -by))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Wazir;

impl<S: Simd, V: IntegerLine<S, N>, const N: usize> Stencil<S, V, N> for Wazir {
    const SWEEPS_ALONG: bool = true;

    #[inline(always)]
    fn across(self, lines: &Lines<S, V, N>, last: V, to: usize, _: isize) -> V {
        lines.ranks[to].max(last - lines.cells[to])
    }

    #[inline(always)]
    fn along(self, lines: &Lines<S, V, N>, ranks: V, at: usize) -> V {
        lines.by_a_step_along(ranks, at)
    }
}

#[derive(Clone, Copy)]
pub(super) struct King;

impl<S: Simd, V: IntegerLine<S, N>, const N: usize> Stencil<S, V, N> for King {
    #[inline(always)]
    fn across(self, lines: &Lines<S, V, N>, last: V, to: usize, _: isize) -> V {
        lines.ranks[to].max(last.max(lines.aside(last, 1)) - lines.cells[to])
    }

    #[inline(always)]
    fn along(self, lines: &Lines<S, V, N>, ranks: V, at: usize) -> V {
        lines.by_a_step_along(ranks, at)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Knight;

impl<S: Simd, V: IntegerLine<S, N>, const N: usize> Stencil<S, V, N> for Knight {
    #[inline(always)]
    fn across(self, lines: &Lines<S, V, N>, last: V, to: usize, way: isize) -> V {
        let before = lines
            .ranks
            .get(to.wrapping_add_signed(-2 * way))
            .copied()
            .unwrap_or(lines.splat(0));
        let tall = lines.ranks[to].max(lines.aside(before, 1) - lines.cells[to]);
        tall.max(lines.aside(last, 2) - lines.cells[to])
    }

    #[inline(always)]
    fn along(self, _: &Lines<S, V, N>, ranks: V, _: usize) -> V {
        ranks
    }
}

/// Its slanting steps go one lane against the way of the sweep, by rows and by columns alike.
#[derive(Clone, Copy)]
pub(super) struct Hex;

impl<S: Simd, V: IntegerLine<S, N>, const N: usize> Stencil<S, V, N> for Hex {
    const SWEEPS_ALONG: bool = true;

    #[inline(always)]
    fn across(self, lines: &Lines<S, V, N>, last: V, to: usize, way: isize) -> V {
        let slanting = V::shifted(last, -way as i32);
        lines.ranks[to].max(last.max(slanting) - lines.cells[to])
    }

    #[inline(always)]
    fn along(self, lines: &Lines<S, V, N>, ranks: V, at: usize) -> V {
        lines.by_a_step_along(ranks, at)
    }
}

/// A step pays for the square that it lands on, or with `LEAVING` for the one that it leaves.
/// With `FLAT`, every open square costs 1, and then the two are the same.
#[derive(Clone, Copy)]
pub(super) struct Octile<const LEAVING: bool, const FLAT: bool>;

impl<S: Simd, V: IntegerLine<S, N>, const N: usize, const LEAVING: bool, const FLAT: bool>
    Stencil<S, V, N> for Octile<LEAVING, FLAT>
{
    const GAINS_BY_ZIGZAGS: bool = !FLAT;

    #[inline(always)]
    fn across(self, lines: &Lines<S, V, N>, last: V, to: usize, way: isize) -> V {
        let known = lines.ranks[to];
        let from = lines.cells[to.wrapping_add_signed(-way)];
        let to = lines.cells[to];
        // A diagonal step needs both lines open, in its own lane and in the one that it lands in.
        let paid = if FLAT {
            lines.splat(1)
        } else if LEAVING {
            from
        } else {
            to
        };
        let both = from.min(to);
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
    fn along(self, lines: &Lines<S, V, N>, ranks: V, at: usize) -> V {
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
pub(super) struct Step {
    pub lanes: i32,
    pub lines: isize,
    pub is_diagonal: bool,
    ticks: u64,
    /// The same two numbers, from each square that must be open to the landing.
    pub passes: Vec<(i32, isize)>,
}

/// Any leaps of at most 4 squares each way, lame or not.
pub(in crate::search) struct Listed {
    /// For each axis, the steps that go back, stay in their line, and go on.
    pub(super) steps: [[Vec<Step>; 3]; 2],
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
                    is_diagonal: played.diagonal,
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

impl<S: Simd, V: IntegerLine<S, N>, const N: usize> Stencil<S, V, N> for &Listed {
    const SWEEPS_ALONG: bool = true;

    #[inline(always)]
    fn across(self, lines: &Lines<S, V, N>, nearest: V, to: usize, way: isize) -> V {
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
            let mut offer = V::shifted(ranks - before, step.lanes) - after;
            for &(lanes, back) in &step.passes {
                offer = lines.unless_wall(
                    V::shifted(lines.cells[to.wrapping_add_signed(-back)], lanes),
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
    fn along(self, lines: &Lines<S, V, N>, ranks: V, at: usize) -> V {
        self.across(lines, ranks, at, 0)
    }
}
