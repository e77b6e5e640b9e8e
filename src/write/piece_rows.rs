//! A meeting as CSV: a row for each piece.

use std::io::{self, Write};

use super::json::{Array, lists_path, pair};
use super::options::Out;
use super::table;
use crate::{Answer, Board, Cost, Meeting, Placed, Plan, Square};

/// What a row says of a piece's route.
struct Trip<Path> {
    cost: Cost,
    moves: u64,
    waits: u64,
    path: Option<Path>,
}

pub(super) fn meeting(
    out: &mut Out,
    board: &Board,
    pieces: &[Placed],
    answer: &Answer<Meeting>,
) -> io::Result<()> {
    let meeting = match answer {
        Answer::Found(meeting) => Some(meeting),
        Answer::Impossible(_) => None,
    };
    let routes = meeting.iter().flat_map(|meeting| &meeting.routes);
    let trips = routes.map(|route| Trip {
        cost: route.cost,
        moves: route.moves,
        waits: 0,
        path: lists_path(board, route).then_some(Array(|| route.squares().map(pair))),
    });
    rows(out, pieces, meeting.map(|meeting| meeting.square), trips)
}

pub(super) fn plan(out: &mut Out, pieces: &[Placed], plan: &Plan) -> io::Result<()> {
    let trips = plan.routes.iter().map(|route| Trip {
        cost: route.cost().into(),
        moves: route.moves(),
        waits: route.waits(),
        path: Some(Array(|| route.path.iter().copied().map(pair))),
    });
    rows(out, pieces, Some(plan.square), trips)
}

/// What is not known stays empty. No field can be taken for a formula or a date: a kind starts with
/// a letter or a bracket, squares are numbers, and a path is a JSON array.
fn rows(
    out: &mut Out,
    pieces: &[Placed],
    place: Option<Square>,
    mut trips: impl Iterator<Item = Trip<impl serde::Serialize>>,
) -> io::Result<()> {
    writeln!(out, "piece,x,y,weight,meet_x,meet_y,cost,moves,waits,path")?;
    let place = place.map_or(",".to_owned(), |square| square.to_string());
    for Placed { piece, square } in pieces {
        write!(out, "\"{piece}\",{square},{},{place},", piece.weight())?;
        let Some(trip) = trips.next() else {
            writeln!(out, ",,,")?;
            continue;
        };
        table::cost(out, trip.cost, piece.is_octile())?;
        write!(out, ",{},{},", trip.moves, trip.waits)?;
        if let Some(path) = trip.path {
            out.write_all(b"\"")?;
            serde_json::to_writer(&mut *out, &path)?;
            out.write_all(b"\"")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
