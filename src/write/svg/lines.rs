//! Routes as plain lines, where they are too long or too many for arrows.

use super::colour::{Colour, PAPER};
use super::markup::{Markup, Point, put};
use super::page::Page;
use crate::runtime::memory;
use crate::{Result, Route, Square};

/// Corners in all the lines of a picture.
pub(super) const MOST_CORNERS: usize = 5_000;
/// So many routes take turns, dash by dash, along a stretch that they share.
const MOST_BRAIDED: usize = 8;
/// More lines than this are drawn thin.
const MOST_THICK_LINES: usize = 16;
const DASH: usize = 5;
/// A pattern that is repeated more often is too fine to see, and is drawn straight.
const MOST_REPEATS: u64 = 512;

/// The squares where `route` starts, turns and ends, in time that does not grow with a leg's length.
pub(super) fn corners(route: &Route) -> impl Iterator<Item = Square> {
    let steps = route.legs().flat_map(|leg| {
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
    pub fn lines(&mut self, routes: &[Route]) -> Result<()> {
        let view = self.view;
        let centre = |square| view.centre(square);
        // Across shoved rows, equal steps zigzag.
        let traced = |route: &Route| match view.board.hexes() {
            Some(_) => thinned(route.squares().map(centre), 1.0),
            None => thinned(corners(route).map(centre), 1.0),
        };
        let mut lines = routes.iter().map(traced).collect::<Result<Vec<_>>>()?;
        let mut spacing = 1.0;
        while lines.iter().map(Vec::len).sum::<usize>() > MOST_CORNERS {
            spacing *= 1.5;
            for line in &mut lines {
                *line = thinned(line.iter().copied(), spacing)?;
            }
        }
        if spacing > 1.0 {
            self.notes
                .push("Routes are smoothed, so they may seem to cross walls.".to_owned());
        }
        let lines: Vec<Markup> = lines.iter().map(|line| backwards(line)).collect();
        let width = if lines.len() > MOST_THICK_LINES {
            1.5
        } else {
            3.0
        };
        let pen = |width: f64| format!(r#" fill="none" stroke-width="{width}""#);
        self.svg.part("halos", pen(1.5 * width), |svg| {
            for points in &lines {
                polyline(svg, points, PAPER, "");
            }
        });
        for (number, points) in lines.iter().enumerate() {
            self.svg.part("route", pen(width), |svg| {
                polyline(svg, points, self.hues.colour(number), "")
            });
        }
        if (2..=MOST_BRAIDED).contains(&lines.len()) {
            self.svg.part("braids", pen(width), |svg| {
                for (number, points) in lines.iter().enumerate() {
                    let gap = (lines.len() - 1) * DASH;
                    let offset = number * DASH;
                    let dashes =
                        format!(r#" stroke-dasharray="{DASH} {gap}" stroke-dashoffset="{offset}""#);
                    polyline(svg, points, self.hues.colour(number), &dashes);
                }
            });
        }
        Ok(())
    }
}

/// From the goal outwards, so that the dashes of routes that have merged keep in step.
fn backwards(line: &[Point]) -> Markup {
    let mut points = Markup::default();
    for corner in line.iter().rev() {
        put!(points, "{corner} ");
    }
    points
}

fn polyline(svg: &mut Markup, points: &Markup, colour: Colour, attributes: &str) {
    put!(
        svg,
        r#"<polyline stroke="{colour}"{attributes} points="{points}"/>"#
    );
}

/// Both ends of a line, and corners between them that are at least `spacing` apart.
fn thinned(corners: impl Iterator<Item = Point>, spacing: f64) -> Result<Vec<Point>> {
    let mut kept = Vec::new();
    let mut corners = corners.peekable();
    while let Some(corner) = corners.next() {
        let is_apart = |&last: &Point| (corner - last).length() >= spacing;
        if kept.last().is_none_or(is_apart) || corners.peek().is_none() {
            memory::push(&mut kept, corner)?;
        }
    }
    Ok(kept)
}
