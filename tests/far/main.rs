//! Vast and infinite boards, through the public API.

mod counts;
mod known;
mod meetings;
#[path = "../support/mod.rs"]
mod support;
mod windows;

use knightmeet::{Board, Error, ErrorKind, Meeting, Objective, Piece, Placed, Route, Square};
use knightmeet::{meet, path};

const BILLION: i64 = 1_000_000_000;
const LIMIT: i64 = 10 * BILLION;
const OBJECTIVES: [Objective; 2] = [Objective::Total, Objective::Longest];

fn piece(name: &str) -> Piece {
    name.parse().unwrap()
}

fn placed(name: &str, squares: &[(i64, i64)]) -> Vec<Placed> {
    let kind = piece(name);
    squares.iter().map(|&square| kind.at(square)).collect()
}

fn rectangle(width: i64, height: i64) -> Board {
    Board::new(width as u64, height as u64).unwrap()
}

/// Replays a route of any length. Each step of a repeated pattern moves along a straight line from
/// one repeat to the next, so on an open board the first repeat and the last speak for them all.
fn replay(board: &Board, placed: &Placed, to: Square, route: &Route) {
    if route.moves <= 1000 {
        return support::checker::replay_route(board, placed, to, route);
    }
    let (mut here, mut moves) = (placed.square, 0);
    for leg in route.legs() {
        let play = |start: Square| {
            leg.steps.iter().fold(start, |from, (dx, dy)| {
                let next = Square::new(from.x + dx, from.y + dy);
                let legal = support::rules::moves_from(board, &placed.piece, from);
                assert!(
                    legal.contains(&(next, (1, 0))),
                    "{from} to {next} in {route:?}"
                );
                next
            })
        };
        let (once, skipped) = (play(here), leg.times as i64 - 1);
        let last = (
            here.x + (once.x - here.x) * skipped,
            here.y + (once.y - here.y) * skipped,
        );
        here = play(last.into());
        moves += leg.times * leg.steps.len() as u64;
    }
    assert_eq!(
        (here, route.to, route.moves, route.cost),
        (to, to, moves, moves.into())
    );
}

/// The length of the route, which is replayed.
fn distance(board: &Board, name: &str, from: (i64, i64), to: (i64, i64)) -> Option<u64> {
    let start = piece(name).at(from);
    let route = path(board, &start, to).solve().unwrap().found()?;
    replay(board, &start, to.into(), &route);
    Some(route.moves)
}

/// The meeting, with its routes replayed and added up.
fn meeting(board: &Board, pieces: &[Placed], objective: Objective) -> Option<Meeting> {
    let meeting = meet(board, pieces)
        .objective(objective)
        .solve()
        .unwrap()
        .found()?;
    assert_eq!(meeting.routes.len(), pieces.len());
    for (placed, route) in pieces.iter().zip(&meeting.routes) {
        replay(board, placed, meeting.square, route);
    }
    let trips = meeting.routes.iter().map(|route| route.cost.parts());
    assert_eq!(
        support::oracle::combine(objective, trips),
        meeting.cost.parts()
    );
    Some(meeting)
}

fn cost(board: &Board, pieces: &[Placed], objective: Objective) -> Option<u64> {
    meeting(board, pieces, objective).map(|meeting| meeting.cost.to_integer().unwrap())
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, Error>, words: &str) {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Refused, "{error}");
    assert!(
        error.message().contains(words) && error.help().is_some(),
        "{error}"
    );
}
