//! Two pieces of one kind, where every move costs its length and can be played backwards. Their two
//! trips then make up one route, from the one to the other.

use super::Batch;
use crate::path::PathQuestion;
use crate::search::closed_form::Formula;
use crate::{Cost, Objective, Piece, Result, Square};

/// How pairs of one kind are priced.
#[derive(Clone, Copy)]
pub(super) enum Pricing {
    Formula(Formula),
    Route,
}

pub(super) struct Pairs<'a> {
    batch: &'a Batch,
    /// The kind that was last asked about.
    last: Option<(Piece, Option<Pricing>)>,
}

impl<'a> Pairs<'a> {
    pub fn new(batch: &'a Batch) -> Self {
        Self { batch, last: None }
    }

    /// `None` if two pieces of this kind need a meeting like any other.
    #[inline]
    pub fn pricing(&mut self, kind: &Piece) -> Result<Option<Pricing>> {
        match &self.last {
            Some((last, pricing)) if last == kind => Ok(*pricing),
            _ => Ok(self.last.insert((kind.clone(), self.choose(kind)?)).1),
        }
    }

    fn choose(&self, kind: &Piece) -> Result<Option<Pricing>> {
        let board = self.batch.board.axial()?;
        // An octile route may have no square half way along.
        let has_no_middle = kind.is_octile() && self.batch.objective == Objective::Longest;
        if !kind.counts_plainly() || has_no_middle {
            return Ok(None);
        }
        if let Some(formula) = Formula::new(board, kind) {
            return Ok(Some(Pricing::Formula(formula)));
        }
        let suits = !board.is_vast()
            && kind.moves(board.facing()).is_reversible()
            && board.is_flat_for(kind)?;
        Ok(suits.then_some(Pricing::Route))
    }

    /// The cost of a meeting from two open squares, or `None` if there is no meeting.
    #[inline]
    pub fn cost(
        &self,
        pricing: Pricing,
        kind: &Piece,
        [a, b]: [Square; 2],
    ) -> Result<Option<Cost>> {
        let Batch { board, control, .. } = self.batch;
        let route = match pricing {
            Pricing::Formula(formula) => formula.distance(a, b).map(Cost::from),
            Pricing::Route => PathQuestion::new(board, &kind.at(a), b, control)?.cost()?,
        };
        Ok(route.map(|route| match self.batch.objective {
            Objective::Total => route,
            Objective::Longest => route.parts().0.div_ceil(2).into(),
        }))
    }
}
