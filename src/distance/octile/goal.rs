//! What a search is for, and so which squares it may skip.

use std::f64::consts::SQRT_2;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use crate::Square;

/// What a diagonal step costs beyond a straight one.
pub(crate) const SLANT: f64 = SQRT_2 - 1.0;

/// On the open board, the cost of going by (dx, dy) is its largest product with one of these.
const SLOPES: [[f64; 2]; 8] = [
    [1.0, SLANT],
    [1.0, -SLANT],
    [-1.0, SLANT],
    [-1.0, -SLANT],
    [SLANT, 1.0],
    [SLANT, -1.0],
    [-SLANT, 1.0],
    [-SLANT, -1.0],
];

/// Bounds are floats, and only ever rule a square out by more than this: far above their rounding.
pub(crate) const MARGIN: f64 = 0.25;

/// The cost between two squares of the open board. No walls or terrain make it less.
#[inline]
pub(crate) fn open_cost(from: Square, to: Square) -> f64 {
    let (dx, dy) = ((from.x - to.x).abs(), (from.y - to.y).abs());
    dx.max(dy) as f64 + SLANT * dx.min(dy) as f64
}

/// Squares whose costs matter, each only up to an allowance. However many they are, nine numbers
/// bound them all.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    /// For each slope, the most that a square's allowance and its product with the slope add to.
    reach: [f64; 8],
    /// The largest allowance.
    most: f64,
}

impl Goal {
    /// Past every cost and coordinate, and still finite as an `f32`.
    const VAST: f64 = 1e15;
    pub const NOWHERE: Self = Self::uniform(-Self::VAST);
    pub const EVERYWHERE: Self = Self::uniform(Self::VAST);

    const fn uniform(most: f64) -> Self {
        Self {
            reach: [most; 8],
            most,
        }
    }

    /// Wants `square` too, if it costs at most `allowance`.
    #[inline]
    pub fn with(self, square: Square, allowance: f64) -> Self {
        let heights = heights(square);
        Self {
            reach: std::array::from_fn(|n| larger(self.reach[n], allowance + heights[n])),
            most: larger(self.most, allowance),
        }
    }

    /// Wants nothing that costs more than `most`.
    pub fn capped(self, most: f64) -> Self {
        let most = self.most.min(most);
        Self { most, ..self }
    }

    /// A route that is on `square` at some cost ends at least that cost plus this over its
    /// allowance. One step changes it by no more than the step costs.
    #[inline]
    pub(super) fn excess(&self, square: Square) -> f64 {
        self.excesses(square).into_iter().fold(-self.most, larger)
    }

    /// The excess of the sixteen squares from `first` on, along x (`axis` 0) or y (`axis` 1).
    #[inline(always)]
    pub(super) fn excess_along<S: Simd>(&self, simd: S, first: Square, axis: usize) -> f32x16<S> {
        let lanes = f32x16::from_fn(simd, |lane| lane as f32);
        let mut excess = f32x16::splat(simd, -self.most as f32);
        for (at_first, slope) in self.excesses(first).into_iter().zip(SLOPES) {
            excess = excess.max(lanes * slope[axis] as f32 + at_first as f32);
        }
        excess
    }

    /// What each slope alone says of the excess.
    #[inline(always)]
    fn excesses(&self, square: Square) -> [f64; 8] {
        let mut excesses = heights(square);
        for (excess, reach) in excesses.iter_mut().zip(self.reach) {
            *excess -= reach;
        }
        excesses
    }
}

#[inline(always)]
fn heights(square: Square) -> [f64; 8] {
    let mut heights = [0.0; 8];
    for (height, [along_x, along_y]) in heights.iter_mut().zip(SLOPES) {
        *height = along_x * square.x as f64 + along_y * square.y as f64;
    }
    heights
}

/// `f64::max` without its care for NaN, which costs time.
#[inline(always)]
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// Which square's terrain a step pays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Toll {
    /// The board has no terrain.
    Flat,
    /// The search runs as the walker does.
    Landing,
    /// The search runs backwards, from where the walker ends.
    Leaving,
}

/// One search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Errand<'a> {
    pub start: Square,
    pub toll: Toll,
    pub goal: Goal,
    /// If there are any, they are wanted at any cost, and the goal only points the way.
    pub targets: &'a [Square],
}
