//! Which windows to try for a meeting. A poor choice costs time, never a wrong answer.

use super::area::Area;
use super::window::{Reach, leaps_between};
use crate::meet::Question;
use crate::{Objective, Placed, Result};

/// A square's *doubt* is about how often the margin must double before all trips to it are
/// certain. This is the doubt of a square that some piece did not reach.
pub(super) const UNSEEN: u8 = u8::MAX;

const PIECES_SAMPLED: usize = 16;

/// The pieces on one square that are of one kind.
pub(super) struct Party<'a> {
    pub placed: &'a Placed,
    pub reach: Reach,
    pub copies: u32,
}

pub(super) struct Zoom<'a> {
    pub parties: Vec<Party<'a>>,
    /// It holds the pieces and a place to meet.
    core: Area,
    margin: (i64, i64),
    whole: Area,
}

impl<'a> Zoom<'a> {
    /// Starts with a margin a little longer than the longest trip is likely to be.
    pub fn new(question: &Question<'a>) -> Result<Self> {
        let parties = gather(question)?;
        let squares = question.pieces.iter().map(|placed| placed.square);
        let pieces = squares.fold(Area::at(question.pieces[0].square), Area::including);
        let with_a_place = question
            .among
            .into_iter()
            .flatten()
            .map(|&place| pieces.including(place));
        let core = with_a_place
            .min_by_key(|area| area.span().0 + area.span().1)
            .unwrap_or(pieces);
        let eighths = match (question.objective, question.among) {
            (Objective::Longest, None) => 5,
            _ => 9,
        };
        // A long leaper may need many moves to get next door, and two like pieces share them.
        let Party {
            placed: first,
            reach,
            ..
        } = parties[0];
        let alike = question
            .pieces
            .iter()
            .filter(|other| other.piece == first.piece);
        let leaps = alike
            .take(PIECES_SAMPLED)
            .map(|other| leaps_between(first, other.square));
        let needed = reach.after(leaps.fold(0, i64::max) / 2);
        let margin = parties
            .iter()
            .map(|Party { reach, .. }| reach.after(reach.fewest_moves(core) * eighths / 8 + 3))
            .fold(needed, |a, b| (a.0.max(b.0), a.1.max(b.1)));
        Ok(Self {
            parties,
            core,
            margin,
            whole: Area::of(question.board),
        })
    }

    pub fn area(&self) -> Area {
        self.core.grown(self.margin).within(self.whole)
    }

    /// Widens the margin after a window whose least doubt was `doubt`.
    pub fn out(&mut self, doubt: u8) {
        let factor = if doubt == UNSEEN {
            2
        } else {
            1 << doubt.max(1)
        };
        let (x, y) = self.margin;
        self.margin = (x.saturating_mul(factor), y.saturating_mul(factor));
    }
}

fn gather<'a>(question: &Question<'a>) -> Result<Vec<Party<'a>>> {
    let mut sorted: Vec<&Placed> = question.pieces.iter().collect();
    sorted.sort_by_key(|placed| (placed.square, placed.piece.name()));
    let party = |alike: &[&'a Placed]| {
        Ok(Party {
            placed: alike[0],
            reach: Reach::of(question.board, alike[0])?,
            copies: alike.len() as u32,
        })
    };
    sorted.chunk_by(|a, b| a == b).map(party).collect()
}
