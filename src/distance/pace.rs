//! Reports progress by work done, since one square of a rider can be a thousand of a leaper's.

use crate::{Control, Result};

const TRIES_BETWEEN_REPORTS: usize = 1 << 19;

pub(crate) struct Pace<'a> {
    control: &'a Control,
    tries: usize,
}

impl<'a> Pace<'a> {
    pub fn new(control: &'a Control) -> Self {
        Self { control, tries: 0 }
    }

    /// Counts `tries` more squares tried, with `done` of `total` reached.
    #[inline]
    pub fn step(&mut self, tries: usize, done: usize, total: usize) -> Result<()> {
        self.tries += tries;
        if self.tries < TRIES_BETWEEN_REPORTS {
            return Ok(());
        }
        self.tries = 0;
        self.control.report(done as u64, total as u64)
    }
}
