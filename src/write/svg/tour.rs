//! The picture of a tour: one line that changes colour along its length.

use super::arrows::badge;
use super::colour::{FAINT_INK, LIGHT_SQUARE, VISITS};
use super::markup::{BOLD_AND_CENTRED, Markup, Point, Short, point, put};
use super::mosaic::Mosaic;
use super::page::Page;
use super::scale::Scale;
use super::view::{SHARP_SQUARE, View};
use crate::report::plural::counted;
use crate::write::words::{a_tour, kind, sentence};
use crate::{Answer, Board, Result, Square, Tour};

/// The smallest square that has room for its number, in pixels.
const SMALLEST_FOR_NUMBERS: f64 = 40.0;
/// The line changes colour at most this often.
const MOST_STRETCHES: usize = 128;

pub(crate) fn tour(board: &Board, answer: Answer<Tour>) -> Result<String> {
    let view = View::whole(board);
    let mut page = Page::new(&view);
    let tour = match answer {
        Answer::Found(tour) => tour,
        Answer::Impossible(reason) => {
            page.bare_background()?;
            return Ok(page.finish("No tour", &sentence(reason)));
        }
    };
    let piece = tour.piece().clone();
    let length = tour.len();
    let start = tour.clone().next();
    let title = format!("{} of the {}", a_tour(&tour), kind(&piece));
    let scale = Scale::whole(VISITS, 1.0, length.max(1) as f64);
    if view.side() >= SHARP_SQUARE {
        page.bare_background()?;
        page.tour_line(tour);
    } else {
        let mut mosaic = Mosaic::new(&view)?;
        for (square, visit) in tour.zip(1_u32..) {
            mosaic.add(square, visit.into());
        }
        page.notes.push(
            "The moves are too small to draw, so each square has the colour of its visit."
                .to_owned(),
        );
        page.paint(&mosaic, Some(&scale), LIGHT_SQUARE)?;
    }
    page.legend.bar("Order of the visits", scale);
    let mut subtitle = format!("{} of the {board}", counted(length as u64, "square"));
    if let Some(start) = start {
        page.figure(
            start,
            view.centre(start),
            view.figure_size(),
            &piece,
            VISITS.at(0.0),
        );
        subtitle += &format!(", from {}", board.label(start));
    }
    Ok(page.finish(&title, &sentence(subtitle)))
}

impl Page<'_> {
    fn tour_line(&mut self, tour: Tour) {
        let view = self.view;
        let side = view.side();
        let closed = tour.is_closed();
        let squares: Vec<Square> = tour.collect();
        let [first, .., last] = squares[..] else {
            return;
        };
        let moves = squares.len() - 1;
        let colour = |visit: usize| VISITS.at(visit as f64 / moves as f64);
        let width = (0.13 * side).clamp(0.7, 3.0);
        if closed {
            self.svg.part("closing", "", |svg| {
                dashes(svg, view.centre(last), view.centre(first), width)
            });
            self.legend
                .symbol("the move that closes the tour", |svg, at| {
                    dashes(svg, at - point(9.0, 0.0), at + point(9.0, 0.0), 2.0)
                });
        }
        let style = format!(
            r#" fill="none" stroke-width="{}" stroke-linecap="round""#,
            Short(width)
        );
        self.svg.part("tour", style, |svg| {
            let stretch = moves.div_ceil(MOST_STRETCHES);
            for start in (0..moves).step_by(stretch) {
                let mut pen = Point::default();
                put!(svg, "\n<path stroke=\"{}\" d=\"m", colour(start));
                // Relative moves of whole pixels take the fewest characters.
                for &square in squares[start..].iter().take(stretch + 1) {
                    let centre = view.centre(square);
                    put!(svg, " {}", centre - pen);
                    pen = centre;
                }
                put!(svg, r#""/>"#);
            }
        });
        if side >= SMALLEST_FOR_NUMBERS {
            let radius = (0.19 * side).max(9.5);
            self.svg.part("numbers", BOLD_AND_CENTRED, |svg| {
                for (visit, &square) in squares.iter().enumerate().skip(1) {
                    badge(svg, view.centre(square), radius, colour(visit), visit + 1);
                }
            });
        } else if !closed {
            let fill = colour(moves);
            let paint = format!(r#" fill="{fill}" stroke="{LIGHT_SQUARE}" stroke-width="1.5""#);
            let end = |svg: &mut Markup, at| svg.circle(at, 5.0, &paint);
            self.svg.part("end", "", |svg| end(svg, view.centre(last)));
            self.legend.symbol("the last square", end);
        }
    }
}

fn dashes(svg: &mut Markup, from: Point, to: Point, width: f64) {
    let (width, dash) = (Short(width), Short(2.0 * width));
    put!(
        svg,
        r#"<path d="M{from} {to}" stroke="{FAINT_INK}" stroke-width="{width}" stroke-dasharray="{dash} {width}"/>"#
    );
}
