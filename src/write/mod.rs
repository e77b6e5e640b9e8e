//! Values to text, JSON and SVG.
//!
//! Each function buffers its own output, and fails with [`Write`](crate::ErrorKind::Write) if
//! `out` does.

mod diagram;
mod frame;
pub(crate) mod json;
mod options;
mod svg;
mod table;
mod text;
mod tour;

use std::io::{self, BufWriter, Write};

pub use options::{Format, Style};
pub use tour::tour;

use crate::{Answer, Board, Cost, Distances, Error, Meeting, Placed, Result, Route, Square};

/// Writes the answer to a meeting of `pieces`, as text, JSON or SVG.
///
/// ```
/// use knightmeet::{Board, Piece, meet, write};
/// let (board, pieces) = (Board::default(), [Piece::knight().at((3, 2))]);
/// let mut out = Vec::new();
/// write::meeting(&mut out, &board, &pieces, &meet(&board, &pieces).solve()?, &Default::default())?;
/// assert!(out.starts_with(b"Meet on d3"));
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn meeting(
    out: impl Write,
    board: &Board,
    pieces: &[Placed],
    answer: &Answer<Meeting>,
    style: &Style,
) -> Result<()> {
    let decimals = pieces.iter().any(|placed| placed.piece.is_octile());
    match style.format {
        Format::Text => buffered(out, |out| text::meeting(out, board, pieces, answer, style)),
        Format::Json => buffered(out, |out| json::meeting(out, board, answer, decimals)),
        Format::Svg => whole(out, &svg::meeting(board, pieces, answer, style)?),
        _ => Err(style.unsuited("a meeting", "text, json or svg")),
    }
}

/// Writes the answer to `piece`'s trip to `to`, and the count of shortest routes if one is given,
/// as text, JSON or SVG.
///
/// ```
/// use knightmeet::{Board, Piece, path, write};
/// let (board, knight) = (Board::default(), Piece::knight().at((0, 0)));
/// let (answer, mut out) = (path(&board, &knight, (1, 2)).solve()?, Vec::new());
/// write::route(&mut out, &board, &knight, (1, 2), &answer, None, &write::Style::new(write::Format::Json))?;
/// assert!(String::from_utf8_lossy(&out).contains(r#""path":[[0,0],[1,2]]"#));
/// # Ok::<(), knightmeet::Error>(())
/// ```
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
    if board.size() != Some(distances.size()) {
        return Err(
            Error::bad_input(format!("the distances were not found on this {board}"))
                .with_help("pass the board that the question had"),
        );
    }
    match style.format {
        Format::Text => buffered(out, |out| table::labelled(out, board, distances)),
        Format::Csv => buffered(out, |out| table::csv(out, board, distances)),
        Format::Json => buffered(out, |out| json::distances(out, board, distances)),
        Format::Svg => whole(out, &svg::distances(board, distances)?),
        _ => Err(style.unsuited("distances", "text, csv, json or svg")),
    }
}

/// The one concrete writer that the formats print to, so that each is compiled once.
pub(crate) type Out<'a> = BufWriter<&'a mut dyn Write>;

pub(crate) fn buffered(
    mut out: impl Write,
    write: impl FnOnce(&mut Out) -> io::Result<()>,
) -> Result<()> {
    let mut out = Out::with_capacity(64 << 10, &mut out);
    write(&mut out)
        .and_then(|()| out.flush())
        .map_err(Error::unwritable)
}

fn whole(out: impl Write, document: &str) -> Result<()> {
    buffered(out, |out| out.write_all(document.as_bytes()))
}

/// Writes a cost for a program to read. With `decimals` it has 8 of them, even if it is whole.
#[inline]
pub(crate) fn cost(out: &mut impl Write, cost: Cost, decimals: bool) -> io::Result<()> {
    match cost.to_integer().filter(|_| !decimals) {
        Some(whole) => out.write_all(itoa::Buffer::new().format(whole).as_bytes()),
        None => write!(out, "{cost:.8}"),
    }
}
