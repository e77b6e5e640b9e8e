//! The least total for pieces that roam.
//!
//! On each class of squares modulo 12, any square that is not the smooth total's least has a lower
//! neighbour in one of 16 directions. So descent finds each class's least, and a flood from those
//! meets all squares in order. The true total is never below the smooth one, which ends the flood.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Unanswered;
use super::best::Best;
use super::roamers::Roamers;
use super::sums::Sums;
use crate::model::board::Rect;
use crate::runtime::memory;
use crate::search::closed_form::{Metric, Step};
use crate::{Control, Result, Square};

/// The king's and the knight's moves, in order round the compass.
#[rustfmt::skip]
pub(super) const DIRECTIONS: [Step; 16] = [
    (1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (-1, 2), (-1, 1), (-2, 1),
    (-1, 0), (-2, -1), (-1, -1), (-1, -2), (0, -1), (1, -2), (1, -1), (2, -1),
];

/// A knight's smooth distance rounds alike on squares that are this far apart.
const KNIGHTS_PERIOD: i64 = 12;
const SQUARES_BETWEEN_REPORTS: u64 = 1 << 10;

/// A smooth total and its square. The square breaks ties, so that there are no plateaus.
type RatedSquare = (u64, Square);

/// The best squares in `area`: the least of them, and all of them if there are fewer than `keep`.
/// If `keep` is above 1 and there are plainly more, it gives up.
pub(super) fn best(
    roamers: &Roamers,
    area: Rect,
    keep: usize,
    control: &Control,
) -> Result<Best, Unanswered> {
    let has_knights = !roamers.with_metric(Metric::Knight).is_empty();
    let landscape = Landscape {
        sums: Sums::new(roamers)?,
        area,
        period: if has_knights { KNIGHTS_PERIOD } else { 1 },
    };
    let start = roamers.members[roamers.members.len() / 2].square;
    let mut flood: BinaryHeap<_> = landscape.class_minima(start).map(Reverse).collect();
    let mut best = Best::NONE;
    let mut last = None;
    let mut visited = 0_u64;
    let mut without_detours = 0;
    while let Some(Reverse(point @ (smooth, square))) = flood.pop() {
        if smooth > best.cost {
            break;
        }
        if last.replace(point) == Some(point) {
            continue;
        }
        let detours = roamers.detours(square);
        best.offer(smooth + detours, square)?;
        without_detours += usize::from(detours == 0);
        if without_detours == keep {
            break;
        }
        // A knight's exceptions spoil at most one square of a class.
        let is_first_best = detours == 0 && without_detours == 1;
        if is_first_best && landscape.has_plateau(point, keep + roamers.members.len()) {
            return Err(Unanswered::TooManySquares);
        }
        let ahead = |next: &RatedSquare| point < *next && next.0 <= best.cost;
        for next in landscape.neighbours(square, landscape.period).filter(ahead) {
            memory::push_heap(&mut flood, Reverse(next))?;
        }
        visited += 1;
        if visited.is_multiple_of(SQUARES_BETWEEN_REPORTS) {
            control.report(without_detours as u64, keep as u64)?;
        }
    }
    Ok(best)
}

struct Landscape<'a> {
    sums: Sums<'a>,
    area: Rect,
    period: i64,
}

impl Landscape<'_> {
    /// The classes' minima lie close together, so each descent starts from the end of the last.
    fn class_minima(&self, mut near: Square) -> impl Iterator<Item = RatedSquare> {
        let Rect { min, max } = self.area;
        let period = self.period;
        let firsts = move |min: i64, max: i64| min..=max.min(min + period - 1);
        let classes =
            firsts(min.x, max.x).flat_map(move |x| firsts(min.y, max.y).map(move |y| (x, y)));
        classes.map(move |(x, y)| {
            let nearest = |first: i64, wanted: i64, max: i64| {
                first + ((wanted + period / 2).clamp(first, max) - first) / period * period
            };
            let minimum = self.descend(Square::new(
                nearest(x, near.x, max.x),
                nearest(y, near.y, max.y),
            ));
            near = minimum.1;
            minimum
        })
    }

    /// Long strides only save time. It ends where no single period in any direction is lower.
    fn descend(&self, start: Square) -> RatedSquare {
        let mut here = (self.sums.at(start), start);
        let mut stride = self.period;
        let mut gains = 0;
        loop {
            match self.neighbours(here.1, stride).min() {
                Some(lower) if lower < here => {
                    here = lower;
                    gains += 1;
                    if gains > 1 {
                        stride *= 2;
                    }
                }
                _ if stride > self.period => {
                    stride /= 2;
                    gains = 0;
                }
                _ => return here,
            }
        }
    }

    /// Whether a line or a parallelogram of over `count` squares, with a corner on this point, is
    /// nowhere higher. By convexity along its sides, its corners tell.
    fn has_plateau(&self, (height, corner): RatedSquare, count: usize) -> bool {
        let is_level = |(dx, dy): Step, periods: usize| {
            let stride = periods as i64 * self.period;
            let square = corner.shifted(dx * stride, dy * stride);
            self.area.contains(square) && self.sums.at(square) <= height
        };
        let mut sides = DIRECTIONS.iter().zip(DIRECTIONS.iter().cycle().skip(1));
        sides.any(|(&g, &h)| {
            let corners = [g, h, (g.0 + h.0, g.1 + h.1)];
            is_level(g, count) || corners.iter().all(|&way| is_level(way, count.isqrt()))
        })
    }

    fn neighbours(&self, square: Square, stride: i64) -> impl Iterator<Item = RatedSquare> {
        DIRECTIONS
            .iter()
            .map(move |(dx, dy)| square.shifted(dx * stride, dy * stride))
            .filter(|&next| self.area.contains(next))
            .map(|next| (self.sums.at(next), next))
    }
}
