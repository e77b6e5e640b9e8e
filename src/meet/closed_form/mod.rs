//! Meetings on an open board by arithmetic, for pieces that have a distance formula there.

mod best;
mod longest;
mod roamers;
mod strip;
mod sums;
#[cfg(test)]
mod tests;
mod total;
mod wavelet_matrix;

use self::best::Best;
use self::longest::Outliers;
use self::roamers::Roamers;
use self::sums::Sums;
use super::apart;
use super::question::{Outcome, Question};
use crate::model::board::Rect;
use crate::report::cause::Cause;
use crate::runtime::{limits, memory};
use crate::search::closed_form::{Formula, Metric, is_worth_a_formula};
use crate::{Cost, Error, Objective, Placed, Result, Route, Square};

/// The best squares that a formula lists.
const MOST_SQUARES: usize = 1_000_000;
/// Listing one best square by formula costs about as much as searching this many.
const SEARCHED_PER_LISTED: u64 = 1 << 12;
/// More than the few legs of a formula's route take.
const BYTES_A_ROUTE: usize = 1 << 10;
const TRIPS_BETWEEN_REPORTS: usize = 1 << 12;

/// Why the formulas gave no outcome.
#[derive(Debug)]
enum Unanswered {
    /// They give up: there are more best squares than they were allowed to list.
    TooManySquares,
    /// No other strategy would fare better, as when memory runs out.
    Failed(Error),
}

impl From<Error> for Unanswered {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) fn solve(question: &Question) -> Result<Outcome> {
    let board = question.board;
    let most_squares = if board.is_vast() {
        MOST_SQUARES
    } else if is_worth_a_formula(board) {
        // A search lists any more than these sooner.
        let a_piece = (Rect::of(board.size()).square_count() / SEARCHED_PER_LISTED) as usize;
        a_piece
            .saturating_mul(question.pieces.len())
            .min(MOST_SQUARES)
    } else {
        return Ok(Outcome::Declined);
    };
    match listing_at_most(most_squares, question) {
        Ok(outcome) => Ok(outcome),
        Err(Unanswered::TooManySquares) if board.is_vast() => Err(Error::refused(
            "the list of best squares is past the limit of 1,000,000",
        )
        .with_help("ask for one best square, or name the places to choose among")),
        Err(Unanswered::TooManySquares) => Ok(Outcome::Declined),
        Err(Unanswered::Failed(error)) => Err(error),
    }
}

fn listing_at_most(most_squares: usize, question: &Question) -> Result<Outcome, Unanswered> {
    let &Question { board, pieces, .. } = question;
    if question.groups.onward().is_some() {
        return Ok(Outcome::Declined);
    }
    // Delays add the same to every total, so only the cost at the end need hear of them.
    let is_total = question.objective == Objective::Total;
    let mut formulas = Vec::new();
    for Placed { piece, .. } in pieces {
        match Formula::new(board, piece) {
            Some(formula) if piece.weight() == 1.0 && (is_total || piece.delay() == 0.0) => {
                memory::push(&mut formulas, formula)?
            }
            _ => return Ok(Outcome::Declined),
        }
    }
    let keep = if question.all { most_squares + 1 } else { 1 };
    let best = if let Some(roamers) = Roamers::new(board, &question.groups)? {
        for_roamers(question, &roamers, keep)?
    } else if let Some(cause) = stranded(question, &formulas[0]) {
        return Ok(Outcome::Impossible(cause));
    } else if let Some(places) = question.among {
        among(question, places, pieces.len(), |place| {
            let mut trips = pieces.iter().zip(&formulas);
            trips.try_fold(0, |cost, (placed, formula)| {
                Some(
                    question
                        .objective
                        .combine(cost, formula.distance(placed.square, place)?),
                )
            })
        })?
    } else if is_knights_on_a_strip(question) {
        strip::best(question, keep)?
    } else if let Some(best) = along_one_route(question, &formulas[0]) {
        best
    } else {
        return Ok(Outcome::Declined);
    };
    if best.squares.is_empty() {
        return Ok(Outcome::Impossible(question.no_place()));
    }
    if question.all && question.among.is_none() && best.squares.len() > most_squares {
        return Err(Unanswered::TooManySquares);
    }
    let delays = question.groups.cost(std::iter::repeat(Cost::ZERO));
    let mut meeting = question.meeting(delays + best.cost.into(), best.squares);
    if question.routes {
        meeting.routes = routes(question, &formulas, meeting.square)?;
    }
    Ok(Outcome::Met(meeting))
}

