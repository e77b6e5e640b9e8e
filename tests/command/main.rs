//! The command, as a user runs it.
#![cfg(feature = "cli")]

mod contest;
mod faults;
mod manual;
mod options;
mod output;
mod run;
mod tour;
