//! Tells when a wave's front is so thin that a queue would be quicker.
//!
//! Work is counted in the squares that a queue could search in the same time, for a wazir.

use super::Area;
use crate::piece::Moves;

const VISIT: usize = 4;
/// A round waits for the one before, so it costs much even if it has few visits.
const ROUND: usize = 26;

pub(super) struct Yardstick {
    /// The work of this search so far.
    spent: usize,
    /// When a search is first judged. It is judged again each time its work doubles.
    first_check: usize,
    next_check: usize,
    /// The work left, over all searches, before it is too late to start again with a queue.
    patience: usize,
    /// How many times as dear as a wazir's the squares of this search would be.
    dearness: usize,
}

impl Yardstick {
    pub fn new(area: Area) -> Self {
        Self {
            spent: 0,
            first_check: (area.squares() / 32).max(512),
            next_check: 0,
            patience: area.squares(),
            dearness: 1,
        }
    }

    pub fn restart(&mut self, moves: &Moves) {
        self.dearness = moves.len().div_ceil(4).max(1);
        self.patience = self.patience.saturating_sub(self.spent);
        (self.spent, self.next_check) = (0, self.first_check);
    }

    /// Counts a round in. Now and then, it gives the squares that the search should have seen.
    #[inline]
    pub fn count_round(&mut self, visits: usize) -> Option<usize> {
        self.spent = self.spent.saturating_add(ROUND + VISIT * visits);
        if self.spent < self.next_check || self.spent > self.patience {
            return None;
        }
        self.next_check = 2 * self.spent;
        Some(self.spent / self.dearness)
    }
}
