//! The inner loop of Dial's algorithm: it takes squares from the queue, and plays their moves.
//!
//! Two buffers describe each place. `marks` holds its best offer so far, and a greater mark is
//! cheaper. `costs` holds what landing there costs, or 0 where no offer can win:
//!
//! ```text
//!                    cost   mark
//! a wall             0      none
//! not yet offered    1..    none
//! offered, whole     0      final, since the first offer is the best
//! offered, octile    1..    may still improve
//! ```
//!
//! They are arguments of their own so that the compiler knows that they do not overlap.

use super::Mark;
use super::queue::BucketQueue;
use crate::Result;

/// A move as distances in memory. They wrap round where they are negative.
pub(super) struct Ray {
    pub offset: usize,
    pub range: u32,
    pub ticks: u64,
    pub passes: Vec<usize>,
}

impl Ray {
    /// It leads off the board from anywhere.
    pub const NOWHERE: Self = Self {
        offset: usize::MAX / 2,
        range: 0,
        ticks: 0,
        passes: Vec::new(),
    };
}

pub(super) struct Rules<'a> {
    /// In fours, to unroll their loop.
    pub rays: &'a [[Ray; 4]],
    pub charges_leaving: bool,
    /// Up to this level, the cut-off lets every square through.
    pub all_pass: u32,
}

/// What the cut-off says of a square.
pub(super) enum Ruling {
    Expand,
    Skip,
    EndSearch,
}

/// The square being expanded.
struct Expanded {
    place: usize,
    ticks: u64,
    /// The ticks at which its level begins.
    floor: u64,
    /// Its cost, if moves pay for the square that they leave.
    leaving: Option<u8>,
}

/// Expands up to `count` squares, and says how many it first reached, or `None` at the search's end.
#[inline(never)]
pub(super) fn expand<M: Mark, const RIDES: bool, const IS_LAME: bool>(
    queue: &mut BucketQueue,
    marks: &mut [M],
    costs: &mut [u8],
    rules: &Rules,
    count: usize,
    judge: &mut dyn FnMut(usize, u32) -> Ruling,
) -> Result<Option<usize>> {
    // With equal lengths, one bounds check serves both.
    let marks = &mut marks[..costs.len()];
    let mut reached = 0;
    for _ in 0..count {
        let Some(place) = queue.pop()? else {
            return Ok(None);
        };
        let floor = u64::from(queue.level) * M::TICK_SCALE.straight;
        let ticks = match M::IS_WHOLE {
            true => floor,
            false => marks[place].ticks(),
        };
        if ticks < floor {
            continue; // It got cheaper after this entry was queued.
        }
        if queue.level > rules.all_pass {
            match judge(place, queue.level) {
                Ruling::Expand => {}
                Ruling::Skip => continue,
                Ruling::EndSearch => return Ok(None),
            }
        }
        let square = &Expanded {
            place,
            ticks,
            floor,
            leaving: (!M::IS_WHOLE && rules.charges_leaving).then(|| costs[place]),
        };
        for [a, b, c, d] in rules.rays {
            reached += play::<M, RIDES, IS_LAME>(a, square, queue, marks, costs)?
                + play::<M, RIDES, IS_LAME>(b, square, queue, marks, costs)?
                + play::<M, RIDES, IS_LAME>(c, square, queue, marks, costs)?
                + play::<M, RIDES, IS_LAME>(d, square, queue, marks, costs)?;
        }
    }
    // Only a rider needs the true number. For the others, the squares expanded are near enough.
    Ok(Some(if RIDES { reached } else { count }))
}

/// Makes an offer to each square along `ray`, and says how many of them had had none.
#[inline(always)]
fn play<M: Mark, const RIDES: bool, const IS_LAME: bool>(
    ray: &Ray,
    start: &Expanded,
    queue: &mut BucketQueue,
    marks: &mut [M],
    costs: &mut [u8],
) -> Result<usize> {
    let start_mark = M::of(start.ticks);
    let mut from = start.place;
    let mut steps_left = ray.range;
    let mut reached = 0;
    loop {
        let to = from.wrapping_add(ray.offset);
        let Some(&cost) = costs.get(to) else {
            break; // It is above the board, or below it.
        };
        // A rider goes on over a square that has its offer, if that is dearer than the start.
        if cost == 0 && !(RIDES && marks[to].is_reached() && marks[to] < start_mark) {
            break;
        }
        if !M::IS_WHOLE && marks[to] >= start_mark {
            break;
        }
        let can_pass = |&pass: &usize| is_open(from.wrapping_add(pass), marks, costs);
        if IS_LAME && !ray.passes.iter().all(can_pass) {
            break;
        }

        let ticks_a_cost = if M::IS_WHOLE { 1 } else { ray.ticks };
        let added = u64::from(start.leaving.unwrap_or(cost)) * ticks_a_cost;
        let offer = start.ticks + added;
        let wins = match M::IS_WHOLE {
            true => cost != 0,
            false => M::of(offer) > marks[to],
        };
        if wins {
            reached += usize::from(!marks[to].is_reached());
            marks[to] = M::of(offer);
            if M::IS_WHOLE {
                costs[to] = 0;
            }
            let above_floor = start.ticks - start.floor + added;
            if above_floor < 2 * M::TICK_SCALE.straight {
                queue.push_next(to)?;
            } else {
                queue.push_at(offer / M::TICK_SCALE.straight, to)?;
            }
        }

        if !RIDES || steps_left == 1 {
            break;
        }
        from = to;
        steps_left -= 1;
    }
    Ok(reached)
}

/// Whether `place` is not a wall.
#[inline(always)]
fn is_open<M: Mark>(place: usize, marks: &[M], costs: &[u8]) -> bool {
    costs[place] != 0 || (M::IS_WHOLE && marks[place].is_reached())
}
