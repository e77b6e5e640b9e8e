//! The lattice and the cone that a piece's steps span. Whatever the walls and the edges, no route
//! leaves them. Finding them takes O(steps²) at worst, and a test O(1) for most pieces.

use super::closed_form::{Step, offset};
use crate::Square;
use crate::model::piece::Moves;

fn steps(moves: &Moves, sign: i64) -> impl Iterator<Item = Step> {
    moves
        .iter()
        .map(move |m| (sign * i64::from(m.dx), sign * i64::from(m.dy)))
}

/// What every sum of some steps has in common.
pub(crate) struct Lattice {
    /// Each sum is a multiple of `slant` plus a multiple of `(0, rise)`.
    slant: Step,
    rise: i64,
    /// Directions against which no step goes.
    one_way: Vec<Step>,
}

impl Lattice {
    pub fn of(moves: &Moves) -> Self {
        Self::new(steps(moves, 1).collect())
    }

    /// Where two pieces meet, one's moves and the other's moves undone lead from start to start.
    pub fn between(one: &Moves, other: &Moves) -> Self {
        Self::new(steps(one, 1).chain(steps(other, -1)).collect())
    }

    fn new(steps: Vec<Step>) -> Self {
        let mut slant = (0, 0);
        let mut rise = 0;
        for mut step in steps.iter().copied() {
            // Euclid's algorithm, on x and then on what is left of y.
            while step.0 != 0 {
                let quotient = slant.0 / step.0;
                (slant, step) = (
                    step,
                    (slant.0 - quotient * step.0, slant.1 - quotient * step.1),
                );
            }
            while step.1 != 0 {
                (rise, step.1) = (step.1, rise % step.1);
            }
            slant.1 = remainder(slant.1, rise);
        }
        let one_way = steps
            .iter()
            .flat_map(|&(dx, dy)| [(dx, dy), (-dy, dx), (dy, -dx)])
            .filter(|&direction| steps.iter().all(|&step| dot(direction, step) >= 0))
            .collect();
        Self {
            slant,
            rise,
            one_way,
        }
    }

    /// `false` proves that no sum of the steps leads from `from` to `to`.
    pub fn may_lead(&self, from: Square, to: Square) -> bool {
        let (dx, dy) = offset(from, to);
        let slants = dx.checked_div(self.slant.0).unwrap_or(0);
        remainder(dx, self.slant.0) == 0
            && remainder(dy - slants * self.slant.1, self.rise) == 0
            && self
                .one_way
                .iter()
                .all(|&direction| dot(direction, (dx, dy)) >= 0)
    }
}

/// What no multiple of `modulus` takes away, even if that is 0.
fn remainder(value: i64, modulus: i64) -> i64 {
    value.checked_rem(modulus).unwrap_or(value)
}

fn dot(a: Step, b: Step) -> i64 {
    a.0 * b.0 + a.1 * b.1
}
