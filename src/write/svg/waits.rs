//! Where the pieces of a meeting without collisions wait.

use std::collections::BTreeMap;

use super::MOST_ROUTES_DRAWN;
use super::colour::{Colour, INK, PAPER};
use super::markup::{BOLD_AND_CENTRED, Markup, Point, point};
use super::page::Page;
use crate::{Meeting, Square};

/// In pixels: the least side of a tag with a number, and the side of one without.
const NUMBERED_TAG: f64 = 13.0;
const PLAIN_TAG: f64 = 6.0;

impl Page<'_> {
    /// Puts a tag on each square where a piece whose route is drawn waits.
    pub fn waits(&mut self, plan: &Meeting, numbered: bool) {
        let view = self.view;
        let mut waiting: BTreeMap<Square, Vec<(Colour, usize)>> = BTreeMap::new();
        for (number, route) in plan.routes.iter().enumerate().take(MOST_ROUTES_DRAWN) {
            for (square, waits) in route.stops().filter(|&(_, waits)| waits > 0) {
                waiting
                    .entry(square)
                    .or_default()
                    .push((self.hues.colour(number), waits));
            }
        }
        if numbered && plan.cost != 0 && !plan.routes.is_empty() {
            self.notes
                .push("An arrow's number is the time at which the piece lands.".to_owned());
        }
        if waiting.is_empty() {
            return;
        }
        let side = (0.3 * view.side()).max(NUMBERED_TAG);
        self.svg.part("waits", BOLD_AND_CENTRED, |svg| {
            if numbered {
                for (&square, tags) in &waiting {
                    let corner =
                        view.centre(square) + point(1.0, -1.0) * (0.5 * (view.side() - side));
                    for (index, &(colour, waits)) in tags.iter().enumerate() {
                        tag(
                            svg,
                            corner + point(0.0, index as f64 * side),
                            side,
                            colour,
                            Some(waits),
                        );
                    }
                }
            } else {
                let colours: Vec<Colour> = waiting.values().map(|tags| tags[0].0).collect();
                for (index, centre) in view.spaced(waiting.keys().copied()) {
                    tag(svg, centre, PLAIN_TAG, colours[index], None);
                }
            }
        });
        match numbered {
            true => self.legend.symbol("steps waited here", |svg, at| {
                svg.part("tag", BOLD_AND_CENTRED, |svg| {
                    tag(svg, at, NUMBERED_TAG, INK, Some(1))
                });
            }),
            false => self.legend.symbol("a piece waits here", |svg, at| {
                tag(svg, at, PLAIN_TAG, INK, None)
            }),
        }
    }
}

/// A white box, since a disc is a move's number.
fn tag(svg: &mut Markup, centre: Point, side: f64, colour: Colour, waits: Option<usize>) {
    let paint = format_args!(r#" fill="{PAPER}" stroke="{colour}" stroke-width="2""#);
    svg.rectangle(centre - point(side, side) * 0.5, point(side, side), paint);
    if let Some(waits) = waits {
        svg.text(centre, 0.68 * side, "", waits);
    }
}
