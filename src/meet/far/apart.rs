//! Proofs by arithmetic that pieces cannot meet, whatever the walls and the edges.

use std::collections::HashMap;

use crate::distance::formula::{Step, offset};
use crate::meet::Question;
use crate::meet::cut_off::{colour, describe};
use crate::{Board, Piece, Placed, Square};

pub(super) const NO_PLACE: &str = "none of the meeting places given can be reached by every piece";

/// Each piece is compared with the first of this many kinds.
const KINDS_COMPARED: usize = 8;

/// Why `question` has no meeting, if the pieces' moves alone show it.
pub(super) fn reason(question: &Question) -> Option<String> {
    let board = question.board;
    let mut leaders: Vec<&Placed> = Vec::new();
    for placed in question.pieces {
        if leaders.len() < KINDS_COMPARED && leaders.iter().all(|known| known.piece != placed.piece)
        {
            leaders.push(placed);
        }
    }
    for leader in &leaders {
        // Where two pieces meet, one's moves and the other's moves undone lead from start to start.
        let mut spans: HashMap<&Piece, Span> = HashMap::new();
        for other in question.pieces {
            let span = spans.entry(&other.piece).or_insert_with(|| {
                let undone = steps(board, &other.piece).map(|(dx, dy)| (-dx, -dy));
                Span::new(steps(board, &leader.piece).chain(undone).collect())
            });
            if !span.may_lead(leader.square, other.square) {
                return Some(cut_off(board, other, leader));
            }
        }
    }
    let mut places = question.among?.to_vec();
    for leader in leaders {
        let span = Span::of(board, &leader.piece);
        places.retain(|&place| span.may_lead(leader.square, place));
    }
    places.is_empty().then(|| NO_PLACE.to_owned())
}

/// The words for two pieces whose moves can never bring them together.
pub(super) fn cut_off(board: &Board, one: &Placed, other: &Placed) -> String {
    let keeps_colour = |placed: &Placed| placed.piece.moves(board.origin()).keeps_colour();
    let why =
        if keeps_colour(one) && keeps_colour(other) && colour(one.square) != colour(other.square) {
            "they stand on different colours, and never leave them"
        } else {
            "their moves never lead to the same square"
        };
    format!(
        "{} is cut off from {}: {why}",
        describe(board, one),
        describe(board, other)
    )
}

fn steps<'a>(board: &Board, piece: &'a Piece) -> impl Iterator<Item = Step> + use<'a> {
    piece
        .moves(board.origin())
        .iter()
        .map(|m| (m.dx.into(), m.dy.into()))
}

/// What every sum of some steps has in common.
pub(crate) struct Span {
    /// Each sum is a multiple of `slant` plus a multiple of `(0, rise)`.
    slant: Step,
    rise: i64,
    /// Directions against which no step goes.
    one_way: Vec<Step>,
}

impl Span {
    pub fn of(board: &Board, piece: &Piece) -> Self {
        Self::new(steps(board, piece).collect())
    }

    fn new(steps: Vec<Step>) -> Self {
        let (mut slant, mut rise) = ((0, 0), 0);
        for mut step in steps.iter().copied() {
            // Euclid's algorithm, on x and then on what is left of y.
            while step.0 != 0 {
                let quotient = slant.0 / step.0;
                (slant, step) = (
                    step,
                    (slant.0 - quotient * step.0, slant.1 - quotient * step.1),
                );
            }
            while step.1 != 0 {
                (rise, step.1) = (step.1, rise % step.1);
            }
            slant.1 = remainder(slant.1, rise);
        }
        let one_way = steps
            .iter()
            .flat_map(|&(dx, dy)| [(dx, dy), (-dy, dx), (dy, -dx)])
            .filter(|&direction| steps.iter().all(|&step| dot(direction, step) >= 0))
            .collect();
        Self {
            slant,
            rise,
            one_way,
        }
    }

    /// `false` proves that no sum of the steps leads from `from` to `to`.
    pub fn may_lead(&self, from: Square, to: Square) -> bool {
        let (dx, dy) = offset(from, to);
        let slants = dx.checked_div(self.slant.0).unwrap_or(0);
        remainder(dx, self.slant.0) == 0
            && remainder(dy - slants * self.slant.1, self.rise) == 0
            && self
                .one_way
                .iter()
                .all(|&direction| dot(direction, (dx, dy)) >= 0)
    }
}

/// What no multiple of `modulus` takes away, even if that is 0.
fn remainder(value: i64, modulus: i64) -> i64 {
    value.checked_rem(modulus).unwrap_or(value)
}

fn dot(a: Step, b: Step) -> i64 {
    a.0 * b.0 + a.1 * b.1
}
