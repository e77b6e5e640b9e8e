//! Meetings in several places.

#[cfg(feature = "cli")]
mod command;
mod every_choice;
mod known;
mod questions;
#[cfg(feature = "cli")]
#[allow(dead_code, reason = "the command's own tests use the rest")]
#[path = "../command/run.rs"]
mod run;
#[path = "../support/mod.rs"]
mod support;

use knightmeet::{Objective, Piece, Placed};

const OBJECTIVES: [Objective; 2] = [Objective::Total, Objective::Longest];

fn placed(kind: &str, squares: &[(i64, i64)]) -> Vec<Placed> {
    let piece: Piece = kind.parse().unwrap();
    squares.iter().map(|&square| piece.at(square)).collect()
}
