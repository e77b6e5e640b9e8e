//! Vast and infinite boards.

pub fn run() {}
