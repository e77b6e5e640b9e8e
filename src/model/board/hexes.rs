//! Boards of hexes, and the boards of squares that stand in for them in a search.
//!
//! Each question checks itself on the hexes, moves its squares onto the [axial](Board::axial) board,
//! and moves its answer back. Nothing in between knows of hexes.

use std::sync::Arc;

use super::seen::Derived;
use super::{Board, Shear};
use crate::runtime::limits;
use crate::{Error, HexLayout, Notation, Origin, Piece, Remedy, Result, Square};

impl Board {
    /// The same board, with a hex in place of each square. Its squares keep their coordinates, which
    /// are then a column and a row from the top left, and its kind is [`Piece::hex`].
    ///
    /// A map's [own coordinates](Self::world) are those of squares, so it loses them.
    /// It fails for a FEN, and for a board that is too big to store.
    pub fn with_hexes(mut self, layout: HexLayout) -> Result<Self> {
        if self.is_fen {
            return Err(
                Error::bad_input("a FEN is a board of squares, and cannot have hexes")
                    .with_help("draw the board as a map"),
            );
        }
        let fits = |size| {
            let (width, height) = Shear::new(layout, size).sheared_size();
            width.saturating_mul(height) <= limits::STORED_SQUARES
        };
        if !self.size.is_some_and(fits) {
            let message = format!("the {self} is past the limit of 2^28 squares for sheared hexes");
            return Err(Error::refused(message).with_help("use a board of at most 13000×13000"));
        }
        self.hexes = Some(layout);
        self.origin = Origin::TopLeft;
        self.notation = Notation::Pairs;
        self.world = None;
        self.has_points = false;
        self.kind = Some(Piece::hex());
        self.derived.forget();
        Ok(self)
    }

    /// How its hexes are laid out, or `None` if it has squares.
    #[inline]
    pub fn hexes(&self) -> Option<HexLayout> {
        self.hexes
    }

    /// The board to search on: this one, or if it has hexes, those sheared onto squares. That is
    /// made once, in time linear in the board.
    #[inline]
    pub(crate) fn axial(&self) -> Result<&Self> {
        let Some(shear) = self.shear() else {
            return Ok(self);
        };
        self.derived.axial(|| {
            // With the same shelves, the copy would keep itself alive.
            let hexes = Self {
                derived: Derived::default(),
                ..self.clone()
            };
            Ok(Self {
                unsheared: Some(Arc::new(hexes)),
                has_cells: self.has_cells,
                ..Self::stored(shear.grid(&*self.grid()?)?, Origin::TopLeft)
            })
        })
    }

    /// What makes its axial board, if it has hexes. An axial board is never sheared again.
    #[inline]
    pub(crate) fn shear(&self) -> Option<Shear> {
        Some(Shear::new(self.hexes?, self.size?))
    }

    /// Where `square` is on the [`axial`](Self::axial) board.
    #[inline]
    pub(crate) fn sheared(&self, square: Square) -> Square {
        self.shear().map_or(square, |shear| shear.to_axial(square))
    }

    /// Undoes [`sheared`](Self::sheared).
    #[inline]
    pub(crate) fn unsheared(&self, square: Square) -> Square {
        self.shear().map_or(square, |shear| shear.to_offset(square))
    }

    /// The square of the straight distance between two centres, where neighbours are 1 apart.
    /// The two must be within 2^28 squares of each other.
    #[inline]
    pub(crate) fn squared_gap(&self, from: Square, to: Square) -> i64 {
        match self.hexes {
            Some(layout) => layout.squared_gap(from, to),
            None => (to.x - from.x).pow(2) + (to.y - from.y).pow(2),
        }
    }

    /// Checks that `piece` is a `hex` if the board has hexes, and not otherwise.
    #[inline]
    pub(super) fn check_tiling(&self, piece: &Piece) -> Result<()> {
        if piece.is_hex() == (self.hexes.is_some() || self.unsheared.is_some()) {
            return Ok(());
        }
        Err(wrong_tiling(piece))
    }
}

#[cold]
fn wrong_tiling(piece: &Piece) -> Error {
    if piece.is_hex() {
        return Error::bad_input(format!(
            "the kind {piece} moves on hexes, but this board has squares"
        ))
        .with_help("say how its hexes are laid out")
        .with_remedy(Remedy::Grid);
    }
    Error::bad_input(format!(
        "the {piece} moves on squares, but this board has hexes"
    ))
    .with_help("its one kind is hex, which steps to the six neighbours")
}
