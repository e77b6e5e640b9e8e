//! Tells which moves lie on a shortest route, from the real costs of a backward search.

use crate::model::board::Grid;
use crate::model::cost::TOLERANCE;
use crate::model::piece::{Move, Moves};

/// The same moves in another order round to another sum. So a move still counts as shortest if it
/// loses no more than this share of its price, and a whole route then loses no more of its own.
const SLACK: f64 = TOLERANCE / 16.0;
/// More than the share of their cost by which two sums of the same prices differ, in practice.
const ROUNDING: f64 = 64.0 * f64::EPSILON;

#[derive(Clone, Copy)]
pub(crate) struct Descent<'a> {
    terrain: &'a [f64],
    slack: f64,
}

impl<'a> Descent<'a> {
    /// `None` unless the grid's costs are doubles.
    pub fn of(grid: &'a Grid, moves: &Moves) -> Option<Self> {
        Some(Self {
            terrain: &grid.reals.as_ref()?.costs,
            slack: if grid.has_whole_sums(moves) {
                0.0
            } else {
                SLACK
            },
        })
    }

    /// Whether `played` is shortest between two squares. Each is an index, and its cost to the goal.
    #[inline(always)]
    pub fn leads(
        &self,
        played: &Move,
        (from, left): (usize, f64),
        (to, rest): (usize, f64),
    ) -> bool {
        let price = played.price(self.terrain[from], self.terrain[to]);
        (rest < left) & (left < f64::INFINITY) & (rest + price - left <= self.slack * price)
    }

    /// Whether a move that does not lead misses by so little that rounding may be to blame.
    pub fn is_in_doubt(&self, played: &Move, from: (usize, f64), to: (usize, f64)) -> bool {
        let price = played.price(self.terrain[from.0], self.terrain[to.0]);
        self.slack > 0.0 && (to.1 + price - from.1).abs() <= ROUNDING * from.1
    }
}
