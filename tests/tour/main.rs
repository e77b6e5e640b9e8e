//! Tours, through the public API.

mod output;
mod rectangles;
mod search;
#[path = "../support/mod.rs"]
mod support;
