//! Branch and bound for a meeting, over any kernel.
//!
//! A first meeting gives a ceiling on the cost. Tiles whose lower bound is above it are dropped,
//! and each group's search goes only where the rest need it to. That never touches a route of a
//! meeting within the ceiling, so the best cost and all its ties are exact. It takes at most one
//! search for each group, and one for each kind and square tried. Where there are many more groups
//! than squares in doubt, it is the squares that are searched from.

use super::bounds::Bounds;
use super::groups::{Arithmetic, Groups};
use super::landmarks::{self, Effort, Verdict};
use super::pool::{Pool, Trial};
use super::tally::Tally;
use crate::runtime::memory;
use crate::search::{Bits, Tile};
use crate::{Cost, Objective, Result, Square};

/// Trying a square takes about as long as this many pruned searches, for each kind.
const SEARCHES_A_TRIAL: usize = 3;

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
    match pool.groups.objective {
        Objective::Total => total(pool, first, wanted),
        Objective::Longest => longest(pool, first, wanted),
    }
}

/// An empty tally of the tiles that may hold a meeting within `ceiling`.
pub(super) fn tally_within<'a>(
    pool: &Pool<'a>,
    among: Option<&[Square]>,
    ceiling: Cost,
) -> Result<Tally<'a>> {
    tally_of_tiles(pool, among.map(Bits::by_tile), ceiling)
}

/// The same, for the squares of `tiles` if there are any.
fn tally_of_tiles<'a>(
    pool: &Pool<'a>,
    tiles: Option<Vec<(Tile, Bits)>>,
    ceiling: Cost,
) -> Result<Tally<'a>> {
    let grid = &*pool.graphs[0].grid;
    let bounds = Bounds::new(pool.groups)?;
    let blocks = match tiles {
        Some(tiles) => bounds.candidates_among(tiles, ceiling, pool.progress)?,
        None => bounds.candidates(grid, ceiling, pool.progress)?,
    };
    log::debug!(
        "a meeting costs {ceiling}, and {} tiles may hold a better one",
        blocks.len()
    );
    Tally::new(pool.groups, grid, ceiling, blocks, pool.progress.control)
}

/// [`Tally::best`], where some meeting is known to be within the ceiling.
pub(super) fn best(tally: &Tally, all: bool) -> Result<(Cost, Vec<Square>)> {
    let best = tally.best(all)?;
    Ok(best.expect("a meeting within the ceiling is never ruled out"))
}

/// By landmarks where they pay, and else group by group. Their bounds do not hold for capped trips.
fn total(pool: &mut Pool, first: &Trial, wanted: Wanted) -> Result<Found> {
    let threads = useful_threads(pool, pool.groups.all.len());
    let effort =
        Effort::worthwhile(pool, first, wanted.among, threads)?.filter(|_| wanted.caps.is_empty());
    let verdict = effort.map(|effort| landmarks::solve(pool, first, wanted.among, effort));
    let (cost, mut squares) = match verdict.transpose()? {
        Some(Verdict::Settled(cost, squares)) => (pool.groups.arithmetic.rounded(cost), squares),
        Some(Verdict::Narrowed(better, tiles)) => {
            total_by_groups(pool, &better, Some(tiles), wanted)?
        }
        None => total_by_groups(pool, first, wanted.among.map(Bits::by_tile), wanted)?,
    };
    if !wanted.all {
        squares.truncate(1);
    }
    let mut trial = None;
    if wanted.routes || !wanted.caps.is_empty() {
        trial = Some(pool.try_square(squares[0], wanted.routes.then_some(cost))?);
    }
    Ok(Found {
        cost,
        squares,
        trial,
    })
}

/// Every group counts towards a total, so each is searched from once.
fn total_by_groups(
    pool: &mut Pool,
    first: &Trial,
    tiles: Option<Vec<(Tile, Bits)>>,
    wanted: Wanted,
) -> Result<(Cost, Vec<Square>)> {
    let groups = pool.groups;
    let tally = tally_of_tiles(pool, tiles, first.cost.expect("everyone arrives"))?;
    // The longest detours are the furthest above their bounds, so they rule out the most.
    let detour = |number: usize| {
        let group = &groups.all[number];
        let trip = first.trips[number].unwrap_or_default().to_f64();
        (trip - groups.least_trip(group, first.square)) * group.weight
    };
    let order = match groups.arithmetic {
        Arithmetic::Reals => heaviest_first(groups)?,
        _ => greatest_first(0..groups.all.len(), detour)?,
    };
    pool.count_in(&order, &tally, wanted.caps)?;
    best(&tally, wanted.all)
}

