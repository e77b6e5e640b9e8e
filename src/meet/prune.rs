//! Branch and bound for a meeting, over any kernel.
//!
//! A first meeting gives a ceiling on the cost. Tiles whose lower bound is above it are dropped,
//! and each group's search goes only where the rest need it to. That never touches a route of a
//! meeting within the ceiling, so the best cost and all its ties are exact. It takes at most one
//! search for each group, and one for each kind and square tried.

use super::bounds::Bounds;
use super::meeting::Objective;
use super::pool::{Pool, Trial};
use super::tally::Tally;
use crate::{Cost, Result, Square};

/// What is asked of the best meeting.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    pub among: Option<&'a [Square]>,
    pub all: bool,
    pub routes: bool,
    /// For each group, the most that its trip counts for. Without any, trips count in full.
    pub caps: &'a [u64],
}

pub(super) struct Found {
    pub cost: Cost,
    /// In order: all the best squares if they are wanted, or else the first.
    pub squares: Vec<Square>,
    /// The first square's trial, if there are routes or caps.
    pub trial: Option<Trial>,
}

/// The best meeting, given any `first` one.
pub(super) fn solve(pool: &mut Pool, first: &Trial, wanted: Wanted) -> Result<Found> {
    let tally = tally_within(pool, wanted.among, first.cost.expect("everyone arrives"))?;
    match pool.groups.objective {
        Objective::Total => total(pool, tally, first, wanted),
        Objective::Longest => longest(pool, tally, first, wanted),
    }
}

/// An empty tally of the tiles that may hold a meeting within `ceiling`.
pub(super) fn tally_within<'a>(
    pool: &Pool<'a>,
    among: Option<&[Square]>,
    ceiling: Cost,
) -> Result<Tally<'a>> {
    let (groups, grid, progress) = (pool.groups, &*pool.graphs[0].grid, pool.progress);
    let blocks = Bounds::new(groups).candidates(grid, among, ceiling, progress)?;
    log::debug!(
        "a meeting costs {ceiling}, and {} tiles may hold a better one",
        blocks.len()
    );
    Tally::new(groups, grid, ceiling, blocks, progress.control)
}

pub(super) fn best(tally: &Tally, all: bool) -> Result<(Cost, Vec<Square>)> {
    Ok(tally
        .best(all)?
        .expect("a meeting within the ceiling is never ruled out"))
}

fn total(pool: &mut Pool, tally: Tally, first: &Trial, wanted: Wanted) -> Result<Found> {
    // The longest detours are the furthest above their bounds, so they rule out the most.
    let groups = pool.groups;
    let numbers = by_falling(0..groups.all.len(), |number| {
        let (group, trip) = (&groups.all[number], first.trips[number].unwrap_or_default());
        (trip.to_f64()
            - groups
                .kind_of(group)
                .bound
                .between(group.start, first.square))
            * group.weight as f64
    });
    pool.count_in(&numbers, &tally, wanted.caps)?;
    let (cost, squares) = best(&tally, wanted.all)?;
    drop(tally);
    let is_tried = wanted.routes || !wanted.caps.is_empty();
    let trial = is_tried.then(|| pool.try_square(squares[0], wanted.routes.then_some(cost)));
    Ok(Found {
        cost,
        trial: trial.transpose()?,
        squares,
    })
}

/// Only a few groups decide the longest trip. No square is better for all of them than the best
/// for some, so that one is the answer if the rest are in time there. If not, the latest count too.
fn longest(pool: &mut Pool, mut tally: Tally, first: &Trial, wanted: Wanted) -> Result<Found> {
    let groups = pool.groups;
    let arrival = |trial: &Trial, number: usize| {
        trial.trips[number].map(|trip| trip.times(groups.all[number].weight))
    };
    let latest_first = |trial: &Trial, numbers: Vec<usize>| {
        by_falling(numbers, |number| {
            arrival(trial, number).map_or(f64::MAX, Cost::to_f64)
        })
    };
    let mut waiting = latest_first(first, (0..groups.all.len()).collect());
    // Two on opposite sides rule out far more than two neighbours.
    let latest = groups.all[waiting[0]];
    let opposite = by_falling(1..waiting.len(), |place| {
        let group = &groups.all[waiting[place]];
        let apart = groups
            .kind_of(group)
            .bound
            .between(group.start, latest.start)
            * group.weight as f64;
        arrival(first, waiting[place]).unwrap_or_default().to_f64() + apart
    });
    opposite.first().inspect(|&&place| waiting.swap(1, place));
    // A trial takes a search for each kind, so a round should do at least as many.
    let mut batch = groups.kinds.len().max(2);
    if pool.threads_for(batch) > 1 {
        batch = batch.max(pool.threads_for(waiting.len()));
    }
    loop {
        let rest = waiting.split_off(batch.min(waiting.len()));
        pool.count_in(&waiting, &tally, wanted.caps)?;
        let (cost, mut squares) = best(&tally, false)?;
        let trial = pool.try_square(squares[0], wanted.routes.then_some(cost))?;
        trial.cost.inspect(|&cost| tally.lower_ceiling(cost));
        waiting = latest_first(&trial, rest);
        let is_late =
            |&&number: &&usize| arrival(&trial, number).is_none_or(|arrival| arrival > cost);
        let late = waiting.iter().filter(is_late).count();
        log::debug!(
            "{} groups could meet within {cost}, and {late} more are late",
            groups.all.len() - waiting.len()
        );
        if late > 0 {
            batch = batch
                .max((groups.all.len() - waiting.len()) / 2)
                .min(late.max(pool.threads_for(2)));
            continue;
        }
        if wanted.all && best(&tally, true)?.1.len() > 1 {
            // The cost is settled, but anyone may be late for one of the other squares.
            pool.count_in(&waiting, &tally, wanted.caps)?;
            squares = best(&tally, true)?.1;
        }
        return Ok(Found {
            cost,
            squares,
            trial: Some(trial),
        });
    }
}

fn by_falling(numbers: impl IntoIterator<Item = usize>, key: impl Fn(usize) -> f64) -> Vec<usize> {
    let mut keyed: Vec<_> = numbers
        .into_iter()
        .map(|number| (key(number), number))
        .collect();
    keyed.sort_by(|a, b| b.0.total_cmp(&a.0));
    keyed.into_iter().map(|(_, number)| number).collect()
}
