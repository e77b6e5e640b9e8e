//! Meetings and routes in words.

use std::io::{self, Write};

use super::diagram::{self, Diagram};
use super::options::{Out, Style};
use super::words::{Hues, NAME_WIDTH, Prices, crowd, meet_on, proof, shortfall, surcharge};
use crate::{Answer, Board, Leg, Meeting, Placed, Route, Square};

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
    prices: Prices,
    style: &Style,
) -> io::Result<()> {
    let meeting = match answer {
        Answer::Found(meeting) => meeting,
        Answer::Impossible(reason) => return writeln!(out, "No meeting: {reason}."),
    };
    writeln!(
        out,
        "{}: {}.",
        meet_on(board, meeting),
        prices.meeting(meeting)
    )?;
    if let Some(remark) = surcharge(meeting).or_else(|| proof(meeting, prices)) {
        writeln!(out, "{remark}")?;
    }
    for (index, place) in meeting.crowds().enumerate() {
        let paint = style.paint(diagram::of_piece(index));
        writeln!(out, "  {paint}{}{paint:#}", crowd(board, place))?;
    }
    ties(out, board, &meeting.squares)?;
    if meeting.routes.is_empty() {
        writeln!(
            out,
            "Pieces: {}.",
            crate::report::explain::list(board, pieces)
        )?;
    } else {
        writeln!(out)?;
        route_table(out, board, meeting, prices, style)?;
    }
    if let Some(onward) = &meeting.onward {
        let piece = &onward.piece;
        let goal = board.label(onward.to);
        write!(
            out,
            "\nThen the {piece} goes on to {goal}: {}.\n ",
            prices.trip(onward)
        )?;
        trail(out, board, onward, false, 1)?;
    }
    Diagram {
        pieces,
        routes: &meeting.routes,
        hues: Hues::of(meeting),
        goals: meeting.goals(),
        ties: &meeting.squares,
        onward: meeting.onward.as_ref(),
    }
    .write(out, board, style)
}

/// A line of the best squares, if they were asked for.
fn ties(out: &mut Out, board: &Board, squares: &[Square]) -> io::Result<()> {
    match squares.len() {
        0 => {}
        1 => writeln!(out, "No other square is as good.")?,
        count => {
            let lead = format!("{count} squares are best:");
            write!(out, "{lead}")?;
            let labels = squares.iter().map(|&square| board.label(square));
            wrapped(out, lead.len(), 2, labels)?;
        }
    }
    Ok(())
}

pub(super) fn route(
    out: &mut Out,
    board: &Board,
    goal: Square,
    answer: &Answer<Route>,
    count: Option<&str>,
    prices: Prices,
    style: &Style,
) -> io::Result<()> {
    let route = match answer {
        Answer::Found(route) => route,
        Answer::Impossible(reason) => return writeln!(out, "No route: {reason}."),
    };
    let piece = &route.piece;
    let price = prices.route(route);
    let (from, to) = (board.label(route.from), board.label(route.to));
    writeln!(out, "The {piece} from {from} to {to}: {price}.")?;
    if let Some(shortfall) = shortfall(board, route, goal) {
        writeln!(out, "{shortfall}")?;
    }
    match count {
        None => {}
        Some("1") => writeln!(out, "This is the only shortest route.")?,
        Some(count) => writeln!(out, "There are {count} shortest routes.")?,
    }
    write!(out, "\n ")?;
    trail(out, board, route, route.waits > 0, 1)?;
    let diagram = Diagram {
        pieces: &[route.piece.at(route.from)],
        routes: std::slice::from_ref(route),
        hues: Hues::default(),
        goals: &[goal],
        ties: &[],
        onward: None,
    };
    diagram.write(out, board, style)
}

fn route_table(
    out: &mut Out,
    board: &Board,
    meeting: &Meeting,
    prices: Prices,
    style: &Style,
) -> io::Result<()> {
    let routes = &meeting.routes;
    let widest = |length: &dyn Fn(&Route) -> usize| routes.iter().map(length).max().unwrap_or(0);
    let name_width = widest(&|route| route.piece.name().chars().count()).min(NAME_WIDTH);
    let price_width = widest(&|route| prices.trip(route).chars().count());
    for (number, route) in routes.iter().enumerate() {
        let piece = &route.piece;
        let paint = style.paint(diagram::of_piece(Hues::of(meeting).get(number)));
        write!(out, "  {paint}{piece:name_width$}{paint:#}")?;
        write!(out, "  {:price_width$} ", prices.trip(route))?;
        trail(
            out,
            board,
            route,
            meeting.is_timed(),
            name_width + price_width + 5,
        )?;
    }
    Ok(())
}

/// Ends a line that has reached `column` with the route's squares or legs. A `timed` route is
/// always given by its squares, which show where it waits.
fn trail(
    out: &mut Out,
    board: &Board,
    route: &Route,
    timed: bool,
    column: usize,
) -> io::Result<()> {
    let from = board.label(route.from);
    let most_listed = match board.is_vast() {
        true => MOST_VAST_MOVES_LISTED,
        false => MOST_MOVES_LISTED,
    };
    if route.moves == 0 && route.waits == 0 {
        writeln!(out, " stays on {from}")
    } else if route.moves > most_listed && !timed {
        let items = std::iter::once(format!("from {from}")).chain(route.legs().map(leg));
        wrapped(out, column, column, items)
    } else {
        let items = route.stops().enumerate().map(|(index, (square, waits))| {
            let square = board.label(square);
            match (index, waits) {
                (0, 0) => square,
                (0, _) => format!("{square} (wait {waits})"),
                (_, 0) => format!("→ {square}"),
                _ => format!("→ {square} (wait {waits})"),
            }
        });
        wrapped(out, column, column, items)
    }
}

fn leg(leg: Leg) -> String {
    let step = |&(dx, dy): &(i64, i64)| format!("{dx:+},{dy:+}");
    let steps = leg.steps.iter().map(step).collect::<Vec<_>>().join(" ");
    match leg.times {
        1 => format!("→ ({steps})"),
        times => format!("→ ({steps}) × {times}"),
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
