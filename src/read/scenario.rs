//! Moving AI scenario files: one trip a row.

use std::io::Read;

use super::decode::UNDECODED;
use super::lines::{Filler, Line, Lines, check_text, is_binary};
use super::number::{decimal, whole};
use super::split::{BLANKS, Splitter, is_blank, is_gap, separator_of};
use super::words::without_comment;
use crate::report::error::clip;
use crate::runtime::limits;
use crate::{Board, Error, Notation, Remedy, Result, Square};

const FORM: &str = "a row is: bucket, map, width, height, start x, start y, goal x, goal y, length";

/// A row of a scenario. See [`scenario`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trip {
    /// The start.
    pub from: Square,
    /// The goal.
    pub to: Square,
    /// The file's own rounded cost for the `octile` piece.
    pub length: f64,
}

/// Reads a scenario's rows as they arrive. A row that does not fit `board` is an error, never
/// skipped, and nothing follows an error.
///
/// ```
/// use knightmeet::{Board, read};
/// let board = Board::default();
/// let mut trips = read::scenario("version 1\n0 big.map 9 9 0 0 1 1 1.41".as_bytes(), &board);
/// assert!(trips.next().unwrap().unwrap_err().message().contains("9×9"));
/// ```
pub fn scenario(input: impl Read, board: &Board) -> impl Iterator<Item = Result<Trip>> {
    let mut rows = Rows {
        lines: Lines::new(input, limits::LINE_BYTES),
        filler: Filler::default(),
        splitter: None,
        count: 0,
    };
    let mut has_ended = false;
    std::iter::from_fn(move || {
        if has_ended {
            return None;
        }
        let item = rows.next_trip(board).transpose();
        has_ended = !matches!(item, Some(Ok(_)));
        item
    })
}

struct Rows<R> {
    lines: Lines<R>,
    filler: Filler,
    /// Settled by the first row.
    splitter: Option<Splitter>,
    count: u64,
}

impl<R: Read> Rows<R> {
    fn next_trip(&mut self, board: &Board) -> Result<Option<Trip>> {
        while let Some(line) = self.lines.next()? {
            let line = line.folded();
            if is_blank(without_comment(&line.text)) || self.count == 0 && is_heading(&line)? {
                self.filler.count(&line)?;
                continue;
            }
            self.count += 1;
            let splitter = self
                .splitter
                .get_or_insert_with(|| splitter_for(&line.text));
            let trip = trip(&line, &splitter.filled_fields(&line.text)?, board);
            let about_row = |error: Error| error.about(&format!("scenario row {}", self.count));
            return trip.map(Some).map_err(about_row);
        }
        if self.count == 0 {
            return Err(Error::bad_input("the scenario has no rows").with_help(FORM));
        }
        Ok(None)
    }
}

fn splitter_for(first_row: &str) -> Splitter {
    const SEPARATORS_IN_A_ROW: usize = 8;
    let separator = separator_of(first_row);
    // A few are a decimal comma or part of the map's name, and published files mix tabs and spaces.
    if separator == '\t' || first_row.matches(separator).count() < SEPARATORS_IN_A_ROW / 2 {
        return Splitter::new(BLANKS);
    }
    Splitter::new(separator)
}

/// The version line, a title, or the names of the columns.
fn is_heading(line: &Line) -> Result<bool> {
    const MOST_NUMBERS_IN_A_TITLE: usize = 3;
    let words = || {
        let words = line.text.split(|c| is_gap(c) || c == UNDECODED);
        words.filter(|word| !word.is_empty())
    };
    let mut opening = words();
    if let (Some(word), Some(version)) = (opening.next(), opening.next())
        && word.eq_ignore_ascii_case("version")
        && decimal(version) != Some(1.0)
    {
        let message = format!("scenario version {} is not supported", clip(version));
        let error = Error::unsupported(message).with_help("only version 1 is");
        return Err(line.blame_part(version, error));
    }
    Ok(!is_binary(&line.text)
        && !line.text.trim_start().starts_with(char::is_numeric)
        && words().filter_map(decimal).count() <= MOST_NUMBERS_IN_A_TITLE)
}

fn trip(line: &Line, fields: &[&str], board: &Board) -> Result<Trip> {
    for field in fields {
        check_text(field).map_err(|error| line.blame_part(field, error))?;
    }
    // The map's name may hold spaces, so the numbers are counted from the end.
    let wrong_count = || {
        let message = format!("it should have 9 fields, but has {}", fields.len());
        line.blame(Error::bad_input(message).with_help(FORM))
    };
    let [
        _bucket,
        _map,
        ..,
        width,
        height,
        from_x,
        from_y,
        to_x,
        to_y,
        length,
    ] = *fields
    else {
        return Err(wrong_count());
    };
    let complain = |field: &str, wanted: &str| {
        line.blame_part(
            field,
            Error::bad_input(format!("`{}` is not {wanted}", clip(field))).with_help(FORM),
        )
    };
    if fields.len() > 9 && decimal(fields[fields.len() - 8]).is_some() {
        return Err(wrong_count());
    }
    let whole = |field: &str| whole(field).ok_or_else(|| complain(field, "a whole number"));
    let size = (whole(width)?, whole(height)?);
    if board.size() != Some((size.0 as u64, size.1 as u64)) {
        let error = Error::bad_input(format!(
            "it is for a {}×{} map, not for the {board}",
            size.0, size.1
        ));
        return Err(line.blame_part(
            width,
            error
                .with_help("give the map that the scenario was made for; maps are not scaled")
                .with_remedy(Remedy::ScenarioMap),
        ));
    }
    let end = |x: &str, y: &str, subject: &str| {
        let square = Square::new(whole(x)?, whole(y)?);
        let text = square.to_string();
        let unit_cost = |unit| board.landing_cost_for(unit, square).ok().flatten();
        match board
            .landing_cost(square)
            .or_else(|| board.units().iter().find_map(unit_cost))
        {
            Some(_) => Ok(square),
            None if board.holds(square) => {
                Err(line.blame_part(x, board.on_wall(square, subject, &text)))
            }
            None => Err(line.blame_part(x, board.off_board(square, &text, Notation::Pairs))),
        }
    };
    Ok(Trip {
        from: end(from_x, from_y, "the start")?,
        to: end(to_x, to_y, "the goal")?,
        length: decimal(length).ok_or_else(|| complain(length, "a number"))?,
    })
}
