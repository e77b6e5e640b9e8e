//! Any meeting, by pruned searches: in a window round the pieces if that proves it, or else on the
//! whole board.
//!
//! In a window, each trip counts for at most 1 more than its budget. That is never above the true
//! cost, inside or outside. So if the best square by those costs has every trip within its budget,
//! it is the best of all.

use super::bounds::Bounds;
use super::meeting::Meeting;
use super::pool::Pool;
use super::prune::{self, Found, Wanted};
use super::question::{Outcome, Question};
use super::{disconnected, reach};
use crate::model::board::Rect;
use crate::runtime::memory;
use crate::search::Progress;
use crate::search::closed_form::leaps_between;
use crate::search::window::{Attempt, Trip, Window, widen};
use crate::{Result, Route, Square};

/// How many groups are asked how far a long leaper has to go to get next door.
const GROUPS_SAMPLED: usize = 16;

pub(super) fn solve(question: &Question) -> Result<Outcome> {
    let groups = &question.groups;
    let progress = &Progress::new(question.control, groups.all.len() + 2 * groups.kinds.len());
    in_windows(question, |window, middle| {
        in_window(question, window, middle, progress)
    })
}

/// Gives `attempt` ever larger windows, each with its own square that is likeliest to be best.
pub(super) fn in_windows<T>(
    question: &Question,
    mut attempt: impl FnMut(&Window, Square) -> Result<Attempt<T>>,
) -> Result<T> {
    let middle = Bounds::new(&question.groups).middle();
    let ends = question
        .among
        .map(|places| Rect::bounding(places.iter().copied()));
    widen(question.board, trips(question, middle), ends, |window| {
        attempt(window, window.rect.local(window.rect.nearest(middle)))
    })
}

/// Each group's trip to the likeliest square.
fn trips<'a>(question: &Question<'a>, middle: Square) -> Vec<Trip<'a>> {
    let groups = &question.groups;
    let place = question
        .among
        .and_then(|places| reach::nearest(places.iter().copied(), middle));
    let mut trips = Vec::with_capacity(groups.all.len());
    for kind in &groups.kinds {
        // A long leaper may need many moves to get next door, and two like pieces share them.
        let sample = groups.of(kind).iter().take(if question.board.is_vast() {
            GROUPS_SAMPLED
        } else {
            0
        });
        let leaps =
            sample.map(|other| leaps_between(kind.piece, groups.of(kind)[0].start, other.start));
        let shared = leaps.max().unwrap_or(0) / 2;
        trips.extend(groups.of(kind).iter().map(|group| {
            let least = shared.max(kind.bound.between(group.start, place.unwrap_or(middle)) as u64);
            Trip {
                piece: kind.piece,
                start: group.start,
                least,
                spare: least / 4 + 6,
            }
        }));
    }
    trips
}

fn in_window(
    question: &Question,
    window: &Window,
    middle: Square,
    progress: &Progress,
) -> Result<Attempt<Outcome>> {
    let (rect, groups) = (window.rect, &question.groups.local(window.rect));
    let among = question.among_in(rect);
    let among = among.as_deref();
    let graphs = &window.graphs(groups.pieces())?;
    let pool = &mut Pool::new(groups, graphs, progress);
    let first = match reach::first_meeting(pool, middle, among)? {
        Ok(first) => first,
        Err(witnesses) if window.is_whole() => {
            let cause = disconnected::on_whole_board(question, pool, middle, witnesses)?;
            return Ok(Attempt::Proved(Outcome::Impossible(cause)));
        }
        Err(_) => {
            let cause = disconnected::in_window(question, window, pool, among)?;
            return Ok(cause.map_or(Attempt::NoRoute, |cause| {
                Attempt::Proved(Outcome::Impossible(cause))
            }));
        }
    };
    let caps: Vec<u64> = (0..groups.all.len())
        .map_while(|number| Some(window.budget(number)? + 1))
        .collect();
    let wanted = Wanted {
        among,
        all: question.all,
        routes: question.routes,
        caps: &caps,
    };
    let found = prune::solve(pool, &first, wanted)?;
    if let Some(trial) = found.trial.as_ref().filter(|_| !window.is_whole()) {
        let is_proved = |(number, trip): (usize, &Option<_>)| {
            trip.is_some_and(|trip| window.proves(number, trip))
        };
        // A tie may owe its cost to a cap, unless it is a tie without them too.
        let uncapped = Wanted {
            routes: false,
            caps: &[],
            ..wanted
        };
        if !trial.trips.iter().enumerate().all(is_proved)
            || (found.squares.len() > 1
                && prune::solve(pool, trial, uncapped)?.squares != found.squares)
        {
            return Ok(Attempt::Unproved(
                first.trips.into_iter().flatten().collect(),
            ));
        }
    }
    Ok(Attempt::Proved(Outcome::Met(meeting(
        question, rect, found,
    )?)))
}

/// Moves what was found in the window `rect` onto the board.
fn meeting(question: &Question, rect: Rect, mut found: Found) -> Result<Meeting> {
    let onto_board = |squares: &mut Vec<Square>| {
        squares
            .iter_mut()
            .for_each(|square| *square = rect.global(*square))
    };
    onto_board(&mut found.squares);
    let mut meeting = question.meeting(found.cost, found.squares);
    let Some(mut trial) = found.trial.filter(|_| question.routes) else {
        return Ok(meeting);
    };
    trial.routes.iter_mut().for_each(onto_board);
    // The last piece of each group takes its route, and the others copy it.
    let mut sharers = vec![0; trial.routes.len()];
    question
        .groups
        .of_piece
        .iter()
        .for_each(|&group| sharers[group] += 1);
    for (placed, &group) in question.pieces.iter().zip(&question.groups.of_piece) {
        sharers[group] -= 1;
        let squares = match sharers[group] {
            0 => std::mem::take(&mut trial.routes[group]),
            _ => memory::collect(trial.routes[group].iter().copied())?,
        };
        meeting.routes.push(Route::through(
            &placed.piece,
            squares,
            trial.trips[group].unwrap_or_default(),
        ));
    }
    Ok(meeting)
}
