//! Routes as plain lines, where they are too long or too many for arrows.

use super::colour::{Colour, PAPER};
use super::markup::{Markup, Point, Short, put};
use super::page::Page;
use crate::{Route, Square};

pub(super) const MOST_ROUTES: usize = 200;
/// Corners in all the lines of a picture.
const MOST_CORNERS: usize = 6_000;
/// A pattern that is repeated more often zigzags by less than a pixel or two, and is drawn straight.
const MOST_REPEATS: u64 = 512;

/// The squares where `route` starts, turns and ends, in time that does not grow with a leg's length.
pub(super) fn corners(route: &Route) -> impl Iterator<Item = Square> {
    let steps = route.legs().into_iter().flat_map(|leg| {
        let (steps, times) = if leg.steps.len() > 1 && leg.times <= MOST_REPEATS {
            (leg.steps, leg.times as usize)
        } else {
            let times = leg.times as i64;
            let add = |(x, y), &(dx, dy): &(i64, i64)| (x + dx * times, y + dy * times);
            (vec![leg.steps.iter().fold((0, 0), add)], 1)
        };
        std::iter::repeat_n(steps, times).flatten()
    });
    [(0, 0)]
        .into_iter()
        .chain(steps)
        .scan(route.from, |square, (dx, dy)| {
            *square = square.shifted(dx, dy);
            Some(*square)
        })
}

impl Page<'_> {
    pub fn lines(&mut self, routes: &[Route]) {
        if routes.len() > MOST_ROUTES {
            self.notes.push(format!(
                "Only the first {MOST_ROUTES} of the {} routes are drawn.",
                routes.len()
            ));
        }
        let (view, routes) = (self.view, &routes[..routes.len().min(MOST_ROUTES)]);
        let traced = |route| thinned(corners(route).map(|square| view.centre(square)), 1.0);
        let mut lines: Vec<Vec<Point>> = routes.iter().map(traced).collect();
        let mut spacing = 1.0;
        while lines.iter().map(Vec::len).sum::<usize>() > MOST_CORNERS {
            spacing *= 1.5;
            lines = lines
                .into_iter()
                .map(|line| thinned(line.into_iter(), spacing))
                .collect();
        }
        if spacing > 1.0 {
            self.notes
                .push("Routes are smoothed, so they may seem to cross walls.".to_owned());
        }
        let width = if routes.len() > 16 { 1.5 } else { 2.5 };
        for (number, line) in lines.iter().enumerate() {
            let mut points = Markup::default();
            line.iter().for_each(|corner| put!(points, "{corner} "));
            self.svg
                .part("route", r#" fill="none" stroke-linecap="round""#, |svg| {
                    for (colour, width) in [(PAPER, 1.8 * width), (Colour::of_piece(number), width)]
                    {
                        put!(
                            svg,
                            r#"<polyline stroke="{colour}" stroke-width="{}" points="{points}"/>"#,
                            Short(width)
                        );
                    }
                });
        }
    }
}

/// Both ends of a line, and corners between them that are at least `spacing` apart.
fn thinned(corners: impl Iterator<Item = Point>, spacing: f64) -> Vec<Point> {
    let (mut kept, mut skipped) = (Vec::new(), None);
    for corner in corners {
        if kept
            .last()
            .is_some_and(|&last| (corner - last).length() < spacing)
        {
            skipped = Some(corner);
        } else {
            kept.push(corner);
            skipped = None;
        }
    }
    kept.extend(skipped);
    kept
}
