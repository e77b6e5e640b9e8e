//! The volume algorithm (Barahona and Anbil): subgradient ascent along a running mean of the
//! subgradients. The same mean of the relaxation's choices nears the linear programme's solution.
//!
//! A step takes O(pieces × core).

use super::core::{Core, padded, sum_of, worth};
use super::leaders::Leaders;
use crate::Result;
use crate::meet::places::incumbent::Incumbent;
use crate::meet::places::table::{greater, lesser};
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;

/// Steps between two pricings. More are wasted on a core that lacks sites, and fewer on restarts.
const STEPS: usize = 120;
/// Steps aim above the best cost, so that the bound reaches it, and does not only near it. They aim
/// by this share of the cost, but by no more than so many gaps, or the last of a gap would never close.
const OVERSHOOT_SHARE: f64 = 1e-4;
const OVERSHOOT_GAPS: f64 = 2.0;
/// The newest step's share of the means. More turns sooner, and less zigzags less.
const LEAST_BLEND: f64 = 0.03;
const MOST_BLEND: f64 = 0.2;
/// The stride's schedule. A bold one climbs fast from afar, and a timid one settles on a ridge.
const FIRST_STRIDE: f64 = 0.05;
const LONGEST_STRIDE: f64 = 2.0;
const LENGTHENING: f64 = 1.1;
const SHORTENING: f64 = 0.66;
const MOST_FAILURES: usize = 10;

/// The relaxation on the core, for some multipliers.
struct Relaxed<'a> {
    core: &'a Core<'a>,
    leaders: Leaders<'a>,
    bound: f64,
    /// For each piece, 1 less the number of leaders that it would go to.
    subgradient: Vec<f64>,
}

impl Relaxed<'_> {
    #[inline(always)]
    fn solve(&mut self, multipliers: &[f64]) {
        self.leaders.clear();
        for (number, member) in self.core.members.iter().enumerate() {
            let worth = worth(multipliers, self.core.column(number));
            self.leaders.offer(member.region, worth, number);
        }
        self.bound = self.leaders.bound(multipliers);
        self.subgradient[..self.core.table.rows.len()].fill(1.0);
        for leader in self.leaders.owners() {
            let offers = self.core.column(leader).iter().zip(multipliers);
            for (slope, (cost, multiplier)) in self.subgradient.iter_mut().zip(offers) {
                *slope -= if cost < multiplier { 1.0 } else { 0.0 };
            }
        }
    }
}

/// The running means, and the stride.
struct Course {
    /// A piece's multiplier moves in proportion to its weight, as its costs do.
    weights: Vec<f64>,
    /// The mean of the subgradients.
    slopes: Vec<f64>,
    /// The same, times the weights.
    direction: Vec<f64>,
    /// The mean of the choices.
    shares: Vec<f64>,
    /// The share of the way to the target that a step would go, if the slope stayed as it is.
    stride: f64,
    failures: usize,
}

impl Course {
    fn new(core: &Core) -> Result<Self> {
        let length = padded(core.table);
        let mut weights = memory::zeroed(length)?;
        for (weight, row) in weights.iter_mut().zip(&core.table.rows) {
            *weight = row.weight;
        }
        Ok(Self {
            weights,
            slopes: memory::zeroed(length)?,
            direction: memory::zeroed(length)?,
            shares: memory::zeroed(core.members.len())?,
            stride: FIRST_STRIDE,
            failures: 0,
        })
    }

    /// How fast `slopes` rise along the direction.
    #[inline(always)]
    fn rise(&self, slopes: &[f64]) -> f64 {
        sum_of(&self.direction, slopes, |a, b| a * b)
    }

    /// The share of `subgradient` that would make the mean shortest, within limits.
    #[inline(always)]
    fn best_blend(&self, subgradient: &[f64]) -> f64 {
        let old = self.rise(&self.slopes);
        let mixed = self.rise(subgradient);
        let new = sum_of(&self.weights, subgradient, |a, b| a * b * b);
        let shortest = (old - mixed) / (old - 2.0 * mixed + new);
        lesser(greater(shortest, LEAST_BLEND), MOST_BLEND)
    }

    #[inline(always)]
    fn blend_in(&mut self, relaxed: &Relaxed, blend: f64) {
        for (slope, new) in self.slopes.iter_mut().zip(&relaxed.subgradient) {
            *slope += blend * (new - *slope);
        }
        let weighted = self.slopes.iter().zip(&self.weights);
        for (direction, (slope, weight)) in self.direction.iter_mut().zip(weighted) {
            *direction = slope * weight;
        }
        for share in &mut self.shares {
            *share *= 1.0 - blend;
        }
        for leader in relaxed.leaders.owners() {
            self.shares[leader] += blend;
        }
    }

    /// Lengthens the stride after a gain that could have gone further, and shortens it after many
    /// steps with none.
    #[inline(always)]
    fn adapt_stride(&mut self, has_gained: bool, subgradient: &[f64]) {
        self.failures = if has_gained { 0 } else { self.failures + 1 };
        if has_gained && self.rise(subgradient) >= 0.0 {
            self.stride = lesser(self.stride * LENGTHENING, LONGEST_STRIDE);
        } else if self.failures == MOST_FAILURES {
            self.failures = 0;
            self.stride *= SHORTENING;
        }
    }
}

/// Improves `multipliers`, and returns each member's share of a place.
#[inline(always)]
pub(super) fn ascend(
    core: &Core,
    quotas: &[usize],
    multipliers: &mut Vec<f64>,
    best: &Incumbent,
    deadline: &mut Deadline,
) -> Result<Vec<f64>> {
    for multiplier in multipliers.iter_mut() {
        *multiplier = lesser(*multiplier, core.ceiling);
    }
    let mut relaxed = Relaxed {
        core,
        leaders: Leaders::new(quotas),
        bound: 0.0,
        subgradient: memory::zeroed(multipliers.len())?,
    };
    relaxed.solve(multipliers);
    let mut bound = relaxed.bound;
    let mut course = Course::new(core)?;
    course.blend_in(&relaxed, 1.0);
    let mut trial = memory::zeroed(multipliers.len())?;
    // Going some way past the cutoff leaves room for the sites outside the core.
    let enough = best.cutoff().midpoint(best.cost);
    for _ in 0..STEPS {
        deadline.tick(trial.len() * core.members.len())?;
        let rise = course.rise(&course.slopes);
        if bound > enough || rise == 0.0 {
            break;
        }
        let gap = best.cost - bound;
        let overshoot = lesser(OVERSHOOT_SHARE * best.cost, OVERSHOOT_GAPS * gap);
        let step = course.stride * (gap + overshoot) / rise;
        let moves = multipliers.iter().zip(&course.direction);
        for (trial, (multiplier, direction)) in trial.iter_mut().zip(moves) {
            *trial = lesser(greater(multiplier + step * direction, 0.0), core.ceiling);
        }
        relaxed.solve(&trial);
        course.adapt_stride(relaxed.bound > bound, &relaxed.subgradient);
        course.blend_in(&relaxed, course.best_blend(&relaxed.subgradient));
        if relaxed.bound > bound {
            bound = relaxed.bound;
            std::mem::swap(multipliers, &mut trial);
        }
    }
    Ok(course.shares)
}
