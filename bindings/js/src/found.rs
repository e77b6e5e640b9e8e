//! Meetings and routes, in the shapes that `package/results.ts` reads.

use knightmeet::{Answer, Board, Cost, Meeting, Obstacle, Reason, Route, Square};
use serde::{Serialize, Serializer};

pub fn number(cost: Option<Cost>) -> f64 {
    cost.map_or(f64::INFINITY, Cost::to_f64)
}

/// `{"found": …}` or `{"reason": …}`.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome<T> {
    Found(T),
    Reason {
        message: String,
        cause: &'static str,
        obstacle: Option<&'static str>,
    },
}

impl<T> Outcome<T> {
    pub fn of<'a, A>(answer: &'a Answer<A>, shape: impl FnOnce(&'a A) -> T) -> Self {
        match answer {
            Answer::Found(found) => Self::Found(shape(found)),
            Answer::Impossible(reason) => Self::impossible(reason),
        }
    }

    pub fn impossible(reason: &Reason) -> Self {
        Self::Reason {
            message: reason.to_string(),
            cause: reason.cause().name(),
            obstacle: reason.cause().obstacle().map(Obstacle::name),
        }
    }
}

/// An array whose items are written as they are made, so that the answer is never copied.
struct Array<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Array<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Its squares are left for JavaScript to unfold from the legs, since there may be billions. Only
/// a `timed` route tells its waits.
pub fn route(route: &Route, timed: bool) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a, Legs> {
        piece: &'a str,
        start: Square,
        goal: Square,
        cost: f64,
        moves: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        waits: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        place: Option<usize>,
        legs: Legs,
    }
    Json {
        piece: route.piece.name(),
        start: route.from,
        goal: route.to,
        cost: route.cost.to_f64(),
        moves: route.moves,
        waits: timed.then_some(route.waits),
        place: route.place,
        legs: Array(|| route.legs().map(|leg| (leg.steps, leg.times))),
    }
}

pub fn meeting(board: &Board, meeting: &Meeting) -> impl Serialize {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Json<Squares, Routes, Onward> {
        square: Square,
        name: Option<String>,
        objective: &'static str,
        squares: Squares,
        cost: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        cost_with_collisions: Option<f64>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        places: Vec<Square>,
        #[serde(skip_serializing_if = "Option::is_none")]
        lower_bound: Option<f64>,
        routes: Routes,
        #[serde(skip_serializing_if = "Option::is_none")]
        onward: Option<Onward>,
    }
    let timed = meeting.cost_with_collisions.is_some();
    Json {
        square: meeting.square,
        name: board.name(meeting.square),
        objective: meeting.objective.name(),
        squares: Array(|| meeting.squares.iter()),
        cost: meeting.cost.to_f64(),
        cost_with_collisions: meeting.cost_with_collisions.map(Cost::to_f64),
        places: meeting.places.clone(),
        lower_bound: meeting.lower_bound.map(Cost::to_f64),
        routes: Array(move || meeting.routes.iter().map(move |it| route(it, timed))),
        onward: meeting.onward.as_ref().map(|it| route(it, false)),
    }
}
