//! Two pieces of one kind on an open board.

use crate::search::closed_form::Formula;
use crate::{Board, Objective, Piece, Square};

/// Prices one two-piece meeting after another by formula.
#[derive(Clone, Copy, Debug)]
pub(super) struct PairFormula {
    formula: Formula,
    objective: Objective,
}

impl PairFormula {
    /// `None` unless the board is open and the piece has a formula there.
    pub fn new(board: &Board, piece: &Piece, objective: Objective) -> Option<Self> {
        Formula::new(board, piece)
            .filter(|_| piece.counts_plainly())
            .map(|formula| Self { formula, objective })
    }

    /// The cost of a meeting from two squares of the board, or `None` if there is no meeting.
    /// Moves can be played backwards, so the two trips make up one route from `a` to `b`.
    #[inline]
    pub fn pair_cost(&self, a: Square, b: Square) -> Option<u64> {
        let moves = self.formula.distance(a, b)?;
        Some(match self.objective {
            Objective::Total => moves,
            Objective::Longest => moves.div_ceil(2),
        })
    }
}
