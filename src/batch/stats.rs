//! How much a batch's method searched.

use crate::search::{Field, UNREACHED};

/// What [`Batch::run_with_stats`](crate::Batch::run_with_stats) counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The cases that were answered.
    pub cases: u64,
    /// The states that left a search's queue: a square of one piece, or for a joint method, the
    /// squares of all the pieces. A table searches from each start once, while it has room.
    pub states: u64,
    /// The cases that went to the solvers of meetings or routes, which visit no single states.
    pub uncounted_cases: u64,
}

impl Stats {
    /// A search of one piece visits each square that it reaches once.
    pub(super) fn count_search(&mut self, field: &Field) {
        let whole = field.straight.iter().filter(|&&cost| cost != UNREACHED);
        let real = field.reals.iter().filter(|cost| cost.is_finite());
        self.states += (whole.count() + real.count()) as u64;
    }
}
