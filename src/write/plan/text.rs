//! A plan in words.

use std::io::{self, Write};

use super::summary::{cost_phrase, steps_phrase, surcharge, tracks};
use crate::writers::diagram::{Diagram, of_piece};
use crate::writers::text::{ties, wrapped};
use crate::writers::{Out, Style};
use crate::{Board, Placed, Plan};

pub(super) fn write(
    out: &mut Out,
    board: &Board,
    pieces: &[Placed],
    plan: &Plan,
    style: &Style,
) -> io::Result<()> {
    let place = board.label(plan.square);
    writeln!(
        out,
        "Meet on {place} without collisions: {}.",
        cost_phrase(plan)
    )?;
    writeln!(out, "{}", surcharge(plan))?;
    ties(out, board, &plan.squares)?;
    let prices: Vec<String> = plan.routes.iter().map(steps_phrase).collect();
    let width = prices.iter().map(String::len).max().unwrap_or(0);
    if prices.is_empty() {
        writeln!(
            out,
            "Pieces: {}.",
            crate::report::explain::list(board, pieces)
        )?;
    } else {
        writeln!(out)?;
    }
    for (number, (route, price)) in plan.routes.iter().zip(prices).enumerate() {
        let (paint, kind) = (style.paint(of_piece(number)), route.piece.name());
        write!(out, "  {paint}{kind}{paint:#}  {price:width$} ")?;
        let stops = route.stops().enumerate().map(|(index, (square, waits))| {
            let square = board.label(square);
            match (index, waits) {
                _ if route.cost() == 0 => format!("stays on {square}"),
                (0, 0) => square,
                (0, _) => format!("{square} (wait {waits})"),
                (_, 0) => format!("→ {square}"),
                _ => format!("→ {square} (wait {waits})"),
            }
        });
        let column = kind.chars().count().min(24) + width + 5;
        wrapped(out, column, column, stops)?;
    }
    let diagram = Diagram {
        pieces,
        routes: &tracks(plan),
        goal: plan.square,
        ties: &plan.squares,
    };
    diagram.write(out, board, style)
}
