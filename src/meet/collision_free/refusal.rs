//! Why a meeting without collisions was not searched for or not found, and the words for it.

use std::collections::HashMap;
use std::time::Duration;

use crate::meet::question::Question;
use crate::runtime::memory;
use crate::{Error, Result, limits};

/// What is known of the best cost.
#[derive(Clone, Copy, Default)]
pub(super) struct Bracket {
    pub least: u64,
    pub most: Option<u64>,
}

/// Fails unless the pieces are interchangeable, every move takes one step, and the starts differ.
pub(super) fn check(question: &Question, places: Option<usize>) -> Result<()> {
    if let Some((what, help)) = uncovered(question, places)? {
        let error = Error::unsupported(format!("meetings without collisions do not cover {what}"));
        return Err(error.with_help(format!("{help}, or allow collisions")));
    }
    let mut numbers = HashMap::new();
    for (number, placed) in (1..).zip(question.pieces) {
        if let Some(earlier) = numbers.get(&placed.square) {
            let square = question.board.label(placed.square);
            let message = format!("pieces {earlier} and {number} both start on {square}");
            return Err(Error::bad_input(message)
                .with_help("without collisions, each piece needs a start of its own"));
        }
        memory::insert(&mut numbers, placed.square, number)?;
    }
    let delays: f64 = question.pieces.iter().map(|it| it.piece.delay()).sum();
    limits::check_plan_steps(delays as u64)
}

fn uncovered(question: &Question, places: Option<usize>) -> Result<Option<(String, &'static str)>> {
    const STEPPERS: &str = "use a piece that leaps or steps, such as knight, king or wazir";
    let Question { board, groups, .. } = question;
    let pieces = || question.pieces.iter().map(|placed| &placed.piece);
    let kind = groups.kinds[0].piece;
    Ok(Some(if let Some(other) = groups.pieces().nth(1) {
        (
            format!("mixed kinds, such as the {kind} and the {other}"),
            "use pieces of one kind",
        )
    } else if kind.is_octile() {
        (
            format!("the {kind}, whose steps differ in length"),
            STEPPERS,
        )
    } else if kind.moves(board.facing()).rides() {
        (format!("the {kind}, which rides"), STEPPERS)
    } else if let Some(kind) = pieces().find(|piece| piece.weight() != 1.0) {
        (
            format!("the {kind}, which has a weight"),
            "leave the weight out",
        )
    } else if let Some(kind) = pieces().find(|piece| piece.delay().fract() != 0.0) {
        (
            format!("the {kind}, whose delay is not a whole number of steps"),
            "round the delay",
        )
    } else if places.is_some_and(|most| question.among.is_none_or(|given| given.len() > most)) {
        (
            "a choice of places".to_owned(),
            "list the squares to meet on, and allow as many places as there are squares",
        )
    } else if kind.size() != 1 {
        (
            format!("the {kind}, which has a size"),
            "leave the size out",
        )
    } else if board.is_vast() {
        (
            format!("the {board}, which is past 2^28 squares"),
            "use a smaller board",
        )
    } else if board.grid_for(kind)?.has_terrain() {
        ("terrain".to_owned(), "make every open square cost 1")
    } else {
        return Ok(None);
    }))
}

pub(super) fn out_of_time(limit: Duration, Bracket { least, most }: Bracket) -> Error {
    let bounds = match most {
        None if least == 0 => "before it had any bound on the cost".to_owned(),
        None => format!("with no plan yet: the best meeting costs at least {least}"),
        Some(most) if most <= least => {
            format!("before it had every best square: the best meeting costs {most}")
        }
        Some(most) => format!(
            "with no proof of the best meeting: it costs at least {least} and at most {most}"
        ),
    };
    Error::out_of_time(limit, &bounds, limits::MEETING_TIME.as_secs_f64())
}
