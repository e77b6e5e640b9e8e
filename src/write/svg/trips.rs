//! Pictures of a meeting and of one route.

use super::colour::Colour;
use super::marks::{MOST_FIGURES, SMALL_FIGURE, figure};
use super::page::Page;
use super::spot::Spot;
use super::view::View;
use super::{arrows, lines};
use crate::writers::words::{Prices, kind, sentence};
use crate::{Answer, Board, HeatMap, Meeting, Objective, Placed, Result, Route, Square};

/// Pieces that the legend names.
const MOST_KEYS: usize = 12;

pub(crate) fn meeting(
    board: &Board,
    pieces: &[Placed],
    answer: &Answer<Meeting>,
    heat: Option<&HeatMap>,
    prices: Prices,
) -> Result<String> {
    let meeting = match answer {
        Answer::Found(meeting) => meeting,
        Answer::Impossible(reason) => {
            let view = View::around(
                board,
                pieces.iter().flat_map(|placed| extent(board, placed)),
            );
            let mut page = Page::new(&view);
            page.ground()?;
            page.pieces(pieces);
            page.name_pieces(pieces, |_| None);
            return Ok(page.finish("No meeting", &sentence(reason)));
        }
    };
    let square = meeting.square;
    let view = match heat {
        Some(_) => View::whole(board),
        None => view_of(board, pieces, &meeting.routes, square, &meeting.squares),
    };
    let caption = match (meeting.objective, prices.meet_in_moves()) {
        (Objective::Total, true) => "Total moves",
        (Objective::Total, false) => "Total cost",
        (Objective::Longest, true) => "Longest trip",
        (Objective::Longest, false) => "Dearest trip",
    };
    let mut page = Page::new(&view);
    match heat {
        Some(heat) => page.heat(
            &format!("{caption} to meet on a square"),
            // The top left is the terrain's.
            &[Spot::BottomRight, Spot::TopRight, Spot::BottomLeft],
            &meeting.routes,
            &|square| heat.get(square),
        )?,
        None => page.ground()?,
    }
    page.ties(&meeting.squares, square);
    page.trips(pieces, &meeting.routes, square, "meeting square", &in_order)?;
    page.name_pieces(pieces, |number| {
        Some(prices.trip(meeting.routes.get(number)?))
    });
    let title = format!("Meet on {}", board.label(square));
    Ok(page.finish(&title, &sentence(prices.meeting(meeting))))
}

pub(crate) fn route(
    board: &Board,
    piece: &Placed,
    to: Square,
    answer: &Answer<Route>,
    prices: Prices,
) -> Result<String> {
    board.check_on_board(to)?;
    let pieces = std::slice::from_ref(piece);
    let (from, goal) = (board.label(piece.square), board.label(to));
    let (routes, title, subtitle) = match answer {
        Answer::Found(route) => (
            std::slice::from_ref(route),
            format!("The {} from {from} to {goal}", kind(&piece.piece)),
            sentence(prices.route(route)),
        ),
        Answer::Impossible(reason) => (&[][..], "No route".to_owned(), sentence(reason)),
    };
    let view = view_of(board, pieces, routes, to, &[]);
    let mut page = Page::new(&view);
    page.ground()?;
    page.trips(pieces, routes, to, "goal", &in_order)?;
    Ok(page.finish(&title, &subtitle))
}

pub(super) fn view_of<'a>(
    board: &'a Board,
    pieces: &[Placed],
    routes: &[Route],
    goal: Square,
    ties: &[Square],
) -> View<'a> {
    let arrived = pieces.iter().map(|placed| placed.piece.at(goal));
    let ends = (pieces.iter().cloned().chain(arrived)).flat_map(|placed| extent(board, &placed));
    let drawn = routes.iter().take(lines::MOST_ROUTES);
    let squares = ends.chain(drawn.flat_map(lines::corners));
    View::around(board, squares.chain(ties.iter().copied()))
}

fn in_order(_route: usize, index: usize) -> usize {
    index + 1
}

fn extent(board: &Board, placed: &Placed) -> [Square; 2] {
    board.footprint(&placed.piece, placed.square).into()
}

impl Page<'_> {
    /// `label` gives the number on an arrow, from those of its route and its move.
    pub fn trips(
        &mut self,
        pieces: &[Placed],
        routes: &[Route],
        goal: Square,
        name: &str,
        label: &dyn Fn(usize, usize) -> usize,
    ) -> Result<()> {
        for (number, route) in routes.iter().enumerate().take(MOST_FIGURES) {
            self.footprint(&route.piece, goal, Colour::of_piece(number), false);
        }
        if arrows::fit(self.view, routes) {
            self.goal(goal, name, pieces);
            self.arrows(pieces, routes, label);
            return Ok(());
        }
        self.lines(routes)?;
        // A figure stands on the goal's mark, but a swarm of dots would bury it.
        if pieces.len() > MOST_FIGURES {
            self.pieces(pieces);
            self.goal(goal, name, pieces);
        } else {
            self.goal(goal, name, pieces);
            self.pieces(pieces);
        }
        Ok(())
    }

    pub fn name_pieces(&mut self, pieces: &[Placed], price: impl Fn(usize) -> Option<String>) {
        if pieces.len() > MOST_FIGURES {
            return;
        }
        let board = self.view.board;
        for (number, Placed { piece, square }) in pieces.iter().enumerate().take(MOST_KEYS) {
            let mut text = format!("{} {}", kind(piece), board.label(*square));
            if let Some(price) = price(number) {
                text += &format!(": {price}");
            }
            self.legend.piece(&text, |svg, at| {
                figure(svg, at, SMALL_FIGURE, piece, Colour::of_piece(number))
            });
        }
        if pieces.len() > MOST_KEYS {
            self.legend
                .piece(&format!("and {} more", pieces.len() - MOST_KEYS), |_, _| {});
        }
    }
}
