//! What a meeting makes least.

use serde::{Deserialize, Serialize};

use crate::report::error::clip;
use crate::{Error, Result};

/// What a meeting makes as small as it can.
///
/// ```
/// use knightmeet::{Board, Objective, Piece, meet};
/// let pieces = [Piece::knight().at((0, 0)), Piece::knight().at((7, 7))];
/// let meeting = meet(&Board::default(), &pieces).objective(Objective::Longest).solve()?;
/// assert_eq!(meeting.found().unwrap().cost, 3);
/// assert_eq!("longest".parse::<Objective>()?.name(), "longest");
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Objective {
    /// The sum of the trips.
    #[default]
    Total,
    /// The longest trip.
    Longest,
}

impl Objective {
    /// `total` or `longest`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Total => "total",
            Self::Longest => "longest",
        }
    }

    #[inline]
    pub(crate) fn combine<T: Ord + std::ops::Add<Output = T>>(self, so_far: T, trip: T) -> T {
        match self {
            Self::Total => so_far + trip,
            Self::Longest => so_far.max(trip),
        }
    }
}

impl std::str::FromStr for Objective {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = |objective: &Self| objective.name().eq_ignore_ascii_case(text);
        [Self::Total, Self::Longest]
            .into_iter()
            .find(named)
            .ok_or_else(|| {
                Error::bad_input(format!("`{}` is not an objective", clip(text)))
                    .with_help("use total or longest")
            })
    }
}
