//! The one kind that moves on hexes.

use std::sync::LazyLock;

use super::moves::HEX_STEPS;
use super::{Axes, Move, Moves, Piece};
use crate::{Error, Result};

impl Piece {
    /// The piece that steps to the six neighbours, on a [board of hexes](crate::Board::with_hexes).
    pub fn hex() -> Self {
        static HEX: LazyLock<Piece> = LazyLock::new(|| {
            let moves = Moves::new(HEX_STEPS.map(|(dx, dy)| Move::leap(dx, dy)).into());
            Piece::called("hex", moves).changed(|kind| kind.axes = Axes::Axial)
        });
        HEX.clone()
    }

    #[inline]
    pub(crate) fn is_hex(&self) -> bool {
        self.0.axes == Axes::Axial
    }

    /// Refuses a hex the trait of this name, which has a meaning on squares alone.
    pub(super) fn check_not_hex(&self, name: &str) -> Result<()> {
        if !self.is_hex() {
            return Ok(());
        }
        Err(Error::bad_input(format!("a piece on hexes has no {name}"))
            .with_help(format!("leave {name} out")))
    }
}
