//! The strategies for a meeting, in the order in which they are tried.

use super::groups::Arithmetic;
use super::meeting::Meeting;
use super::question::{Outcome, Question};
use super::{apart, by_search, closed_form};
use crate::report::cause::Cause;
use crate::runtime::{limits, memory};
use crate::{Cost, Error, Placed, Result, Route};

type Strategy = fn(&Question) -> Result<Outcome>;

/// The last one never declines.
const STRATEGIES: [(&str, Strategy); 4] = [
    ("standing together", already_met),
    ("closed form", closed_form::solve),
    ("the lattice of their moves", apart::solve),
    ("pruned search", by_search::solve),
];

pub(super) fn solve(question: &Question) -> Result<Result<Meeting, Cause>> {
    for (name, strategy) in STRATEGIES {
        let answer = match strategy(question)? {
            Outcome::Declined => continue,
            Outcome::Met(meeting) => {
                check_cost(question, meeting.cost)?;
                Ok(meeting)
            }
            Outcome::Impossible(cause) => Err(cause),
        };
        log::debug!("the meeting is decided by {name}");
        return Ok(answer);
    }
    unreachable!("a search answers or refuses")
}

/// Whole costs and weights get an exact answer or none.
pub(super) fn check_cost(question: &Question, cost: Cost) -> Result<()> {
    let is_too_dear = !cost.is_exact() || cost > limits::MEETING_COST.into();
    if question.groups.arithmetic == Arithmetic::Reals || !is_too_dear {
        return Ok(());
    }
    Err(
        Error::refused("the meeting is past the limit of 2^53 in cost")
            .with_help("scale the weights or the terrain costs down"),
    )
}

/// Pieces that all stand on one square stay there, if they may.
fn already_met(question: &Question) -> Result<Outcome> {
    let square = question.pieces[0].square;
    let may_stay = question.among.is_none_or(|places| places.contains(&square));
    let groups = &question.groups;
    if !may_stay
        || groups.onward().is_some()
        || question.pieces.iter().any(|placed| placed.square != square)
    {
        return Ok(Outcome::Declined);
    }
    let mut meeting = question.meeting(groups.cost(std::iter::repeat(Cost::ZERO)), vec![square]);
    if question.routes {
        let stay = |placed: &Placed| {
            Ok(Route::through(
                &placed.piece,
                memory::filled(1, square)?,
                Cost::ZERO,
            ))
        };
        meeting.routes = memory::try_collect(question.pieces.iter().map(stay))?;
    }
    Ok(Outcome::Met(meeting))
}
