//! What a strategy is given, and what it gives back.

use super::groups::Groups;
use super::meeting::Meeting;
use crate::model::board::Rect;
use crate::report::cause::Cause;
use crate::{Board, Control, Cost, Objective, Placed, Square};

/// A checked question.
pub(super) struct Question<'a> {
    pub board: &'a Board,
    /// At least one, and each on a square that is open to it.
    pub pieces: &'a [Placed],
    pub groups: Groups<'a>,
    pub objective: Objective,
    pub all: bool,
    /// At least one square of the board, sorted, with no repeats.
    pub among: Option<&'a [Square]>,
    pub routes: bool,
    pub control: &'a Control,
}

#[expect(clippy::large_enum_variant, reason = "there is one for each question")]
pub(super) enum Outcome {
    Met(Meeting),
    Impossible(Cause),
    /// The question is left to the next strategy.
    Declined,
}

impl Question<'_> {
    /// The answer on the least of the squares `best`, which must not be empty. It has no routes.
    pub fn meeting(&self, cost: Cost, mut best: Vec<Square>) -> Meeting {
        best.sort_unstable();
        let mut meeting = Meeting::on(best[0], self.objective, cost);
        if self.all {
            meeting.squares = best;
        }
        meeting
    }

    /// The allowed squares that are in `rect`, counted from its corner.
    pub fn among_in(&self, rect: Rect) -> Option<Vec<Square>> {
        let inside = self.among?.iter().filter(|&&place| rect.contains(place));
        Some(inside.map(|&place| rect.local(place)).collect())
    }

    pub fn no_place(&self) -> Cause {
        let only = Some(self.pieces[0].clone()).filter(|_| self.pieces.len() == 1);
        Cause::NoPlace(only, None)
    }
}
