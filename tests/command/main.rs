//! The command, as a user runs it.
#![cfg(feature = "cli")]

mod contest;
mod defaults;
mod faults;
mod flow;
mod hexes;
mod levels;
mod manual;
mod memory;
mod onward;
mod options;
mod output;
mod piece_rows;
mod positions;
mod run;
mod stats;
#[path = "../support/mod.rs"]
mod support;
mod tour;
