//! Costs: exact ones, and real ones.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::{Error, Result, limits};

/// Real costs that differ by no more than this share are tied.
pub(crate) const TOLERANCE: f64 = 1e-9;
/// Doubles hold every whole number up to this one, so a whole sum below it was never rounded.
const EXACT_BELOW: f64 = (1_u64 << 53) as f64;
/// In place of the b of a + b√2, where a holds the bits of a double.
const REAL: u64 = u64::MAX;

/// The cost of a trip or a meeting: exactly a + b√2, or else a real number held as a double.
///
/// Whole costs and weights give exact costs, and only an `octile` piece makes b more than 0. They
/// compare exactly, so ties never depend on rounding. `Display` prints a whole cost as an integer,
/// another exact one with 8 decimals, and a real one with the fewest digits that read back as the
/// same double, unless the format asks for a precision.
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
///
/// let road = Board::from_real_costs(3, 1, vec![1.0, 0.25, 0.5])?;
/// let cost = path(&road, &walker, (2, 0)).solve()?.found().unwrap().cost;
/// assert_eq!((cost.is_exact(), cost.to_string()), (false, "0.75".to_owned()));
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(from = "Form", into = "Form")]
pub struct Cost {
    straight: u64,
    diagonal: u64,
}

/// What a [`Cost`] packs into two words.
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Form {
    Exact { straight: u64, diagonal: u64 },
    Real(f64),
}

impl Cost {
    pub(crate) const ZERO: Self = Self::new(0, 0);

    pub(crate) const fn new(straight: u64, diagonal: u64) -> Self {
        Self { straight, diagonal }
    }

    #[inline]
    pub(crate) const fn real(value: f64) -> Self {
        Self::new(value.to_bits(), REAL)
    }

    /// It is exact if `value` is whole, and too small to have been rounded.
    #[inline]
    pub(crate) fn of_number(value: f64) -> Self {
        match value < EXACT_BELOW && value as i64 as f64 == value {
            true => Self::new(value as i64 as u64, 0),
            false => Self::real(value),
        }
    }

    /// The cost that a sum of doubles came to, which is exact only if its terms `were_whole`.
    #[inline]
    pub(crate) fn of_sum(sum: f64, were_whole: bool) -> Self {
        match were_whole {
            true => Self::of_number(sum),
            false => Self::real(sum),
        }
    }

    /// Its whole part.
    pub(crate) fn floor(self) -> u64 {
        let (straight, diagonal) = self.parts();
        straight + (2 * u128::from(diagonal).pow(2)).isqrt() as u64
    }

    #[inline]
    pub(crate) fn times(self, weight: f64) -> Self {
        let exact = || {
            let weight = Self::of_number(weight);
            (self.is_exact() && weight.is_exact()).then_some(())?;
            let straight = self.straight.checked_mul(weight.straight)?;
            Self::if_in_range(straight, self.diagonal.checked_mul(weight.straight)?)
        };
        exact().unwrap_or_else(|| Self::real(self.to_f64() * weight))
    }

    /// Parts stay below 2^63, so that two of them can be added.
    #[inline]
    fn if_in_range(straight: u64, diagonal: u64) -> Option<Self> {
        ((straight | diagonal) >> 63 == 0).then_some(Self::new(straight, diagonal))
    }

    /// Whether it is exactly a + b√2. If not, it is a double, and may have been rounded.
    #[inline]
    pub fn is_exact(self) -> bool {
        self.diagonal != REAL
    }

    /// The whole numbers a and b of a + b√2. A cost that is not [exact](Self::is_exact) has none,
    /// and gives its whole part and 0.
    #[inline]
    pub fn parts(self) -> (u64, u64) {
        match self.is_exact() {
            true => (self.straight, self.diagonal),
            false => (self.to_f64() as u64, 0),
        }
    }

    /// The cost, if it is exactly a whole number.
    #[inline]
    pub fn to_integer(self) -> Option<u64> {
        (self.diagonal == 0).then_some(self.straight)
    }

    /// The cost as a float.
    #[inline]
    pub fn to_f64(self) -> f64 {
        match self.is_exact() {
            true => self.straight as f64 + self.diagonal as f64 * std::f64::consts::SQRT_2,
            false => f64::from_bits(self.straight),
        }
    }

    /// The order of two costs of which one or both are real.
    fn cmp_real(self, other: Self) -> Ordering {
        // Where the doubles agree, an exact cost may still have digits that its double lacks.
        let beyond = |cost: Self| (cost.floor(), cost.parts().1 > 0);
        let by_doubles = self.to_f64().total_cmp(&other.to_f64());
        by_doubles.then_with(|| beyond(self).cmp(&beyond(other)))
    }
}

/// The real cost of a route after one more move. Even a move whose price is lost in rounding makes
/// it dearer, so that following costs downhill always ends.
#[inline]
pub(crate) fn plus_move(cost: f64, price: f64) -> f64 {
    let sum = cost + price;
    if sum > cost { sum } else { cost.next_up() }
}

