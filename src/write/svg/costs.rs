//! The picture of one piece's distances, or of its flow field.

use super::colour::{Colour, INK};
use super::markup::{Markup, Short, put};
use super::page::Page;
use super::spot::Spot;
use super::view::{SHAPED_SQUARE, View};
use crate::report::plural::counted;
use crate::write::piece_field::{PieceField, only_steps};
use crate::write::words::{Prices, kind};
use crate::{Board, Flow, Result};

/// In pixels. A longer move's arrow crosses other squares, so it needs more room than a step's.
const SMALLEST_FOR_LEAPS: f64 = 30.0;

pub(crate) fn costs(board: &Board, costs: PieceField, prices: Prices) -> Result<String> {
    let field = costs.field();
    let view = match field.within {
        Some(_) => View::close_up(board, field.reached().map(|(square, _)| square)),
        None => View::whole(board),
    };
    let (unit, farthest) = match prices.in_moves {
        true => (
            "Moves",
            format!("takes {}", counted(costs.greatest(), "move")),
        ),
        false => ("Cost", format!("costs {}", prices.number(costs.greatest()))),
    };
    let mut page = Page::new(&view);
    match costs {
        PieceField::Distances(distances) => {
            page.heat(
                &format!("{unit} to reach a square"),
                &[Spot::Centre],
                &[],
                field,
            )?;
            page.pieces(std::slice::from_ref(distances.start()));
        }
        PieceField::Flow(flow) => {
            page.heat(
                &format!("{unit} to the nearest goal"),
                &[Spot::BottomRight],
                &[],
                field,
            )?;
            // The catchments of a leaper are scattered, and have no borders to speak of.
            if flow.goals().len() > 1 && only_steps(flow.piece()) {
                page.borders(flow)?;
            }
            page.next_moves(flow);
            page.goals(flow);
        }
    }
    let within = field.within.map(|most| format!(" within {most}"));
    let subtitle = format!(
        "The farthest square{} {farthest}.",
        within.unwrap_or_default()
    );
    Ok(page.finish(&costs.title(board, &kind(costs.piece())), &subtitle))
}

impl Page<'_> {
    /// A step is an arrow within its square. Any longer move runs all the way to its landing.
    fn next_moves(&mut self, flow: &Flow) {
        let view = self.view;
        let side = view.side();
        let steps = only_steps(flow.piece());
        let smallest = if steps {
            SHAPED_SQUARE
        } else {
            SMALLEST_FOR_LEAPS
        };
        if side < smallest {
            self.notes
                .push("The squares are too small for arrows.".to_owned());
            return;
        }
        let mut path = Markup::default();
        for (from, to) in view.squares().filter_map(|at| Some((at, flow.next(at)?))) {
            let (from, to) = (view.centre(from), view.centre(to));
            let way = (to - from).unit();
            let (tail, tip) = match steps {
                true => (from - way * (0.26 * side), from + way * (0.26 * side)),
                false => (from, to - way * (0.24 * side)),
            };
            let back = way * -(0.2 * side).min(7.0);
            let barb = back.turned() * 0.55;
            put!(
                path,
                "M{tail} {tip}m{}l{} {}",
                back + barb,
                (back + barb) * -1.0,
                back - barb
            );
        }
        let width = Short((0.035 * side).clamp(0.9, 1.5));
        let pen =
            format!(r#" fill="none" stroke="{INK}" stroke-opacity=".7" stroke-width="{width}""#);
        self.svg
            .part("next", pen, |svg| put!(svg, r#"<path d="{path}"/>"#));
    }

    fn goals(&mut self, flow: &Flow) {
        if let &[goal] = flow.goals() {
            self.footprint(flow.piece(), goal, Colour::of_piece(0), false);
            return self.goal(goal, "goal", &[]);
        }
        if !self.diamonds("goals", "goal", flow.goals().iter().copied()) {
            self.notes
                .push("Goals that lie close together share a mark.".to_owned());
        }
    }
}
