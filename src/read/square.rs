//! One square: a name such as `d3`, or a pair such as `3,2`.

use super::fold::fold;
use super::lines::{Line, or_not_text};
use super::marks;
use super::number::{Decimals, finite, natural, whole};
use super::words::error_value;
use crate::report::error::clip;
use crate::{Board, Error, Notation, Piece, Result, Square};

impl Board {
    /// Reads a square of this board: a name in either letter case, a pair `x,y`, or a mark that is
    /// drawn once.
    ///
    /// ```
    /// let board = knightmeet::Board::new(100, 100)?;
    /// assert_eq!(board.square("AA100")?, board.square("26,99")?);
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn square(&self, text: &str) -> Result<Square> {
        if let Some(marked) = marks::square(self, text.trim()) {
            return marked;
        }
        on_board(self, fold(text).trim()).map(|(square, _)| square)
    }
}

/// The square of the board that `text` spells.
#[inline]
pub(super) fn on_board(board: &Board, text: &str) -> Result<(Square, Notation)> {
    match parse(board, text) {
        Some((square, notation)) if board.holds(square) => Ok((square, notation)),
        Some((square, notation)) => Err(off_board(board, square, text, notation)),
        None => Err(or_not_text(text, not_a_square(board, text))),
    }
}

/// The square of the board whose `x` and `y` are two parts of `line`.
pub(super) fn of_fields(
    board: &Board,
    line: &Line,
    [x, y]: [&str; 2],
    decimals: &Decimals,
) -> Result<Square> {
    if board.has_points() && !x.is_empty() && !y.is_empty() {
        let number = |field| {
            let number = decimals.number(&fold(field));
            number.map_err(|error| line.blame_part(field, error))
        };
        let square = board.square_at((number(x)?, number(y)?));
        return square.map_err(|error| line.blame(error));
    }
    of_column_and_row(board, line, [x, y])
}

/// The square that two fields count, even where pairs are points.
pub(super) fn of_column_and_row(board: &Board, line: &Line, [x, y]: [&str; 2]) -> Result<Square> {
    let number = |field: &str, axis: &str| {
        whole(&fold(field)).ok_or_else(|| {
            let error = Error::bad_input(match field {
                "" => format!("this row has no {axis}"),
                _ => format!("`{}` is not a whole number", clip(field)),
            });
            let help = format!("give the square's {axis}, counted from 0, or delete the row");
            let error = board.or_as_a_point(error.with_help(help));
            line.blame_part(field, or_not_text(field, error))
        })
    };
    let square = Square::new(number(x, "x")?, number(y, "y")?);
    let on_board = board.check_on_board(square);
    on_board.map_err(|error| line.blame(board.or_as_a_point(error)))?;
    Ok(square)
}

/// The square that `text` spells, on the board or off it. Huge numbers saturate.
#[inline]
pub(super) fn parse(board: &Board, text: &str) -> Option<(Square, Notation)> {
    if let Some((file, rank)) = name(text) {
        return Some((Square::new(file, board.rank_of_row(rank)), Notation::Names));
    }
    let (x, y) = text.split_once(',')?;
    let [x, y] = [x.trim_end(), y.trim_start()];
    let square = if board.has_points() {
        let off_the_map = Square::new(-1, -1);
        let point = (finite(x)?, finite(y)?);
        board.square_holding(point).unwrap_or(off_the_map)
    } else {
        Square::new(whole(x)?, whole(y)?)
    };
    Some((square, Notation::Pairs))
}

/// A name's file and rank, both from 0.
fn name(text: &str) -> Option<(i64, i64)> {
    let (letters, digits) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let letter = |file: i64, letter: u8| {
        file.saturating_mul(26)
            .saturating_add(i64::from(letter & 31))
    };
    let file = letters.bytes().fold(0, letter);
    (file > 0).then_some((file - 1, natural(digits)? - 1))
}

/// The error for a `text` that spells a square off the board, and may have meant something else.
#[cold]
fn off_board(board: &Board, square: Square, text: &str, notation: Notation) -> Error {
    const LETTERS_OF_A_WORD: usize = 5;
    if notation == Notation::Pairs {
        return match board.has_points() {
            true => board.off_the_map(text),
            false => board.or_as_a_point(board.off_board(square, &clip(text), notation)),
        };
    }
    let is_on_board = |rest| parse(board, rest).is_some_and(|(square, _)| board.holds(square));
    let help = match text.split_at_checked(1) {
        Some((man @ ("K" | "Q" | "R" | "B" | "N"), rest))
            if rest.starts_with(char::is_lowercase) && is_on_board(rest) =>
        {
            format!(
                "join a piece to its square with @, as in {man}@{}",
                clip(rest)
            )
        }
        _ if board.size().is_some_and(|(width, _)| width <= 26 * 26)
            && text.find(|c: char| !c.is_alphabetic()) >= Some(LETTERS_OF_A_WORD) =>
        {
            "a word that ends in a number reads as a square's name; if it is a heading, delete it"
                .to_owned()
        }
        _ => return board.off_board(square, &clip(text), notation),
    };
    Error::bad_input(format!("{} is off the {board}", clip(text))).with_help(help)
}

#[cold]
fn not_a_square(board: &Board, text: &str) -> Error {
    if error_value(text).is_some() {
        return Error::bad_input(format!(
            "`{}` is a spreadsheet's error, not a square",
            clip(text)
        ))
        .with_help("mend the cell, or delete its row; for a comment, put a space after the #");
    }
    let are_numbers = text.split(',').all(|part| finite(part.trim()).is_some());
    if are_numbers && text.matches(',').count() == 1 {
        let error = Error::bad_input(format!("`{}` is not a square", clip(text)));
        return board.or_as_a_point(error.with_help("a square's x and y are whole numbers"));
    }
    if are_numbers && text.matches(',').count() > 1 {
        return Error::bad_input(format!(
            "`{}` is ambiguous: more than two numbers are joined by commas",
            clip(text)
        ))
        .with_help("put a space or a semicolon between pairs, as in 1,2 3,4");
    }
    let help = if are_numbers {
        "join two numbers with a comma to make a pair, such as 3,2"
    } else if Piece::names().any(|name| name.eq_ignore_ascii_case(text)) {
        "join a piece to its square with @, as in camel@h8"
    } else if !text.is_ascii() {
        "write a name in Latin letters, such as d3"
    } else {
        "write a name such as d3, or a pair such as 3,2; in a file, # starts a comment"
    };
    Error::bad_input(format!("`{}` is not a square", clip(text))).with_help(help)
}
