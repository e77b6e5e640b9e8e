//! Meetings and routes, in the shapes that `package/results.ts` reads.

use knightmeet::{Answer, Board, Cost, Meeting, Objective, Plan, Square};
use serde::Serialize;

pub type Pair = (i64, i64);

pub fn pair(square: Square) -> Pair {
    (square.x, square.y)
}

pub fn pairs(squares: &[Square]) -> Vec<Pair> {
    squares.iter().copied().map(pair).collect()
}

pub fn number(cost: Option<Cost>) -> f64 {
    cost.map_or(f64::INFINITY, Cost::to_f64)
}

/// `{"found": …}` or `{"reason": "…"}`.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome<T> {
    Found(T),
    Reason(String),
}

impl<T> Outcome<T> {
    pub fn of<A>(answer: Answer<A>, shape: impl FnOnce(A) -> T) -> Self {
        match answer {
            Answer::Found(found) => Self::Found(shape(found)),
            Answer::Impossible(reason) => Self::Reason(reason.to_string()),
        }
    }
}

/// Its squares are left for JavaScript to unfold from the legs, since there may be billions.
#[derive(Serialize)]
pub struct Route {
    piece: String,
    start: Pair,
    goal: Pair,
    cost: f64,
    moves: u64,
    legs: Vec<(Vec<Pair>, u64)>,
}

impl Route {
    pub fn of(route: knightmeet::Route) -> Self {
        let legs = route.legs().into_iter();
        Self {
            piece: route.piece.to_string(),
            start: pair(route.from),
            goal: pair(route.to),
            cost: route.cost.to_f64(),
            moves: route.moves,
            legs: legs.map(|leg| (leg.steps, leg.times)).collect(),
        }
    }
}

#[derive(Serialize)]
struct TimedRoute {
    piece: String,
    cost: u64,
    moves: u64,
    waits: u64,
    path: Vec<Pair>,
}

#[derive(Serialize)]
struct Place {
    square: Pair,
    name: Option<String>,
    objective: &'static str,
    squares: Vec<Pair>,
}

impl Place {
    fn new(board: &Board, square: Square, objective: Objective, squares: &[Square]) -> Self {
        Self {
            square: pair(square),
            name: board.name(square),
            objective: objective.name(),
            squares: pairs(squares),
        }
    }
}

/// The place, the cost and the routes.
pub fn meeting(board: &Board, meeting: Meeting) -> impl Serialize + use<> {
    let place = Place::new(board, meeting.square, meeting.objective, &meeting.squares);
    let routes: Vec<_> = meeting.routes.into_iter().map(Route::of).collect();
    (place, meeting.cost.to_f64(), routes)
}

/// The place, the cost, the routes and the cost with collisions.
pub fn plan(board: &Board, plan: Plan) -> impl Serialize + use<> {
    let timed = |route: knightmeet::TimedRoute| TimedRoute {
        piece: route.piece.to_string(),
        cost: route.cost(),
        moves: route.moves(),
        waits: route.waits(),
        path: pairs(&route.path),
    };
    let place = Place::new(board, plan.square, plan.objective, &plan.squares);
    let routes: Vec<_> = plan.routes.into_iter().map(timed).collect();
    (place, plan.cost, routes, plan.cost_with_collisions)
}
