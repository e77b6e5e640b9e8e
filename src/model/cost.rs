//! Exact costs.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

/// The cost of a trip or a meeting: exactly a + b√2. Only an `octile` piece makes b more than 0.
///
/// Costs compare exactly, so ties never depend on rounding. `Display` prints a whole cost as an
/// integer and any other with 8 decimals, unless the format asks for a precision.
///
/// ```
/// use knightmeet::{Board, Piece, path};
/// let walker = "octile".parse::<Piece>()?.at((0, 0));
/// let cost = path(&Board::default(), &walker, (3, 1)).solve()?.found().unwrap().cost;
/// assert_eq!(cost.parts(), (2, 1));
/// assert_eq!(cost.to_integer(), None);
/// assert_eq!(cost.to_f64(), 2.0 + 2f64.sqrt());
/// assert_eq!(cost.to_string(), "3.41421356");
/// assert!(cost > 3.into());
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cost {
    pub(crate) straight: u64,
    pub(crate) diagonal: u64,
}

impl Cost {
    pub(crate) const ZERO: Self = Self::new(0, 0);

    pub(crate) const fn new(straight: u64, diagonal: u64) -> Self {
        Self { straight, diagonal }
    }

    /// The whole part of a trip's cost. No move costs less than 1, so the trip has no more moves.
    pub(crate) fn floor(self) -> u64 {
        self.straight + (2 * u128::from(self.diagonal).pow(2)).isqrt() as u64
    }

    pub(crate) fn times(self, weight: u64) -> Self {
        Self::new(self.straight * weight, self.diagonal * weight)
    }

    /// The whole numbers a and b of a + b√2.
    pub fn parts(self) -> (u64, u64) {
        (self.straight, self.diagonal)
    }

    /// The cost, if it is a whole number.
    pub fn to_integer(self) -> Option<u64> {
        (self.diagonal == 0).then_some(self.straight)
    }

    /// The cost as a float.
    #[inline]
    pub fn to_f64(self) -> f64 {
        self.straight as f64 + self.diagonal as f64 * std::f64::consts::SQRT_2
    }
}

impl From<u64> for Cost {
    fn from(whole: u64) -> Self {
        Self::new(whole, 0)
    }
}

impl PartialEq<u64> for Cost {
    fn eq(&self, whole: &u64) -> bool {
        self.to_integer() == Some(*whole)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(
            self.straight + other.straight,
            self.diagonal + other.diagonal,
        )
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}

impl Ord for Cost {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let by_straight = self.straight.cmp(&other.straight);
        let by_diagonal = self.diagonal.cmp(&other.diagonal);
        if by_diagonal.is_eq() || by_straight != by_diagonal.reverse() {
            return by_straight.then(by_diagonal);
        }
        // The parts pull apart, so the larger of a² and 2b² decides. They are never equal.
        let a = u128::from(self.straight.abs_diff(other.straight));
        let b = u128::from(self.diagonal.abs_diff(other.diagonal));
        if a * a > (b * b).saturating_mul(2) {
            by_straight
        } else {
            by_diagonal
        }
    }
}

impl PartialOrd for Cost {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.to_integer(), f.precision()) {
            (Some(whole), None) => whole.fmt(f),
            (_, Some(_)) => self.to_f64().fmt(f),
            (None, None) => f.pad_integral(true, "", &format!("{:.8}", self.to_f64())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costs_that_doubles_cannot_tell_apart_still_compare() {
        // p/q runs through the best approximations of √2, from below and above in turn.
        let (mut p, mut q, mut expected) = (1, 1, Ordering::Less);
        while p < 1 << 60 {
            assert_eq!(Cost::new(p, 0).cmp(&Cost::new(0, q)), expected, "{p}/{q}");
            (p, q, expected) = (p + 2 * q, p + q, expected.reverse());
        }
    }
}
