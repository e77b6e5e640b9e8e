//! Replays routes move by move.

use knightmeet::{Meeting, Objective, Placed, Route, Square};

use super::oracle::{combine, weighted};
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
