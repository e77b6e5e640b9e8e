//! The time limit, and progress reports against it.

use std::time::Duration;

use web_time::Instant;

use crate::{Control, Error, Remedy, Result};

/// Steps of work between two looks at the time: well under a millisecond.
const STRIDE: usize = 1 << 15;

/// It only ever stops a search and never steers one, so a tour does not depend on the machine.
pub(super) struct Clock {
    started: Instant,
    limit: Duration,
    control: Control,
    unchecked: usize,
}

impl Clock {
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
        let elapsed = self.started.elapsed();
        let millis = |time: Duration| u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        self.control.report(millis(elapsed), millis(self.limit))?;
        if elapsed < self.limit {
            return Ok(());
        }
        let seconds = self.limit.as_secs_f64();
        Err(Error::refused(format!(
            "the search gave up after {seconds} s, with no tour and no proof that there is none"
        ))
        .with_help("allow it more time")
        .with_remedy(Remedy::TimeLimit((seconds * 10.0).ceil().max(10.0))))
    }
}
