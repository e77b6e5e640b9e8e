//! The writers, which take values and call no solver. Users know them as `knightmeet::write`.

mod diagram;
pub(crate) mod json;
mod options;
mod pairs;
mod svg;
mod table;
mod text;
mod tour;
mod words;

use std::io::{self, Write};

use options::Out;
pub use options::{Format, Style};
pub(crate) use table::cost;

use crate::{
    Answer, Board, Distances, Error, HeatMap, Meeting, Placed, Result, Route, Square, Tour,
};

pub(crate) fn meeting_with_heat(
    out: impl Write,
    board: &Board,
    pieces: &[Placed],
    answer: &Answer<Meeting>,
    heat: Option<&HeatMap>,
    style: &Style,
) -> Result<()> {
    let decimals = pieces.iter().any(|placed| placed.piece.is_octile());
    match style.format {
        Format::Text => buffered(out, |out| text::meeting(out, board, pieces, answer, style)),
        Format::Json => buffered(out, |out| json::meeting(out, board, answer, decimals)),
        Format::Svg => whole(out, &svg::meeting(board, pieces, answer, heat)?),
        _ => Err(style.unsuited("a meeting", "text, json or svg")),
    }
}

/// Writes the answer to `piece`'s trip to `to`, and the count of shortest routes if one is given,
/// as text, JSON or SVG.
pub fn route(
    out: impl Write,
    board: &Board,
    piece: &Placed,
    to: impl Into<Square>,
    answer: &Answer<Route>,
    count: Option<&str>,
    style: &Style,
) -> Result<()> {
    match style.format {
        Format::Text => buffered(out, |out| text::route(out, board, answer, count, style)),
        Format::Json => buffered(out, |out| json::route(out, board, answer, count)),
        Format::Svg => whole(out, &svg::route(board, piece, to.into(), answer)?),
        _ => Err(style.unsuited("a route", "text, json or svg")),
    }
}

/// Writes distances on `board` as a labelled table, CSV, JSON or SVG.
///
/// ```
/// use knightmeet::{Board, Piece, distances, write};
/// let (board, mut out) = (Board::new(3, 2)?, Vec::new());
/// let table = distances(&board, &Piece::knight().at((0, 0))).solve()?;
/// write::distances(&mut out, &board, &table, &write::Style::new(write::Format::Csv))?;
/// assert_eq!(out, b",,1\n0,,\n");
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn distances(
    out: impl Write,
    board: &Board,
    distances: &Distances,
    style: &Style,
) -> Result<()> {
    check_size(board, distances.size())?;
    match style.format {
        Format::Text => buffered(out, |out| table::labelled(out, board, distances)),
        Format::Csv => buffered(out, |out| table::csv(out, board, distances)),
        Format::Json => buffered(out, |out| json::distances(out, board, distances)),
        Format::Svg => whole(out, &svg::distances(board, distances)?),
        _ => Err(style.unsuited("distances", "text, csv, json or svg")),
    }
}

/// Writes a tour of `board`, or why there is none, as text, JSON, squares or SVG. All but a picture
/// are written as the tour is walked. Squares already taken from it are left out.
pub fn tour(out: impl Write, board: &Board, answer: Answer<Tour>, style: &Style) -> Result<()> {
    if let Answer::Found(tour) = &answer {
        check_size(board, tour.board_size())?;
    }
    match style.format {
        Format::Text | Format::Squares => {
            buffered(out, |out| tour::text(out, board, answer, style))
        }
        Format::Json => buffered(out, |out| json::tour(out, board, answer)),
        Format::Svg => whole(out, &svg::tour(board, answer)?),
        _ => Err(style.unsuited("a tour", "text, json, squares or svg")),
    }
}

fn check_size(board: &Board, found_on: (u64, u64)) -> Result<()> {
    if board.size() == Some(found_on) {
        return Ok(());
    }
    let error = Error::bad_input(format!("the answer was not found on this {board}"));
    Err(error.with_help("pass the board that the question had"))
}

fn buffered(mut out: impl Write, write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    let mut out = Out::with_capacity(64 << 10, &mut out);
    let written = write(&mut out).and_then(|()| out.flush());
    written.map_err(Error::unwritable)
}

fn whole(out: impl Write, document: &str) -> Result<()> {
    buffered(out, |out| out.write_all(document.as_bytes()))
}
