//! Answers whose kinds have names that can be read back on their board.

use std::borrow::Cow;

use crate::{Answer, Board, Meeting, Placed, Route};

pub(super) fn pieces<'a>(board: &Board, pieces: &'a [Placed]) -> Cow<'a, [Placed]> {
    let origin = board.origin();
    let mut pieces = Cow::Borrowed(pieces);
    if pieces.iter().any(|it| it.piece.needs_offsets(origin)) {
        for placed in pieces.to_mut() {
            placed.piece = placed.piece.spelt_for(origin);
        }
    }
    pieces
}

pub(super) fn meeting<'a>(board: &Board, answer: &'a Answer<Meeting>) -> Cow<'a, Answer<Meeting>> {
    let origin = board.origin();
    let Answer::Found(meeting) = answer else {
        return Cow::Borrowed(answer);
    };
    let mut routes = meeting.routes.iter().chain(&meeting.onward);
    if !routes.any(|route| route.piece.needs_offsets(origin)) {
        return Cow::Borrowed(answer);
    }
    let mut meeting = meeting.clone();
    for route in meeting.routes.iter_mut().chain(&mut meeting.onward) {
        route.piece = route.piece.spelt_for(origin);
    }
    Cow::Owned(Answer::Found(meeting))
}

pub(super) fn route<'a>(board: &Board, answer: &'a Answer<Route>) -> Cow<'a, Answer<Route>> {
    match answer {
        Answer::Found(route) if route.piece.needs_offsets(board.origin()) => {
            let mut route = route.clone();
            route.piece = route.piece.spelt_for(board.origin());
            Cow::Owned(Answer::Found(route))
        }
        _ => Cow::Borrowed(answer),
    }
}
