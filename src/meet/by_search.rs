//! Any meeting, by pruned searches: in a window round the pieces if that proves it, or else on the
//! whole board.
//!
//! In a window, each trip counts for at most 1 more than its budget. That is never above the true
//! cost, inside or outside. So if the best square by those costs has every trip within its budget,
//! it is the best of all.

use super::bounds::Bounds;
use super::groups::Groups;
use super::meeting::Meeting;
use super::pool::{Pool, Trial};
use super::prune::{self, Found, Wanted};
use super::question::{Outcome, Question};
use super::{choose, disconnected, reach};
use crate::model::board::Rect;
use crate::report::cause::Cause;
use crate::runtime::memory;
use crate::search::closed_form::leaps_between;
use crate::search::window::{Allowance, Finding, SPARE_MOVES, Window, widen};
use crate::search::{MoveGraph, Progress};
use crate::{Placed, Result, Route, Square};

/// How many groups are asked how far a long leaper has to go to get next door.
const GROUPS_SAMPLED: usize = 16;
/// The first window allows a detour of one part in this many, since the likeliest square is only
/// a guess. A wider window is dearer to search, and a narrower one is less often the last.
const DETOUR_SHARE: u64 = 4;

/// One window of a meeting, ready to search.
pub(super) struct Stage<'a> {
    pub window: &'a Window<'a>,
    /// The question in the window's coordinates.
    pub local: &'a Question<'a>,
    pub pool: Pool<'a>,
    /// The window's square that is likeliest to be best.
    pub middle: Square,
}

pub(super) fn solve(question: &Question) -> Result<Outcome> {
    let groups = &question.groups;
    let progress = &Progress::new(question.control, groups.all.len() + 2 * groups.kinds.len());
    in_windows(question, progress, |mut stage| match reach::first_meeting(
        &mut stage.pool,
        stage.middle,
        stage.local.among,
    )? {
        Ok(first) => improve(question, stage, first),
        Err(witnesses) => find_cause(question, stage, witnesses),
    })
}

/// Gives `attempt` ever larger windows, until it proves an answer.
pub(super) fn in_windows<T>(
    question: &Question,
    progress: &Progress,
    mut attempt: impl FnMut(Stage) -> Result<Finding<T>>,
) -> Result<T> {
    let middle = Bounds::new(&question.groups)?.middle();
    let ends = question
        .among
        .map(|places| Rect::bounding(places.iter().copied()));
    widen(
        question.board,
        allowances(question, middle)?,
        ends,
        |window| {
            let rect = window.rect;
            let among = question.among_in(rect);
            let local = &Question {
                groups: question.groups.local(rect)?,
                among: among.as_deref(),
                ..*question
            };
            let graphs = &window.graphs(local.groups.pieces())?;
            attempt(Stage {
                window,
                local,
                pool: Pool::new(&local.groups, graphs, progress),
                middle: rect.local(rect.nearest(middle)),
            })
        },
    )
}

/// One for each group's trip to the likeliest square.
fn allowances<'a>(question: &Question<'a>, middle: Square) -> Result<Vec<Allowance<'a>>> {
    let groups = &question.groups;
    let place = question
        .among
        .and_then(|places| reach::nearest(places.iter().copied(), middle));
    let sampled = match question.board.is_vast() {
        true => GROUPS_SAMPLED,
        false => 0,
    };
    let mut allowances = memory::with_capacity(groups.all.len())?;
    for kind in &groups.kinds {
        // A long leaper may need many moves to get next door, and two like pieces share them.
        let sample = groups.of(kind).iter().take(sampled);
        let leaps =
            sample.map(|other| leaps_between(kind.piece, groups.of(kind)[0].start, other.start));
        let shared = leaps.max().unwrap_or(0) / 2;
        for group in groups.of(kind) {
            let least = shared.max(kind.bound.between(group.start, place.unwrap_or(middle)) as u64);
            allowances.push(Allowance {
                piece: kind.piece,
                start: group.start,
                least,
                spare: least / DETOUR_SHARE + SPARE_MOVES,
            });
        }
    }
    Ok(allowances)
}

