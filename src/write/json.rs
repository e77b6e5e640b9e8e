//! JSON: one object on one line. Arrays are written as their items are made, and never held.

use std::io::{self, Write};

use serde::ser::{Error, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::ser::{CompactFormatter, Compound};
use serde_json::value::RawValue;

use super::options::Out;
use super::pairs;
use super::piece_field::PieceField;
use crate::{Answer, Board, Cost, Meeting, Route, Square, Tour};

/// On a board too big to store, a longer route is given by its legs alone.
const MOST_VAST_MOVES_LISTED: u64 = 10_000;

pub(super) fn lists_path(board: &Board, route: &Route) -> bool {
    !board.is_vast() || route.moves <= MOST_VAST_MOVES_LISTED
}

/// A cost, and whether it has decimals even if it is whole.
struct Number(Cost, bool);

impl Number {
    fn of(number: f64) -> Self {
        Self(Cost::of_number(number), false)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(cost, decimals) = *self;
        let text = match cost.to_integer().filter(|_| !decimals) {
            Some(whole) => return serializer.serialize_u64(whole),
            None if cost.is_exact() => format!("{cost:.8}"),
            None => cost.to_string(),
        };
        RawValue::from_string(text)
            .map_err(Error::custom)?
            .serialize(serializer)
    }
}

pub(super) struct Array<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Array<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// An object of the entries that `body` writes, and then those of the board.
fn document<W: Write>(
    out: &mut W,
    board: &Board,
    body: impl FnOnce(&mut Compound<&mut W, CompactFormatter>) -> serde_json::Result<()>,
) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::new(&mut *out);
    let mut object = serializer.serialize_map(None)?;
    body(&mut object)?;
    let (width, height) = board.size().unzip();
    object.serialize_entry("width", &width)?;
    object.serialize_entry("height", &height)?;
    object.serialize_entry("origin", &board.origin())?;
    if let Some(layout) = board.hexes() {
        object.serialize_entry("grid", layout.name())?;
    }
    if let Some(world) = board.world() {
        object.serialize_entry("cell_size", &world.cell_size())?;
    }
    object.end()?;
    out.write_all(b"\n")
}

/// What was found. If nothing was, this writes a null for `key`, and the reason.
fn found<'a, T, M: SerializeMap>(
    object: &mut M,
    key: &str,
    answer: &'a Answer<T>,
) -> Result<Option<&'a T>, M::Error> {
    match answer {
        Answer::Found(found) => return Ok(Some(found)),
        Answer::Impossible(reason) => {
            object.serialize_entry(key, &())?;
            object.serialize_entry("reason", &reason.to_string())?;
        }
    }
    Ok(None)
}

pub(crate) fn meeting(
    out: &mut impl Write,
    board: &Board,
    answer: &Answer<Meeting>,
    decimals: bool,
) -> io::Result<()> {
    document(out, board, |object| {
        let Some(meeting) = found(object, "cost", answer)? else {
            return Ok(());
        };
        object.serialize_entry("objective", meeting.objective.name())?;
        object.serialize_entry("cost", &Number(meeting.cost, decimals))?;
        if let Some(cost) = meeting.cost_with_collisions {
            object.serialize_entry("cost_with_collisions", &Number(cost, decimals))?;
        }
        if meeting.assignment.is_empty() {
            PlaceObject(board, meeting.square).entries(object)?;
        }
        if let Some(bound) = meeting.lower_bound {
            object.serialize_entry("lower_bound", &Number(bound, decimals))?;
            let places = || {
                meeting
                    .places
                    .iter()
                    .map(|&place| PlaceObject(board, place))
            };
            object.serialize_entry("places", &Array(places))?;
        }
        if !meeting.squares.is_empty() {
            object.serialize_entry("squares", &meeting.squares)?;
        }
        if !meeting.routes.is_empty() {
            let timed = meeting.is_timed();
            let routes = || {
                meeting
                    .routes
                    .iter()
                    .map(|route| RouteObject(board, route, timed))
            };
            object.serialize_entry("routes", &Array(routes))?;
        }
        if let Some(route) = &meeting.onward {
            object.serialize_entry("onward", &RouteObject(board, route, false))?;
        }
        Ok(())
    })
}

struct PlaceObject<'a>(&'a Board, Square);

