//! Replays routes move by move.

use knightmeet::{Cost, Flow, Meeting, Objective, Piece, Placed, Route, Square};

use super::oracle::{combine, to_goals, value, weighted};
use super::rules::{World, moves_from};

/// Panics unless `route` is legal from `placed` to `to`, at the cost that it claims.
pub fn replay_route(board: &impl World, placed: &Placed, to: Square, route: &Route) {
    let squares: Vec<Square> = route.squares().collect();
    assert_eq!(
        (&route.piece, route.from, route.to),
        (&placed.piece, placed.square, to)
    );
    assert_eq!(
        (squares[0], squares[squares.len() - 1]),
        (placed.square, to)
    );
    assert_eq!(route.moves, squares.len() as u64 - 1);
    let prices = squares.windows(2).map(|pair| {
        let played = moves_from(board, &placed.piece, pair[0])
            .into_iter()
            .find(|&(next, _)| next == pair[1]);
        played
            .unwrap_or_else(|| panic!("{placed:?} cannot play {pair:?} on the {board:?}"))
            .1
    });
    assert_eq!(combine(Objective::Total, prices), route.cost.parts());
}

/// Panics unless every route is legal, and together they cost what `meeting` claims.
pub fn replay_meeting(board: &impl World, pieces: &[Placed], meeting: &Meeting) {
    assert_eq!(meeting.routes.len(), pieces.len());
    for (placed, route) in pieces.iter().zip(&meeting.routes) {
        replay_route(board, placed, meeting.square, route);
    }
    let trips =
        (meeting.routes.iter()).map(|route| weighted(board, &route.piece, route.cost.parts()));
    assert_eq!(combine(meeting.objective, trips), meeting.cost.parts());
}

/// Panics unless `field` has the oracle's costs, and `next` is a legal move that pays just the
/// difference in cost. Costs then fall along every chain of `next`, until it ends on a goal.
pub fn replay_flow(board: &impl World, piece: &Piece, goals: &[Square], within: f64, field: &Flow) {
    let case = || format!("the {piece} to {goals:?} within {within} on the {board:#?}");
    let mut expected = to_goals(board, field.size(), piece, goals);
    expected.retain(|_, &mut cost| value(cost) <= within);
    let width = field.size().0 as i64;
    assert_eq!(field.reached().count(), expected.len(), "{}", case());
    for (index, (cost, next)) in (0..).zip(field.costs().zip(field.next_squares())) {
        let here = Square::new(index % width, index / width);
        assert_eq!((field.get(here), field.next(here)), (cost, next));
        let cost = cost.map(Cost::parts);
        assert_eq!(cost, expected.get(&here).copied(), "{here}: {}", case());
        if cost.is_none() || goals.contains(&here) {
            assert_eq!(next, None, "{here}: {}", case());
            continue;
        }
        let mut moves = moves_from(board, piece, here).into_iter();
        let played = moves.find(|&(to, _)| Some(to) == next);
        let by_next = played.map(|(to, price)| combine(Objective::Total, [price, expected[&to]]));
        assert_eq!(by_next, cost, "{here} to {next:?}: {}", case());
    }
    check_catchments(goals, field);
}

/// Panics unless a goal leads to itself, and any other square to the goal of its next square.
fn check_catchments(goals: &[Square], field: &Flow) {
    let catchments = field.catchments().unwrap();
    let width = field.size().0 as i64;
    for (index, goal) in (0..).zip(catchments.goals()) {
        let here = Square::new(index % width, index / width);
        let expected = match field.next(here) {
            Some(next) => catchments.get(next),
            None => goals.iter().position(|&goal| goal == here),
        };
        assert_eq!((goal, catchments.get(here)), (expected, expected), "{here}");
    }
}
