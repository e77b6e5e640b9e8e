//! A meeting by queues, where tiles would be slower: one full search for each piece.

use std::sync::{Mutex, PoisonError};

use fearless_simd::dispatch;

use super::Found;
use super::party::Party;
use super::share::{share, worth};
use crate::board::Grid;
use crate::distance::tiles::{Area, Progress, Queue, WALL, descend};
use crate::meet::Question;
use crate::{Objective, Result, Square};

/// The cost of a square that some piece cannot reach. No sum of trips comes near it.
const NEVER: u64 = 1 << 62;

pub(super) fn solve(
    question: &Question,
    grid: &Grid,
    party: &Party,
    area: Area,
    progress: &Progress,
) -> Result<Option<Found>> {
    let (control, reach) = (question.control, party.reach());
    let new_queue = || Queue::new(grid, area, reach, progress);
    let costs = Mutex::new(vec![0; area.squares()]);
    let threads = worth(control, party.members.len(), area.squares() * 3);
    let queues = (0..threads).map(|_| None).collect();
    let queues = share(control, queues, &party.members, |queue, member| {
        let queue = queue.get_or_insert_with(new_queue);
        queue.spread(party.kind_of(member).moves, member.start, &[])?;
        let mut costs = costs.lock().unwrap_or_else(PoisonError::into_inner);
        dispatch!(control.vectors(), _ => {
            for (costs, trips) in costs.chunks_exact_mut(area.width()).zip(queue.rows()) {
                count_in(party.objective, costs, trips, member.weight as u32);
            }
        });
        progress.finish_search()
    })?;
    let costs = costs.into_inner().unwrap_or_else(PoisonError::into_inner);
    let Some((cost, squares)) = best(question, area, costs) else {
        return Ok(None);
    };
    let mut routes = Vec::new();
    if question.routes {
        let mut queue = queues
            .into_iter()
            .flatten()
            .next()
            .unwrap_or_else(new_queue);
        for kind in &party.kinds {
            let starts = party.starts(kind);
            queue.spread(&kind.moves.reversed(), squares[0], &starts)?;
            let route = |&start| descend(grid, kind.moves, start, |at| queue.distance_to(at));
            routes.extend(starts.iter().filter_map(route));
            progress.report(0, 1)?;
        }
    }
    Ok(Some(Found {
        cost,
        squares,
        routes,
    }))
}

#[inline(always)]
fn count_in(objective: Objective, costs: &mut [u64], trips: &[u32], weight: u32) {
    for (cost, &trip) in costs.iter_mut().zip(trips) {
        let combined = objective.combine(*cost, u64::from(trip) * u64::from(weight));
        *cost = if trip >= WALL { NEVER } else { combined };
    }
}

/// The least cost, and its squares in order: all of them, or just the first.
fn best(question: &Question, area: Area, costs: Vec<u64>) -> Option<(u64, Vec<Square>)> {
    let (mut least, mut ties) = (NEVER - 1, Vec::new());
    let mut consider = |cost: u64, square: Square| {
        if cost < least || (!question.all && ties.first().is_some_and(|&first| square < first)) {
            ties.clear();
        }
        least = cost;
        if question.all || ties.is_empty() {
            ties.push(square);
        }
        least
    };
    let mut bar = NEVER - 1;
    if let Some(among) = question.among {
        for &square in among.iter().filter(|&&square| area.contains(square)) {
            let (x, y) = area.offset(square);
            if costs[y * area.width() + x] <= bar {
                bar = consider(costs[y * area.width() + x], square);
            }
        }
    } else {
        for (y, row) in (0..).zip(costs.chunks_exact(area.width())) {
            for (x, &cost) in (0..).zip(row) {
                if cost <= bar {
                    bar = consider(cost, area.least.shifted(x, y));
                }
            }
        }
    }
    ties.sort_unstable();
    (!ties.is_empty()).then_some((bar, ties))
}
