//! Pictures of a meeting and of one route.

use std::borrow::Cow;

use super::colour::Colour;
use super::marks::{MOST_FIGURES, MOST_KEYS, SMALL_FIGURE, figure};
use super::page::Page;
use super::spot::Spot;
use super::view::View;
use super::{MOST_ROUTES_DRAWN, arrows, lines};
use crate::runtime::memory;
use crate::write::words::{Hues, Prices, kind, meet_on, proof, sentence, shortfall, surcharge};
use crate::{Answer, Board, HeatMap, Meeting, Objective, Placed, Result, Route, Square};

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
            page.background()?;
            page.pieces(pieces);
            page.name_pieces(pieces, |_| None);
            return Ok(page.finish("No meeting", &sentence(reason)));
        }
    };
    let square = meeting.square;
    let mut tracks = tracks(&meeting.routes)?;
    let routes_drawn = tracks.len();
    if let Some(onward) = &meeting.onward {
        memory::push(tracks.to_mut(), onward.try_clone()?)?;
    }
    let view = match heat {
        Some(_) => View::whole(board),
        None => view_of(
            board,
            pieces,
            &tracks,
            |it| meeting.goal_of(it),
            &meeting.squares,
        ),
    };
    let caption = match (meeting.objective, prices.meet_in_moves()) {
        (Objective::Total, true) => "Total moves",
        (Objective::Total, false) => "Total cost",
        (Objective::Longest, true) => "Longest trip",
        (Objective::Longest, false) => "Dearest trip",
    };
    let mut page = Page::new(&view);
    page.hues = Hues::of(meeting);
    match heat {
        Some(heat) => page.heat(
            &format!("{caption} to meet on a square"),
            // The top left is the terrain's.
            &[Spot::BottomRight, Spot::TopRight, Spot::BottomLeft],
            &tracks,
            heat,
        )?,
        None => page.background()?,
    }
    page.ties(&meeting.squares, square);
    page.trips(pieces, &tracks, &meeting.routes, |page| {
        match meeting.assignment.is_empty() {
            true => page.goal(square, "meeting square", pieces),
            false => page.places(meeting, pieces),
        }
        if let Some(onward) = &meeting.onward {
            page.diamonds(
                "onward",
                "goal of the trip after",
                std::iter::once(onward.to),
            );
        }
    })?;
    if (1..pieces.len()).contains(&routes_drawn) {
        let note = format!(
            "Only the first {routes_drawn} of the {} routes are drawn.",
            pieces.len()
        );
        page.notes.push(note);
    }
    if meeting.is_timed() {
        page.waits(meeting, arrows::fit(&view, &tracks));
    }
    page.name_pieces(pieces, |number| {
        Some(prices.trip(meeting.routes.get(number)?))
    });
    if let Some(Route { piece, .. }) = &meeting.onward {
        let text = format!(
            "then {}: {}",
            kind(piece),
            prices.trip(&tracks[routes_drawn])
        );
        let colour = Colour::of_piece(routes_drawn);
        page.legend.piece(&text, |svg, at| {
            figure(svg, at, SMALL_FIGURE, piece, colour)
        });
    }
    let mut subtitle = sentence(prices.meeting(meeting));
    if let Some(remark) = surcharge(meeting).or_else(|| proof(meeting, prices)) {
        subtitle += &format!(" {remark}");
    }
    Ok(page.finish(&meet_on(board, meeting), &subtitle))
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
    let (routes, title, subtitle) = match answer {
        Answer::Found(route) => {
            let from = board.label(route.from);
            let end = board.label(route.to);
            let title = format!("The {} from {from} to {end}", kind(&piece.piece));
            let mut subtitle = sentence(prices.route(route));
            if let Some(shortfall) = shortfall(board, route, to) {
                subtitle += &format!(" {shortfall}");
            }
            (std::slice::from_ref(route), title, subtitle)
        }
        Answer::Impossible(reason) => (&[][..], "No route".to_owned(), sentence(reason)),
    };
    let tracks = tracks(routes)?;
    let view = view_of(board, pieces, &tracks, |_| to, &[]);
    let mut page = Page::new(&view);
    page.background()?;
    page.trips(pieces, &tracks, routes, |page| {
        page.goal(to, "goal", pieces)
    })?;
    Ok(page.finish(&title, &subtitle))
}

/// The routes that are drawn, without their waits.
fn tracks(routes: &[Route]) -> Result<Cow<'_, [Route]>> {
    let drawn = &routes[..routes.len().min(MOST_ROUTES_DRAWN)];
    if drawn.iter().all(|route| route.waits == 0) {
        return Ok(Cow::Borrowed(drawn));
    }
    let mut tracks = memory::with_capacity(drawn.len())?;
    for route in drawn {
        tracks.push(route.without_waits()?);
    }
    Ok(Cow::Owned(tracks))
}

fn view_of<'a>(
    board: &'a Board,
    pieces: &[Placed],
    routes: &[Route],
    goal_of: impl Fn(usize) -> Square,
    ties: &[Square],
) -> View<'a> {
    let arrived = pieces.iter().enumerate();
    let arrived = arrived.map(|(number, placed)| placed.piece.at(goal_of(number)));
    let ends = (pieces.iter().cloned().chain(arrived)).flat_map(|placed| extent(board, &placed));
    let squares = ends.chain(routes.iter().flat_map(lines::corners));
    View::around(board, squares.chain(ties.iter().copied()))
}

/// The time at which the piece lands from the move with this `index`.
fn landing_time(route: &Route, index: usize) -> usize {
    let stops = route.stops().take(index + 1);
    stops.map(|(_, waits)| waits + 1).sum()
}

fn extent(board: &Board, placed: &Placed) -> [Square; 2] {
    board.footprint(&placed.piece, placed.square).into()
}

impl Page<'_> {
    /// Draws the `tracks`, and numbers their arrows by the times of the `routes`.
    fn trips(
        &mut self,
        pieces: &[Placed],
        tracks: &[Route],
        routes: &[Route],
        mark_goals: impl FnOnce(&mut Self),
    ) -> Result<()> {
        for (number, route) in tracks.iter().enumerate().take(MOST_FIGURES) {
            self.footprint(&route.piece, route.to, self.hues.colour(number), false);
        }
        if arrows::fit(self.view, tracks) {
            mark_goals(self);
            let label = |number: usize, index| {
                landing_time(routes.get(number).unwrap_or(&tracks[number]), index)
            };
            self.arrows(pieces, tracks, &label);
            return Ok(());
        }
        self.lines(tracks)?;
        // A figure stands on the goal's mark, but a swarm of dots would bury it.
        if pieces.len() > MOST_FIGURES {
            self.pieces(pieces);
            mark_goals(self);
        } else {
            mark_goals(self);
            self.pieces(pieces);
        }
        Ok(())
    }

    fn name_pieces(&mut self, pieces: &[Placed], price: impl Fn(usize) -> Option<String>) {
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
                figure(svg, at, SMALL_FIGURE, piece, self.hues.colour(number))
            });
        }
        if pieces.len() > MOST_KEYS {
            self.legend
                .piece(&format!("and {} more", pieces.len() - MOST_KEYS), |_, _| {});
        }
    }
}
