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

pub(super) struct Rules<'a> {
    pub rays: &'a [Ray],
    pub is_lame: bool,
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
/// `costs` is 0 wherever no offer can win. `RAYS` is the number of rays, to unroll their loop, or 0.
/// The buffers are arguments of their own so that the compiler knows that they do not overlap.
#[inline(never)]
pub(super) fn expand<M: Mark, const RIDES: bool, const RAYS: usize>(
    queue: &mut BucketQueue,
    marks: &mut [M],
    costs: &mut [u8],
    rules: &Rules,
    count: usize,
    judge: &mut dyn FnMut(usize, u32) -> Verdict,
) -> Result<Option<usize>> {
    let (marks, mut reached) = (&mut marks[..costs.len()], 0);
    let rays = if RAYS == 0 {
        rules.rays
    } else {
        &rules.rays[..RAYS]
    };
    for _ in 0..count {
        let Some(here) = queue.pop()? else {
            return Ok(None);
        };
        let floor = u64::from(queue.level) * M::UNITS.straight;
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
        let mark = M::of(ticks);
        for ray in rays {
            let mut to = here;
            for _ in 0..if RIDES { ray.range } else { 1 } {
                let from = to;
                to = from.wrapping_add(ray.offset);
                let Some(&cost) = costs.get(to) else { break };
                let is_open = |&pass: &usize| {
                    let at = from.wrapping_add(pass);
                    costs[at] != 0 || marks[at].is_reached()
                };
                if (cost == 0 && !(RIDES && marks[to].is_reached() && marks[to] < mark))
                    || (!M::IS_WHOLE && marks[to] >= mark)
                    || (rules.is_lame && !ray.passes.iter().all(is_open))
                {
                    break;
                }
                let paid = if !M::IS_WHOLE && rules.pays_leaving {
                    costs[here]
                } else {
                    cost
                };
                let added = u64::from(paid) * if M::IS_WHOLE { 1 } else { ray.ticks };
                let offer = ticks + added;
                if (RIDES && cost == 0) || (!M::IS_WHOLE && M::of(offer) <= marks[to]) {
                    continue;
                }
                marks[to] = M::of(offer);
                if M::IS_WHOLE {
                    (costs[to], reached) = (0, reached + usize::from(RIDES));
                }
                if ticks - floor + added < 2 * M::UNITS.straight {
                    queue.push_next(to)?;
                } else {
                    queue.push_at(offer / M::UNITS.straight, to)?;
                }
            }
        }
    }
    Ok(Some(if RIDES { reached } else { count }))
}
