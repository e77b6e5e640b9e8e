//! How far a job of several searches has got, and why it may stop short.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Control, Error, Result};

const STEPS_IN_A_SEARCH: u64 = 1 << 10;

/// Why a search by tiles gave up.
pub(crate) enum Stop {
    /// Its front is so thin that a queue would be quicker.
    Thin,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl Stop {
    /// Hands the job to `queue`, if that would help.
    pub fn or_by<T>(self, queue: impl FnOnce() -> Result<T>) -> Result<T> {
        match self {
            Self::Thin => queue(),
            Self::Failed(error) => Err(error),
        }
    }
}

pub(crate) struct Progress<'a> {
    control: &'a Control,
    searches: u64,
    finished: AtomicU64,
    furthest: AtomicU64,
}

impl<'a> Progress<'a> {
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

    pub fn finish_search(&self) -> Result<()> {
        self.finished.fetch_add(1, Relaxed);
        self.report(0, 1)
    }
}
