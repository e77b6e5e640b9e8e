//! Meetings on an open board, for pieces that have a distance formula there.

use super::area::Area;
use super::crowd::Crowd;
use super::longest::Outliers;
use super::sums::Sums;
use super::{Best, apart, strip, too_many_squares, total};
use crate::distance::formula::{Formula, Gait};
use crate::meet::{Meeting, Question};
use crate::{Answer, Objective, Result, Route, Square, limits};

const TRIPS_BETWEEN_REPORTS: usize = 1 << 12;

/// `None` where no formula settles the question. It refuses to list more than `most_squares`.
pub(super) fn solve(question: &Question, most_squares: usize) -> Result<Option<Answer<Meeting>>> {
    let &Question { board, pieces, .. } = question;
    let formulas = pieces
        .iter()
        .map(|placed| Formula::new(board, &placed.piece));
    let Some(formulas) = formulas.collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    let keep = if question.all { most_squares + 1 } else { 1 };
    let best = if let Some(crowd) = Crowd::new(board, pieces) {
        for_crowd(question, &crowd, keep)?
    } else if let Some(reason) = stranded(question, &formulas[0]) {
        return Ok(Some(Answer::impossible(reason)));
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
        strip::best(question, keep)
    } else if let Some(best) = along_one_route(question, &formulas[0]) {
        best
    } else {
        return Ok(None);
    };
    if best.squares.is_empty() {
        return Ok(Some(Answer::impossible(apart::NO_PLACE)));
    }
    if question.all && question.among.is_none() && best.squares.len() > most_squares {
        return Err(too_many_squares());
    }
    let mut meeting = question.meeting(best.cost.into(), best.squares);
    if question.routes {
        meeting.routes = routes(question, &formulas, meeting.square)?;
    }
    Ok(Some(Answer::Found(meeting)))
}

fn for_crowd(question: &Question, crowd: &Crowd, keep: usize) -> Result<Best> {
    let in_area = |area| match question.objective {
        Objective::Total => total::best(crowd, area, keep, question.control),
        Objective::Longest => Ok(Outliers::new(crowd).best(area, keep)),
    };
    match (question.among, question.objective) {
        (Some(places), Objective::Total) => {
            let sums = Sums::new(crowd);
            among(question, places, 1, |place| {
                Some(sums.at(place) + crowd.detours(place))
            })
        }
        (Some(places), Objective::Longest) => {
            let outliers = Outliers::new(crowd);
            among(question, places, 1, |place| Some(outliers.at(place)))
        }
        (None, _) => {
            let best = in_area(Area::of(question.board))?;
            if question.all
                || best
                    .squares
                    .iter()
                    .all(|&square| question.board.holds(square))
            {
                return Ok(best);
            }
            // A square within the limit for a coordinate can be given to the next question.
            let nameable = in_area(Area::centred(limits::COORDINATE))?;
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
            best.offer(cost, place);
        }
    }
    Ok(best)
}

/// Why a piece cannot meet the first, which is of its kind and has this formula, between edges.
fn stranded(question: &Question, formula: &Formula) -> Option<String> {
    question.board.size()?;
    let first = &question.pieces[0];
    let mut alike = question
        .pieces
        .iter()
        .filter(|placed| placed.piece == first.piece);
    let other = alike.find(|placed| formula.distance(first.square, placed.square).is_none())?;
    Some(apart::cut_off(question.board, other, first))
}

fn is_knights_on_a_strip(question: &Question) -> bool {
    let mut gaits = question.pieces.iter().map(|placed| Gait::of(&placed.piece));
    matches!(question.board.size(), Some((2, _) | (_, 2)))
        && gaits.all(|gait| gait == Some(Gait::Knight))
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
    let (mut square, mut moves) = (route.from, 0);
    for leg in route.legs() {
        let times = ((moves + leg.times) / 2 - moves / 2) as i64;
        square = square.shifted(leg.steps[0].0 * times, leg.steps[0].1 * times);
        moves += leg.times;
    }
    square
}

fn routes(question: &Question, formulas: &[Formula], to: Square) -> Result<Vec<Route>> {
    let mut routes = Vec::with_capacity(formulas.len());
    for (placed, formula) in question.pieces.iter().zip(formulas) {
        if routes.len() % TRIPS_BETWEEN_REPORTS == 0 {
            question
                .control
                .report(routes.len() as u64, formulas.len() as u64)?;
        }
        let route = formula.route(&placed.piece, placed.square, to);
        routes.push(route.expect("every piece reaches the best square"));
    }
    Ok(routes)
}
