//! What a caller is told in place of an answer: why there is none, or what was wrong.

pub(crate) mod answer;
pub(crate) mod cause;
pub(crate) mod error;
pub(crate) mod explain;
pub(crate) mod fault;
pub(crate) mod no_tour;
pub(crate) mod plural;
pub(crate) mod remedy;
