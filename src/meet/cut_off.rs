//! Says which pieces are cut off from which, and why where that is plain.

use super::Question;
use crate::board::Grid;
use crate::{Board, Placed, Result, Square, distance};

const MOST_NAMED: usize = 4;

/// The reason why `question` has no meeting.
pub(crate) fn explain(question: &Question, grid: &Grid) -> Result<String> {
    let board = question.board;
    let (together, apart) = split(question, grid)?;
    if apart.is_empty() {
        return Ok(match question.pieces {
            [only] => format!(
                "{} cannot reach any of the meeting places given",
                describe(board, only)
            ),
            _ => "the pieces can meet, but on none of the meeting places given".to_owned(),
        });
    }
    let (mut few, mut many, why) = match split_by_colour(board, question.pieces) {
        Some([unlike, alike]) => (
            unlike,
            alike,
            Some("they stand on different colours, and never leave them".to_owned()),
        ),
        None => (apart, together, plain_cause(board, grid, question.pieces)),
    };
    if few.len() > many.len() {
        std::mem::swap(&mut few, &mut many);
    }
    let verb = if few.len() == 1 { "is" } else { "are" };
    let why = why.map_or(String::new(), |cause| format!(": {cause}"));
    Ok(format!(
        "{} {verb} cut off from {}{why}",
        list(board, &few),
        list(board, &many)
    ))
}

/// The pieces that never leave their colour, if there are some on each. The first one's come last.
fn split_by_colour<'a>(board: &Board, pieces: &'a [Placed]) -> Option<[Vec<&'a Placed>; 2]> {
    let keepers = pieces
        .iter()
        .filter(|placed| placed.piece.moves(board.origin()).keeps_colour());
    let first = colour(keepers.clone().next()?.square);
    let (alike, unlike): (Vec<_>, Vec<_>) =
        keepers.partition(|placed| colour(placed.square) == first);
    (!unlike.is_empty()).then_some([unlike, alike])
}

/// Gathers the pieces that can join the first one, in order, and those that then cannot.
fn split<'a>(question: &Question<'a>, grid: &Grid) -> Result<(Vec<&'a Placed>, Vec<&'a Placed>)> {
    let origin = question.board.origin();
    let reach = |placed: &Placed| {
        distance::field(
            grid,
            placed.piece.moves(origin),
            placed.square,
            question.control,
        )
    };
    let first = &question.pieces[0];
    let first_reach = reach(first)?;
    let reversible = first.piece.moves(origin).is_reversible();
    let mut shared: Vec<bool> = (0..grid.cells.len())
        .map(|index| first_reach.get(index).is_some())
        .collect();
    let (mut together, mut apart) = (vec![first], Vec::new());
    for placed in &question.pieces[1..] {
        let joins = if reversible && placed.piece == first.piece {
            // Two such pieces reach the same squares, or have none in common.
            first_reach.get(grid.index(placed.square)).is_some()
        } else {
            let field = reach(placed)?;
            let still = |(index, &open): (usize, &bool)| open && field.get(index).is_some();
            let narrowed: Vec<bool> = shared.iter().enumerate().map(still).collect();
            let joins = narrowed.contains(&true);
            if joins {
                shared = narrowed;
            }
            joins
        };
        if joins { &mut together } else { &mut apart }.push(placed);
    }
    Ok((together, apart))
}

fn plain_cause(board: &Board, grid: &Grid, pieces: &[Placed]) -> Option<String> {
    match pieces.iter().find(|placed| is_stuck(board, grid, placed)) {
        Some(stuck) => Some(format!("{} has no move", describe(board, stuck))),
        None => pieces
            .iter()
            .all(|placed| placed.piece.moves(board.origin()).walks())
            .then(|| "walls separate them".to_owned()),
    }
}

pub(crate) fn is_stuck(board: &Board, grid: &Grid, placed: &Placed) -> bool {
    grid.targets(placed.piece.moves(board.origin()), placed.square)
        .next()
        .is_none()
}

pub(crate) fn colour(square: Square) -> i64 {
    (square.x + square.y) & 1
}

/// "the knight on b2"
pub(crate) fn describe(board: &Board, placed: &Placed) -> String {
    format!("the {} on {}", placed.piece, board.label(placed.square))
}

pub(crate) fn list(board: &Board, pieces: &[&Placed]) -> String {
    let mut named: Vec<String> = pieces
        .iter()
        .take(MOST_NAMED)
        .map(|placed| describe(board, placed))
        .collect();
    if pieces.len() > MOST_NAMED {
        named.push(format!("{} more", pieces.len() - MOST_NAMED));
    }
    match named.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => named.concat(),
    }
}
