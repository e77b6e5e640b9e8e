//! Meetings without collisions. `docs/collisions.md` has the rules, and why the answer is exact.
//!
//! `best_first` picks the square, with the bounds of `arrivals` and `matching`. On one square,
//! `flow` finds the best plan: `augment` searches the `network` of squares and times.

mod arrivals;
mod augment;
mod best_first;
mod flow;
mod matching;
mod network;
mod plan;
mod refusal;

use std::ops::ControlFlow;
use std::time::Duration;

use web_time::Instant;

pub use plan::{Plan, TimedRoute};

use self::best_first::{BestFirst, Bracket};
use super::bounds::Bounds;
use super::pool::Pool;
use super::question::Question;
use super::{choose, reach};
use crate::cause::Cause;
use crate::search::{MoveGraph, Progress};
use crate::{Control, ErrorKind, Result};

pub(super) fn solve(question: Question, time_limit: Duration) -> Result<Result<Plan, Cause>> {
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
    let micros = |time: Duration| u64::try_from(time.as_micros()).unwrap_or(u64::MAX);
    let caller = control.clone();
    control.clone().on_progress(move |_| {
        let elapsed = started.elapsed();
        match caller.report(micros(elapsed), micros(limit)) {
            Ok(()) if elapsed < limit => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    })
}

/// Pieces that can meet at all can do so without collisions: one at a time, nearest first.
fn best_plan(question: &Question, bracket: &mut Bracket) -> Result<Result<Plan, Cause>> {
    let (board, groups) = (question.board, &question.groups);
    let piece = groups.kinds[0].piece;
    let graphs = [MoveGraph::new(
        board.grid_for(piece)?,
        piece,
        board.origin(),
    )];
    let progress = Progress::new(question.control, 1);
    let mut pool = Pool::new(groups, &graphs, &progress);
    match reach::first_meeting(&mut pool, Bounds::new(groups).middle(), question.among)? {
        Ok(first) => BestFirst::new(question, pool, bracket).run(&first).map(Ok),
        Err(_) => Ok(Err(choose::solve(question)?.expect_err("they cannot meet"))),
    }
}
