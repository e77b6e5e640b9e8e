//! The phrases that text and pictures share.

use std::fmt::Display;

use crate::model::cost::Shortest;
use crate::report::explain;
use crate::report::plural::counted;
use crate::{Board, Cost, Meeting, Objective, Piece, Route, Square, Tour};

/// A piece that is given by its steps may have a very long name. It gets room for so many characters.
pub(super) const NAME_WIDTH: usize = 24;

const FULL_DECIMALS: usize = 8;

/// How the costs of an answer are worded.
#[derive(Clone, Copy)]
pub(super) struct Prices {
    /// Whether every route's cost is a number of moves.
    pub in_moves: bool,
    is_weighted: bool,
    has_delays: bool,
    decimals: usize,
}

impl Prices {
    pub fn of<'a>(board: &Board, pieces: impl IntoIterator<Item = &'a Piece> + Clone) -> Self {
        let is_weighted = pieces
            .clone()
            .into_iter()
            .any(|piece| !piece.counts_plainly());
        let has_delays = pieces.clone().into_iter().any(|piece| piece.delay() > 0.0);
        let has_terrain = |piece| match board.is_plain_for(piece) {
            true => board.has_terrain(),
            false => board.grid_for(piece).is_ok_and(|grid| grid.has_terrain()),
        };
        let in_moves = (pieces.into_iter()).all(|piece| !piece.is_octile() && !has_terrain(piece));
        Self {
            in_moves,
            is_weighted,
            has_delays,
            decimals: FULL_DECIMALS,
        }
    }

    pub fn rounded(mut self) -> Self {
        self.decimals = 2;
        self
    }

    pub fn number(self, cost: Cost) -> String {
        match cost.to_integer() {
            Some(whole) => whole.to_string(),
            None if cost.is_exact() => format!("{cost:.*}", self.decimals),
            None if self.decimals == FULL_DECIMALS => cost.to_string(),
            None => brief(cost.to_f64()),
        }
    }

    pub fn route(self, route: &Route) -> String {
        let moves = counted(route.moves, "move");
        match self.in_moves {
            _ if route.waits > 0 => format!("{moves}, {}", counted(route.waits, "wait")),
            true => moves,
            false => format!("cost {} in {moves}", self.number(route.cost)),
        }
    }

    /// A route as its meeting counts it.
    pub fn trip(self, route: &Route) -> String {
        let mut words = self.route(route);
        if route.piece.weight() != 1.0 {
            words += &format!(", × {}", Shortest(route.piece.weight()));
        }
        if route.piece.delay() != 0.0 && route.waits == 0 {
            words += &format!(", starts {} late", Shortest(route.piece.delay()));
        }
        words
    }

    /// Whether a meeting's cost is a number of moves.
    pub fn meet_in_moves(self) -> bool {
        self.in_moves && !self.is_weighted
    }

    pub fn meeting(self, meeting: &Meeting) -> String {
        if meeting.is_timed() {
            let steps = counted(meeting.cost, "step");
            return match meeting.objective {
                Objective::Total => format!("{steps} in total"),
                Objective::Longest => format!("the last piece arrives after {steps}"),
            };
        }
        let moves = counted(meeting.cost, "move");
        let cost = self.number(meeting.cost);
        match (meeting.objective, self.meet_in_moves()) {
            (Objective::Total, _) if meeting.onward.is_some() => {
                format!("the total cost is {cost}, with the trip after")
            }
            _ if meeting.onward.is_some() => {
                format!("the last arrival and the trip after cost {cost}")
            }
            (Objective::Longest, _) if self.has_delays => {
                format!("the last piece arrives at {cost}")
            }
            (Objective::Total, true) => format!("{moves} in total"),
            (Objective::Total, false) => format!("the total cost is {cost}"),
            (Objective::Longest, true) => format!("the longest trip is {moves}"),
            (Objective::Longest, false) => format!("the dearest trip costs {cost}"),
        }
    }
}

/// A real number to look at: with two decimals, or three digits if it is small or vast.
pub(super) fn brief(number: f64) -> String {
    let rounded = match (1.0..1e9).contains(&number) {
        true => format!("{number:.2}"),
        false => format!("{number:.2e}"),
    };
    let rounded = rounded.parse().unwrap_or(number);
    match rounded < 1e9 {
        true => Shortest(rounded).to_string(),
        false => format!("{rounded:e}"),
    }
}

pub(super) fn meet_on(board: &Board, meeting: &Meeting) -> String {
    let place = match meeting.goals() {
        [only] => format!("on {}", board.label(*only)),
        places => format!("in {} places", places.len()),
    };
    match meeting.is_timed() {
        true => format!("Meet {place} without collisions"),
        false => format!("Meet {place}"),
    }
}

/// What is proved of a choice of places, as a sentence.
pub(super) fn proof(meeting: &Meeting, prices: Prices) -> Option<String> {
    let bound = meeting.lower_bound.filter(|_| !meeting.is_timed())?;
    Some(sentence(explain::gap(
        meeting.cost,
        bound,
        &prices.number(bound),
    )))
}

/// A place, and how many pieces go there.
pub(super) fn crowd(board: &Board, (place, pieces): (Square, usize)) -> String {
    format!(
        "{}: {}",
        board.label(place),
        counted(pieces as u64, "piece")
    )
}

/// Which colour each piece has: that of its place if there may be several, or else its own.
#[derive(Clone, Copy, Default)]
pub(super) struct Hues<'a>(&'a [usize]);

impl<'a> Hues<'a> {
    pub fn of(meeting: &'a Meeting) -> Self {
        Self(&meeting.assignment)
    }

    /// The number of the colour of the piece with this number.
    pub fn get(self, number: usize) -> usize {
        self.0.get(number).copied().unwrap_or(number)
    }
}

/// What avoiding collisions cost, as a sentence, if they were avoided.
pub(super) fn surcharge(meeting: &Meeting) -> Option<String> {
    let ordinary = meeting.cost_with_collisions?;
    Some(
        match meeting.cost.floor().saturating_sub(ordinary.floor()) {
            0 => "Avoiding collisions costs nothing.".to_owned(),
            extra => format!(
                "Avoiding collisions costs {} more than the ordinary meeting's {ordinary}.",
                counted(extra, "step"),
            ),
        },
    )
}

/// That `route` does not reach its `goal`, as a sentence, if it does not.
pub(super) fn shortfall(board: &Board, route: &Route, goal: Square) -> Option<String> {
    let goal = board.label(goal);
    (!route.reached).then(|| format!("It cannot reach {goal}, and stops as near as it can."))
}

pub(super) fn a_tour(tour: &Tour) -> &'static str {
    match tour.is_closed() {
        true => "A closed tour",
        false => "An open tour",
    }
}

pub(super) fn kind(piece: &Piece) -> String {
    shortened(piece.name(), NAME_WIDTH)
}

/// `text` in at most `length` characters.
pub(super) fn shortened(text: &str, length: usize) -> String {
    match text.chars().nth(length) {
        None => text.to_owned(),
        Some(_) => text.chars().take(length - 1).chain(['…']).collect(),
    }
}

/// `phrase` with a capital and a full stop.
pub(super) fn sentence(phrase: impl Display) -> String {
    let mut text = format!("{phrase}.");
    // A square's name keeps its case.
    let is_word = text
        .split(' ')
        .next()
        .is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
    if let Some(first) = text.get_mut(..1).filter(|_| is_word) {
        first.make_ascii_uppercase();
    }
    text
}
