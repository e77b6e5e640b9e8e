//! What the numbers of a map mean, whether it was written as a table or as an array.

use super::builder::{Builder, CellKind};
use super::unknown::{self, Format};
use crate::model::terrain::Symbol;
use crate::read::Position;
use crate::read::lines::Line;
use crate::{Error, Result};

/// Tiled keeps a tile's flips in the top four of 32 bits.
const GREATEST_TILE: u64 = 1 << 28;

/// Adds the next cell, which is written as `text`, a part of `line`.
pub(super) fn push(builder: &mut Builder, number: i64, line: &Line, text: &str) -> Result<()> {
    let symbol = Symbol::Number(number);
    let code = builder.code(symbol, symbol.own_cost(), || Some(line.place(text)));
    let code = code.map_err(|error| line.blame_part(text, error))?;
    builder.codes.push(code)
}

/// Finishes a table, whose first row or column may be labels.
pub(super) fn finish_table(builder: Builder) -> Result<Position> {
    // In a matrix of 0 and 1 that is two wide or high, counting up is chance.
    if !builder.kinds.iter().all(CellKind::is_bit) {
        let width = builder.width.unwrap_or(0);
        let place = builder.kinds[0].place.clone();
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
    check_no_flipped_tile(&builder)?;
    let is_not_positive = |kind: &&CellKind| kind.symbol.number() <= Some(0);
    let mut not_positive = builder.kinds.iter().filter(is_not_positive).peekable();
    let are_costs_and_walls =
        not_positive.peek().is_some() && not_positive.all(|kind| kind.cost == Some(0.0));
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
        && (0..count).all(|nth| builder.symbol_at(nth * stride) == Some(label(nth)))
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
    for kind in &builder.kinds {
        if let Symbol::Number(number) = kind.symbol
            && number.unsigned_abs() > GREATEST_TILE
            && builder.legend.terrain.named_cost(kind.symbol).is_none()
        {
            let tile = number.rem_euclid(GREATEST_TILE as i64);
            let error = Error::bad_input(format!(
                "the table's value {number} has no entry of its own"
            ))
            .with_help(format!(
                "that is how Tiled writes a flipped tile, which here would be {tile}, so `other` does not cover it"
            ));
            let error = unknown::with_costs_to_give(error, builder, &[kind]);
            return Err(error.located(kind.place.clone()));
        }
    }
    Ok(())
}
