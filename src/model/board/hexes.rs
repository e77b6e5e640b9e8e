//! Boards of hexes.

use super::Board;
use crate::Square;

impl Board {
    /// The square of the straight distance between two centres, where neighbours are 1 apart.
    /// The two must be within 2^30 squares of each other.
    #[inline]
    pub(crate) fn squared_gap(&self, from: Square, to: Square) -> i64 {
        (to.x - from.x).pow(2) + (to.y - from.y).pow(2)
    }
}
