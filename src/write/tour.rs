//! Writes a tour.

mod pairs;

use std::collections::HashMap;
use std::io::{self, Write};

use super::frame::Frame;
use super::{Format, Out, Style, buffered, svg, table, whole};
use crate::plural::counted;
use crate::{Answer, Board, Error, Result, Square, Tour};

/// The longest side of a board that text draws as a diagram.
const DIAGRAM_SIDE: u64 = 32;
/// Squares on a line of text, where there is no diagram.
const SQUARES_IN_A_LINE: usize = 10;

/// Writes a tour of `board`, or why there is none, as text, JSON, squares or SVG. All but a picture
/// are written as the tour is walked. Squares already taken from it are left out.
///
/// ```
/// use knightmeet::write::{self, Format, Style};
/// use knightmeet::{Board, Piece, tour};
/// let board = Board::new(3, 1)?;
/// let answer = tour(&board, &"king".parse::<Piece>()?.at((0, 0))).solve()?;
/// let mut text = Vec::new();
/// write::tour(&mut text, &board, answer, &Style::new(Format::Squares))?;
/// assert_eq!(text, b"0,0\n1,0\n2,0\n");
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn tour(out: impl Write, board: &Board, answer: Answer<Tour>, style: &Style) -> Result<()> {
    if matches!(&answer, Answer::Found(tour) if board.size() != Some(tour.board_size())) {
        return Err(
            Error::bad_input(format!("the tour was not found on this {board}"))
                .with_help("pass the board that the question had"),
        );
    }
    match (style.format, answer) {
        (Format::Json, answer) => buffered(out, |out| json(out, board, answer)),
        (Format::Text, Answer::Found(tour)) => buffered(out, |out| text(out, board, tour, style)),
        (Format::Squares, Answer::Found(tour)) => {
            buffered(out, |out| pairs::write(out, tour, "", "\n"))
        }
        (Format::Text | Format::Squares, Answer::Impossible(reason)) => {
            buffered(out, |out| writeln!(out, "No tour: {reason}."))
        }
        (Format::Svg, answer) => whole(out, &svg::tour(board, answer)?),
        _ => Err(style.unsuited("a tour", "text, json, squares or svg")),
    }
}

fn json(out: &mut Out, board: &Board, answer: Answer<Tour>) -> io::Result<()> {
    match answer {
        Answer::Found(mut tour) => {
            let (piece, closed) = (
                serde_json::to_string(tour.piece().name())?,
                tour.is_closed(),
            );
            write!(out, r#"{{"piece":{piece},"closed":{closed},"path":["#)?;
            if let Some(first) = tour.next() {
                write!(out, "[{first}]")?;
            }
            pairs::write(out, tour, ",[", "]")?;
            write!(out, "]")?;
        }
        Answer::Impossible(reason) => {
            let reason = serde_json::to_string(&reason.to_string())?;
            write!(out, r#"{{"path":null,"reason":{reason}"#)?;
        }
    }
    // The frame's keys and its closing brace end this object.
    writeln!(out, ",{}", &serde_json::to_string(&Frame::of(board))?[1..])
}

fn text(out: &mut Out, board: &Board, tour: Tour, style: &Style) -> io::Result<()> {
    let kind = if tour.is_closed() {
        "A closed"
    } else {
        "An open"
    };
    write!(out, "{kind} tour of the {}", tour.piece())?;
    if let Some(start) = tour.clone().next() {
        write!(out, " from {}", board.label(start))?;
    }
    writeln!(out, ": {}.\n", counted(tour.len() as u64, "square"))?;
    let (width, height) = tour.board_size();
    match width.max(height) <= DIAGRAM_SIDE {
        true => diagram(out, board, tour, style),
        false => list(out, board, tour),
    }
}

/// The board as drawn, with the number of each visit on its square.
fn diagram(out: &mut Out, board: &Board, tour: Tour, style: &Style) -> io::Result<()> {
    let last = tour.len();
    let visits: HashMap<Square, usize> = tour.zip(1..).collect();
    let mark = anstyle::AnsiColor::Green.on_default().bold();
    table::grid(
        out,
        board,
        last.to_string().len(),
        |out, square, width| match visits.get(&square) {
            Some(&visit) if style.colour && (visit == 1 || visit == last) => {
                write!(out, "{mark}{visit:>width$}{mark:#}")
            }
            Some(visit) => write!(out, "{visit:>width$}"),
            None if board.landing_cost(square).is_some() => write!(out, "{:>width$}", '-'),
            None => write!(out, "{:>width$}", '#'),
        },
    )
}

/// The squares in order, each line led by the number of its first visit.
fn list(out: &mut Out, board: &Board, mut tour: Tour) -> io::Result<()> {
    let margin = tour.len().to_string().len();
    for visit in (1..=tour.len()).step_by(SQUARES_IN_A_LINE) {
        write!(out, "{visit:>margin$} ")?;
        for square in tour.by_ref().take(SQUARES_IN_A_LINE) {
            out.write_all(b" ")?;
            out.write_all(board.label(square).as_bytes())?;
        }
        writeln!(out)?;
    }
    Ok(())
}
