//! A time limit on a search that may take too long, and progress reports against it.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use crate::{Control, Result};

/// Steps of work between two looks at the time: well under a millisecond.
const STEPS_BETWEEN_CHECKS: usize = 1 << 15;

/// Cancels a search once its time is up. Whoever started it then asks
/// [`has_passed`](Self::has_passed), and words the refusal with what the search had found.
///
/// It only ever stops a search and never steers one, so an answer does not depend on the machine.
pub(crate) struct Deadline {
    control: Control,
    has_passed: Arc<AtomicBool>,
    unchecked_steps: usize,
}

impl Deadline {
    /// From now on, `caller` is told the share of `limit` that has gone.
    pub fn start(limit: Duration, caller: &Control) -> Self {
        let started = Instant::now();
        let has_passed = Arc::new(AtomicBool::new(false));
        let check = {
            let caller = caller.clone();
            let has_passed = Arc::clone(&has_passed);
            move |_| {
                let elapsed = started.elapsed();
                if caller.report(micros(elapsed), micros(limit)).is_err() {
                    return ControlFlow::Break(());
                }
                if elapsed < limit {
                    return ControlFlow::Continue(());
                }
                has_passed.store(true, Relaxed);
                ControlFlow::Break(())
            }
        };
        Self {
            control: caller.clone().on_progress(check),
            has_passed,
            unchecked_steps: 0,
        }
    }

    pub fn unlimited() -> Self {
        Self::start(Duration::MAX, &Control::new())
    }

    /// The caller's control, but that every report to it fails once the time is up.
    pub fn control(&self) -> &Control {
        &self.control
    }

    /// Counts `steps` of a loop that is too tight for a report each time, and reports now and then.
    #[inline]
    pub fn tick(&mut self, steps: usize) -> Result<()> {
        self.unchecked_steps += steps;
        if self.unchecked_steps < STEPS_BETWEEN_CHECKS {
            return Ok(());
        }
        self.check()
    }

    #[cold]
    fn check(&mut self) -> Result<()> {
        self.unchecked_steps = 0;
        self.control.report(0, 1)
    }

    /// Whether it was the time that stopped the search, and not the caller or an error.
    pub fn has_passed(&self) -> bool {
        self.has_passed.load(Relaxed)
    }
}

fn micros(time: Duration) -> u64 {
    u64::try_from(time.as_micros()).unwrap_or(u64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_tells_its_own_stop_from_the_callers() {
        let mut late = Deadline::start(Duration::ZERO, &Control::new());
        assert!(late.tick(1).is_ok() && !late.has_passed());
        assert!(late.tick(STEPS_BETWEEN_CHECKS).is_err() && late.has_passed());

        let impatient = Control::new().on_progress(|_| ControlFlow::Break(()));
        let cancelled = Deadline::start(Duration::ZERO, &impatient);
        assert!(cancelled.control().report(0, 1).is_err() && !cancelled.has_passed());

        assert!(Deadline::unlimited().tick(STEPS_BETWEEN_CHECKS).is_ok());
    }
}
