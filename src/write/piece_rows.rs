//! A meeting as CSV: a row for each piece.

use std::io::{self, Write};

use super::json::{Array, lists_path, pair};
use super::options::Out;
use super::table;
use crate::model::cost::Shortest;
use crate::{Answer, Board, Meeting, Placed};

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
    writeln!(out, "piece,x,y,weight,meet_x,meet_y,cost,moves,waits,path")?;
    for (number, Placed { piece, square }) in pieces.iter().enumerate() {
        let place = meeting.map_or_else(|| ",".to_owned(), |it| it.goal_of(number).to_string());
        write!(
            out,
            "\"{piece}\",{square},{},{place},",
            Shortest(piece.weight())
        )?;
        let Some(route) = meeting.and_then(|it| it.routes.get(number)) else {
            writeln!(out, ",,,")?;
            continue;
        };
        table::cost(out, route.cost, piece.is_octile())?;
        write!(out, ",{},{},", route.moves, route.waits)?;
        if lists_path(board, route) {
            out.write_all(b"\"")?;
            serde_json::to_writer(&mut *out, &Array(|| route.squares().map(pair)))?;
            out.write_all(b"\"")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
