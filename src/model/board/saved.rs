//! The question that the playground saved with a map.

use std::sync::Arc;

use crate::{Board, Notation, Objective, Placed, Result, Square};

/// The playground takes a board with more walls than this for a map. Its `listedWalls` must agree.
const MOST_LISTED_WALLS: usize = 1000;

/// What a map that the playground saved says besides its squares and its pieces.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Saved {
    /// The objective of a meeting that names none.
    pub objective: Objective,
    /// Whether the saved pieces meet without collisions.
    pub avoids_collisions: bool,
    /// In how many places they may meet, if in more than one.
    pub places: Option<usize>,
    /// The goal that they go on to, and as what.
    pub onward: Option<Placed>,
    /// The start of a tour that names none.
    pub tour: Option<Placed>,
    /// The goals of a flow field that names none, each with the kind that it is for.
    pub flow: Vec<Placed>,
    /// The pieces and that goal, with steps that go up as drawn, whichever way y runs.
    pub(crate) as_drawn: (Vec<Placed>, Option<Placed>),
}

impl Board {
    /// The question that was saved with the map, if the playground saved it.
    pub fn saved(&self) -> Option<&Saved> {
        self.saved.as_deref()
    }

    /// The objective of a meeting that names none: the saved one, or else the total.
    pub fn objective(&self) -> Objective {
        self.saved()
            .map(|saved| saved.objective)
            .unwrap_or_default()
    }

    /// The board and the pieces of the saved meeting, if the playground had them on a plain board
    /// with walls. There `(0, 0)` is `a1`, so ties fall otherwise than on the map.
    pub fn saved_plain_board(&self) -> Result<Option<(Self, Vec<Placed>)>> {
        let Some((saved, (width, height))) = self.saved().zip(self.size) else {
            return Ok(None);
        };
        if self.notation != Notation::Names || self.hexes.is_some() {
            return Ok(None);
        }
        let flipped = |square: Square| Square::new(square.x, height as i64 - 1 - square.y);
        let row = |y| (0..width as i64).map(move |x| Square::new(x, y));
        let squares = (0..height as i64).flat_map(row);
        let not_plain = squares.filter(|&square| self.landing_cost(square) != Some(1.0));
        let mut board = Self::new(width, height)?;
        for (walls, square) in not_plain.enumerate() {
            if walls == MOST_LISTED_WALLS || self.landing_cost(square).is_some() {
                return Ok(None);
            }
            board.block(flipped(square))?;
        }
        let moved = |placed: &Placed| placed.piece.at(flipped(placed.square));
        let (pieces, onward) = &saved.as_drawn;
        let meeting = Saved {
            objective: saved.objective,
            avoids_collisions: saved.avoids_collisions,
            places: saved.places,
            onward: onward.as_ref().map(moved),
            ..Saved::default()
        };
        let pieces = pieces.iter().map(moved).collect();
        Ok(Some((board.with_saved(meeting), pieces)))
    }

    pub(crate) fn with_saved(mut self, saved: Saved) -> Self {
        self.saved = Some(Arc::new(saved));
        self
    }
}
