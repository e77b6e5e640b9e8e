//! How far a job of several searches has got.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Control, Result};

const STEPS_IN_A_SEARCH: u64 = 1 << 10;

pub(crate) struct Progress<'a> {
    pub control: &'a Control,
    searches: u64,
    finished: AtomicU64,
    furthest: AtomicU64,
}

impl<'a> Progress<'a> {
    /// For a job of about this many searches.
    pub fn new(control: &'a Control, searches: usize) -> Self {
        Self {
            control,
            searches: searches as u64,
            finished: AtomicU64::new(0),
            furthest: AtomicU64::new(0),
        }
    }

    /// Reports that a search has done `done` of its `total`. The figure never goes back.
    pub fn report(&self, done: usize, total: usize) -> Result<()> {
        let share = done as u64 * STEPS_IN_A_SEARCH / total as u64;
        let now = self.finished.load(Relaxed) * STEPS_IN_A_SEARCH + share;
        let furthest = self.furthest.fetch_max(now, Relaxed).max(now);
        self.control
            .report(furthest, self.searches * STEPS_IN_A_SEARCH)
    }

    pub(super) fn finish_search(&self) {
        self.finished.fetch_add(1, Relaxed);
    }
}
