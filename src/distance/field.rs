//! One piece's cost to every square of a grid.

use crate::{Cost, Error, Result, limits};

pub(crate) const UNREACHED: u32 = u32::MAX;

/// Indexed like the grid's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    /// Whole costs, or [`UNREACHED`].
    Whole(Vec<u32>),
    /// `[a, b]` for a + b√2, or `[UNREACHED; 2]`.
    Octile(Vec<[u32; 2]>),
}

impl Field {
    #[inline]
    pub fn get(&self, index: usize) -> Option<Cost> {
        match self {
            Self::Whole(costs) => {
                (costs[index] != UNREACHED).then(|| Cost::new(costs[index].into(), 0))
            }
            Self::Octile(costs) => {
                let [straight, diagonal] = costs[index];
                (straight != UNREACHED).then(|| Cost::new(straight.into(), diagonal.into()))
            }
        }
    }
}

/// A trip's cost as a field holds it.
#[inline]
pub(crate) fn narrow(cost: u64) -> Result<u32> {
    if cost > limits::TRIP_COST {
        return Err(Error::refused(
            "a trip on a stored board is past the limit of 2^32 − 2 in cost",
        )
        .with_help("scale the terrain costs down"));
    }
    Ok(cost as u32)
}
