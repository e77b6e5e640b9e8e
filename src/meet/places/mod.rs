//! Several places: each piece goes to the one that is cheapest for it. `docs/places.md` has the rules.
//!
//! `searches` fills a `table` of pieces by `sites`, and the solvers see only that: `median` for the
//! total, and `centre`, with `cover`, for the longest trip. Both improve an `incumbent` until it is
//! proved.

mod centre;
mod cover;
mod family;
mod incumbent;
mod median;
mod searches;
mod sites;
mod table;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::centre::Centre;
use self::incumbent::{Grain, Incumbent};
use self::searches::Searches;
use self::sites::Sites;
use self::table::Table;
use super::choose;
use super::groups::{Arithmetic, Groups};
use super::pool::Pool;
use super::question::Question;
use crate::report::cause::Cause;
use crate::report::explain;
use crate::runtime::deadline::Deadline;
use crate::runtime::{limits, memory};
use crate::search::Progress;
use crate::search::window::Window;
use crate::{Board, Cost, Error, Meeting, Objective, Result, Route, Square};

/// What is asked beyond an ordinary meeting.
#[derive(Clone, Copy, Debug)]
pub(super) struct Terms {
    /// The most places.
    pub count: usize,
    /// In per cent.
    gap: f64,
    time_limit: Duration,
    /// So many of the first pieces get their routes.
    most_routes: usize,
}

impl Terms {
    pub fn new(count: usize, gap: f64, time_limit: Duration, most_routes: usize) -> Result<Self> {
        limits::check_place_count(count)?;
        if !(0.0..f64::INFINITY).contains(&gap) {
            let error = Error::bad_input(format!("the gap cannot be {gap}"));
            return Err(error.with_help("give a percentage of 0 or more, such as 1"));
        }
        Ok(Self {
            count,
            gap,
            time_limit,
            most_routes,
        })
    }
}

/// The best places so far, for the message if time runs out.
struct Standing {
    places: Vec<Square>,
    cost: f64,
    lower_bound: f64,
}

pub(super) fn solve(question: Question, terms: Terms) -> Result<Result<Meeting, Cause>> {
    let mut deadline = Deadline::start(terms.time_limit, question.control);
    let control = &deadline.control().clone();
    let question = &Question {
        control,
        routes: terms.most_routes > 0,
        ..question
    };
    let mut standing = None;
    let found = match terms.count {
        1 => one(question, terms),
        _ => several(question, terms, &mut deadline, &mut standing),
    };
    match deadline.has_passed() {
        true => Err(out_of_time(question.board, terms.time_limit, standing)),
        false => found,
    }
}

/// One place is an ordinary meeting, which needs no table.
fn one(question: &Question, terms: Terms) -> Result<Result<Meeting, Cause>> {
    let mut found = choose::solve(question)?;
    if let Ok(meeting) = &mut found {
        meeting.routes.truncate(terms.most_routes);
        meeting.assign(&memory::filled(question.pieces.len(), meeting.square)?, 1)?;
    }
    Ok(found)
}

