//! Meetings and routes in words.

use std::io::{self, Write};

use super::diagram::Diagram;
use super::{Out, Style};
use crate::plural::counted;
use crate::{Answer, Board, Cost, Leg, Meeting, Objective, Placed, Route};

const LINE_WIDTH: usize = 100;
/// A longer route is shown as its legs.
const MOST_MOVES_LISTED: u64 = 1000;
/// The same on a board too big to store, where a square's coordinates are long.
const MOST_VAST_MOVES_LISTED: u64 = 24;

pub(super) fn meeting(
    out: &mut Out,
    board: &Board,
    pieces: &[Placed],
    answer: &Answer<Meeting>,
    style: &Style,
) -> io::Result<()> {
    let meeting = match answer {
        Answer::Found(meeting) => meeting,
        Answer::Impossible(reason) => return writeln!(out, "No meeting: {reason}."),
    };
    let in_moves = !board.has_terrain() && !pieces.iter().any(|placed| placed.piece.is_octile());
    let place = board.label(meeting.square);
    match (meeting.objective, in_moves) {
        (Objective::Total, true) => {
            writeln!(out, "Meet on {place}: {} in total.", moves(meeting.cost))?
        }
        (Objective::Total, false) => {
            writeln!(out, "Meet on {place}: the total cost is {}.", meeting.cost)?
        }
        (Objective::Longest, true) => writeln!(
            out,
            "Meet on {place}: the longest trip is {}.",
            moves(meeting.cost)
        )?,
        (Objective::Longest, false) => writeln!(
            out,
            "Meet on {place}: the dearest trip costs {}.",
            meeting.cost
        )?,
    }
    match meeting.squares.len() {
        0 => {}
        1 => writeln!(out, "No other square is as good.")?,
        count => {
            let lead = format!("{count} squares are best:");
            write!(out, "{lead}")?;
            wrapped(
                out,
                lead.len(),
                2,
                meeting.squares.iter().map(|&square| board.label(square)),
            )?;
        }
    }
    if meeting.routes.is_empty() {
        let kinds: Vec<&Placed> = pieces.iter().collect();
        writeln!(
            out,
            "Pieces: {}.",
            crate::meet::cut_off::list(board, &kinds)
        )?;
    } else {
        writeln!(out)?;
        route_table(out, board, &meeting.routes, in_moves, style)?;
    }
    Diagram {
        pieces,
        routes: &meeting.routes,
        goal: meeting.square,
        ties: &meeting.squares,
    }
    .write(out, board, style)
}

pub(super) fn route(
    out: &mut Out,
    board: &Board,
    answer: &Answer<Route>,
    count: Option<&str>,
    style: &Style,
) -> io::Result<()> {
    let route = match answer {
        Answer::Found(route) => route,
        Answer::Impossible(reason) => return writeln!(out, "No route: {reason}."),
    };
    let in_moves = !board.has_terrain() && !route.piece.is_octile();
    let (from, to) = (board.label(route.from), board.label(route.to));
    writeln!(
        out,
        "The {} from {from} to {to}: {}.",
        route.piece,
        price(route, in_moves)
    )?;
    match count {
        None => {}
        Some("1") => writeln!(out, "This is the only shortest route.")?,
        Some(count) => writeln!(out, "There are {count} shortest routes.")?,
    }
    write!(out, "\n ")?;
    trail(out, board, route, 1)?;
    let diagram = Diagram {
        pieces: &[route.piece.at(route.from)],
        routes: std::slice::from_ref(route),
        goal: route.to,
        ties: &[],
    };
    diagram.write(out, board, style)
}

fn moves(count: impl Into<Cost>) -> String {
    counted(count, "move")
}

fn price(route: &Route, in_moves: bool) -> String {
    if in_moves {
        moves(route.moves)
    } else {
        format!("cost {} in {}", route.cost, moves(route.moves))
    }
}

fn route_table(
    out: &mut Out,
    board: &Board,
    routes: &[Route],
    in_moves: bool,
    style: &Style,
) -> io::Result<()> {
    let widest = |length: &dyn Fn(&Route) -> usize| routes.iter().map(length).max().unwrap_or(0);
    let name_width = widest(&|route| route.piece.name().len()).min(24);
    let price_width = widest(&|route| price(route, in_moves).len());
    for (number, route) in routes.iter().enumerate() {
        let paint = style.of_piece(number);
        write!(
            out,
            "  {paint}{:name_width$}{paint:#}  {:price_width$} ",
            route.piece,
            price(route, in_moves)
        )?;
        trail(out, board, route, name_width + price_width + 5)?;
    }
    Ok(())
}

/// Ends a line that has reached `column` with the route's squares or legs.
fn trail(out: &mut Out, board: &Board, route: &Route, column: usize) -> io::Result<()> {
    let from = board.label(route.from);
    let most_listed = if board.is_vast() {
        MOST_VAST_MOVES_LISTED
    } else {
        MOST_MOVES_LISTED
    };
    if route.moves == 0 {
        writeln!(out, " stays on {from}")
    } else if route.moves > most_listed {
        let legs = route.legs();
        wrapped(
            out,
            column,
            column,
            std::iter::once(format!("from {from}")).chain(legs.iter().map(leg)),
        )
    } else {
        let later = route
            .squares()
            .skip(1)
            .map(|square| format!("→ {}", board.label(square)));
        wrapped(out, column, column, std::iter::once(from).chain(later))
    }
}

fn leg(leg: &Leg) -> String {
    let steps: Vec<String> = leg
        .steps
        .iter()
        .map(|(dx, dy)| format!("{dx:+},{dy:+}"))
        .collect();
    match leg.times {
        1 => format!("→ ({})", steps.join(" ")),
        times => format!("→ ({}) × {times}", steps.join(" ")),
    }
}

/// Writes `items` with a space before each, and ends the line.
fn wrapped(
    out: &mut Out,
    mut column: usize,
    indent: usize,
    items: impl Iterator<Item = String>,
) -> io::Result<()> {
    for item in items {
        let width = item.chars().count() + 1;
        if column > indent && column + width > LINE_WIDTH {
            write!(out, "\n{:indent$}", "")?;
            column = indent;
        }
        write!(out, " {item}")?;
        column += width;
    }
    writeln!(out)
}
