//! The JSON of meetings, routes and distances: one object on one line.

use std::io::{self, Write};

use serde::{Serialize, Serializer, ser};
use serde_json::value::RawValue;

use super::frame::Frame;
use crate::{Answer, Board, Cost, Distances, Meeting, Reason, Route, Square};

/// On a board too big to store, a longer route is given by its legs alone.
const MOST_MOVES_LISTED: u64 = 10_000;

type Pair = [i64; 2];

fn pair(square: Square) -> Pair {
    [square.x, square.y]
}

struct Number {
    cost: Cost,
    decimals: bool,
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.cost.to_integer().filter(|_| !self.decimals) {
            Some(whole) => serializer.serialize_u64(whole),
            None => RawValue::from_string(format!("{:.8}", self.cost))
                .map_err(ser::Error::custom)?
                .serialize(serializer),
        }
    }
}

/// An array that is written as its items are made, and never held.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

fn document(out: &mut impl Write, board: &Board, body: impl Serialize) -> io::Result<()> {
    #[derive(Serialize)]
    struct Document<T> {
        #[serde(flatten)]
        body: T,
        #[serde(flatten)]
        frame: Frame,
    }
    serde_json::to_writer(
        &mut *out,
        &Document {
            body,
            frame: Frame::of(board),
        },
    )?;
    out.write_all(b"\n")
}

fn no_answer(
    out: &mut impl Write,
    board: &Board,
    reason: &Reason,
    count: Option<&str>,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Body<'a> {
        cost: (),
        reason: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<&'a str>,
    }
    document(
        out,
        board,
        Body {
            cost: (),
            reason: reason.to_string(),
            count,
        },
    )
}

pub(crate) fn meeting(
    out: &mut impl Write,
    board: &Board,
    answer: &Answer<Meeting>,
    decimals: bool,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Body<Squares, Routes> {
        objective: &'static str,
        cost: Number,
        square: Pair,
        name: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        squares: Option<Squares>,
        #[serde(skip_serializing_if = "Option::is_none")]
        routes: Option<Routes>,
    }
    let meeting = match answer {
        Answer::Found(meeting) => meeting,
        Answer::Impossible(reason) => return no_answer(out, board, reason, None),
    };
    let squares = Streamed(|| meeting.squares.iter().copied().map(pair));
    let routes = Streamed(|| {
        meeting
            .routes
            .iter()
            .map(|route| route_body(board, route, None))
    });
    let body = Body {
        objective: meeting.objective.name(),
        cost: Number {
            cost: meeting.cost,
            decimals,
        },
        square: pair(meeting.square),
        name: board.name(meeting.square),
        squares: (!meeting.squares.is_empty()).then_some(squares),
        routes: (!meeting.routes.is_empty()).then_some(routes),
    };
    document(out, board, body)
}

pub(super) fn route(
    out: &mut impl Write,
    board: &Board,
    answer: &Answer<Route>,
    count: Option<&str>,
) -> io::Result<()> {
    match answer {
        Answer::Found(route) => document(out, board, route_body(board, route, count)),
        Answer::Impossible(reason) => no_answer(out, board, reason, count),
    }
}

fn route_body<'a>(
    board: &Board,
    route: &'a Route,
    count: Option<&'a str>,
) -> impl Serialize + use<'a> {
    #[derive(Serialize)]
    struct Leg {
        steps: Vec<(i64, i64)>,
        times: u64,
    }
    #[derive(Serialize)]
    struct Body<'a, Path> {
        piece: &'a str,
        from: Pair,
        cost: Number,
        moves: u64,
        path: Option<Path>,
        #[serde(skip_serializing_if = "Option::is_none")]
        legs: Option<Vec<Leg>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<&'a str>,
    }
    let legs = || {
        route
            .legs()
            .into_iter()
            .map(|leg| Leg {
                steps: leg.steps,
                times: leg.times,
            })
            .collect()
    };
    let listed = !board.is_vast() || route.moves <= MOST_MOVES_LISTED;
    Body {
        piece: route.piece.name(),
        from: pair(route.from),
        cost: Number {
            cost: route.cost,
            decimals: route.piece.is_octile(),
        },
        moves: route.moves,
        path: listed.then_some(Streamed(|| route.squares().map(pair))),
        legs: board.is_vast().then(legs),
        count,
    }
}

pub(super) fn distances(
    out: &mut impl Write,
    board: &Board,
    distances: &Distances,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Body<'a, Rows> {
        piece: &'a str,
        from: Pair,
        rows: Rows,
    }
    let (width, height) = distances.size();
    let start = distances.start();
    let decimals = start.piece.is_octile();
    let number = move |x, y| distances.get((x, y)).map(|cost| Number { cost, decimals });
    let row = |y| Streamed(move || (0..width as i64).map(move |x| number(x, y)));
    let rows = Streamed(|| (0..height as i64).map(row));
    document(
        out,
        board,
        Body {
            piece: start.piece.name(),
            from: pair(start.square),
            rows,
        },
    )
}
