//! Meetings of octile walkers. Their plain twin is [`sum`].
//!
//! A guess gives a ceiling on the cost. The walkers are then counted into a sieve of the patches
//! that may still beat it, and each search goes only where those patches need it to.

mod block;
mod crew;
mod guess;
mod plane;
mod sieve;
mod small;

use fearless_simd::Level;

use self::crew::{Crew, Walker};
use self::sieve::Sieve;
use super::{Meeting, Objective, Question, sum};
use crate::board::Grid;
use crate::distance::octile::open_cost;
use crate::{Cost, Result, limits};

pub(super) fn suits(question: &Question, _grid: &Grid) -> bool {
    question
        .pieces
        .iter()
        .all(|placed| placed.piece.is_octile())
}

pub(super) fn solve(question: &Question, grid: &Grid) -> Result<Option<Meeting>> {
    solve_at(Level::new(), question, grid)
}

fn solve_at(level: Level, question: &Question, grid: &Grid) -> Result<Option<Meeting>> {
    if small::suits(question, grid) {
        return small::solve(level, question, grid);
    }
    let walkers = &Walker::all(question.pieces);
    let mut crew = Crew::new(grid, walkers, question.control, level);
    let Some((guess, trips)) = guess::first(question, grid, walkers, &mut crew)? else {
        return Ok(None);
    };
    let cost = combined(question.objective, walkers, &trips);
    if cost > limits::TRIP_COST.into() {
        // The sieve holds a whole meeting's cost in the units of one trip.
        drop(crew);
        return sum::solve(question, grid);
    }
    let mut sieve = Sieve::new(question, grid, walkers, level, (guess, &trips, cost))?;
    match question.objective {
        Objective::Total => {
            // The longest detours are the furthest from their bounds, so they rule out the most.
            let detour = |n: usize| trips[n].to_f64() - open_cost(walkers[n].square, guess);
            let mut numbers: Vec<usize> = (0..walkers.len()).collect();
            numbers.sort_by(|&a, &b| detour(b).total_cmp(&detour(a)));
            crew.count_in(&numbers, &mut sieve)?;
        }
        Objective::Longest => count_in_the_latest(question.all, trips, &mut crew, &mut sieve)?,
    }
    let (cost, squares) = sieve.best(question.all);
    let mut meeting = question.meeting(cost, squares);
    if question.routes {
        meeting.routes = crew.routes_to(question, meeting.square)?;
    }
    Ok(Some(meeting))
}

fn combined(objective: Objective, walkers: &[Walker], trips: &[Cost]) -> Cost {
    let of_all_copies = |(walker, trip): (&Walker, &Cost)| {
        let copies = u64::from(walker.copies);
        Cost::new(trip.straight * copies, trip.diagonal * copies)
    };
    match objective {
        Objective::Total => walkers.iter().zip(trips).map(of_all_copies).sum(),
        Objective::Longest => trips.iter().copied().fold(Cost::ZERO, Cost::max),
    }
}

/// A few walkers decide the longest trip. This counts in those who arrive last, and tries the best
/// square for them on everyone, until nobody arrives later than they do.
fn count_in_the_latest(
    all: bool,
    mut trips: Vec<Cost>,
    crew: &mut Crew,
    sieve: &mut Sieve,
) -> Result<()> {
    let mut waiting: Vec<usize> = (0..trips.len()).collect();
    let mut batch = crew.size().max(2);
    loop {
        waiting.sort_by_key(|&number| trips[number]);
        let latest = waiting.split_off(waiting.len().saturating_sub(batch));
        crew.count_in(&latest, sieve)?;
        if waiting.is_empty() {
            return Ok(());
        }
        let (cost, squares) = sieve.best(all);
        let tried = squares.iter().copied().min().unwrap_or_default();
        trips = crew.trips_to(tried)?.unwrap_or_default();
        let longest = trips.iter().copied().fold(Cost::ZERO, Cost::max);
        sieve.lower_ceiling(longest);
        batch = match (longest == cost, squares.len()) {
            (true, 1) => return Ok(()),
            // The cost is settled, but anyone may be late for one of the other squares.
            (true, _) => waiting.len(),
            (false, _) => batch.max((trips.len() - waiting.len()) / 2),
        };
    }
}

#[cfg(test)]
mod tests;
