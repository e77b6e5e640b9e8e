//! The time limit, and progress reports against it.

use std::time::Duration;

use web_time::Instant;

use super::stop::{Result, Stop};
use crate::Control;

/// Steps of work between two looks at the time: well under a millisecond.
const STRIDE: usize = 1 << 15;

/// It only ever stops a search and never steers one, so a tour does not depend on the machine.
pub(super) struct Deadline {
    started: Instant,
    limit: Duration,
    control: Control,
    unchecked: usize,
}

impl Deadline {
    pub fn start(limit: Duration, control: Control) -> Self {
        Self {
            started: Instant::now(),
            limit,
            control,
            unchecked: 0,
        }
    }

    pub fn unlimited() -> Self {
        Self::start(Duration::MAX, Control::new())
    }

    /// Counts `work` steps, and fails once the time is up or the search is cancelled.
    #[inline]
    pub fn tick(&mut self, work: usize) -> Result<()> {
        self.unchecked += work;
        if self.unchecked < STRIDE {
            return Ok(());
        }
        self.check()
    }

    #[cold]
    fn check(&mut self) -> Result<()> {
        self.unchecked = 0;
        match self
            .control
            .report_time(self.started.elapsed(), self.limit)?
        {
            true => Ok(()),
            false => Err(Stop::OutOfTime(self.limit)),
        }
    }
}
