//! A table of whole numbers, with commas, semicolons, tabs or spaces between them.

use std::ops::Range;

use super::builder::Builder;
use super::unknown::{self, Format};
use super::{Text, is_blank, is_gap, separators};
use crate::model::terrain::Symbol;
use crate::read::Position;
use crate::read::decode::{UNDECODED, undecodable};
use crate::read::fold::fold;
use crate::read::lines::{Filler, Line};
use crate::read::number::whole;
use crate::report::error::clip;
use crate::{Error, Result};

const ONLY_NUMBERS: &str = "a table of numbers has one in every cell, and no titles";

/// Reads rows of numbers, and says whether they are all the map. If not, the rows so far were of
/// single digits, and the next line is a picture's.
pub(super) fn read_rows(
    lines: &mut Text,
    filler: &mut Filler,
    builder: &mut Builder,
) -> Result<bool> {
    let (legend, mut only_digits) = (builder.legend, true);
    let mut kinds = legend.pieces();
    kinds.retain(|letter, _| letter.is_ascii_digit());
    let is_literal = legend.is_literal();
    while let Some(Line { number, text }) = lines.next()? {
        let line = Line {
            number,
            text: fold(&text),
        };
        if builder.height > 0 && is_blank(&text) {
            filler.count(&line)?;
            if builder.width <= Some(separators(&line.text) + 1) {
                builder.suspect_empty_row(&line);
            }
            continue;
        }
        if only_digits {
            let names_a_gap = is_literal && text.chars().any(|c| is_gap(c) && legend.mentions(c));
            if builder.height == 0 && !names_a_gap && is_corner_and_header(&line.text) {
                return Err(line.blame(labelled("row", "a header")));
            }
            if names_a_gap || text.contains(UNDECODED) || !is_row(&line, builder.width) {
                lines.unread();
                return Ok(false);
            }
        }
        if let Some(at) = text.find(UNDECODED) {
            return Err(undecodable().at(number, &text, at..at + UNDECODED.len_utf8()));
        }
        for (x, field) in fields(&line.text).enumerate() {
            let blame = |error| line.blame_part(field, error);
            let value = whole(field).ok_or_else(|| blame(not_a_number(field)))?;
            only_digits &= field.len() == 1;
            if let Some(kind) = field.parse().ok().and_then(|digit: char| kinds.get(&digit)) {
                builder.push_piece(kind, x).map_err(blame)?;
                continue;
            }
            let usual = u8::try_from(value).ok().filter(|&cost| cost > 0);
            let code = builder.code(Symbol::Number(value), usual, || Some(line.place(field)));
            builder.codes.push(code.map_err(blame)?)?;
        }
        builder.end_row(&line, "the first row has")?;
    }
    Ok(true)
}

/// The fields of a row, by the first separator in it, so that `1,5;2,5` has two.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim_start_matches(' ');
    let text = text.trim_end_matches(|c: char| c != '"' && is_gap(c));
    let separator = ['\t', ';', ',']
        .into_iter()
        .find(|&c| text.contains(c))
        .unwrap_or(' ');
    let fields = text.split(separator);
    fields
        .filter(move |field| separator != ' ' || !field.is_empty())
        .map(|field| {
            let field = field.trim_matches(' ');
            let quoted = field
                .strip_prefix('"')
                .and_then(|rest| rest.strip_suffix('"'));
            quoted.unwrap_or(field)
        })
}

/// Whether `line` is a table's row rather than a picture's, below rows that could be either's.
fn is_row(line: &Line, width: Option<usize>) -> bool {
    let fields = || fields(&line.text);
    let (count, numbers) = (fields().count(), fields().filter_map(whole).count());
    if count < 2 || width.is_some_and(|width| width != count) {
        // With one digit for each column, it is a picture's row that lost a separator.
        let digits = line.text.bytes().filter(u8::is_ascii_digit).count();
        return numbers == count && width.is_some_and(|width| width != digits);
    }
    // A picture's cell is one character, so a longer field among numbers is a table's fault.
    let is_long = |field: &str| field.chars().nth(1).is_some() && !field.contains(is_gap);
    let is_among_numbers = width.is_some() || numbers > 0 && separators(&line.text) > 0;
    numbers == count
        || is_among_numbers && fields().any(is_long)
        || fields().all(|field| field.len() > 2 && field.parse::<f64>().is_ok())
}

/// Whether `text` is `,0,1,2`: a header with an empty corner above an index.
fn is_corner_and_header(text: &str) -> bool {
    let mut fields = fields(text);
    fields.next() == Some("") && fields.zip(0..).all(|(field, x)| whole(field) == Some(x))
}

/// The error for a title or a faulty first row, which made a picture of the table that has `line`.
pub(super) fn fault_above(builder: &Builder, line: &Line) -> Option<Error> {
    let is_row = separators(&line.text) > 0 && fields(&line.text).all(|it| whole(it).is_some());
    let first = builder.found.iter().find(|found| found.cost.is_none())?;
    let place = first.place.clone().filter(|it| it.line < line.number);
    (is_row && place.is_some() && first.symbol.number().is_none()).then(|| {
        let error = Error::bad_input("this is no row of the table of numbers under it");
        error.with_help(ONLY_NUMBERS).located(place)
    })
}

fn not_a_number(field: &str) -> Error {
    Error::bad_input(match field {
        "" => "a cell of this row is empty".to_owned(),
        _ => format!("`{}` is not a whole number", clip(field)),
    })
    .with_help(ONLY_NUMBERS)
}

fn labelled(line: &str, what: &str) -> Error {
    Error::bad_input(format!(
        "the table's first {line} counts up from 0, so it is {what}"
    ))
    .with_help("delete it; with pandas, save by to_csv(header=False, index=False)")
}

pub(super) fn finish(mut builder: Builder) -> Result<Position> {
    let (width, height) = (builder.width.unwrap_or(0), builder.height);
    let counts_up = |mut places: Range<usize>, stride: usize| {
        places.len() > 1
            && places.all(|nth| builder.symbol_at(nth * stride) == Some(Symbol::Number(nth as i64)))
    };
    // In a matrix of 0 and 1 that is two wide or high, it is chance.
    if builder
        .found
        .iter()
        .any(|found| !matches!(found.symbol, Symbol::Number(0 | 1)))
    {
        let labels = [
            (counts_up(0..width, 1), "row", "a header"),
            (counts_up(0..height, width), "column", "an index"),
        ];
        if let Some((_, line, what)) = labels.into_iter().find(|(counts, ..)| *counts) {
            return Err(labelled(line, what).located(builder.found[0].place.clone()));
        }
    }
    builder.trust_the_format_wholly_or_not_at_all();
    unknown::checked(builder, Format::Table)
}
