//! A tour in text.

use std::collections::HashMap;
use std::io::{self, Write};

use super::options::{Format, Out, Style};
use super::{pairs, table, words};
use crate::report::plural::counted;
use crate::{Answer, Board, Square, Tour};

/// Squares on a line of text, where there is no diagram.
const SQUARES_IN_A_LINE: usize = 10;

pub(super) fn text(
    out: &mut Out,
    board: &Board,
    answer: Answer<Tour>,
    style: &Style,
) -> io::Result<()> {
    let tour = match answer {
        Answer::Found(tour) => tour,
        Answer::Impossible(reason) => return writeln!(out, "No tour: {reason}."),
    };
    if style.format == Format::Squares {
        return pairs::write(out, tour, "", "\n");
    }
    write!(out, "{} of the {}", words::a_tour(&tour), tour.piece())?;
    if let Some(start) = tour.clone().next() {
        write!(out, " from {}", board.label(start))?;
    }
    writeln!(out, ": {}.\n", counted(tour.len() as u64, "square"))?;
    match table::fits_a_terminal(board) {
        true => diagram(out, board, tour, style),
        false => list(out, board, tour),
    }
}

/// The board as drawn, with the number of each visit on its square.
fn diagram(out: &mut Out, board: &Board, tour: Tour, style: &Style) -> io::Result<()> {
    let last = tour.len();
    let visits: HashMap<Square, usize> = tour.zip(1..).collect();
    let mark = style.paint(anstyle::AnsiColor::Green.on_default().bold());
    let cell = |out: &mut Out, square, width| match visits.get(&square) {
        Some(&end) if end == 1 || end == last => write!(out, "{mark}{end:>width$}{mark:#}"),
        Some(visit) => write!(out, "{visit:>width$}"),
        None => write!(out, "{:>width$}", table::blank(board, square)),
    };
    table::grid(out, board, last.to_string().len(), cell)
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
