//! The one kind that moves on hexes.

use std::sync::LazyLock;

use super::{Axes, Move, Moves, Piece};
use crate::{Error, Result};

/// The six neighbours, in the axial coordinates that a board of hexes is searched in.
const STEPS: [(i32, i32); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

impl Piece {
    /// The piece that steps to the six neighbours, on a [board of hexes](crate::Board::with_hexes).
    pub fn hex() -> Self {
        static HEX: LazyLock<Piece> = LazyLock::new(|| {
            let moves = Moves::new(STEPS.map(|(dx, dy)| Move::leap(dx, dy)).into());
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
