//! Tours.

pub fn run() {}

pub fn warnsdorff(_arguments: &[&str]) {}
