//! Moving AI scenario files: one trip a row.

use std::io::Read;

use super::decode::{UNDECODED, undecodable};
use super::fold::fold;
use super::lines::{Filler, Line, Lines, is_binary, not_text};
use super::number::integer;
use super::words::is_error_value;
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
    let mut lines = Lines::new(input, limits::LINE_BYTES);
    let (mut filler, mut rows, mut failed) = (Filler::default(), 0, false);
    let mut next_trip = move || {
        while let Some(Line { number, text }) = lines.next()? {
            let line = Line {
                number,
                text: fold(&text),
            };
            let fields = fields(&line.text);
            if fields
                .first()
                .is_none_or(|first| first.starts_with('#') && !is_error_value(first))
                || (rows == 0 && is_heading(&line, &fields)?)
            {
                filler.count(&line)?;
            } else {
                rows += 1;
                return trip(&line, &fields, board)
                    .map(Some)
                    .map_err(|error| error.about(&format!("scenario row {rows}")));
            }
        }
        if rows == 0 {
            Err(Error::bad_input("the scenario has no rows").with_help(FORM))
        } else {
            Ok(None)
        }
    };
    std::iter::from_fn(move || {
        let item = if failed {
            None
        } else {
            next_trip().transpose()
        };
        failed = !matches!(item, Some(Ok(_)));
        item
    })
}

/// A comma separates only where there are enough of them, since a length may have a decimal comma.
fn fields(text: &str) -> Vec<&str> {
    let commas = text.matches(',').count();
    let separates = |c: char| match c {
        ',' => commas > 3,
        c => c.is_whitespace() || c == ';' || c == '"',
    };
    text.split(separates)
        .filter(|field| !field.is_empty())
        .collect()
}

/// The version line, a title, or the names of the columns.
fn is_heading(line: &Line, fields: &[&str]) -> Result<bool> {
    if is_binary(&line.text) {
        return Err(line.blame(not_text()));
    }
    if let [word, version] = fields
        && word.eq_ignore_ascii_case("version")
        && decimal(version) != Some(1.0)
    {
        let error = Error::refused(format!(
            "scenario version {} is not supported",
            clip(version)
        ));
        return Err(line.blame_part(version, error.with_help("only version 1 is")));
    }
    let parts = fields.iter().flat_map(|field| field.split(UNDECODED));
    Ok(decimal(fields[0]).is_none() && parts.filter_map(decimal).count() < 4)
}

fn decimal(field: &str) -> Option<f64> {
    field
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|value: &f64| value.is_finite())
}

fn trip(line: &Line, fields: &[&str], board: &Board) -> Result<Trip> {
    let hides_a_number = |field: &&&str| {
        field.contains(UNDECODED)
            && field
                .split(UNDECODED)
                .next_back()
                .and_then(decimal)
                .is_some()
    };
    // The last seven fields are numbers. Those before them may hold anything.
    if let Some(field) = fields.iter().rev().take(7).rfind(hides_a_number) {
        return Err(line.blame_part(field, undecodable()));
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
    let whole = |field: &str| integer(field).ok_or_else(|| complain(field, "a whole number"));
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
