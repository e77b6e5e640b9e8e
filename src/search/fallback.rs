//! Tells when a vector kernel's front is so thin that a queue would be quicker.
//!
//! Work is counted in the squares that a queue could search in the same time, for a wazir.

use super::kernel::{Stop, Task};

/// A search is first judged when its work is one part in this many of the grid, or else this much.
/// Sooner wastes less on a maze, and later mistakes fewer narrow starts for one.
const FIRST_CHECK_SHARE: usize = 32;
const LEAST_FIRST_CHECK: usize = 512;
const WAZIR_MOVES: usize = 4;

#[derive(Default)]
pub(super) struct FallbackBudget {
    /// The work of this search, and of all before it.
    spent: usize,
    spent_before: usize,
    /// A search is judged when its work reaches this, and again each time that it doubles.
    next_check: usize,
    /// After this much work in all, the kernel has proved itself.
    probation: usize,
    /// How many times as slow as a wazir's this piece's queue would be.
    slowness: usize,
}

impl FallbackBudget {
    pub fn restart(&mut self, task: &Task) {
        let squares = task.grid.cells.len();
        *self = Self {
            spent: 0,
            spent_before: self.spent_before.saturating_add(self.spent),
            next_check: (squares / FIRST_CHECK_SHARE).max(LEAST_FIRST_CHECK),
            probation: if task.may_fall_back { squares } else { 0 },
            slowness: task.moves.len().div_ceil(WAZIR_MOVES),
        };
    }

    /// Counts `work` in. `reached` is asked now and then for the squares that the search has found.
    #[inline]
    pub fn spend(&mut self, work: usize, reached: impl FnOnce() -> usize) -> Result<(), Stop> {
        self.spent = self.spent.saturating_add(work);
        if self.spent < self.next_check
            || self.spent > self.probation.saturating_sub(self.spent_before)
        {
            return Ok(());
        }
        self.next_check = 2 * self.spent;
        if reached() < self.spent / self.slowness {
            Err(Stop::Thin)
        } else {
            Ok(())
        }
    }
}
