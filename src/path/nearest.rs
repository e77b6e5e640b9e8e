//! The route to the reachable square that is nearest a goal in a straight line.
//!
//! Most often the goal itself will do, or the nearest open squares, and those take a trip each.
//! Failing that, one search finds all that the piece can reach.

use std::collections::BTreeMap;

use super::question::PathQuestion;
use crate::model::board::Rect;
use crate::runtime::limits;
use crate::{Board, Control, Error, Placed, Result, Route, Square, distances};

pub(super) fn route(
    board: &Board,
    piece: &Placed,
    goal: Square,
    control: &Control,
) -> Result<Route> {
    board.check_placed(piece)?;
    board
        .check_on_board(goal)
        .map_err(|error| error.about("the goal"))?;
    let trip = |to| Ok(PathQuestion::new(board, piece, to, control)?.route()?.ok());
    let mut found = None;
    if board.landing_cost_for(&piece.piece, goal)?.is_some() {
        found = trip(goal)?;
    } else if !board.is_vast()
        && let Some(ring) = open_rings(board, piece, goal)?.next()
    {
        found = cheapest(&ring, trip)?;
    }
    let mut route = match found {
        Some(route) => route,
        None if board.is_vast() => ring_by_ring(board, piece, goal, trip)?,
        None => {
            let field = distances(board, piece).control(control).solve()?;
            let ranked = |(square, cost)| (board.squared_gap(square, goal), cost, square);
            let nearest = field.reached().map(ranked).min();
            let (_, _, square) = nearest.expect("a piece reaches its start");
            trip(square)?.expect("the square has a cost")
        }
    };
    route.reached = route.to == goal;
    Ok(route)
}

/// A vast board cannot be searched in full, so only the squares near the goal are tried.
fn ring_by_ring(
    board: &Board,
    piece: &Placed,
    goal: Square,
    trip: impl Fn(Square) -> Result<Option<Route>>,
) -> Result<Route> {
    for ring in open_rings(board, piece, goal)? {
        if let Some(route) = cheapest(&ring, &trip)? {
            return Ok(route);
        }
    }
    let message = format!(
        "no square within {} of the goal can be reached, and looking further is past the limit for the {board}",
        limits::NEAREST
    );
    Err(Error::refused(message).with_help("use a board of at most 2^28 squares"))
}

/// The squares round `goal` that are open to `piece`, in sets that are equally far, nearest first.
fn open_rings(
    board: &Board,
    piece: &Placed,
    goal: Square,
) -> Result<impl Iterator<Item = Vec<Square>>> {
    // Rows of hexes lie closer together than their neighbours do, so the rectangle has room to spare.
    let side = limits::NEAREST + limits::NEAREST / 4;
    let mut rings = BTreeMap::<i64, Vec<Square>>::new();
    for square in Rect::at(goal).grown(side, side).squares() {
        let gap = board.squared_gap(square, goal);
        if (1..=limits::NEAREST.pow(2)).contains(&gap)
            && board.holds(square)
            && board.landing_cost_for(&piece.piece, square)?.is_some()
        {
            rings.entry(gap).or_default().push(square);
        }
    }
    Ok(rings.into_values())
}

fn cheapest(
    squares: &[Square],
    trip: impl Fn(Square) -> Result<Option<Route>>,
) -> Result<Option<Route>> {
    let mut best: Option<Route> = None;
    for &square in squares {
        let both = best.into_iter().chain(trip(square)?);
        best = both.min_by_key(|route| (route.cost, route.to));
    }
    Ok(best)
}