fn for_roamers(question: &Question, roamers: &Roamers, keep: usize) -> Result<Best, Unanswered> {
    let in_area = |area| match question.objective {
        Objective::Total => total::best(roamers, area, keep, question.control),
        Objective::Longest => Ok(Outliers::new(roamers).best(area, keep)?),
    };
    match (question.among, question.objective) {
        (Some(places), Objective::Total) => {
            let sums = Sums::new(roamers)?;
            let total = |place| Some(sums.at(place) + roamers.detours(place));
            Ok(among(question, places, 1, total)?)
        }
        (Some(places), Objective::Longest) => {
            let outliers = Outliers::new(roamers);
            Ok(among(question, places, 1, |place| {
                Some(outliers.at(place))
            })?)
        }
        (None, _) => {
            let best = in_area(Rect::of(question.board.size()))?;
            if question.all
                || best
                    .squares
                    .iter()
                    .all(|&square| question.board.holds(square))
            {
                return Ok(best);
            }
            // A square within the limit for a coordinate can be given to the next question.
            let nameable = in_area(Rect::centred(limits::COORDINATE))?;
            Ok(if nameable.cost == best.cost {
                nameable
            } else {
                best
            })
        }
    }
}

fn among(
    question: &Question,
    places: &[Square],
    trips_a_place: usize,
    cost_at: impl Fn(Square) -> Option<u64>,
) -> Result<Best> {
    let mut best = Best::NONE;
    for (done, &place) in places.iter().enumerate() {
        if done % TRIPS_BETWEEN_REPORTS.div_ceil(trips_a_place) == 0 {
            question.control.report(done as u64, places.len() as u64)?;
        }
        if let Some(cost) = cost_at(place) {
            best.offer(cost, place)?;
        }
    }
    Ok(best)
}

/// Why a piece cannot meet the first, which is of its kind and has this formula, between edges.
fn stranded(question: &Question, formula: &Formula) -> Option<Cause> {
    question.board.size()?;
    let first = &question.pieces[0];
    let mut alike = question
        .pieces
        .iter()
        .filter(|placed| placed.piece == first.piece);
    let other = alike.find(|placed| formula.distance(first.square, placed.square).is_none())?;
    Some(apart::disconnected(question, other, first))
}

fn is_knights_on_a_strip(question: &Question) -> bool {
    let mut metrics = question
        .pieces
        .iter()
        .map(|placed| Metric::of(&placed.piece));
    matches!(question.board.size(), Some((2, _) | (_, 2)))
        && metrics.all(|metric| metric == Some(Metric::Knight))
}

/// Two like leapers of the infinite board meet halfway along a shortest route between them.
fn along_one_route(question: &Question, formula: &Formula) -> Option<Best> {
    let [first, second] = question.pieces else {
        return None;
    };
    if first.piece != second.piece || question.all || question.board.size().is_some() {
        return None;
    }
    let route = formula.route(&first.piece, first.square, second.square)?;
    let (cost, square) = match question.objective {
        Objective::Total => (route.moves, first.square.min(second.square)),
        Objective::Longest => (route.moves.div_ceil(2), halfway(&route)),
    };
    Some(Best {
        cost,
        squares: vec![square],
    })
}

/// Where half of a leaper's moves lead. The order of its moves is free, so it plays half of each
/// leg and stays close to the straight line.
fn halfway(route: &Route) -> Square {
    let mut square = route.from;
    let mut moves = 0;
    for leg in route.legs() {
        let times = ((moves + leg.times) / 2 - moves / 2) as i64;
        square = square.shifted(leg.steps[0].0 * times, leg.steps[0].1 * times);
        moves += leg.times;
    }
    square
}

fn routes(question: &Question, formulas: &[Formula], to: Square) -> Result<Vec<Route>> {
    let mut routes = memory::with_capacity(formulas.len())?;
    for (placed, formula) in question.pieces.iter().zip(formulas) {
        if routes.len() % TRIPS_BETWEEN_REPORTS == 0 {
            question
                .control
                .report(routes.len() as u64, formulas.len() as u64)?;
        }
        memory::check_room(BYTES_A_ROUTE)?;
        let route = formula.route(&placed.piece, placed.square, to);
        routes.push(route.expect("every piece reaches the best square"));
    }
    Ok(routes)
}
