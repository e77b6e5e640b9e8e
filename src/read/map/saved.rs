//! The first line of a map that the playground saved. It has the fields of a link but the cells.

use std::collections::HashMap;

use super::Text;
use crate::model::board::Saved;
use crate::read::lines::{Filler, Line};
use crate::read::{Holds, Legend, Position, line};
use crate::report::error::clip;
use crate::runtime::limits;
use crate::{Board, Error, Notation, Piece, Placed, Result, Terrain};

const OPENING: &str = "#knightmeet ";
const VERSIONS: [&str; 3] = ["1", "2", "3"];
/// A saved table has this for a wall.
const TABLE_WALL: i64 = -1;

/// Takes that line, if the map has one.
pub(super) fn heading(lines: &mut Text, filler: &mut Filler) -> Result<Option<Line<'static>>> {
    while let Some(line) = lines.next()? {
        if line.text.trim_start().starts_with(OPENING) {
            return Ok(Some(line.into_owned()));
        }
        if !line.text.is_empty() {
            lines.unread();
            break;
        }
        filler.count(&line)?;
    }
    Ok(None)
}

/// `legend`, over what the playground means by its cells.
pub(super) fn legend(legend: &Legend) -> Legend {
    let mut legend = legend.clone().trusted();
    legend.terrain = Terrain::new().wall(TABLE_WALL).followed_by(&legend.terrain);
    legend
}

/// The position of the map, with the pieces and the question of its `heading`.
pub(super) fn position(heading: &Line, map: Position) -> Result<Position> {
    let text = &heading.text.trim()[OPENING.len() - 1..];
    read_fields(text.trim(), map).map_err(|error| heading.blame(error))
}

fn read_fields(text: &str, map: Position) -> Result<Position> {
    let fields: HashMap<_, _> = form_urlencoded::parse(text.as_bytes()).collect();
    let field = |key: &str| fields.get(key).map(|value| &**value);
    let required = |key: &str| {
        field(key).ok_or_else(|| {
            Error::bad_input(format!("the saved map's first line has no `{key}`"))
                .with_help("save the map again, or delete that line")
        })
    };
    let version = required("v")?;
    if !VERSIONS.contains(&version) {
        let message = format!("the saved map's format, {}, is unknown", clip(version));
        return Err(Error::bad_input(message).with_help("use a later release"));
    }
    let (width, height) = map.board.size().unwrap_or_default();
    let size = required("board")?;
    if size != format!("{width}x{height}") {
        let message = format!(
            "the first line has board={}, but the map is {width}x{height}",
            clip(size)
        );
        return Err(Error::bad_input(message).with_help("correct it, or delete that line"));
    }
    let notation = match field("squares") {
        Some("pairs") => Notation::Pairs,
        _ => Notation::Names,
    };
    let board = map.board.with_notation(notation);
    let board = match field("grid") {
        Some(layout) => board.with_hexes(layout.parse()?)?,
        None => board.with_kind(&Piece::knight()),
    };
    let drawn = [map.pieces, pieces(required("pieces")?, &board)?].concat();
    let spelt = |it: &Placed| it.piece.spelt_for(board.origin()).at(it.square);
    let listed = |key| pieces(field(key).unwrap_or_default(), &board);
    let onward = listed("then")?.pop();
    let saved = Saved {
        objective: required("objective")?.parse()?,
        avoids_collisions: field("collisions") == Some("off"),
        places: field("places").map(place_count).transpose()?,
        onward: onward.as_ref().map(spelt),
        tour: listed("tour")?.last().map(spelt),
        flow: listed("flow")?.iter().map(spelt).collect(),
        as_drawn: (drawn.clone(), onward),
    };
    Ok(Position {
        pieces: drawn.iter().map(spelt).collect(),
        board: board.with_saved(saved),
    })
}

fn place_count(text: &str) -> Result<usize> {
    let count = text.parse().map_err(|_| {
        Error::bad_input(format!("`{}` is not a number of places", clip(text)))
            .with_help("save the map again, or delete that line")
    })?;
    limits::check_place_count(count)?;
    Ok(count)
}

/// Where each may stand is checked by the question that it takes part in.
fn pieces(text: &str, board: &Board) -> Result<Vec<Placed>> {
    let usual = board.kind().cloned().unwrap_or_else(Piece::knight);
    let entries = line(text, board, Holds::Unchecked)?.entries;
    let placed = entries.iter().map(|entry| entry.placed(&usual));
    Ok(placed.map(|it| it.piece.as_drawn().at(it.square)).collect())
}
