//! A meeting by queues, where tiles would be slower: one full search for each piece.

use std::ops::{Add, Mul};
use std::sync::{Mutex, PoisonError};

use fearless_simd::dispatch;

use super::Found;
use super::party::Party;
use super::share::{share, worth};
use crate::board::Grid;
use crate::distance::tiles::{Area, Progress, Queue, WALL, descend, undo};
use crate::meet::Question;
use crate::{Objective, Result, Square};

/// A running cost.
trait Sum: Copy + Ord + Send + From<u32> + Into<u64> + Add<Output = Self> + Mul<Output = Self> {
    /// This cost or more means that some piece cannot come. Every real cost is less.
    const NEVER: Self;
}

impl Sum for u32 {
    const NEVER: Self = 1 << 31;
}

impl Sum for u64 {
    const NEVER: Self = 1 << 63;
}

pub(super) fn solve(
    question: &Question,
    grid: &Grid,
    party: &Party,
    area: Area,
    progress: &Progress,
) -> Result<Option<Found>> {
    if area.squares() as u64 * party.trips() as u64 <= u32::NEVER.into() {
        solve_with::<u32>(question, grid, party, area, progress)
    } else {
        solve_with::<u64>(question, grid, party, area, progress)
    }
}

fn solve_with<T: Sum>(
    question: &Question,
    grid: &Grid,
    party: &Party,
    area: Area,
    progress: &Progress,
) -> Result<Option<Found>> {
    let (control, reach) = (question.control, party.reach());
    let new_queue = || Queue::new(grid, area, reach, progress);
    let costs = Mutex::new(vec![T::from(0); area.squares()]);
    let threads = worth(control, party.members.len(), area.squares());
    let queues = (0..threads).map(|_| None).collect();
    let queues = share(control, queues, &party.members, |queue, member| {
        let queue = queue.get_or_insert_with(new_queue);
        queue.spread(party.kind_of(member).moves, member.start, &[])?;
        let mut costs = costs.lock().unwrap_or_else(PoisonError::into_inner);
        dispatch!(control.vectors(), _ => {
            for (costs, trips) in costs.chunks_exact_mut(area.width()).zip(queue.rows()) {
                count_in(party.objective, costs, trips, T::from(member.weight as u32));
            }
        });
        progress.finish_search()
    })?;
    let costs = costs.into_inner().unwrap_or_else(PoisonError::into_inner);
    let Some((cost, squares)) = dispatch!(control.vectors(), _ => best(question, area, costs))
    else {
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
            queue.spread(&undo(kind.moves), squares[0], &starts)?;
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
fn count_in<T: Sum>(objective: Objective, costs: &mut [T], trips: &[u32], weight: T) {
    for (cost, &trip) in costs.iter_mut().zip(trips) {
        *cost = if trip < WALL {
            objective.combine(*cost, T::from(trip) * weight)
        } else {
            T::NEVER
        };
    }
}

/// The least cost, and its squares in order: all of them, or just the first.
#[inline(always)]
fn best<T: Sum>(question: &Question, area: Area, costs: Vec<T>) -> Option<(u64, Vec<Square>)> {
    let Some(among) = question.among else {
        let least = costs.iter().copied().fold(T::NEVER, T::min);
        let rows = (0..).zip(costs.chunks_exact(area.width()));
        let rows =
            rows.filter(|(_, row)| row.iter().fold(false, |tied, &cost| tied | (cost == least)));
        let ties = rows.flat_map(|(y, row)| {
            let ties = (0..).zip(row).filter(|&(_, &cost)| cost == least);
            ties.map(move |(x, _)| area.least.shifted(x, y))
        });
        return answer(question, least, ties);
    };
    let cost_of = |square: Square| {
        let (x, y) = area.offset(square);
        costs[y * area.width() + x]
    };
    let allowed = among
        .iter()
        .copied()
        .filter(|&square| area.contains(square));
    let least = allowed.clone().map(cost_of).min()?;
    answer(
        question,
        least,
        allowed.filter(|&square| cost_of(square) == least),
    )
}

#[inline(always)]
fn answer<T: Sum>(
    question: &Question,
    least: T,
    ties: impl Iterator<Item = Square>,
) -> Option<(u64, Vec<Square>)> {
    if least >= T::NEVER {
        return None;
    }
    let mut squares: Vec<Square> = if question.all {
        ties.collect()
    } else {
        vec![ties.min()?]
    };
    squares.sort_unstable();
    Some((least.into(), squares))
}