fn several(
    question: &Question,
    terms: Terms,
    deadline: &mut Deadline,
    standing: &mut Option<Standing>,
) -> Result<Result<Meeting, Cause>> {
    let Question { board, groups, .. } = question;
    if board.is_vast() {
        let message = format!("the {board} is past the limit of 2^28 squares for several places");
        return Err(Error::refused(message).with_help("use a smaller board"));
    }
    let graphs = &Window::whole(board).graphs(groups.pieces())?;
    // The longest trip takes rows only as it needs them, but hardly fewer than this.
    let least_rows = match question.objective {
        Objective::Total => groups.all.len(),
        Objective::Longest => groups.all.len().min(terms.count + 1),
    };
    limits::check_table(least_rows, sites::count(graphs, question.among))?;
    let sites = &Sites::new(graphs, question.among)?;
    let progress = &Progress::new(question.control, 1);
    let searches = &mut Searches::new(Pool::new(groups, graphs, progress), sites)?;
    let table = &mut Table {
        sites: sites.len(),
        rows: Vec::new(),
        vectors: question.control.vectors(),
    };
    let mut centre = Centre {
        pieces: searches,
        table,
        count: terms.count,
        deadline,
    };
    let new_incumbent = || Incumbent::new(grain(groups), terms.gap / 100.0);
    let mut best = new_incumbent();
    if !centre.any_choice(&mut best)? {
        return Ok(Err(cause(groups, searches, table, terms.count)?));
    }
    let proof = match question.objective {
        Objective::Longest => centre.solve(&mut best),
        Objective::Total => {
            searches.fill(table)?;
            let first = std::mem::replace(&mut best, new_incumbent()).sites;
            best.offer(&first, table.total(&first));
            median::solve(table, terms.count, &mut best, deadline)
        }
    };
    log::debug!(
        "the table has {} rows of {} sites",
        table.rows.len(),
        table.sites
    );
    table.rows.clear();
    let standing = standing.insert(Standing {
        places: sites.squares(&best.sites),
        cost: best.cost,
        lower_bound: best.lower_bound,
    });
    proof?;
    meeting(question, terms, searches, standing).map(Ok)
}

fn grain(groups: &Groups) -> Grain {
    match groups.arithmetic {
        Arithmetic::Reals => Grain::Real,
        _ if groups.pieces().any(|piece| piece.is_octile()) => Grain::Octile,
        _ => Grain::Whole,
    }
}

/// Why no `count` sites serve the table's rows.
fn cause(groups: &Groups, searches: &Searches, table: &Table, count: usize) -> Result<Cause> {
    let placed = |&number: &usize| {
        let group = &groups.all[number];
        groups.piece_of(group).at(group.start)
    };
    let mut rows = table.rows.iter().zip(&searches.searched);
    let stranded = rows.find(|(row, _)| row.lowest().is_infinite());
    Ok(match stranded {
        Some((_, number)) => Cause::NoPlace(Some(placed(number)), None),
        None => Cause::TooFewPlaces(
            memory::collect(searches.searched.iter().map(placed))?,
            count,
        ),
    })
}

/// The answer, with its cost worked out again in the meeting's own arithmetic.
fn meeting(
    question: &Question,
    terms: Terms,
    searches: &mut Searches,
    standing: &Standing,
) -> Result<Meeting> {
    let groups = &question.groups;
    let routed = groups.of_piece.iter().take(terms.most_routes);
    let mut keeps_route = memory::zeroed::<bool>(groups.all.len())?;
    for &group in routed.clone() {
        keeps_route[group] = true;
    }
    let journeys = searches.journeys(&standing.places, &keeps_route)?;
    let cost = groups.cost(journeys.iter().map(|journey| journey.cost));
    choose::check_cost(question, cost)?;

    let mut meeting = Meeting::on(standing.places[0], question.objective, cost);
    meeting.routes = memory::try_collect(routed.zip(question.pieces).map(|(&group, placed)| {
        let squares = memory::collect(journeys[group].route.iter().copied())?;
        Ok(Route::through(&placed.piece, squares, journeys[group].cost))
    }))?;
    let ends = groups.of_piece.iter().map(|&group| journeys[group].place);
    meeting.assign(&memory::collect(ends)?, terms.count)?;
    if standing.lower_bound < standing.cost {
        meeting.lower_bound = Some(cost.min(Cost::of_number(standing.lower_bound)));
    }
    Ok(meeting)
}

fn out_of_time(board: &Board, limit: Duration, standing: Option<Standing>) -> Error {
    let state = match standing {
        None => "before it had any places".to_owned(),
        Some(Standing {
            places,
            cost,
            lower_bound,
        }) => {
            let places = places.iter().map(|&place| board.label(place));
            let places = places.collect::<Vec<_>>().join(" ");
            let cost = Cost::of_number(cost);
            let lower_bound = Cost::of_number(lower_bound);
            let gap = explain::gap(cost, lower_bound, &lower_bound.to_string());
            format!("with the best places so far on {places}: they cost {cost}, and {gap}")
        }
    };
    Error::out_of_time(limit, &state, limits::MEETING_TIME.as_secs_f64())
}
