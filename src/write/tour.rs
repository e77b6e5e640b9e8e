//! Writes a tour.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::frame::Frame;
use super::{Format, Style};
use crate::board::file_letters;
use crate::{Answer, Board, Error, Notation, Result, Square, Tour};

/// The longest side of a board that text draws as a diagram.
const DIAGRAM_SIDE: u64 = 32;
/// Squares on a line of text, where there is no diagram.
const SQUARES_IN_A_LINE: usize = 10;

/// Writes a tour of `board`, or why there is none, as text, JSON or squares. However long the tour
/// is, it is written as it is walked, and `out` needs no buffer.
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
    let out = &mut BufWriter::new(out);
    let written = match (style.format, answer) {
        (Format::Json, answer) => json(out, board, answer),
        (Format::Text, Answer::Found(tour)) => text(out, board, tour, style),
        (Format::Squares, Answer::Found(tour)) => pairs(out, board, tour, ["", "\n"]),
        (Format::Text | Format::Squares, Answer::Impossible(reason)) => writeln!(out, "{reason}"),
        _ => return Err(style.unsuited("a tour", "text, json or squares")),
    };
    written
        .and_then(|()| out.flush())
        .map_err(Error::unwritable)
}

fn json(out: &mut impl Write, board: &Board, answer: Answer<Tour>) -> io::Result<()> {
    #[derive(Serialize)]
    struct NoTour {
        path: (),
        reason: String,
        #[serde(flatten)]
        frame: Frame,
    }
    let frame = Frame::of(board);
    let mut tour = match answer {
        Answer::Found(tour) => tour,
        Answer::Impossible(reason) => {
            let reason = reason.to_string();
            serde_json::to_writer(
                &mut *out,
                &NoTour {
                    path: (),
                    reason,
                    frame,
                },
            )?;
            return writeln!(out);
        }
    };
    let piece = serde_json::to_string(tour.piece().name())?;
    write!(
        out,
        r#"{{"piece":{piece},"closed":{},"path":["#,
        tour.is_closed()
    )?;
    if let Some(first) = tour.next() {
        write!(out, "[{first}]")?;
    }
    pairs(out, board, tour, [",[", "]"])?;
    // The frame's keys and its closing brace end this object.
    writeln!(out, "],{}", &serde_json::to_string(&frame)?[1..])
}

fn text(out: &mut impl Write, board: &Board, tour: Tour, style: &Style) -> io::Result<()> {
    let article = if tour.is_closed() {
        "a closed"
    } else {
        "an open"
    };
    let squares = if tour.len() == 1 { "square" } else { "squares" };
    write!(
        out,
        "{article} {} tour of {} {squares}",
        tour.piece(),
        tour.len()
    )?;
    if let Some(start) = tour.clone().next() {
        write!(out, " from {}", board.label(start))?;
    }
    writeln!(out, "\n")?;
    match board.size() {
        Some((width, height)) if width.max(height) <= DIAGRAM_SIDE => {
            diagram(out, board, (width as i64, height as i64), tour, style)
        }
        _ => list(out, board, tour),
    }
}

/// The board as drawn, with the number of each visit on its square.
fn diagram(
    out: &mut impl Write,
    board: &Board,
    (width, height): (i64, i64),
    tour: Tour,
    style: &Style,
) -> io::Result<()> {
    let last = tour.len();
    let visits: std::collections::HashMap<Square, usize> = tour.zip(1..).collect();
    let named = board.notation() == Notation::Names;
    let file = |x: i64| {
        if named {
            file_letters(x as u64)
        } else {
            x.to_string()
        }
    };
    let cell = last.to_string().len().max(file(width - 1).len());
    let margin = (height - i64::from(!named)).to_string().len();
    for rank in (0..height).rev() {
        let y = board.rank_of_row(rank);
        write!(out, "{:>margin$} |", if named { rank + 1 } else { y })?;
        for x in 0..width {
            match visits.get(&Square::new(x, y)) {
                Some(&visit) if style.colour && (visit == 1 || visit == last) => {
                    let mark = anstyle::AnsiColor::Green.on_default().bold();
                    write!(out, " {mark}{visit:>cell$}{mark:#}")?;
                }
                Some(visit) => write!(out, " {visit:>cell$}")?,
                None => write!(out, " {:>cell$}", "#")?,
            }
        }
        writeln!(out)?;
    }
    write!(out, "{:margin$}  ", "")?;
    (0..width).try_for_each(|x| write!(out, " {:>cell$}", file(x)))?;
    writeln!(out)
}

/// The squares in order, each line led by the number of its first visit.
fn list(out: &mut impl Write, board: &Board, mut tour: Tour) -> io::Result<()> {
    let margin = tour.len().to_string().len();
    for visit in (1..=tour.len()).step_by(SQUARES_IN_A_LINE) {
        write!(out, "{visit:>margin$} |")?;
        for square in tour.by_ref().take(SQUARES_IN_A_LINE) {
            out.write_all(b" ")?;
            out.write_all(board.label(square).as_bytes())?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// Writes each square as `x,y`, between two strings of at most two bytes.
fn pairs(out: &mut impl Write, board: &Board, tour: Tour, around: [&str; 2]) -> io::Result<()> {
    const BUFFER: usize = 1 << 16;
    let (width, height) = board.size().unwrap_or_default();
    let columns = Numerals::new(width, around[0], ",");
    let rows = Numerals::new(height, "", around[1]);
    let mut buffer = vec![0; BUFFER + 64];
    let mut filled = 0;
    for Square { x, y } in tour {
        filled += columns.put(x, &mut buffer[filled..]);
        filled += rows.put(y, &mut buffer[filled..]);
        if filled >= BUFFER {
            out.write_all(&buffer[..std::mem::take(&mut filled)])?;
        }
    }
    out.write_all(&buffer[..filled])
}

/// Numbers between two fixed strings. The small ones are spelled once and then copied.
struct Numerals<'a> {
    around: [&'a str; 2],
    /// The text, with its length in the last byte.
    spelled: Vec<[u8; 16]>,
}

impl<'a> Numerals<'a> {
    /// The side of the largest square board.
    const MOST_SPELLED: u64 = 1 << 14;

    fn new(count: u64, before: &'a str, after: &'a str) -> Self {
        let around = [before, after];
        let entry = |number| {
            let mut entry = [0; 16];
            entry[15] = Self::spell(around, number, &mut entry) as u8;
            entry
        };
        let spelled = (0..count.min(Self::MOST_SPELLED) as i64)
            .map(entry)
            .collect();
        Self { around, spelled }
    }

    /// Puts `number` at the start of `room`, and returns its length. It may spoil bytes after that.
    #[inline]
    fn put(&self, number: i64, room: &mut [u8]) -> usize {
        let Some(entry) = self.spelled.get(number as usize) else {
            return Self::spell(self.around, number, room);
        };
        room[..16].copy_from_slice(entry);
        entry[15].into()
    }

    fn spell([before, after]: [&str; 2], number: i64, room: &mut [u8]) -> usize {
        let mut digits = itoa::Buffer::new();
        let mut length = 0;
        for part in [before, digits.format(number), after] {
            room[length..][..part.len()].copy_from_slice(part.as_bytes());
            length += part.len();
        }
        length
    }
}
