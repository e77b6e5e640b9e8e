//! A board's squares as rows and columns: the labelled grid that text shares, and CSV.

use std::io::{self, Write};

use super::options::Out;
use crate::board::file_letters;
use crate::{Board, Cost, Distances, Notation, Square};

/// Whether `board` is small enough to be drawn beside an answer in text.
pub(super) fn fits_a_terminal(board: &Board) -> bool {
    let size = board.size();
    size.is_some_and(|(width, height)| width.max(height) <= 32)
}

/// The rows of `board`, as drawn from the top.
fn rows_as_drawn(board: &Board) -> impl Iterator<Item = i64> {
    let height = board.size().map_or(0, |(_, height)| height as i64);
    (0..height).rev().map(|rank| board.rank_of_row(rank))
}

/// Draws a finite board with its coordinates. `cell` writes one square in the width it is given,
/// which is at least `widest`.
pub(super) fn grid<W: Write>(
    out: &mut W,
    board: &Board,
    widest: usize,
    mut cell: impl FnMut(&mut W, Square, usize) -> io::Result<()>,
) -> io::Result<()> {
    let (width, height) = board.size().unwrap_or_default();
    let named = board.notation() == Notation::Names;
    let column_label = |x: u64| {
        if named {
            file_letters(x)
        } else {
            x.to_string()
        }
    };
    let cell_width = widest.max(column_label(width - 1).len());
    let margin = (height - u64::from(!named)).to_string().len();
    for y in rows_as_drawn(board) {
        write!(
            out,
            "{:>margin$} ",
            if named { board.rank_of_row(y) + 1 } else { y }
        )?;
        for x in 0..width as i64 {
            out.write_all(b" ")?;
            cell(out, Square::new(x, y), cell_width)?;
        }
        writeln!(out)?;
    }
    write!(out, "{:margin$} ", "")?;
    (0..width).try_for_each(|x| write!(out, " {:>cell_width$}", column_label(x)))?;
    writeln!(out)
}

pub(super) fn labelled(out: &mut Out, board: &Board, distances: &Distances) -> io::Result<()> {
    let start = distances.start();
    let decimals = if start.piece.is_octile() { 2 } else { 0 };
    let farthest = distances.costs().flatten().max().unwrap_or_default();
    let widest = format!("{farthest:.decimals$}").len();
    writeln!(
        out,
        "Distances of the {} from {}, up to {farthest:.decimals$}.\n",
        start.piece,
        board.label(start.square)
    )?;
    grid(out, board, widest, |out, square, width| {
        match distances.get(square) {
            Some(cost) if decimals == 0 => write!(out, "{cost:>width$}"),
            Some(cost) => write!(out, "{cost:>width$.decimals$}"),
            None => write!(out, "{:>width$}", blank(board, square)),
        }
    })
}

/// The mark of a square that has no number.
pub(super) fn blank(board: &Board, square: Square) -> char {
    board.landing_cost(square).map_or('#', |_| '-')
}

/// A square that cannot be reached is an empty field.
pub(super) fn csv(out: &mut Out, board: &Board, distances: &Distances) -> io::Result<()> {
    let (width, _) = distances.size();
    let decimals = distances.start().piece.is_octile();
    for y in rows_as_drawn(board) {
        for x in 0..width as i64 {
            match distances.get((x, y)) {
                Some(cost) => self::cost(out, cost, decimals)?,
                // A blank line would be dropped by most readers.
                None if width == 1 => out.write_all(b"\"\"")?,
                None => {}
            }
            out.write_all(if x + 1 < width as i64 { b"," } else { b"\n" })?;
        }
    }
    Ok(())
}

/// Writes a cost for a program to read. With `decimals` it has 8 of them, even if it is whole.
#[inline]
pub(crate) fn cost(out: &mut impl Write, cost: Cost, decimals: bool) -> io::Result<()> {
    match cost.to_integer().filter(|_| !decimals) {
        Some(whole) => out.write_all(itoa::Buffer::new().format(whole).as_bytes()),
        None => write!(out, "{cost:.8}"),
    }
}