impl PlaceObject<'_> {
    fn entries<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        let Self(board, square) = *self;
        object.serialize_entry("square", &square)?;
        object.serialize_entry("name", &board.name(square))?;
        let point = board.point(square);
        point.map_or(Ok(()), |point| object.serialize_entry("point", &point))
    }
}

impl Serialize for PlaceObject<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        self.entries(&mut object)?;
        object.end()
    }
}

pub(super) fn route(
    out: &mut Out,
    board: &Board,
    answer: &Answer<Route>,
    count: Option<&str>,
) -> io::Result<()> {
    document(out, board, |object| {
        if let Some(route) = found(object, "cost", answer)? {
            let timed = route.waits > 0;
            RouteObject(board, route, timed).entries(object)?;
        }
        count.map_or(Ok(()), |count| object.serialize_entry("count", count))
    })
}

/// A route, and whether it tells its waits.
struct RouteObject<'a>(&'a Board, &'a Route, bool);

impl RouteObject<'_> {
    fn entries<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        let Self(board, route, timed) = *self;
        object.serialize_entry("piece", route.piece.name())?;
        if route.piece.weight() != 1.0 {
            object.serialize_entry("weight", &Number::of(route.piece.weight()))?;
        }
        if route.piece.delay() != 0.0 {
            object.serialize_entry("delay", &Number::of(route.piece.delay()))?;
        }
        object.serialize_entry("from", &route.from)?;
        if let Some(place) = route.place {
            object.serialize_entry("place", &place)?;
        }
        object.serialize_entry("cost", &Number(route.cost, route.piece.is_octile()))?;
        object.serialize_entry("moves", &route.moves)?;
        if timed {
            object.serialize_entry("waits", &route.waits)?;
        }
        if !route.reached {
            object.serialize_entry("reached", &false)?;
        }
        let path = lists_path(board, route).then_some(Array(|| route.squares()));
        object.serialize_entry("path", &path)?;
        if board.is_vast() {
            object.serialize_entry("legs", &Array(|| route.legs()))?;
        }
        Ok(())
    }
}

impl Serialize for RouteObject<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        self.entries(&mut object)?;
        object.end()
    }
}

pub(super) fn costs(out: &mut Out, board: &Board, costs: PieceField) -> io::Result<()> {
    let field = costs.field();
    let decimals = costs.piece().is_octile();
    let number = |square: Square| field.get(square).map(|cost| Number(cost, decimals));
    let catchments = match costs {
        PieceField::Flow(flow) => Some(super::catchments(flow)?),
        PieceField::Distances(_) => None,
    };
    let goal = |square: Square| catchments.as_ref()?.get(square);
    document(out, board, |object| {
        object.serialize_entry("piece", costs.piece().name())?;
        match costs {
            PieceField::Distances(distances) => {
                object.serialize_entry("from", &distances.start().square)?;
                object.serialize_entry("rows", &rows(board, &number))
            }
            PieceField::Flow(flow) => {
                object.serialize_entry("to", flow.goals())?;
                object.serialize_entry("rows", &rows(board, &number))?;
                object.serialize_entry("next", &rows(board, &|at| flow.next(at)))?;
                object.serialize_entry("goal", &rows(board, &goal))
            }
        }
    })
}

/// An array that is read as `[y][x]`.
fn rows<T: Serialize>(board: &Board, cell: &impl Fn(Square) -> T) -> impl Serialize {
    let (width, height) = board.size().unwrap_or_default();
    let row = move |y| Array(move || (0..width as i64).map(move |x| cell(Square::new(x, y))));
    Array(move || (0..height as i64).map(row))
}

pub(super) fn tour(out: &mut Out, board: &Board, answer: Answer<Tour>) -> io::Result<()> {
    let Answer::Found(mut tour) = answer else {
        return document(out, board, |object| {
            found(object, "path", &answer).map(drop)
        });
    };
    // The serializer would take several times as long over the squares as the tour does.
    let piece = serde_json::json!(tour.piece().name());
    let closed = tour.is_closed();
    write!(out, r#"{{"piece":{piece},"closed":{closed},"path":["#)?;
    if let Some(first) = tour.next() {
        write!(out, "[{first}]")?;
    }
    pairs::write(out, tour, ",[", "]")?;
    out.write_all(b"],")?;
    let mut ending = Vec::new();
    document(&mut ending, board, |_| Ok(()))?;
    out.write_all(&ending[1..])
}
