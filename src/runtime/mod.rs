//! What bounds the work: threads, time, memory and the stated limits.

pub(crate) mod control;
pub(crate) mod deadline;
pub mod limits;
pub mod memory;
pub(crate) mod shelf;
pub(crate) mod sort;