/// Constraint generation: only a few groups decide the longest trip. No square is better for all
/// groups than the best for some, so that one is the answer if the rest are in time there. If not,
/// the next round counts the latest of them too.
fn longest(pool: &mut Pool, first: &Trial, wanted: Wanted) -> Result<Found> {
    let groups = pool.groups;
    let mut tally = tally_within(pool, wanted.among, first.cost.expect("everyone arrives"))?;
    let onward = groups.onward();
    pool.count_in(onward.as_slice(), &tally, wanted.caps)?;
    let mut uncounted = latest_first(groups, first, 0..onward.unwrap_or(groups.all.len()))?;
    put_opposite_second(groups, first, &mut uncounted);
    let mut round_size = first_round_size(pool);
    loop {
        let (round, rest) = uncounted.split_at(round_size.min(uncounted.len()));
        pool.count_in(round, &tally, wanted.caps)?;
        let (cost, mut squares) = best(&tally, false)?;

        let mut trial = pool.try_square(squares[0], wanted.routes.then_some(cost))?;
        if let Some(true_cost) = trial.cost {
            tally.lower_ceiling(true_cost);
        }
        uncounted = latest_first(groups, &trial, rest.iter().copied())?;
        let last_tie = groups.arithmetic.last_tie(cost);
        let is_late = |&&number: &&usize| {
            arrival(groups, &trial, number).is_none_or(|arrival| arrival > last_tie)
        };
        let late = uncounted.iter().filter(is_late).count();
        let counted = groups.all.len() - uncounted.len();
        log::debug!("{counted} groups could meet within {cost}, and {late} more are late");

        if late > 0 {
            // Rounds grow, so that there are few. One takes no more than the late groups, unless a
            // second thread would be idle.
            let worth_counting = late.max(useful_threads(pool, 2));
            round_size = round_size.max(counted / 2).min(worth_counting);
            continue;
        }
        if wanted.all && best(&tally, true)?.1.len() > 1 {
            squares = true_ties(pool, &tally, uncounted, wanted.caps)?;
            if squares[0] != trial.square {
                // The least real cost rose within the tolerance, and let in an earlier square.
                trial = pool.try_square(squares[0], wanted.routes.then_some(cost))?;
            }
        }
        return Ok(Found {
            cost,
            squares,
            trial: Some(trial),
        });
    }
}

/// The best squares of `tally` for which the `uncounted` groups are in time too. They are tried one
/// by one, unless that would take more searches than counting everyone.
fn true_ties(
    pool: &mut Pool,
    tally: &Tally,
    mut uncounted: Vec<usize>,
    caps: &[u64],
) -> Result<Vec<Square>> {
    let groups = pool.groups;
    let threads = useful_threads(pool, uncounted.len());
    let mut trials_left = uncounted.len() / (groups.kinds.len() * threads * SEARCHES_A_TRIAL);
    let mut confirmed = Vec::new();
    let (mut cost, mut ties) = best(tally, true)?;
    // The last square is the furthest from the first, which suits all, so it is likeliest to fail.
    while let Some(&square) = ties.iter().rfind(|square| !confirmed.contains(*square)) {
        if trials_left == 0 || (ties.len() > trials_left + confirmed.len() && !confirmed.is_empty())
        {
            pool.count_in(&uncounted, tally, caps)?;
            return Ok(best(tally, true)?.1);
        }
        trials_left -= 1;
        let trial = pool.try_square(square, None)?;
        let arrives = |place: usize| {
            arrival(groups, &trial, uncounted[place]).unwrap_or(Cost::real(f64::MAX))
        };
        let latest = (0..uncounted.len()).max_by_key(|&place| arrives(place));
        match latest.filter(|&place| arrives(place) > cost) {
            Some(place) => {
                pool.count_in(&[uncounted.swap_remove(place)], tally, caps)?;
                (cost, ties) = best(tally, true)?;
            }
            None => memory::push(&mut confirmed, square)?,
        }
    }
    Ok(ties)
}

/// A round ends with a search for each kind, so it counts at least as many groups. If those are
/// worth threads, it has one for every thread.
fn first_round_size(pool: &Pool) -> usize {
    let size = pool.groups.kinds.len().max(2);
    if useful_threads(pool, size) == 1 {
        return size;
    }
    size.max(useful_threads(pool, pool.groups.all.len()))
}

/// Which groups are counted decides the last digits of a real cost, so there threads have no say.
fn useful_threads(pool: &Pool, searches: usize) -> usize {
    match pool.groups.arithmetic {
        Arithmetic::Reals => 1,
        _ => pool.threads_for(searches),
    }
}

/// An order in which to count all the groups, which depends on nothing but them.
pub(super) fn heaviest_first(groups: &Groups) -> Result<Vec<usize>> {
    greatest_first(0..groups.all.len(), |number| {
        match groups.onward() == Some(number) {
            true => f64::MAX,
            false => groups.all[number].weight,
        }
    })
}

/// Two late groups on opposite sides rule out far more than two neighbours. So the one that is both
/// late and far from the first of `order` comes second.
fn put_opposite_second(groups: &Groups, trial: &Trial, order: &mut [usize]) {
    let latest = groups.all[order[0]].start;
    let merit = |place: usize| {
        let group = &groups.all[order[place]];
        let arrival = arrival(groups, trial, order[place]).unwrap_or_default();
        arrival.to_f64() + groups.least_trip(group, latest) * group.weight
    };
    let rated = (1..order.len()).map(|place| (merit(place), place));
    if let Some((_, opposite)) = rated.min_by(|a, b| b.0.total_cmp(&a.0)) {
        order.swap(1, opposite);
    }
}

/// What meeting on the trial's square costs if the group with this number is last, if it gets there.
fn arrival(groups: &Groups, trial: &Trial, number: usize) -> Option<Cost> {
    let share = |number: usize| Some(groups.all[number].share(trial.trips[number]?));
    Some(share(number)? + groups.onward().map_or(Some(Cost::ZERO), share)?)
}

/// Those that never arrive come before all others.
fn latest_first(
    groups: &Groups,
    trial: &Trial,
    numbers: impl Iterator<Item = usize>,
) -> Result<Vec<usize>> {
    greatest_first(numbers, |number| {
        arrival(groups, trial, number).map_or(f64::MAX, Cost::to_f64)
    })
}

/// Ties keep their order.
fn greatest_first(
    numbers: impl Iterator<Item = usize>,
    key: impl Fn(usize) -> f64,
) -> Result<Vec<usize>> {
    let mut keyed = memory::collect(numbers.map(|number| (key(number), number)))?;
    keyed.sort_by(|a, b| b.0.total_cmp(&a.0));
    memory::collect(keyed.into_iter().map(|(_, number)| number))
}
