//! Meetings without collisions. `docs/collisions.md` has the rules, and why the answer is exact.
//!
//! `best_first` picks one of the `candidates`, with the bounds of `arrivals`, `matching` and `cuts`.
//! On one square, `earliest_arrival` finds the best plan: `augment` searches the `network` of
//! squares and times.

mod arrivals;
mod augment;
mod best_first;
mod candidates;
mod cuts;
mod earliest_arrival;
mod matching;
mod network;
mod refusal;

use std::ops::ControlFlow;
use std::time::Duration;

use web_time::Instant;

use self::arrivals::Arrivals;
use self::refusal::Bracket;
use super::by_search::{self, Stage};
use super::question::Question;
use super::{choose, reach};
use crate::report::cause::Cause;
use crate::runtime::memory;
use crate::search::Progress;
use crate::search::window::Finding;
use crate::{Control, ErrorKind, Meeting, Result};

pub(super) fn solve(question: Question, time_limit: Duration) -> Result<Result<Meeting, Cause>> {
    let started = Instant::now();
    refusal::check(&question)?;
    let control = &with_deadline(question.control, started, time_limit);
    let mut bracket = Bracket::default();
    match best_plan(
        &Question {
            control,
            ..question
        },
        &mut bracket,
    ) {
        Err(error) if error.kind() == ErrorKind::Cancelled && started.elapsed() >= time_limit => {
            Err(refusal::out_of_time(time_limit, bracket))
        }
        answer => answer,
    }
}

/// A control that reports the share of `limit` that has gone, and cancels once all has.
fn with_deadline(control: &Control, started: Instant, limit: Duration) -> Control {
    let caller = control.clone();
    control.clone().on_progress(
        move |_| match caller.report_time(started.elapsed(), limit) {
            Ok(true) => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        },
    )
}

fn best_plan(question: &Question, bracket: &mut Bracket) -> Result<Result<Meeting, Cause>> {
    let progress = &Progress::new(question.control, 1);
    by_search::in_windows(question, progress, |stage| {
        in_window(question, stage, bracket)
    })
}

fn in_window(
    question: &Question,
    mut stage: Stage,
    bracket: &mut Bracket,
) -> Result<Finding<Result<Meeting, Cause>>> {
    let Ok(first) = reach::first_meeting(&mut stage.pool, stage.middle, stage.local.among)? else {
        let cause = choose::solve(&Question {
            routes: false,
            groups: question.groups.clone(),
            ..*question
        })?
        .err();
        return Ok(cause.map_or(Finding::NoRoute, |cause| Finding::Proved(Err(cause))));
    };
    // Pieces that can meet can do so without collisions: nearest first, arriving one at a time.
    // No route of a better plan is longer than that plan costs.
    let ceiling = Arrivals::of_trial(&first)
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
