//! The inner loop of Dial's algorithm: it takes squares from the queue, and plays their moves.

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
    pub pays_leaving: bool,
    /// Up to this level, the cut-off lets every square through.
    pub all_pass: u32,
}

/// What the cut-off says of a square.
pub(super) enum Verdict {
    Expand,
    Skip,
    EndSearch,
}

/// Expands up to `count` squares, and says how many it first reached, or `None` at the search's end.
///
/// `costs` is 0 wherever no offer can win. The buffers are arguments of their own so that the
/// compiler knows that they do not overlap.
#[inline(never)]
pub(super) fn expand<M: Mark, const RIDES: bool, const IS_LAME: bool>(
    queue: &mut BucketQueue,
    marks: &mut [M],
    costs: &mut [u8],
    rules: &Rules,
    count: usize,
    judge: &mut dyn FnMut(usize, u32) -> Verdict,
) -> Result<Option<usize>> {
    let (marks, mut reached) = (&mut marks[..costs.len()], 0);
    for _ in 0..count {
        let Some(here) = queue.pop()? else {
            return Ok(None);
        };
        let floor = u64::from(queue.level) * M::TICK_SCALE.straight;
        let ticks = if M::IS_WHOLE {
            floor
        } else {
            marks[here].ticks()
        };
        if ticks < floor {
            continue; // It got cheaper after this entry was queued.
        }
        if queue.level > rules.all_pass {
            match judge(here, queue.level) {
                Verdict::Expand => {}
                Verdict::Skip => continue,
                Verdict::EndSearch => return Ok(None),
            }
        }
        let leaving = (!M::IS_WHOLE && rules.pays_leaving).then(|| costs[here]);
        let from = Source {
            place: here,
            floor,
            ticks,
            leaving,
        };
        for [a, b, c, d] in rules.rays {
            reached += play::<M, RIDES, IS_LAME>(a, &from, queue, marks, costs)?
                + play::<M, RIDES, IS_LAME>(b, &from, queue, marks, costs)?
                + play::<M, RIDES, IS_LAME>(c, &from, queue, marks, costs)?
                + play::<M, RIDES, IS_LAME>(d, &from, queue, marks, costs)?;
        }
    }
    Ok(Some(if RIDES { reached } else { count }))
}

/// The square being expanded.
struct Source {
    place: usize,
    /// The ticks of its level, and its own.
    floor: u64,
    ticks: u64,
    /// Its cost, if moves pay for the square that they leave.
    leaving: Option<u8>,
}

/// Makes an offer to each square along `ray`, and says how many of them had had none.
#[inline(always)]
fn play<M: Mark, const RIDES: bool, const IS_LAME: bool>(
    ray: &Ray,
    origin: &Source,
    queue: &mut BucketQueue,
    marks: &mut [M],
    costs: &mut [u8],
) -> Result<usize> {
    let (mut from, mut range, mut reached) = (origin.place, ray.range, 0);
    loop {
        let (to, mark) = (from.wrapping_add(ray.offset), M::of(origin.ticks));
        let Some(&cost) = costs.get(to) else { break };
        let is_open = |&pass: &usize| {
            let at = from.wrapping_add(pass);
            costs[at] != 0 || (M::IS_WHOLE && marks[at].is_reached())
        };
        if (cost == 0 && !(RIDES && marks[to].is_reached() && marks[to] < mark))
            || (!M::IS_WHOLE && marks[to] >= mark)
            || (IS_LAME && !ray.passes.iter().all(is_open))
        {
            break;
        }
        let added =
            u64::from(origin.leaving.unwrap_or(cost)) * if M::IS_WHOLE { 1 } else { ray.ticks };
        let offer = origin.ticks + added;
        let wins = if M::IS_WHOLE {
            cost != 0
        } else {
            M::of(offer) > marks[to]
        };
        if wins {
            reached += usize::from(!marks[to].is_reached());
            marks[to] = M::of(offer);
            if M::IS_WHOLE {
                costs[to] = 0;
            }
            if origin.ticks - origin.floor + added < 2 * M::TICK_SCALE.straight {
                queue.push_next(to)?;
            } else {
                queue.push_at(offer / M::TICK_SCALE.straight, to)?;
            }
        }
        if !RIDES || range == 1 {
            break;
        }
        (from, range) = (to, range - 1);
    }
    Ok(reached)
}
