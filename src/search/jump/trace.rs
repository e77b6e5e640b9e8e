//! Reads the route that every kernel gives out of the costs of the corners alone.
//!
//! Any other square's cost is the least over the jumps from it, which takes a scan. Two things that
//! a scan shows hold for many steps, and so few are needed:
//!
//! - Once a jump is known to begin a shortest route, so does each step inside it.
//! - A step that is not shortest from one square is not from the next either, if the two steps are
//!   legal in the other order.

use super::Halt;
use super::bearing::{self, STEPS};
use super::corners::{Corners, DIAGONALS, Step};
use super::search::{Corner, JumpSearch, Trip};
use crate::Square;
use crate::runtime::memory;
use crate::search::ticks::WIDE;

/// A bit for each of the [`STEPS`].
type Steps = u8;

impl JumpSearch {
    /// After a run with all ties, the route of a trip of so many `ticks`.
    pub fn trace(&mut self, trip: Trip, ticks: u64) -> Result<Vec<Square>, Halt> {
        let corners = &self.corners;
        self.map
            .with_goal(trip.to, |map| Tracer { map, corners, trip }.route(ticks))
    }
}

struct Tracer<'a> {
    map: &'a Corners,
    corners: &'a [Corner],
    trip: Trip,
}

impl Tracer<'_> {
    fn route(&self, mut left: u64) -> Result<Vec<Square>, Halt> {
        let Self { map, trip, .. } = *self;
        let all_steps: Steps = if map.is_octile { 0xff } else { 0x55 };
        let mut route = memory::with_capacity((left / WIDE.straight) as usize + 1)?;
        route.push(trip.from);
        let mut here = trip.from;
        let mut last = (0, 0);
        // The end of the jump that the route is in.
        let mut jump_end = here;
        // The steps that do not turn back from the last.
        let mut onward = all_steps;
        // Some that are legal and not shortest from the square before.
        let mut were_longer: Steps = 0;
        while here != trip.to {
            let ranks = STEPS.map(|step| rank(here, step, trip.to));
            let first_of = |steps: Steps| {
                let ranked = numbers(steps).map(|number| (ranks[number], number));
                ranked.min().map(|(_, number)| number)
            };
            let mut best = first_of(self.inside(here, jump_end));
            let least = best.map_or(i64::MAX, |number| ranks[number]);
            let is_better = |steps, &rank: &i64| steps << 1 | Steps::from(rank < least);
            let mut untried = onward & ranks.iter().rfold(0, is_better);
            let mut are_longer = 0;
            while let Some(number) = first_of(untried) {
                untried ^= 1 << number;
                let step = STEPS[number];
                if !map.allows(here, step) {
                    continue;
                }
                let to = here.shifted(step.0, step.1);
                let is_still_longer = were_longer >> number & 1 == 1
                    && map.allows(to.shifted(-last.0, -last.1), last);
                if !is_still_longer
                    && let Some(rest) = left.checked_sub(ticks_of(number))
                    && let Some(end) = self.jump_costing(rest, to, step)?
                {
                    jump_end = end;
                    best = Some(number);
                    break;
                }
                are_longer |= 1 << number;
            }
            let best = best.expect("an exact cost comes from a neighbour");
            last = STEPS[best];
            here = here.shifted(last.0, last.1);
            left -= ticks_of(best);
            onward = all_steps & 0b1100_0111_u8.rotate_left(best as u32);
            were_longer = are_longer;
            route.push(here);
        }
        Ok(route)
    }

    /// The steps from `here` that keep inside a jump to `end`.
    #[inline]
    fn inside(&self, here: Square, end: Square) -> Steps {
        if here == end {
            return 0;
        }
        let bearing = bearing::between(self.map, here, end);
        let bearings_apart = if self.map.is_octile { 2 } else { 4 };
        let step = |bearing: u32| 1 << (bearing / 2 % 8);
        step(bearing - bearing % bearings_apart) | step(bearing.next_multiple_of(bearings_apart))
    }

    /// If the goal is `rest` ticks from `from`, where `step` has just landed, the end of a jump on
    /// the way. That is `from` itself if it is a corner or the goal.
    fn jump_costing(&self, rest: u64, from: Square, step: Step) -> Result<Option<Square>, Halt> {
        let Self { map, trip, .. } = *self;
        let ticks_from = |square| match square == trip.to {
            true => Some(0),
            false => Some(self.corners[map.number(square)?].ticks),
        };
        if let Some(ticks) = ticks_from(from) {
            return Ok((ticks == rest).then_some(from));
        }
        if map.distance(from, trip.to) > rest {
            return Ok(None);
        }
        let mut found = None;
        // Away from corners, a shortest route never turns back.
        let onward = DIAGONALS.into_iter().filter(|&it| dot(it, step) > 0);
        map.jumps(from, onward, trip.most_area(), |end| {
            if ticks_from(end).and_then(|ticks| rest.checked_sub(ticks))
                == Some(map.distance(from, end))
            {
                found = Some(end);
            }
            Ok(())
        })?;
        Ok(found)
    }
}

/// Orders the steps from `here` as every route does: by how near they land to `goal` in a straight
/// line, and then by the square.
#[inline(always)]
fn rank(here: Square, (dx, dy): Step, goal: Square) -> i64 {
    let further = dx * dx + dy * dy - 2 * dot((dx, dy), (goal.x - here.x, goal.y - here.y));
    16 * further + 3 * dx + dy
}

#[inline(always)]
fn numbers(mut steps: Steps) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let number = (steps != 0).then_some(steps.trailing_zeros() as usize)?;
        steps &= steps - 1;
        Some(number)
    })
}

#[inline]
fn ticks_of(number: usize) -> u64 {
    WIDE.of_step(number % 2 == 1)
}

#[inline]
fn dot(a: Step, b: Step) -> i64 {
    a.0 * b.0 + a.1 * b.1
}
