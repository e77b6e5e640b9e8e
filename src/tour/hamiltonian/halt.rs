//! Why a line of search ends. Success is one reason, so that `?` unwinds the search for it too.

use crate::Error;

pub(super) enum Halt {
    /// The 2-factor is one cycle.
    Solved,
    /// No tour agrees with the assignment.
    Contradiction,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) type OrHalt<T = ()> = Result<T, Halt>;
