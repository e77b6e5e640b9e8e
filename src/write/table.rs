//! A board's squares as rows and columns: the labelled grid that text shares, and CSV.

use std::io::{self, Write};

use super::options::Out;
use super::piece_field::{PieceField, only_steps};
use crate::model::board::file_letters;
use crate::runtime::sort::SharedSort;
use crate::{Board, Cost, Flow, HexLayout, Notation, Square};

/// The longest side of a board that is drawn beside an answer.
const TERMINAL_SIDE: u64 = 32;

/// Whether `board` is small enough to be drawn beside an answer in text.
pub(super) fn fits_a_terminal(board: &Board) -> bool {
    let size = board.size();
    size.is_some_and(|(width, height)| width.max(height) <= TERMINAL_SIDE)
}

/// The rows of `board`, as drawn from the top.
fn rows_as_drawn(board: &Board) -> impl Iterator<Item = i64> {
    let height = board.size().map_or(0, |(_, height)| height as i64);
    (0..height).rev().map(|rank| board.rank_of_row(rank))
}

/// How many columns apart two squares on a line of text are.
fn columns_apart(board: &Board) -> i64 {
    match board.hexes() {
        Some(layout) if !layout.shoves_rows() => 2,
        _ => 1,
    }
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
    let layout = board.hexes();
    let shoves_rows = layout.is_some_and(HexLayout::shoves_rows);
    // With the space before it, a cell that is shoved right has a width that can be halved.
    let cell_width = widest.max(column_label(width - 1).len()) | usize::from(shoves_rows);
    let is_shoved = |x, y| layout.is_some_and(|layout| layout.shoves(Square::new(x, y)));
    let indent = |y| usize::from(shoves_rows && is_shoved(0, y)) * cell_width.div_ceil(2);
    let margin = (height - u64::from(!named)).to_string().len();
    // Columns that are shoved down have a line of their own.
    let stride = columns_apart(board);
    let mut firsts: Vec<i64> = (0..stride.min(width as i64)).collect();
    firsts.shared_sort_by_key(|&x| is_shoved(x, 0));
    for y in rows_as_drawn(board) {
        let mut label = if named { board.rank_of_row(y) + 1 } else { y }.to_string();
        for &first in &firsts {
            write!(out, "{:>margin$} ", std::mem::take(&mut label))?;
            let mut gap = indent(y) + first as usize * (cell_width + 1);
            for x in (first..width as i64).step_by(stride as usize) {
                (0..=gap).try_for_each(|_| out.write_all(b" "))?;
                cell(out, Square::new(x, y), cell_width)?;
                gap = (stride as usize - 1) * (cell_width + 1);
            }
            writeln!(out)?;
        }
    }
    let margin = margin + indent(height as i64 - 1);
    write!(out, "{:margin$} ", "")?;
    for x in 0..width {
        write!(out, " {:>cell_width$}", column_label(x))?;
    }
    writeln!(out)
}

/// In a flow field, a step's cost is followed by its arrow, and on a small board any other move's
/// by its landing.
pub(super) fn labelled(out: &mut Out, board: &Board, costs: PieceField) -> io::Result<()> {
    let field = costs.field();
    let piece = costs.piece();
    let most = costs.greatest();
    let is_whole = most.is_exact() && !piece.is_octile();
    let number = |cost: Cost| match most.to_f64() {
        _ if is_whole => cost.to_string(),
        0.0 | 1.0..1e9 => format!("{cost:.2}"),
        0.01..1.0 => format!("{cost:.4}"),
        _ => format!("{:.2e}", cost.to_f64()),
    };
    let greatest = number(most);
    writeln!(
        out,
        "{}, up to {greatest}.\n",
        costs.title(board, piece.name())
    )?;
    let onward = |square| match costs {
        PieceField::Flow(flow) if only_steps(piece) => {
            Some(arrow(board, square, flow.next(square)?).into())
        }
        PieceField::Flow(flow) if fits_a_terminal(board) => {
            Some(format!("→{}", board.label(flow.next(square)?)))
        }
        _ => None,
    };
    let marks = field.reached().filter_map(|(square, _)| onward(square));
    let room = marks.map(|mark| mark.chars().count()).max().unwrap_or(0);
    // A smaller number may have a longer exponent.
    let widest = greatest.len() + if greatest.contains('e') { 2 } else { 0 };
    grid(out, board, widest + room, |out, square, width| {
        let width = width - room;
        match field.get(square) {
            Some(cost) if is_whole => write!(out, "{cost:>width$}"),
            Some(cost) => write!(out, "{:>width$}", number(cost)),
            None => write!(out, "{:>width$}", blank(board, square)),
        }?;
        // No line ends in spaces.
        let room = if board.contains(square.shifted(columns_apart(board), 0)) {
            room
        } else {
            0
        };
        write!(out, "{:room$}", onward(square).unwrap_or_default())
    })?;
    match costs {
        PieceField::Flow(flow) if flow.goals().len() > 1 && fits_a_terminal(board) => {
            catchments(out, board, flow)
        }
        _ => Ok(()),
    }
}

fn catchments(out: &mut Out, board: &Board, flow: &Flow) -> io::Result<()> {
    let catchments = super::catchments(flow)?;
    let label = |square| match catchments.get(square) {
        Some(number) => board.label(flow.goals()[number]),
        None => blank(board, square).to_string(),
    };
    let lengths = flow.reached().map(|(square, _)| label(square).len());
    writeln!(out, "\nThe goal that each square leads to:\n")?;
    grid(
        out,
        board,
        lengths.max().unwrap_or(1),
        |out, square, width| write!(out, "{:>width$}", label(square)),
    )
}

/// The arrow of a single step, as drawn.
fn arrow(board: &Board, from: Square, to: Square) -> char {
    let drawn = |square: Square| match board.hexes() {
        Some(layout) => layout.halves(square),
        None => (square.x, -board.rank_of_row(square.y)),
    };
    let (from, to) = (drawn(from), drawn(to));
    let right = (to.0 - from.0).signum();
    let down = (to.1 - from.1).signum();
    let rose = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];
    rose[(1 + down) as usize][(1 + right) as usize]
}

/// The mark of a square that has no number.
pub(super) fn blank(board: &Board, square: Square) -> char {
    board.landing_cost(square).map_or('#', |_| '-')
}

/// A square that cannot be reached is an empty field.
pub(super) fn csv(out: &mut Out, board: &Board, costs: PieceField) -> io::Result<()> {
    let field = costs.field();
    let decimals = costs.piece().is_octile();
    let (width, _) = field.size();
    for y in rows_as_drawn(board) {
        for x in 0..width as i64 {
            match field.get(Square::new(x, y)) {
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

/// Writes a cost for a program to read. With `decimals` an exact one has 8 of them, even if it is
/// whole.
#[inline]
pub(crate) fn cost(out: &mut impl Write, cost: Cost, decimals: bool) -> io::Result<()> {
    match cost.to_integer().filter(|_| !decimals) {
        Some(whole) => out.write_all(itoa::Buffer::new().format(whole).as_bytes()),
        None if cost.is_exact() => write!(out, "{cost:.8}"),
        None => write!(out, "{cost}"),
    }
}
