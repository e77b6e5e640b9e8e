//! Puts the cause of "no meeting", "no route" or "no tour" into words.

use super::no_tour;
use crate::runtime::sort::SharedSort;
use crate::{Answer, Board, Cause, Cost, Obstacle, Placed, Reason};

const MOST_NAMED: usize = 4;

pub(crate) fn answer<T>(board: &Board, found: Result<T, Cause>) -> Answer<T> {
    match found {
        Ok(value) => Answer::Found(value),
        Err(cause) => Answer::Impossible(Reason {
            words: words(board, &cause),
            cause: Box::new(cause),
        }),
    }
}

fn words(board: &Board, cause: &Cause) -> String {
    match cause {
        Cause::Disconnected(sides, obstacle) => {
            let mut sides = sides.each_ref();
            sides.shared_sort_by_key(|side| side.len());
            let verb = if sides[0].len() == 1 { "is" } else { "are" };
            let why = match obstacle {
                Some(Obstacle::Colour) => {
                    ": they stand on different colours, and never leave them".to_owned()
                }
                Some(Obstacle::Lattice) => ": their moves never lead to the same square".to_owned(),
                Some(Obstacle::NoMove(stuck)) => {
                    format!(": {} has no move", describe(board, stuck))
                }
                other => because(other),
            };
            format!(
                "{} {verb} cut off from {}{why}",
                list(board, sides[0]),
                list(board, sides[1])
            )
        }
        Cause::ShutIn(captive) => format!(
            "{} is shut in, and the others cannot all get to it",
            describe(board, captive)
        ),
        Cause::NoPlace(Some(only), obstacle) => format!(
            "{} cannot reach any of the meeting places given{}",
            describe(board, only),
            because(obstacle)
        ),
        Cause::NoPlace(None, _) => {
            "none of the meeting places given can be reached by every piece".to_owned()
        }
        Cause::OnlyElsewhere(obstacle) => format!(
            "the pieces can meet, but on none of the meeting places given{}",
            because(obstacle)
        ),
        Cause::TooFewPlaces(pieces, places) => format!(
            "the pieces are in more parts of the map than {places} places can serve: {} need at least {}",
            list(board, pieces),
            places + 1
        ),
        Cause::NoWayOn(Placed { piece, square }) => format!(
            "the pieces can meet, but nowhere from which the {piece} can go on to {}",
            board.label(*square)
        ),
        Cause::SolidStarts => {
            "the pieces could meet only on or by way of a start, and those are solid".to_owned()
        }
        Cause::NoTour(piece, proof) => no_tour::words(*proof, board, piece),
        Cause::NoRoute(piece, to, obstacle) => {
            format!(
                "{} cannot reach {}{}",
                describe(board, piece),
                board.label(*to),
                because(obstacle)
            )
        }
    }
}

fn because(obstacle: &Option<Obstacle>) -> String {
    let why = match obstacle {
        None => return String::new(),
        Some(Obstacle::Colour) => "it never leaves its colour",
        Some(Obstacle::Lattice) => "no sequence of its moves leads there",
        Some(Obstacle::Walls) => "walls separate them",
        Some(Obstacle::NoMove(_)) => "it has no move",
        Some(Obstacle::NoWayIn) => "no move ends there",
        Some(Obstacle::ShutIn) => "it is shut in",
        Some(Obstacle::ShutOff) => "that square is shut off",
        Some(Obstacle::Size(piece)) => &format!(
            "at {0}×{0}, the {piece} is too wide for the way",
            piece.size()
        ),
        Some(Obstacle::Terrain(piece)) => {
            &format!("the way leads over ground that the {piece} cannot cross")
        }
    };
    format!(": {why}")
}

/// How near the best a choice of places is proved to be. `bound` is `lower_bound` as it is shown.
pub(crate) fn gap(cost: Cost, lower_bound: Cost, bound: &str) -> String {
    if lower_bound >= cost {
        return "no choice of places costs less".to_owned();
    }
    if lower_bound == 0 {
        return "nothing is proved of how near the best that is".to_owned();
    }
    let excess = (cost.to_f64() - lower_bound.to_f64()) / lower_bound.to_f64();
    let percent = (excess * 1e4).ceil() / 100.0;
    format!("no choice of places costs less than {bound}, so the gap is at most {percent}%")
}

/// "the knight on b2"
pub(crate) fn describe(board: &Board, placed: &Placed) -> String {
    format!("the {} on {}", placed.piece, board.label(placed.square))
}

pub(crate) fn list(board: &Board, pieces: &[Placed]) -> String {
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
