//! A meeting as CSV: a row for each piece.

use std::io::{self, Write};

use super::json::{Array, lists_path};
use super::options::Out;
use super::table;
use crate::model::cost::Shortest;
use crate::{Answer, Board, Meeting, Placed, Route};

/// There are columns for delays and for the trip after only if there are any. That trip is in the
/// first row alone, so that each row is still a piece.
///
/// What is not known stays empty. No field can be taken for a formula or a date: a kind starts with
/// a letter or a bracket, squares are numbers, and a path is a JSON array.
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
    let has_delays = pieces.iter().any(|placed| placed.piece.delay() > 0.0);
    let onward = meeting.and_then(|it| it.onward.as_ref());
    write!(out, "piece,x,y,weight,meet_x,meet_y,cost,moves,waits,path")?;
    if has_delays {
        write!(out, ",delay")?;
    }
    if onward.is_some() {
        write!(
            out,
            ",then_x,then_y,then_weight,then_cost,then_moves,then_path"
        )?;
    }
    writeln!(out)?;
    for (number, Placed { piece, square }) in pieces.iter().enumerate() {
        let place = meeting.map_or_else(|| ",".to_owned(), |it| it.goal_of(number).to_string());
        let weight = Shortest(piece.weight());
        write!(out, "\"{piece}\",{square},{weight},{place},")?;
        match meeting.and_then(|it| it.routes.get(number)) {
            Some(route) => {
                table::cost(out, route.cost, piece.is_octile())?;
                write!(out, ",{},{},", route.moves, route.waits)?;
                path(out, board, route)?;
            }
            None => write!(out, ",,,")?,
        }
        if has_delays {
            write!(out, ",{}", Shortest(piece.delay()))?;
        }
        match onward {
            Some(route) if number == 0 => {
                write!(out, ",{},{},", route.to, Shortest(route.piece.weight()))?;
                table::cost(out, route.cost, route.piece.is_octile())?;
                write!(out, ",{},", route.moves)?;
                path(out, board, route)?;
            }
            Some(_) => write!(out, ",,,,,,")?,
            None => {}
        }
        writeln!(out)?;
    }
    Ok(())
}

fn path(out: &mut Out, board: &Board, route: &Route) -> io::Result<()> {
    if lists_path(board, route) {
        out.write_all(b"\"")?;
        serde_json::to_writer(&mut *out, &Array(|| route.squares()))?;
        out.write_all(b"\"")?;
    }
    Ok(())
}
