//! Pictures of a meeting and of one route.

use super::colour::Colour;
use super::marks::{MOST_FIGURES, SMALL_FIGURE, figure};
use super::page::Page;
use super::spot::Spot;
use super::view::View;
use super::words::{in_moves, kind, price, rounded, sentence};
use super::{arrows, lines};
use crate::plural::counted;
use crate::write::Style;
use crate::{Answer, Board, Error, Meeting, Objective, Placed, Result, Route, Square, meet};

/// Pieces that the legend names.
const MOST_KEYS: usize = 12;

pub(in crate::write) fn meeting(
    board: &Board,
    pieces: &[Placed],
    answer: &Answer<Meeting>,
    style: &Style,
) -> Result<String> {
    let meeting = match answer {
        Answer::Found(meeting) => meeting,
        Answer::Impossible(reason) => {
            let view = View::around(board, pieces.iter().map(|placed| placed.square));
            let mut page = Page::new(&view);
            page.ground();
            page.pieces(pieces);
            page.name_pieces(pieces, &[]);
            return Ok(page.finish("No meeting", &sentence(reason)));
        }
    };
    let &Meeting {
        objective,
        cost,
        square,
        ..
    } = meeting;
    if style.heat_map && board.is_vast() {
        return Err(Error::refused(format!(
            "a heat map of the {board} is past the limit of 2^28 squares"
        ))
        .with_help("leave the heat map out, or use a smaller board"));
    }
    let heat = style
        .heat_map
        .then(|| {
            meet(board, pieces)
                .objective(objective)
                .control(&style.control)
                .heat_map()
        })
        .transpose()?;
    let view = match heat {
        Some(_) => View::whole(board),
        None => view_of(board, pieces, &meeting.routes, square, &meeting.squares),
    };
    let (subtitle, caption) = match (objective, in_moves(board, pieces)) {
        (Objective::Total, true) => (
            format!("{} in total.", counted(cost, "move")),
            "Total moves",
        ),
        (Objective::Total, false) => (
            format!("The total cost is {}.", rounded(cost)),
            "Total cost",
        ),
        (Objective::Longest, true) => (
            format!("The longest trip is {}.", counted(cost, "move")),
            "Longest trip",
        ),
        (Objective::Longest, false) => (
            format!("The dearest trip costs {}.", rounded(cost)),
            "Dearest trip",
        ),
    };
    let mut page = Page::new(&view);
    match heat {
        Some(heat) => page.heat(
            &format!("{caption} to meet on a square"),
            // The top left is the terrain's.
            &[Spot::BottomRight, Spot::TopRight, Spot::BottomLeft],
            &meeting.routes,
            &|square| heat.get(square),
        ),
        None => page.ground(),
    }
    page.ties(&meeting.squares, square);
    page.trips(pieces, &meeting.routes, square, "meeting square");
    page.name_pieces(pieces, &meeting.routes);
    Ok(page.finish(&format!("Meet on {}", board.label(square)), &subtitle))
}

pub(in crate::write) fn route(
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
    page.ground();
    page.trips(pieces, routes, to, "goal");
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
    let corners = routes
        .iter()
        .take(lines::MOST_ROUTES)
        .flat_map(lines::corners);
    View::around(
        board,
        starts
            .chain(corners)
            .chain([goal])
            .chain(ties.iter().copied()),
    )
}

impl Page<'_> {
    fn trips(&mut self, pieces: &[Placed], routes: &[Route], goal: Square, name: &str) {
        if arrows::fit(self.view, routes) {
            self.goal(goal, name, pieces);
            return self.arrows(pieces, routes);
        }
        self.lines(routes);
        // A figure stands on the goal's mark, but a swarm of dots would bury it.
        if pieces.len() > MOST_FIGURES {
            self.pieces(pieces);
            self.goal(goal, name, pieces);
        } else {
            self.goal(goal, name, pieces);
            self.pieces(pieces);
        }
    }

    fn name_pieces(&mut self, pieces: &[Placed], routes: &[Route]) {
        if pieces.len() > MOST_FIGURES {
            return;
        }
        let board = self.view.board;
        for (number, Placed { piece, square }) in pieces.iter().enumerate().take(MOST_KEYS) {
            let trip = routes
                .get(number)
                .map(|route| format!(": {}", price(board, route)));
            let text = format!(
                "{} {}{}",
                kind(piece),
                board.label(*square),
                trip.unwrap_or_default()
            );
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
