//! Lower bounds on a trip's cost, and the cut-offs that follow from them.
//!
//! In each of eight directions a piece has a top speed. That gives each square eight *heights*,
//! none of which a move raises by more than it costs. Walls and terrain only make trips dearer.

use std::array::from_fn;
use std::f64::consts::SQRT_2;

use crate::Square;
use crate::model::board::{Grid, Rect};
use crate::model::piece::Moves;

/// Bounds are floats, and only ever rule a square out by more than this: far above their rounding.
pub(crate) const MARGIN: f64 = 0.25;
/// Far more than the share of a real cost that rounding can lose, or that makes a tie.
pub(crate) const REAL_MARGIN: f64 = 1e-5;

/// The same for a real `cost` on `grid`, which has no natural unit.
#[inline]
pub(super) fn real_margin(cost: f64, grid: &Grid) -> f64 {
    MARGIN * grid.least_cost() + REAL_MARGIN * cost
}

/// A number for each of the eight directions.
pub(crate) type Heights = [f64; 8];

/// A linear function on a rectangle.
#[derive(Clone, Copy, Default)]
pub(crate) struct Plane {
    /// Its value on the rectangle's least square.
    pub corner: f64,
    pub along_x: f64,
    pub along_y: f64,
}

impl Plane {
    #[inline]
    pub fn add(&mut self, other: Self, times: f64) {
        self.corner += other.corner * times;
        self.along_x += other.along_x * times;
        self.along_y += other.along_y * times;
    }

    #[inline]
    pub fn least(self, rect: Rect) -> f64 {
        let (width, height) = ((rect.width() - 1) as f64, (rect.height() - 1) as f64);
        self.corner + smaller(self.along_x, 0.0) * width + smaller(self.along_y, 0.0) * height
    }

    #[inline]
    fn greatest(self, rect: Rect) -> f64 {
        let (width, height) = ((rect.width() - 1) as f64, (rect.height() - 1) as f64);
        self.corner + larger(self.along_x, 0.0) * width + larger(self.along_y, 0.0) * height
    }
}

/// How each height rises along x and along y.
#[derive(Clone, Copy)]
pub(crate) struct LowerBound {
    x: Heights,
    y: Heights,
}

impl LowerBound {
    pub fn new(moves: &Moves) -> Self {
        const S: f64 = SQRT_2 - 1.0;
        // Square to the sides of the octagon that a leaper, or an octile walker, fills in time.
        let (x, y) = match moves.is_octile() {
            false => (
                [1., -1., 0., 0., 1., -1., 1., -1.],
                [0., 0., 1., -1., 1., -1., -1., 1.],
            ),
            true => (
                [1., 1., -1., -1., S, S, -S, -S],
                [S, -S, S, -S, 1., -1., 1., -1.],
            ),
        };
        let mut speeds = [1.0; 8];
        for played in moves.iter() {
            let steps = f64::from(played.range) / if played.diagonal { SQRT_2 } else { 1.0 };
            let (dx, dy) = (f64::from(played.dx) * steps, f64::from(played.dy) * steps);
            speeds = from_fn(|n| larger(speeds[n], x[n] * dx + y[n] * dy));
        }
        Self {
            x: from_fn(|n| x[n] / speeds[n]),
            y: from_fn(|n| y[n] / speeds[n]),
        }
    }

    /// The same bound, where no square costs less than `least`.
    pub fn times(self, least: f64) -> Self {
        Self {
            x: self.x.map(|rise| rise * least),
            y: self.y.map(|rise| rise * least),
        }
    }

    #[inline]
    pub fn heights(&self, square: Square) -> Heights {
        from_fn(|n| self.x[n] * square.x as f64 + self.y[n] * square.y as f64)
    }

    /// No trip from `from` to `to` costs less.
    #[inline]
    pub fn between(&self, from: Square, to: Square) -> f64 {
        let climbs = self.heights(to.shifted(-from.x, -from.y));
        climbs.into_iter().fold(0.0, larger)
    }

