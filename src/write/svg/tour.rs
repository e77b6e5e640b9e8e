//! The picture of a tour: one line that changes colour along its length.

use super::arrows::badge;
use super::colour::{FAINT_INK, LIGHT_SQUARE, VISITS};
use super::marks::figure;
use super::markup::{Markup, Point, Short, point, put};
use super::mosaic::Mosaic;
use super::page::Page;
use super::scale::Scale;
use super::view::View;
use super::words::{counted, kind, sentence};
use crate::{Answer, Board, Error, Result, Square, Tour};

/// In pixels: the smallest squares on which moves can be told apart, and numbers read.
const SMALLEST_FOR_A_LINE: f64 = 3.0;
const SMALLEST_FOR_NUMBERS: f64 = 40.0;
/// The line changes colour at most this often.
const MOST_STRETCHES: usize = 128;

pub(in crate::write) fn tour(board: &Board, answer: Answer<Tour>) -> Result<String> {
    if board.is_vast() {
        return Err(
            Error::bad_input(format!("the tour was not found on this {board}"))
                .with_help("pass the board that the question had"),
        );
    }
    let view = View::whole(board);
    let mut page = Page::new(&view);
    let tour = match answer {
        Answer::Found(tour) => tour,
        Answer::Impossible(reason) => {
            page.bare_ground();
            return Ok(page.finish("No tour", &sentence(reason)));
        }
    };
    let (piece, length, start) = (tour.piece().clone(), tour.len(), tour.clone().next());
    let article = if tour.is_closed() {
        "A closed"
    } else {
        "An open"
    };
    let scale = Scale::whole(VISITS, 1.0, length.max(1) as f64);
    if view.side() >= SMALLEST_FOR_A_LINE {
        page.bare_ground();
        page.tour_line(tour);
    } else {
        let mut mosaic = Mosaic::new(&view);
        tour.zip(1_u32..)
            .for_each(|(square, visit)| mosaic.add(square, visit.into()));
        page.notes.push(
            "The moves are too small to draw, so each square has the colour of its visit."
                .to_owned(),
        );
        page.paint(&mosaic, Some(&scale), LIGHT_SQUARE);
    }
    page.legend.bar("Order of the visits", scale);
    let mut subtitle = format!("{} of the {board}", counted(length as u64, "square"));
    if let Some(start) = start {
        page.svg
            .part("piece", format_args!(r#" data-square="{start}""#), |svg| {
                figure(
                    svg,
                    view.centre(start),
                    view.figure_size(),
                    &piece,
                    VISITS.at(0.0),
                );
            });
        subtitle += &format!(", from {}", board.label(start));
    }
    Ok(page.finish(
        &format!("{article} tour of the {}", kind(&piece)),
        &sentence(subtitle),
    ))
}

impl Page<'_> {
    fn tour_line(&mut self, tour: Tour) {
        let (view, side, closed) = (self.view, self.view.side(), tour.is_closed());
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
        // Counted in squares, a move takes a few characters.
        let style = format_args!(
            r#" transform="scale({:.4} {:.4}) translate(.5 .5)" fill="none" stroke-width="{:.3}" stroke-linecap="round""#,
            view.square.x,
            view.square.y,
            width / view.square.x.max(view.square.y)
        );
        self.svg.part("tour", style, |svg| {
            let stretch = moves.div_ceil(MOST_STRETCHES);
            for start in (0..moves).step_by(stretch) {
                let (column, row) = view.place(squares[start]);
                put!(
                    svg,
                    "\n<path stroke=\"{}\" d=\"m{column} {row}",
                    colour(start)
                );
                for pair in squares[start..].windows(2).take(stretch) {
                    let (from, to) = (view.place(pair[0]), view.place(pair[1]));
                    put!(svg, " {} {}", to.0 - from.0, to.1 - from.1);
                }
                put!(svg, r#""/>"#);
            }
        });
        if side >= SMALLEST_FOR_NUMBERS {
            self.svg.part(
                "numbers",
                r#" text-anchor="middle" font-weight="bold""#,
                |svg| {
                    for (visit, &square) in squares.iter().enumerate().skip(1) {
                        badge(
                            svg,
                            view.centre(square),
                            (0.19 * side).max(9.5),
                            colour(visit),
                            visit + 1,
                        );
                    }
                },
            );
        } else if !closed {
            let end = |svg: &mut Markup, at| {
                svg.circle(
                    at,
                    5.0,
                    format_args!(
                        r#" fill="{}" stroke="{LIGHT_SQUARE}" stroke-width="1.5""#,
                        colour(moves)
                    ),
                )
            };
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
