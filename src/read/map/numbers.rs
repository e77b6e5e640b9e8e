//! What the numbers of a map mean, whether it was written as a table or as an array.

use super::builder::{Builder, CellKind};
use super::reals;
use super::unknown::{self, Format};
use crate::model::board::Codes;
use crate::model::terrain::{Symbol, WALL};
use crate::read::Position;
use crate::read::lines::Line;
use crate::runtime::{limits, memory};
use crate::{Error, Result};

/// Tiled keeps a tile's flips in the top four of 32 bits.
const GREATEST_TILE: u64 = 1 << 28;
/// From here on, a double may not be the whole number that was written.
const GREATEST_WHOLE: f64 = (1_u64 << 53) as f64;

/// Adds the next cell, which is written as `text`, a part of `line`.
pub(super) fn push(builder: &mut Builder, number: f64, line: &Line, text: &str) -> Result<()> {
    let is_whole = number.fract() == 0.0 && number.abs() < GREATEST_WHOLE;
    if builder.reals.is_none() && (!is_whole || builder.kinds.len() == limits::KINDS_OF_CELL) {
        builder.reals = Some(decoded(builder).map_err(|error| line.blame_part(text, error))?);
    }
    if let Some(reals) = &mut builder.reals {
        return memory::push(reals, number);
    }
    let legend = builder.legend;
    if (0.0..=9.0).contains(&number)
        && let Some(digit) = char::from_digit(number as u32, 10)
        && let Some(piece) = legend.piece_of_digit(digit)
    {
        let x = builder.len() - builder.height * builder.width.unwrap_or(0);
        return builder.push_piece(digit, piece, x);
    }
    let symbol = Symbol::Number(number as i64);
    let code = builder.code(symbol, symbol.own_cost(), || Some(line.place(text)))?;
    builder.codes.push(code)
}

/// Takes the cells so far, as doubles.
fn decoded(builder: &mut Builder) -> Result<Vec<f64>> {
    if builder.legend.pieces().keys().any(char::is_ascii_digit) {
        let error = Error::bad_input("a digit cannot stand for a piece in a table of real numbers");
        return Err(error.with_help("list the pieces apart from the map"));
    }
    let mut numbers = vec![0.0; builder.counts().len()];
    for kind in &builder.kinds {
        numbers[usize::from(kind.code)] = kind.symbol.number().unwrap_or(0) as f64;
    }
    let codes = std::mem::replace(&mut builder.codes, Codes::Narrow(Vec::new()));
    memory::collect((0..codes.len()).map(|index| numbers[usize::from(codes.get(index))]))
}

/// Finishes a table, whose first row or column may be labels.
pub(super) fn finish_table(builder: Builder) -> Result<Position> {
    // In a matrix of 0 and 1 that is two wide or high, counting up is chance.
    if builder.reals.is_some() || !builder.kinds.iter().all(CellKind::is_bit) {
        let width = builder.width.unwrap_or(0);
        let place = builder.kinds.first().and_then(|kind| kind.place.clone());
        if are_labels(&builder, width, 1) {
            return Err(labelled("row", "a header").located(place));
        }
        if are_labels(&builder, builder.height, width) {
            return Err(labelled("column", "an index").located(place));
        }
    }
    finish(builder)
}

pub(super) fn finish(mut builder: Builder) -> Result<Position> {
    if let Some(numbers) = builder.reals.take() {
        let legend = builder.legend;
        reals::check_whole_legend(&numbers, &legend.terrain)?;
        let board = reals::board(builder.width.unwrap_or(1), numbers, &legend.terrain)?;
        return legend.position(board, Vec::new());
    }
    check_no_flipped_tile(&builder)?;
    let is_not_positive = |kind: &&CellKind| kind.symbol.number() <= Some(0);
    let mut not_positive = builder.kinds.iter().filter(is_not_positive).peekable();
    let are_costs_and_walls =
        not_positive.peek().is_some() && not_positive.all(|kind| kind.cost == Some(WALL));
    if !are_costs_and_walls {
        builder.trust_the_format_wholly_or_not_at_all();
    }
    unknown::checked(builder, Format::Table)
}

/// Whether the first `count` cells that are `stride` apart count up from 0, and the legend does not
/// name them all.
fn are_labels(builder: &Builder, count: usize, stride: usize) -> bool {
    let label = |nth: usize| Symbol::Number(nth as i64);
    let is_named = |nth| builder.legend.terrain.named_cost(label(nth)).is_some();
    count > 1
        && (0..count).all(|nth| builder.number_at(nth * stride) == Some(nth as f64))
        && !(0..count).all(is_named)
}

pub(super) fn labelled(line: &str, what: &str) -> Error {
    Error::bad_input(format!(
        "the table's first {line} counts up from 0, so it is {what}"
    ))
    .with_help("delete it, as pandas does with to_csv(header=False, index=False); if it is part of the map, give each of its values a cost of its own")
}

/// A flipped wall has another number than the wall, so `other` would open it.
fn check_no_flipped_tile(builder: &Builder) -> Result<()> {
    if builder.legend.is_trusted {
        return Ok(());
    }
    let terrain = &builder.legend.terrain;
    for kind in &builder.kinds {
        let own_cost = kind.symbol.own_cost();
        let costs_its_value = own_cost.is_some() && terrain.cost_of(kind.symbol) == own_cost;
        if let Symbol::Number(number) = kind.symbol
            && number.unsigned_abs() > GREATEST_TILE
            && terrain.named_cost(kind.symbol).is_none()
            && !costs_its_value
        {
            let tile = number.rem_euclid(GREATEST_TILE as i64);
            let error = Error::bad_input(format!(
                "the table's value {number} has no entry of its own"
            ))
            .with_help(format!(
                "that is how Tiled writes a flipped tile, which here would be {tile}, so give the .tmx file itself; if it is no tile, other=value makes it a cost"
            ));
            let error = unknown::with_costs_to_give(error, builder, &[kind]);
            return Err(error.located(kind.place.clone()));
        }
    }
    Ok(())
}