    /// A plane under the costs from `from` to the squares of `rect`, at its best in the centre.
    #[inline]
    pub fn plane(&self, from: Square, rect: Rect) -> Plane {
        let climbs = self.heights(rect.centre().shifted(-from.x, -from.y));
        let n = (1..8).fold(0, |best, n| if climbs[n] > climbs[best] { n } else { best });
        let corner = rect.min.shifted(-from.x, -from.y);
        Plane {
            corner: self.x[n] * corner.x as f64 + self.y[n] * corner.y as f64,
            along_x: self.x[n],
            along_y: self.y[n],
        }
    }

    /// Each height's least value in `rect`.
    #[inline]
    pub fn lowest(&self, rect: Rect) -> Heights {
        self.over(rect, smaller)
    }

    #[inline]
    fn over(&self, Rect { min, max }: Rect, pick: impl Fn(f64, f64) -> f64) -> Heights {
        from_fn(|n| {
            pick(self.x[n] * min.x as f64, self.x[n] * max.x as f64)
                + pick(self.y[n] * min.y as f64, self.y[n] * max.y as f64)
        })
    }
}

/// The most that a route may have cost at each square, if it is to reach some goal in time.
///
/// Along a route, cost less height never falls. So it may never be more than it may be at the
/// goal, and eight numbers bound any number of goals: a *region*.
pub(crate) struct CutOff {
    bound: LowerBound,
    /// For each region, the greatest cost less height that a goal of it allows.
    regions: Vec<Heights>,
    /// The greatest cost that any goal allows.
    pub most: f64,
}

impl CutOff {
    /// Lets through every route that costs at most `most`.
    pub const fn at_most(most: f64) -> Self {
        let bound = LowerBound {
            x: [0.0; 8],
            y: [0.0; 8],
        };
        Self {
            bound,
            regions: Vec::new(),
            most,
        }
    }

    /// Lets nothing through, until goals are allowed.
    pub fn shut(bound: &LowerBound, regions: usize) -> Self {
        Self {
            bound: *bound,
            regions: vec![[f64::MIN; 8]; regions],
            most: 0.0,
        }
    }

    /// Lets through the routes that reach a square of `goal` within its `allowance`.
    #[inline]
    pub fn allow(&mut self, region: usize, goal: Rect, allowance: Plane) {
        let heights = self.bound.heights(goal.min);
        for (n, most) in self.regions[region].iter_mut().enumerate() {
            let less_height = Plane {
                corner: allowance.corner - heights[n],
                along_x: allowance.along_x - self.bound.x[n],
                along_y: allowance.along_y - self.bound.y[n],
            };
            *most = larger(*most, less_height.greatest(goal));
        }
        self.most = larger(self.most, allowance.greatest(goal));
    }

    /// The same, with this much more allowed everywhere.
    pub(super) fn extended(&self, by: f64) -> Self {
        Self {
            bound: self.bound,
            regions: self
                .regions
                .iter()
                .map(|it| it.map(|most| most + by))
                .collect(),
            most: self.most + by,
        }
    }

    pub(super) fn depends_on_the_square(&self) -> bool {
        !self.regions.is_empty()
    }

    /// No route that is let through has cost more anywhere in `rect`. From one square to the next
    /// it falls by no more than the move costs.
    #[inline]
    pub(super) fn deadline(&self, rect: Rect) -> f64 {
        self.deadline_at(self.bound.over(rect, larger))
    }

    #[inline]
    fn deadline_at(&self, heights: Heights) -> f64 {
        let latest = self.regions.iter().map(|region| {
            let [a, b, c, d, e, f, g, h]: Heights = from_fn(|n| region[n] + heights[n]);
            smaller(
                smaller(smaller(a, e), smaller(b, f)),
                smaller(smaller(c, g), smaller(d, h)),
            )
        });
        smaller(latest.reduce(larger).unwrap_or(self.most), self.most)
    }

    /// Up to this cost, every route in `rect` is let through.
    pub(super) fn earliest_deadline(&self, rect: Rect) -> u32 {
        self.deadline_at(self.bound.lowest(rect)) as u32
    }

    /// The deadline's whole part, safe from rounding.
    #[inline]
    pub(super) fn whole_deadline(&self, rect: Rect) -> u32 {
        (self.deadline(rect) + MARGIN) as u32
    }
}

/// `f64::max` without its care for NaN, which costs time.
#[inline(always)]
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
fn smaller(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