/// Whether `number` is whole and below 2^52. Unlike `fract`, it vectorises on any CPU.
#[inline]
pub(crate) fn is_whole(number: f64) -> bool {
    const NO_FRACTION_BITS: f64 = (1_u64 << 52) as f64;
    (number < NO_FRACTION_BITS) & (number + NO_FRACTION_BITS - NO_FRACTION_BITS == number)
}

/// Fails unless `number` can be a cost or a weight. `subject` says which, and whose.
pub(crate) fn check_positive(number: f64, subject: impl fmt::Display) -> Result<()> {
    if limits::REAL.contains(&number) {
        return Ok(());
    }
    let message = format!("{subject} cannot be {}", Shortest(number));
    Err(match number > 0.0 && number.is_finite() {
        true => Error::bad_input(format!("{message}, since sums could overflow or vanish"))
            .with_help("give a number from 1e-100 to 1e100"),
        false => Error::bad_input(message).with_help("give a number above 0"),
    })
}

/// A double with the fewest digits that read back as itself, and no long run of zeros.
pub(crate) struct Shortest(pub f64);

impl fmt::Display for Shortest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 == 0.0 || (1e-5..1e16).contains(&self.0.abs()) {
            true => fmt::Display::fmt(&self.0, f),
            false => fmt::LowerExp::fmt(&self.0, f),
        }
    }
}

impl From<Form> for Cost {
    fn from(form: Form) -> Self {
        match form {
            Form::Exact { straight, diagonal } => Self::new(straight, diagonal),
            Form::Real(value) => Self::real(value),
        }
    }
}

impl From<Cost> for Form {
    fn from(cost: Cost) -> Self {
        let Cost { straight, diagonal } = cost;
        match cost.is_exact() {
            true => Self::Exact { straight, diagonal },
            false => Self::Real(cost.to_f64()),
        }
    }
}

impl From<u64> for Cost {
    fn from(whole: u64) -> Self {
        Self::new(whole, 0)
    }
}

impl PartialEq for Cost {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match self.is_exact() == other.is_exact() {
            true => (self.straight, self.diagonal) == (other.straight, other.diagonal),
            false => self.cmp_real(*other).is_eq(),
        }
    }
}

impl Eq for Cost {}

impl PartialEq<u64> for Cost {
    fn eq(&self, whole: &u64) -> bool {
        *self == Self::from(*whole)
    }
}

impl Hash for Cost {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_f64().to_bits().hash(state);
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let exact = || {
            (self.is_exact() && other.is_exact()).then_some(())?;
            let straight = self.straight.checked_add(other.straight)?;
            Self::if_in_range(straight, self.diagonal.checked_add(other.diagonal)?)
        };
        exact().unwrap_or_else(|| Self::real(self.to_f64() + other.to_f64()))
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
        if !(self.is_exact() && other.is_exact()) {
            return self.cmp_real(*other);
        }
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
            _ if !self.is_exact() => Shortest(self.to_f64()).fmt(f),
            (None, None) => f.pad_integral(true, "", &format!("{:.8}", self.to_f64())),
        }
    }
}

impl fmt::Debug for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&Form::from(*self), f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costs_that_doubles_cannot_tell_apart_still_compare() {
        // p/q runs through the best approximations of √2, from below and above in turn.
        let mut p = 1;
        let mut q = 1;
        let mut expected = Ordering::Less;
        while p < 1 << 60 {
            assert_eq!(Cost::new(p, 0).cmp(&Cost::new(0, q)), expected, "{p}/{q}");
            (p, q, expected) = (p + 2 * q, p + q, expected.reverse());
        }
    }

    #[test]
    fn a_real_cost_equals_the_whole_one_of_its_value() {
        assert_eq!(Cost::real(4.0), Cost::from(4));
        assert!(Cost::real(1.4) < Cost::new(0, 1) && Cost::new(0, 1) < Cost::real(1.5));
        assert!(Cost::real(EXACT_BELOW) < Cost::from((1 << 53) + 1));
        assert_eq!(Cost::from(3).times(0.5) + 1.into(), Cost::real(2.5));
        assert!(Cost::from(3).times(5e3).is_exact() && !Cost::from(1 << 40).times(1e15).is_exact());
    }

    #[test]
    fn a_real_cost_is_printed_in_the_fewest_digits_and_serialised_as_a_number() {
        for text in ["1.6", "0.30000000000000004", "4", "0", "1e30", "2.5e-7"] {
            let cost = Cost::real(text.parse().unwrap());
            assert_eq!(cost.to_string(), text);
        }
        for (cost, json) in [
            (Cost::real(1.5), "1.5"),
            (Cost::new(1, 2), r#"{"straight":1,"diagonal":2}"#),
        ] {
            assert_eq!(serde_json::to_string(&cost).unwrap(), json);
            assert_eq!(serde_json::from_str::<Cost>(json).unwrap(), cost);
        }
    }
}
