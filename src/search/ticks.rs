//! Costs a + b√2 as single integers, *ticks*, that add and compare exactly.
//!
//! A straight step counts q and a diagonal one p, where p² − 2q² = ±1 (Pell's equation). No
//! fraction with a denominator below q lies between p/q and √2, or equals p/q. So two costs whose b
//! is below q compare just as a·q + b·p does, ties included. That covers every value below p·q.

use crate::runtime::limits;
use crate::{Cost, Error, Result};

/// The ticks of a straight and of a diagonal step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TickScale {
    pub straight: u64,
    pub diagonal: u64,
}

/// For costs without √2.
pub(crate) const WHOLE: TickScale = TickScale {
    straight: 1,
    diagonal: 0,
};
/// Exact in 31 bits, for costs up to 47,320.
pub(crate) const NARROW: TickScale = TickScale::largest_within(1 << 31);
/// Exact in 64 bits, for costs a little past 2^32.
pub(crate) const WIDE: TickScale = TickScale::largest_within(1 << 64);
/// Exact for any meeting's total.
pub(crate) const HUGE: TickScale = TickScale::largest_within(1 << 124);

impl TickScale {
    const fn largest_within(most: u128) -> Self {
        let (mut q, mut p) = (1, 1);
        while (p + q) * (p + 2 * q) <= most {
            (q, p) = (p + q, p + 2 * q);
        }
        Self {
            straight: q as u64,
            diagonal: p as u64,
        }
    }

    /// A value below this one compares exactly with any other.
    pub const fn exact_below(self) -> u128 {
        match self.diagonal {
            0 => u128::MAX,
            p => (p as u128 - 1) * self.straight as u128,
        }
    }

    #[inline]
    pub fn of_step(self, diagonal: bool) -> u64 {
        if diagonal {
            self.diagonal
        } else {
            self.straight
        }
    }

    #[inline]
    pub fn ticks(self, cost: Cost) -> u128 {
        let (straight, diagonal) = cost.parts();
        u128::from(straight) * u128::from(self.straight)
            + u128::from(diagonal) * u128::from(self.diagonal)
    }

    /// The number that undoes a product with p, modulo q. As p² is ±1 there, it is ±p.
    const fn diagonal_inverse(self) -> u64 {
        let p = self.diagonal % self.straight;
        match p as u128 * p as u128 % self.straight as u128 {
            1 => p,
            _ => self.straight - p,
        }
    }

    /// The cost that `ticks` stand for.
    #[inline]
    pub fn cost(self, ticks: u128) -> Cost {
        if self == WHOLE {
            return Cost::new(ticks as u64, 0);
        }
        let (q, p) = (u128::from(self.straight), u128::from(self.diagonal));
        let diagonal = ticks % q * u128::from(self.diagonal_inverse()) % q;
        Cost::new(((ticks - diagonal * p) / q) as u64, diagonal as u64)
    }
}

/// The a and b of [`NARROW`] ticks. It is [`TickScale::cost`] with no division, so that it vectorises.
#[inline(always)]
pub(super) fn narrow_parts(ticks: u32) -> [u32; 2] {
    const Q: u32 = NARROW.straight as u32;
    // b/q is the fractional part of ticks × inverse/q, and a wrapping product keeps just that.
    const TURN: u64 = (((NARROW.diagonal_inverse() as u128) << 64) / Q as u128) as u64;
    const EXACT_DIVISOR: u32 = {
        let mut inverse = Q;
        while inverse.wrapping_mul(Q) != 1 {
            inverse = inverse.wrapping_mul(2_u32.wrapping_sub(inverse.wrapping_mul(Q)));
        }
        inverse
    };
    let fraction = u64::from(ticks).wrapping_mul(TURN).wrapping_add(1 << 40) >> 32;
    let diagonal = ((fraction * NARROW.straight) >> 32) as u32;
    let rest = ticks.wrapping_sub(diagonal * NARROW.diagonal as u32);
    [rest.wrapping_mul(EXACT_DIVISOR), diagonal]
}

/// The a and b of [`WIDE`] ticks, with divisors that the compiler knows.
#[inline(always)]
pub(super) fn wide_parts(ticks: u64) -> [u32; 2] {
    let diagonal = ticks % WIDE.straight * const { WIDE.diagonal_inverse() } % WIDE.straight;
    [
        ((ticks - diagonal * WIDE.diagonal) / WIDE.straight) as u32,
        diagonal as u32,
    ]
}

/// A trip's cost in 32 bits. It refuses a dearer one.
#[inline]
pub(super) fn checked_trip(cost: u64) -> Result<u32> {
    if cost > limits::TRIP_COST {
        let message = "a trip on a stored board is past the limit of 2^32 − 2 in cost";
        return Err(Error::refused(message).with_help("scale the terrain costs down"));
    }
    Ok(cost as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_ticks_cover_the_dearest_trip() {
        assert!(WIDE.ticks((limits::TRIP_COST + 1_000).into()) < WIDE.exact_below());
    }

    #[test]
    fn the_closest_costs_keep_their_order_and_their_parts() {
        for tick_scale in [NARROW, WIDE, HUGE] {
            // No two costs are closer than p and q√2, for their size.
            let (mut p, mut q) = (1, 1);
            while q < tick_scale.straight {
                let pair = [Cost::new(p, 0), Cost::new(0, q)];
                let ticks = pair.map(|cost| tick_scale.ticks(cost));
                assert_eq!(ticks[0].cmp(&ticks[1]), pair[0].cmp(&pair[1]));
                assert_eq!(ticks.map(|ticks| tick_scale.cost(ticks)), pair);
                (p, q) = (p + 2 * q, p + q);
            }
        }
    }

    #[test]
    fn ticks_give_back_their_parts_for_every_count_of_diagonals() {
        for diagonal in 0..NARROW.straight {
            let room = (NARROW.straight - diagonal) * NARROW.diagonal / NARROW.straight;
            for straight in [0, room / 2, room - 1] {
                let cost = Cost::new(straight, diagonal);
                let parts = [straight as u32, diagonal as u32];
                assert_eq!(narrow_parts(NARROW.ticks(cost) as u32), parts);
                assert_eq!(wide_parts(WIDE.ticks(cost) as u64), parts);
            }
        }
    }
}
