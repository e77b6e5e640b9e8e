//! Costs a + b√2 as single integers that add and compare exactly.
//!
//! A straight step counts q and a diagonal one p, where p² − 2q² = ±1. No fraction with a
//! denominator below q lies between p/q and √2, or equals p/q. So two costs whose b is below q
//! compare just as a·q + b·p does, ties included. That covers every value below p·q.

use crate::Cost;

/// What a straight and a diagonal step count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Units {
    pub straight: u64,
    pub diagonal: u64,
}

/// Exact in 31 bits, for costs up to 47,320.
pub(super) const NARROW: Units = Units::largest_within(1 << 31);
/// Exact in 64 bits, for costs a little past 2^32.
pub(crate) const WIDE: Units = Units::largest_within(u64::MAX);
/// In wide units, the cost of a square that was not reached.
pub(crate) const NEVER: u64 = u64::MAX;

impl Units {
    const fn largest_within(most: u64) -> Self {
        let (mut q, mut p) = (1_u64, 1_u64);
        while (p + q) as u128 * (p + 2 * q) as u128 <= most as u128 {
            (q, p) = (p + q, p + 2 * q);
        }
        Self {
            straight: q,
            diagonal: p,
        }
    }

    /// A value below this one compares exactly with any other.
    pub(super) const fn exact_below(self) -> u64 {
        (self.diagonal - 1) * self.straight
    }

    /// The number that undoes a product with p, modulo q. As p² is ±1 there, it is ±p.
    const fn diagonal_inverse(self) -> u64 {
        let p = self.diagonal % self.straight;
        match p * p % self.straight {
            1 => p,
            _ => self.straight - p,
        }
    }

    /// The cost that `value` stands for.
    #[inline]
    pub fn cost(self, value: u64) -> Cost {
        let diagonal = value % self.straight * self.diagonal_inverse() % self.straight;
        Cost::new((value - diagonal * self.diagonal) / self.straight, diagonal)
    }
}

/// The a and b of a narrow value. It is [`Units::cost`] with no division, so that it vectorises.
#[inline(always)]
pub(super) fn narrow_parts(value: u32) -> [u32; 2] {
    const Q: u32 = NARROW.straight as u32;
    // b/q is the fractional part of value × inverse/q, and a wrapping product keeps just that.
    const TURN: u64 = (((NARROW.diagonal_inverse() as u128) << 64) / Q as u128) as u64;
    const EXACT_DIVISOR: u32 = {
        let mut inverse = Q;
        while inverse.wrapping_mul(Q) != 1 {
            inverse = inverse.wrapping_mul(2_u32.wrapping_sub(inverse.wrapping_mul(Q)));
        }
        inverse
    };
    let fraction = u64::from(value).wrapping_mul(TURN).wrapping_add(1 << 40) >> 32;
    let diagonal = ((fraction * NARROW.straight) >> 32) as u32;
    let rest = value.wrapping_sub(diagonal * NARROW.diagonal as u32);
    [rest.wrapping_mul(EXACT_DIVISOR), diagonal]
}

/// A narrow value in wide units.
#[inline(always)]
pub(super) fn widen(value: u32) -> u64 {
    let [straight, diagonal] = narrow_parts(value);
    u64::from(straight) * WIDE.straight + u64::from(diagonal) * WIDE.diagonal
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits;

    fn value(units: Units, cost: Cost) -> u64 {
        cost.straight * units.straight + cost.diagonal * units.diagonal
    }

    #[test]
    fn wide_units_cover_the_dearest_trip() {
        assert!((limits::TRIP_COST + 1_000) * WIDE.straight < WIDE.exact_below());
    }

    #[test]
    fn the_closest_costs_keep_their_order_and_their_parts() {
        for units in [NARROW, WIDE] {
            // No two costs are closer than p and q√2, for their size.
            let (mut p, mut q) = (1, 1);
            while q < units.straight {
                let pair = [Cost::new(p, 0), Cost::new(0, q)];
                let values = pair.map(|cost| value(units, cost));
                assert_eq!(values[0].cmp(&values[1]), pair[0].cmp(&pair[1]));
                assert_eq!(values.map(|value| units.cost(value)), pair);
                (p, q) = (p + 2 * q, p + q);
            }
        }
    }

    #[test]
    fn narrow_values_widen_for_every_count_of_diagonals() {
        for diagonal in 0..NARROW.straight {
            let room = (NARROW.straight - diagonal) * NARROW.diagonal / NARROW.straight;
            for cost in [0, room / 2, room - 1].map(|straight| Cost::new(straight, diagonal)) {
                assert_eq!(widen(value(NARROW, cost) as u32), value(WIDE, cost));
            }
        }
    }
}
