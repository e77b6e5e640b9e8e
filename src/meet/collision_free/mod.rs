//! Meetings without collisions. `docs/collisions.md` has the rules, and why the answer is exact.
//!
//! `best_first` picks one of the `candidates`, with the bounds of `arrivals`, `matching` and `cuts`.
//! On one square, `earliest_arrival` finds the best plan: `augment` searches the `network` of
//! squares and times. `given_places` does that once, for several squares that count as one.

mod arrivals;
mod augment;
mod best_first;
mod candidates;
mod cuts;
mod earliest_arrival;
mod given_places;
mod matching;
mod network;
mod refusal;

use std::time::Duration;

use self::arrivals::Arrivals;
use self::network::{Start, Time};
use self::refusal::Bracket;
use super::by_search::{self, Stage};
use super::groups::Groups;
use super::question::Question;
use super::{choose, reach};
use crate::report::cause::Cause;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;
use crate::search::Progress;
use crate::search::window::Finding;
use crate::{Meeting, Placed, Result, Route, Square};

/// With `places`, the pieces go to that many squares at most.
pub(super) fn solve(
    question: Question,
    places: Option<usize>,
    time_limit: Duration,
) -> Result<Result<Meeting, Cause>> {
    let deadline = Deadline::start(time_limit, question.control);
    let Question {
        board, objective, ..
    } = question;
    let interchangeable = under_one_name(question.pieces)?;
    let question = &Question {
        groups: Groups::new(&interchangeable, objective, board)?,
        control: deadline.control(),
        ..question
    };
    refusal::check(question, places)?;
    let mut bracket = Bracket::default();
    let progress = &Progress::new(question.control, 1);
    let found = match places.zip(question.among) {
        Some((count, places)) => {
            given_places::solve(question, places, count, progress, &mut bracket)
        }
        None => by_search::in_windows(question, progress, |stage| {
            in_window(question, stage, &mut bracket)
        }),
    };
    if deadline.has_passed() {
        return Err(refusal::out_of_time(time_limit, bracket));
    }
    found
}

/// The same pieces, but that those which differ from the first only in name and delay are of
/// its kind.
fn under_one_name(pieces: &[Placed]) -> Result<Vec<Placed>> {
    let first = &pieces[0].piece;
    let renamed = |placed: &Placed| match placed.piece.is_like(first) {
        true if placed.piece.mover() != first.mover() => {
            Ok(first.with_delay(placed.piece.delay())?.at(placed.square))
        }
        _ => Ok(placed.clone()),
    };
    memory::try_collect(pieces.iter().map(renamed))
}

/// In the order of the groups, each of which is one piece.
fn starts(groups: &Groups) -> Result<Vec<Start>> {
    memory::collect(groups.all.iter().map(|group| Start {
        square: group.start,
        delay: group.delay as Time,
    }))
}

fn longest_delay(starts: &[Start]) -> Time {
    starts.iter().map(|start| start.delay).max().unwrap_or(0)
}

/// The pieces' routes, from each group's square at each time.
fn routes(question: &Question, mut paths: Vec<Vec<Square>>) -> Result<Vec<Route>> {
    let pieces = question.pieces.iter().zip(&question.groups.of_piece);
    let route = |(placed, &group): (&Placed, &usize)| {
        Route::timed(&placed.piece, std::mem::take(&mut paths[group]))
    };
    memory::collect(pieces.map(route))
}

fn in_window(
    question: &Question,
    mut stage: Stage,
    bracket: &mut Bracket,
) -> Result<Finding<Result<Meeting, Cause>>> {
    let Ok(first) = reach::first_meeting(&mut stage.pool, stage.middle, stage.local.among)? else {
        // The cause calls each piece by its own name.
        let with_collisions = Question {
            routes: false,
            groups: Groups::new(question.pieces, question.objective, question.board)?,
            ..*question
        };
        let cause = choose::solve(&with_collisions)?.err();
        return Ok(cause.map_or(Finding::NoRoute, |cause| Finding::Proved(Err(cause))));
    };
    // Pieces that can meet can do so without collisions: once every delay is over, they go nearest
    // first, and arrive one at a time. No route of a better plan is longer than that plan costs.
    let longest_delay = longest_delay(&starts(&question.groups)?);
    let ceiling = Arrivals::of_trial(&first, std::iter::repeat(longest_delay))
        .queued(1)
        .cost(question.objective)
        .into();
    let window = stage.window;
    window.conclude(memory::filled(first.trips.len(), ceiling)?, || {
        let mut plan = best_first::solve(stage.local, stage.pool, &first, bracket)?;
        plan.leave_window(window.rect);
        Ok(Ok(plan))
    })
}
