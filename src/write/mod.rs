//! Finished answers to text, CSV, JSON and SVG.
//!
//! Each function buffers its own output, and fails with [`Write`](crate::ErrorKind::Write) if
//! `out` does.

mod diagram;
pub(crate) mod json;
mod options;
mod pairs;
mod piece_field;
mod piece_rows;
mod positions;
mod spelling;
mod svg;
mod table;
mod text;
mod tour;
mod words;

use std::borrow::Cow;
use std::io::{self, Write};

pub use self::meeting as plan;
use options::Out;
pub use options::{Format, Style};
use piece_field::PieceField;
pub use svg::MOST_ROUTES_DRAWN;
pub(crate) use table::cost;
use words::Prices;

use crate::runtime::memory;
use crate::{
    Answer, Board, Catchments, Distances, Error, Flow, Meeting, Piece, Placed, Result, Route,
    Square, Tour,
};

const BUFFER_BYTES: usize = 64 << 10;

/// Writes the answer to a meeting of `pieces`, as text, JSON, CSV or SVG. One without collisions
/// can also be a [`Format::Plan`], which is empty where there is no meeting.
///
/// ```
/// use knightmeet::write::{self, Format, Style};
/// use knightmeet::{Board, Piece, meet};
/// let (board, pieces) = (Board::default(), [Piece::knight().at((3, 2))]);
/// let answer = meet(&board, &pieces).solve()?;
/// let style = Style::new(Format::Svg).heat_map(meet(&board, &pieces).heat_map()?);
/// let mut out = Vec::new();
/// write::meeting(&mut out, &board, &pieces, &answer, &style)?;
/// assert!(String::from_utf8_lossy(&out).contains("<title>Meet on d3</title>"));
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn meeting(
    out: impl Write,
    board: &Board,
    pieces: &[Placed],
    answer: &Answer<Meeting>,
    style: &Style,
) -> Result<()> {
    let pieces = &*spelling::pieces(board, pieces);
    let answer = &*spelling::meeting(board, answer);
    let timed = matches!(answer, Answer::Found(meeting) if meeting.is_timed());
    let heat = style.heat_map.as_deref();
    if let Some(heat) = heat {
        if timed {
            let error = Error::unsupported("meetings without collisions have no heat map");
            return Err(error.with_help("leave the heat map out"));
        }
        if matches!(answer, Answer::Found(meeting) if !meeting.places.is_empty()) {
            let error = Error::bad_input("a choice of places has no heat map");
            return Err(error.with_help("leave the heat map out"));
        }
        check_size(board, heat.size())?;
    }
    let onward = match answer {
        Answer::Found(meeting) => meeting.onward.as_ref().map(|route| &route.piece),
        Answer::Impossible(_) => None,
    };
    let kinds = pieces.iter().map(|placed| &placed.piece).chain(onward);
    let decimals = kinds.clone().any(Piece::is_octile);
    let prices = Prices::of(board, kinds.clone());
    let board = &*drawn(board, kinds, style)?;
    match (style.format, answer) {
        (Format::Text, _) => buffered(out, |out| {
            text::meeting(out, board, pieces, answer, prices, style)
        }),
        (Format::Json, _) => buffered(out, |out| json::meeting(out, board, answer, decimals)),
        (Format::Csv, _) => buffered(out, |out| piece_rows::meeting(out, board, pieces, answer)),
        (Format::Svg, _) => whole(
            out,
            &svg::meeting(board, pieces, answer, heat, prices.rounded())?,
        ),
        // A visualiser would choke on the reason.
        (Format::Plan, Answer::Impossible(_)) => Ok(()),
        (Format::Plan, Answer::Found(plan)) if timed => {
            if plan.routes.len() < pieces.len() {
                let error = Error::bad_input("the plan format needs the routes");
                return Err(error.with_help("ask for the routes, or use text or json"));
            }
            let mut walks = memory::collect(plan.routes.iter().map(Route::squares))?;
            buffered(out, |out| positions::write(out, board, plan, &mut walks))
        }
        _ if timed => Err(style.unsuited(
            "a meeting without collisions",
            "text, json, csv, plan or svg",
        )),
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
    let to = to.into();
    let answer = &*spelling::route(board, answer);
    let prices = Prices::of(board, [&piece.piece]);
    let board = &*drawn(board, [&piece.piece], style)?;
    match style.format {
        Format::Text => buffered(out, |out| {
            text::route(out, board, to, answer, count, prices, style)
        }),
        Format::Json => buffered(out, |out| json::route(out, board, answer, count)),
        Format::Svg => whole(
            out,
            &svg::route(board, piece, to, answer, prices.rounded())?,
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
    every_square(out, board, PieceField::Distances(distances), style)
}

/// Writes a flow field on `board` as a labelled table, JSON or SVG, or its costs alone as CSV.
pub fn flow(out: impl Write, board: &Board, flow: &Flow, style: &Style) -> Result<()> {
    every_square(out, board, PieceField::Flow(flow), style)
}

fn every_square(out: impl Write, board: &Board, costs: PieceField, style: &Style) -> Result<()> {
    check_size(board, costs.field().size())?;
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

/// The catchments of `flow`, for a format that is written as it goes. Only memory can be lacking.
fn catchments(flow: &Flow) -> io::Result<Catchments> {
    flow.catchments()
        .map_err(|_| io::ErrorKind::OutOfMemory.into())
}

fn check_size(board: &Board, found_on: (u64, u64)) -> Result<()> {
    if board.size() == Some(found_on) {
        return Ok(());
    }
    let error = Error::bad_input(format!("the answer was not found on this {board}"));
    Err(error.with_help("pass the board that the question had"))
}

fn buffered(mut out: impl Write, write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    let mut out = Out::with_capacity(BUFFER_BYTES, &mut out);
    let written = write(&mut out).and_then(|()| out.flush());
    written.map_err(|error| match error.kind() {
        io::ErrorKind::OutOfMemory => Error::out_of_memory(BUFFER_BYTES as u64),
        _ => Error::unwritable(error),
    })
}

fn whole(out: impl Write, document: &str) -> Result<()> {
    buffered(out, |out| out.write_all(document.as_bytes()))
}
