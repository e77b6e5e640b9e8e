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
) -> Result<String> {
    let meeting = match answer {
        Answer::Found(meeting) => meeting,
        Answer::Impossible(reason) => {
            let view = View::around(board, pieces.iter().map(|placed| placed.square));
            let mut page = Page::new(&view);
            page.ground()?;
            page.pieces(pieces);
            page.name_pieces(pieces, &[]);
            return Ok(page.finish("No meeting", &sentence(reason)));
        }
    };
    let square = meeting.square;
    let prices = Prices::of(board, pieces.iter().map(|placed| &placed.piece)).rounded();
    let view = match heat {
        Some(_) => View::whole(board),
        None => view_of(board, pieces, &meeting.routes, square, &meeting.squares),
    };
    let caption = match (meeting.objective, prices.in_moves) {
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
    page.trips(pieces, &meeting.routes, square, "meeting square")?;
    page.name_pieces(pieces, &meeting.routes);
    let title = format!("Meet on {}", board.label(square));
    Ok(page.finish(&title, &sentence(prices.meeting(meeting))))
}

pub(crate) fn route(
    board: &Board,
    piece: &Placed,
    to: Square,
    answer: &Answer<Route>,
) -> Result<String> {
    board.check_on_board(to)?;
    let pieces = std::slice::from_ref(piece);
    let (from, goal) = (board.label(piece.square), board.label(to));
    let (routes, title, subtitle) = match answer {
        Answer::Found(route) => (
            std::slice::from_ref(route),
            format!("The {} from {from} to {goal}", kind(&piece.piece)),
            sentence(price(board, route)),
        ),
        Answer::Impossible(reason) => (&[][..], "No route".to_owned(), sentence(reason)),
    };
    let view = view_of(board, pieces, routes, to, &[]);
    let mut page = Page::new(&view);
    page.ground()?;
    page.trips(pieces, routes, to, "goal")?;
    Ok(page.finish(&title, &subtitle))
}

fn view_of<'a>(
    board: &'a Board,
    pieces: &[Placed],
    routes: &[Route],
    goal: Square,
    ties: &[Square],
) -> View<'a> {
    let starts = pieces.iter().map(|placed| placed.square);
    let drawn = routes.iter().take(lines::MOST_ROUTES);
    let squares = starts.chain(drawn.flat_map(lines::corners)).chain([goal]);
    View::around(board, squares.chain(ties.iter().copied()))
}

fn price(board: &Board, route: &Route) -> String {
    Prices::of(board, [&route.piece]).rounded().route(route)
}

impl Page<'_> {
    fn trips(
        &mut self,
        pieces: &[Placed],
        routes: &[Route],
        goal: Square,
        name: &str,
    ) -> Result<()> {
        if arrows::fit(self.view, routes) {
            self.goal(goal, name, pieces);
            self.arrows(pieces, routes);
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

    fn name_pieces(&mut self, pieces: &[Placed], routes: &[Route]) {
        if pieces.len() > MOST_FIGURES {
            return;
        }
        let board = self.view.board;
        for (number, Placed { piece, square }) in pieces.iter().enumerate().take(MOST_KEYS) {
            let mut text = format!("{} {}", kind(piece), board.label(*square));
            if let Some(route) = routes.get(number) {
                text += &format!(": {}", price(board, route));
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
