//! A piece's moves, played from whole lines of doubles at once.
//!
//! Each price is rounded just as [`Pays::price`] rounds it, and nothing is fused.

use std::f64::consts::SQRT_2;

use fearless_simd::prelude::*;

use super::doubles::{Doubles, N};
use super::lanes::Line;
use super::patch::{Lines, Stencil, turn};
use super::stencil::Listed;
use crate::Pays;
use crate::model::piece::{Move, Moves};
use crate::search::kernel::{Charge, Task};
use crate::search::ticks::WHOLE;

type RealLines<'a, S> = Lines<'a, S, Doubles<S>, N>;

/// The stencil that plays a piece's moves.
pub(in crate::search) enum RealStencils {
    Steps(Steps),
    Leaps(Leaps),
}

impl RealStencils {
    pub(super) fn new(task: &Task) -> Self {
        let toll = match task.moves.pays() {
            Pays::Mean => Toll::Mean,
            Pays::Landing if task.charge == Charge::Leaving => Toll::Leaving,
            Pays::Landing => Toll::Landing,
        };
        let leaps = || Leaps {
            toll,
            listed: Listed::new(task.moves, WHOLE, false),
        };
        Steps::of(task.moves, toll).map_or_else(|| Self::Leaps(leaps()), Self::Steps)
    }

    #[inline(always)]
    pub(super) fn turn<S: Simd>(&self, lines: RealLines<S>, sweeps: bool) -> bool {
        // Each gets a function to itself. In a debug build, their frames together would fill a stack.
        let simd = lines.simd;
        match self {
            // As a constant, it has no branches.
            Self::Steps(steps) if *steps == Steps::RASTER => simd.vectorize(
                #[inline(always)]
                || turn(Steps::RASTER, lines, sweeps),
            ),
            Self::Steps(steps) => simd.vectorize(
                #[inline(always)]
                || turn(*steps, lines, sweeps),
            ),
            Self::Leaps(leaps) => simd.vectorize(
                #[inline(always)]
                || turn(leaps, lines, sweeps),
            ),
        }
    }
}

/// Which squares a move of the search pays for.
#[derive(Clone, Copy, PartialEq)]
enum Toll {
    Landing,
    Leaving,
    Mean,
}

impl Toll {
    /// The price of moves of this `length`. It is infinite where they land on a wall.
    #[inline(always)]
    fn price<S: Simd>(
        self,
        simd: S,
        left: Doubles<S>,
        landed: Doubles<S>,
        length: f64,
    ) -> Doubles<S> {
        match self {
            Self::Landing => landed * length,
            Self::Leaving => unless_wall(simd, landed, left * length),
            Self::Mean => (left + landed) * (length / 2.0),
        }
    }
}

/// `costs`, but infinite where `cells` has a wall.
#[inline(always)]
fn unless_wall<S: Simd>(simd: S, cells: Doubles<S>, costs: Doubles<S>) -> Doubles<S> {
    let wall = Doubles::unreached(simd);
    cells.if_below(wall, costs, wall)
}

/// The steps to the four sides, and perhaps to the four corners.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::search) struct Steps {
    toll: Toll,
    /// The length of a diagonal step, if there are any.
    diagonal: Option<f64>,
    /// Whether that needs both squares beside it open.
    needs_room: bool,
}

impl Steps {
    const RASTER: Self = Self {
        toll: Toll::Mean,
        diagonal: Some(SQRT_2),
        needs_room: false,
    };

    fn of(moves: &Moves, toll: Toll) -> Option<Self> {
        let diagonals: Vec<&Move> = moves.iter().filter(|it| it.dx != 0 && it.dy != 0).collect();
        let has_four_with = |passes: usize| {
            diagonals.len() == 4 && diagonals.iter().all(|it| it.passes.len() == passes)
        };
        let is_regular = diagonals.is_empty() || has_four_with(0) || has_four_with(2);
        (moves.reach() == (1, 1) && moves.walks() && is_regular).then(|| Self {
            toll,
            diagonal: diagonals.first().map(|it| length(it.diagonal)),
            needs_room: has_four_with(2),
        })
    }

    /// The better of the offers to the squares `landed` from those one lane to either side.
    #[inline(always)]
    fn sideways<S: Simd>(
        self,
        simd: S,
        (costs, left): (Doubles<S>, Doubles<S>),
        landed: Doubles<S>,
        length: f64,
    ) -> Doubles<S> {
        let up = costs.shifted(1) + self.toll.price(simd, left.shifted(1), landed, length);
        let down = costs.shifted(-1) + self.toll.price(simd, left.shifted(-1), landed, length);
        up.min(down)
    }
}

fn length(is_diagonal: bool) -> f64 {
    if is_diagonal { SQRT_2 } else { 1.0 }
}

impl<S: Simd> Stencil<S, Doubles<S>, N> for Steps {
    const SWEEPS_ALONG: bool = true;

    #[inline(always)]
    fn across(self, lines: &RealLines<S>, last: Doubles<S>, to: usize, way: isize) -> Doubles<S> {
        let simd = lines.simd;
        let left = lines.cells[to.wrapping_add_signed(-way)];
        let landed = lines.cells[to];
        let straight = lines.ranks[to].min(last + self.toll.price(simd, left, landed, 1.0));
        let Some(length) = self.diagonal else {
            return straight;
        };
        // With room, both lines are open in the step's own lane and in the one that it lands in.
        let both = left.max(landed);
        let mut start = last;
        if self.needs_room {
            start = unless_wall(simd, both, start);
        }
        let mut offer = self.sideways(simd, (start, left), landed, length);
        if self.needs_room {
            offer = unless_wall(simd, both, offer);
        }
        straight.min(offer)
    }

    #[inline(always)]
    fn along(self, lines: &RealLines<S>, costs: Doubles<S>, at: usize) -> Doubles<S> {
        let cells = lines.cells[at];
        costs.min(self.sideways(lines.simd, (costs, cells), cells, 1.0))
    }
}

/// Any leaps of at most 4 squares each way, lame or not.
pub(in crate::search) struct Leaps {
    toll: Toll,
    listed: Listed,
}

impl<S: Simd> Stencil<S, Doubles<S>, N> for &Leaps {
    const SWEEPS_ALONG: bool = true;

    #[inline(always)]
    fn across(
        self,
        lines: &RealLines<S>,
        nearest: Doubles<S>,
        to: usize,
        way: isize,
    ) -> Doubles<S> {
        let simd = lines.simd;
        let mut best = if way == 0 { nearest } else { lines.ranks[to] };
        for step in &self.listed.steps[lines.axis][(way + 1) as usize] {
            let from = to.wrapping_add_signed(-step.lines);
            if from >= N {
                continue;
            }
            let costs = if step.lines == way {
                nearest
            } else {
                lines.ranks[from]
            };
            let left = lines.cells[from].shifted(step.lanes);
            let price = self
                .toll
                .price(simd, left, lines.cells[to], length(step.is_diagonal));
            let mut offer = costs.shifted(step.lanes) + price;
            for &(lanes, back) in &step.passes {
                let passed = lines.cells[to.wrapping_add_signed(-back)].shifted(lanes);
                offer = unless_wall(simd, passed, offer);
            }
            best = best.min(offer);
        }
        best
    }

    #[inline(always)]
    fn along(self, lines: &RealLines<S>, costs: Doubles<S>, at: usize) -> Doubles<S> {
        self.across(lines, costs, at, 0)
    }
}
