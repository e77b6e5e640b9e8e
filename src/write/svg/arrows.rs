//! Routes as numbered arrows, one for each move.

use std::collections::BTreeMap;

use super::colour::{Colour, PAPER};
use super::marks::seat;
use super::markup::{BOLD_AND_CENTRED, Markup, Point, Short, put};
use super::page::Page;
use super::view::View;
use crate::{Placed, Route, Square};

/// Past any of these, arrows could not be read.
const SMALLEST_SQUARE: f64 = 20.0;
const MOST_ROUTES: usize = 16;
const MOST_MOVES: u64 = 99;

pub(super) fn fit(view: &View, routes: &[Route]) -> bool {
    view.side() >= SMALLEST_SQUARE
        && routes.len() <= MOST_ROUTES
        && routes.iter().all(|route| route.moves <= MOST_MOVES)
}

struct Arrow {
    tail: Point,
    tip: Point,
}

/// In pixels.
struct Pen {
    width: f64,
    head: f64,
    badge: f64,
}

impl Page<'_> {
    /// Draws the routes, then the pieces over them, then the numbers over both.
    pub fn arrows(
        &mut self,
        pieces: &[Placed],
        routes: &[Route],
        label: &dyn Fn(usize, usize) -> usize,
    ) {
        let view = self.view;
        let side = view.side();
        let pen = Pen {
            width: (0.065 * side).max(2.2),
            head: (0.2 * side).max(8.0),
            badge: (0.145 * side).max(7.0),
        };
        let arrows = laid_out(view, pieces, routes);
        for (number, arrows) in arrows.iter().enumerate() {
            // Backwards, so that each head lies over the next tail.
            self.svg.part("route", "", |svg| {
                for arrow in arrows.iter().rev() {
                    arrow.draw(svg, &pen, self.hues.colour(number));
                }
            });
        }
        self.pieces(pieces);
        let ends = routes
            .iter()
            .flat_map(|route| [route.from, route.to])
            .map(|square| view.centre(square));
        let heads = arrows
            .iter()
            .flatten()
            .map(|arrow| arrow.tip - arrow.direction() * (pen.head / 2.0));
        let mut taken: Vec<Point> = ends.chain(heads).collect();
        for (number, arrows) in arrows.iter().enumerate() {
            self.svg.part("numbers", BOLD_AND_CENTRED, |svg| {
                for (index, arrow) in arrows.iter().enumerate() {
                    let centre = arrow.clearest_spot(&pen, &taken);
                    badge(
                        svg,
                        centre,
                        pen.badge,
                        self.hues.colour(number),
                        label(number, index),
                    );
                    taken.push(centre);
                }
            });
        }
    }
}

/// A number on a disc.
pub(super) fn badge(svg: &mut Markup, centre: Point, radius: f64, colour: Colour, number: usize) {
    let size = radius * [1.3, 1.15, 0.95][number.ilog10().min(2) as usize];
    svg.circle(
        centre,
        radius,
        format!(r#"{} stroke="{PAPER}""#, colour.fill()),
    );
    svg.text(centre, size, colour.lettering().fill(), number);
}

/// Routes that share a square pass through it apart, so that no arrow hides another.
fn laid_out(view: &View, pieces: &[Placed], routes: &[Route]) -> Vec<Vec<Arrow>> {
    let mut visitors: BTreeMap<Square, Vec<usize>> = BTreeMap::new();
    for (number, route) in routes.iter().enumerate() {
        for square in route.squares() {
            visitors.entry(square).or_default().push(number);
        }
    }
    let clearance = |square: Square| match view.has_figure(square, pieces) {
        true => 0.36 * view.figure_size(),
        false => 2.0,
    };
    let arrows_of = |(number, route): (usize, &Route)| {
        let squares: Vec<Square> = route.squares().collect();
        let offset = |square: Square| {
            let crowd = &visitors[&square];
            seat(crowd.partition_point(|&other| other < number), crowd.len()) * (0.17 * view.side())
        };
        let arrow = |pair: &[Square]| {
            let last = pair[1] == route.to && route.reached;
            let from = view.centre(pair[0]) + offset(pair[0]);
            let to = view.centre(pair[1]) + offset(pair[usize::from(!last)]);
            let direction = (to - from).unit();
            let stop = if last {
                view.goal_radius(route.to, pieces) + 2.0
            } else {
                clearance(pair[1])
            };
            // Between neighbours, a head needs more room than their marks leave.
            let spare = ((to - from).length() - 0.3 * view.side()).max(0.0);
            let stop = stop.min(spare);
            Arrow {
                tail: from + direction * clearance(pair[0]).min(spare - stop),
                tip: to - direction * stop,
            }
        };
        squares.windows(2).map(arrow).collect()
    };
    routes.iter().enumerate().map(arrows_of).collect()
}

impl Arrow {
    fn direction(&self) -> Point {
        (self.tip - self.tail).unit()
    }

    fn draw(&self, svg: &mut Markup, pen: &Pen, colour: Colour) {
        let Self { tail, tip } = *self;
        let neck = tip - self.direction() * pen.head.min((tip - tail).length());
        let [shaft, barb] =
            [0.5 * pen.width, 0.52 * pen.head].map(|half| self.direction().turned() * half);
        put!(svg, r#"<path d="M{tip}"#);
        let side = [(neck, barb), (neck, shaft), (tail, shaft)];
        let out = side.map(|(at, by)| at + by);
        let back = side.map(|(at, by)| at - by);
        for corner in out.iter().chain(back.iter().rev()) {
            put!(svg, " {corner}");
        }
        let halo = Short(0.55 * pen.width);
        put!(
            svg,
            r#"z" fill="{colour}" stroke="{PAPER}" stroke-width="{halo}" paint-order="stroke"/>"#
        );
    }

    /// The place for the number: near the middle of the shaft, and clear of what is `taken`.
    fn clearest_spot(&self, pen: &Pen, taken: &[Point]) -> Point {
        let direction = self.direction();
        let shaft = (self.tip - self.tail).length() - pen.head;
        let spots = if shaft >= 2.0 * pen.badge {
            [0.5, 0.35, 0.65, 0.2, 0.8, 0.05].map(|share| {
                self.tail + direction * (pen.badge + share * (shaft - 2.0 * pen.badge))
            })
        } else {
            // The number would hide the head, so it goes beside the arrow.
            let middle = self.tail + direction * (shaft / 2.0);
            [-1.3, 1.3, -1.7, 1.7, -2.1, 2.1]
                .map(|away| middle + direction.turned() * (away * pen.badge))
        };
        let room = |spot: Point| {
            taken
                .iter()
                .map(|&other| (spot - other).length())
                .fold(2.3 * pen.badge, f64::min)
        };
        spots
            .into_iter()
            .reduce(|best, spot| if room(spot) > room(best) { spot } else { best })
            .unwrap_or(self.tail)
    }
}
