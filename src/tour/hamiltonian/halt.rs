//! Why a line of search ends. Success is one reason, so that `?` unwinds the search for it too.

use crate::tour::stop::Stop;

pub(super) enum Halt {
    /// The 2-factor is one cycle.
    Solved,
    /// No tour agrees with the assignment.
    Contradiction,
    Stopped(Stop),
}

impl<Why: Into<Stop>> From<Why> for Halt {
    fn from(why: Why) -> Self {
        Self::Stopped(why.into())
    }
}

pub(super) type Step<T = ()> = Result<T, Halt>;
