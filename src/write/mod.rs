//! The writers, which take values and call no solver. Users know them as `knightmeet::write`.

mod costs;
mod diagram;
pub(crate) mod json;
mod options;
mod pairs;
mod piece_rows;
mod plan;
mod svg;
mod table;
mod text;
mod tour;
mod words;

use std::borrow::Cow;
use std::io::{self, Write};

use costs::Costs;
use options::Out;
pub use options::{Format, Style};
pub use plan::plan;
pub(crate) use table::cost;
use words::Prices;

use crate::{
    Answer, Board, Distances, Error, Flow, HeatMap, Meeting, Piece, Placed, Result, Route, Square,
    Tour,
};

pub(crate) fn meeting_with_heat(
    out: impl Write,
    board: &Board,
    pieces: &[Placed],
    answer: &Answer<Meeting>,
    heat: Option<&HeatMap>,
    style: &Style,
) -> Result<()> {
    let kinds = pieces.iter().map(|placed| &placed.piece);
    let decimals = kinds.clone().any(Piece::is_octile);
    let prices = Prices::of(board, kinds.clone());
    let board = &*drawn(board, kinds, style)?;
    match style.format {
        Format::Text => buffered(out, |out| {
            text::meeting(out, board, pieces, answer, prices, style)
        }),
        Format::Json => buffered(out, |out| json::meeting(out, board, answer, decimals)),
        Format::Svg => whole(
            out,
            &svg::meeting(board, pieces, answer, heat, prices.rounded())?,
        ),
        Format::Csv => buffered(out, |out| piece_rows::meeting(out, board, pieces, answer)),
        _ => Err(style.unsuited("a meeting", "text, json, csv or svg")),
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
    let prices = Prices::of(board, [&piece.piece]);
    let board = &*drawn(board, [&piece.piece], style)?;
    match style.format {
        Format::Text => buffered(out, |out| {
            text::route(out, board, answer, count, prices, style)
        }),
        Format::Json => buffered(out, |out| json::route(out, board, answer, count)),
        Format::Svg => whole(
            out,
            &svg::route(board, piece, to.into(), answer, prices.rounded())?,
        ),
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
    every_square(out, board, Costs::From(distances), style)
}

/// Writes a flow field on `board` as a labelled table, JSON or SVG, or its costs alone as CSV.
pub fn flow(out: impl Write, board: &Board, flow: &Flow, style: &Style) -> Result<()> {
    every_square(out, board, Costs::To(flow), style)
}

fn every_square(out: impl Write, board: &Board, costs: Costs, style: &Style) -> Result<()> {
    check_size(board, costs.table().size)?;
    let prices = Prices::of(board, [costs.piece()]).rounded();
    let board = &*drawn(board, [costs.piece()], style)?;
    match style.format {
        Format::Text => buffered(out, |out| table::labelled(out, board, costs)),
        Format::Csv => buffered(out, |out| table::csv(out, board, costs)),
        Format::Json => buffered(out, |out| json::costs(out, board, costs)),
        Format::Svg => whole(out, &svg::costs(board, costs, prices)?),
        _ => Err(style.unsuited("a table of costs", "text, csv, json or svg")),
    }
}

/// Writes a tour of `board`, or why there is none, as text, JSON, squares or SVG. All but a picture
/// are written as the tour is walked. Squares already taken from it are left out.
pub fn tour(out: impl Write, board: &Board, answer: Answer<Tour>, style: &Style) -> Result<()> {
    let mut piece = None;
    if let Answer::Found(tour) = &answer {
        check_size(board, tour.board_size())?;
        piece = Some(tour.piece());
    }
    let board = &*drawn(board, piece, style)?;
    match style.format {
        Format::Text | Format::Squares => {
            buffered(out, |out| tour::text(out, board, answer, style))
        }
        Format::Json => buffered(out, |out| json::tour(out, board, answer)),
        Format::Svg => whole(out, &svg::tour(board, answer)?),
        _ => Err(style.unsuited("a tour", "text, json, squares or svg")),
    }
}

/// The board as `style` shows it. Only text and pictures show its walls and terrain.
fn drawn<'a, 'b>(
    board: &'a Board,
    pieces: impl IntoIterator<Item = &'b Piece>,
    style: &Style,
) -> Result<Cow<'a, Board>> {
    match style.format {
        Format::Text | Format::Svg => board.drawn_under(pieces.into_iter()),
        _ => Ok(Cow::Borrowed(board)),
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