/// Why there is no meeting, if the window can tell. The `witnesses` cannot meet in it.
fn find_cause(
    question: &Question,
    mut stage: Stage,
    witnesses: Vec<Vec<usize>>,
) -> Result<Finding<Outcome>> {
    let pool = &mut stage.pool;
    let cause = if let Some(onward) = question.groups.onward_piece() {
        let cause = stage
            .window
            .is_whole()
            .then(|| without_a_way_on(question, onward));
        cause.transpose()?
    } else if stage.window.is_whole() {
        Some(disconnected::on_whole_board(
            question,
            pool,
            stage.middle,
            witnesses,
        )?)
    } else {
        disconnected::in_window(question, stage.window, pool, stage.local.among)?
    };
    Ok(match cause {
        Some(cause) => Finding::Proved(Outcome::Impossible(cause)),
        None => Finding::NoRoute,
    })
}

/// Why no meeting leads on to the square of `onward`: there may be no meeting at all.
fn without_a_way_on(question: &Question, onward: &Placed) -> Result<Cause> {
    let plain = Question {
        groups: Groups::new(question.pieces, question.objective, question.board)?,
        all: false,
        routes: false,
        ..*question
    };
    let cause = choose::solve(&plain)?.err();
    Ok(cause.unwrap_or_else(|| Cause::NoWayOn(onward.clone())))
}

/// The best meeting in the window, given a `first` one.
fn improve(question: &Question, mut stage: Stage, first: Trial) -> Result<Finding<Outcome>> {
    let window = stage.window;
    let pool = &mut stage.pool;
    let caps = memory::collect(window.budgets().iter().map(|budget| budget + 1))?;
    let wanted = Wanted {
        among: stage.local.among,
        all: question.all,
        routes: question.routes,
        caps: &caps,
    };
    let found = prune::solve(pool, &first, wanted)?;
    if let Some(trial) = found.trial.as_ref().filter(|_| !window.is_whole()) {
        // A tie may owe its cost to a cap, unless it is a tie without them too.
        let uncapped = Wanted {
            routes: false,
            caps: &[],
            ..wanted
        };
        if !window.proves(trial.trips.iter().copied())
            || (found.squares.len() > 1
                && prune::solve(pool, trial, uncapped)?.squares != found.squares)
        {
            let hints = first.trips.iter().map(|trip| trip.unwrap_or_default());
            return Ok(Finding::Unproved(memory::collect(hints)?));
        }
    }
    let meeting = meeting(question, window, pool.graphs, found)?;
    Ok(Finding::Proved(Outcome::Met(meeting)))
}

/// Moves what was found in `window` onto the board.
fn meeting(
    question: &Question,
    window: &Window,
    graphs: &[MoveGraph],
    mut found: Found,
) -> Result<Meeting> {
    window.onto_board(&mut found.squares);
    let mut meeting = question.meeting(found.cost, found.squares);
    let Some(mut trial) = found.trial.filter(|_| question.routes) else {
        return Ok(meeting);
    };
    let groups = &question.groups;
    for ((trip, squares), group) in trial.trips.iter_mut().zip(&trial.routes).zip(&groups.all) {
        *trip = graphs[group.kind].real_cost_along(squares).or(*trip);
    }
    window.onto_board(trial.routes.iter_mut().flatten());
    if let (Some(number), Some(onward)) = (groups.onward(), groups.onward_piece()) {
        let squares = std::mem::take(&mut trial.routes[number]);
        let cost = trial.trips[number].unwrap_or_default();
        meeting.onward = Some(Route::through(&onward.piece, squares, cost));
    }
    // The last piece of each group takes its route, and the others copy it.
    let mut sharers = memory::zeroed::<usize>(trial.routes.len())?;
    for &group in &question.groups.of_piece {
        sharers[group] += 1;
    }
    meeting.routes = memory::with_capacity(question.pieces.len())?;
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
