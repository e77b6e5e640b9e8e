//! A meeting without collisions, in each format.

mod json;
pub(super) mod summary;
mod text;

use std::io::{self, Write};

use super::{Format, Out, Style, buffered, drawn, meeting_with_heat, piece_rows, svg, whole};
use crate::{Answer, Board, Error, Origin, Placed, Plan, Result, Square};

/// Writes the answer to a meeting of `pieces` without collisions, as text, JSON, CSV, SVG or
/// [`Format::Plan`], which is empty where there is no meeting.
pub fn plan(
    out: impl Write,
    board: &Board,
    pieces: &[Placed],
    answer: &Answer<Plan>,
    style: &Style,
) -> Result<()> {
    if style.heat_map {
        return Err(
            Error::refused("meetings without collisions have no heat map")
                .with_help("leave the heat map out"),
        );
    }
    let plan = match answer {
        Answer::Found(plan) => plan,
        // A visualiser would choke on the reason.
        Answer::Impossible(_) if style.format == Format::Plan => return Ok(()),
        Answer::Impossible(reason) => {
            return meeting_with_heat(
                out,
                board,
                pieces,
                &Answer::Impossible(reason.clone()),
                None,
                style,
            );
        }
    };
    let board = &*drawn(board, pieces.iter().map(|placed| &placed.piece), style)?;
    match style.format {
        Format::Text => buffered(out, |out| text::write(out, board, pieces, plan, style)),
        Format::Json => buffered(out, |out| json::write(out, board, plan)),
        Format::Csv => buffered(out, |out| piece_rows::plan(out, pieces, plan)),
        Format::Svg => whole(out, &svg::plan(board, pieces, plan)?),
        Format::Plan if plan.routes.is_empty() => {
            Err(Error::bad_input("the plan format needs the routes")
                .with_help("ask for the routes, or use text or json"))
        }
        Format::Plan => buffered(out, |out| positions(out, board, plan)),
        _ => Err(style.unsuited(
            "a meeting without collisions",
            "text, json, csv, plan or svg",
        )),
    }
}

/// A line for each time, with every piece's column and row from the top left.
fn positions(out: &mut Out, board: &Board, plan: &Plan) -> io::Result<()> {
    let height = board.size().map_or(0, |(_, height)| height as i64);
    let times = plan.routes.iter().map(|route| route.path.len()).max();
    for time in 0..times.unwrap_or(0) {
        write!(out, "{time}:")?;
        for route in &plan.routes {
            let Square { x, y } = *route.path.get(time).unwrap_or(&plan.square);
            let row = match board.origin() {
                Origin::TopLeft => y,
                Origin::BottomLeft => height - 1 - y,
            };
            write!(out, "({x},{row}),")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
