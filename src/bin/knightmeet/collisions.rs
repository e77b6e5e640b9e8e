//! The checks of `knightmeet meet --no-collisions`.

use std::collections::HashMap;

use knightmeet::{Board, Placed};

use crate::failure::Failure;

/// Fails unless the answer can be written in the plan format.
pub fn check_plan(no_collisions: bool, no_routes: bool) -> Result<(), Failure> {
    if !no_collisions {
        return Err(Failure::usage(
            "only a meeting without collisions has a plan",
            "add --no-collisions, or use --format text, json, csv or svg",
        ));
    }
    if no_routes {
        return Err(Failure::usage(
            "a plan needs the routes",
            "leave out --no-routes",
        ));
    }
    Ok(())
}

/// Names the rows of a start that is taken twice. The last `agents` pieces are a scenario's.
pub fn check_scenario(board: &Board, pieces: &[Placed], agents: u64) -> Result<(), Failure> {
    let (others, rows) = pieces.split_at(pieces.len().saturating_sub(agents as usize));
    let numbered = (1..).zip(others);
    let mut taken: HashMap<_, _> = numbered
        .map(|(number, placed)| (placed.square, ("piece", number)))
        .collect();
    for (row, placed) in (1..).zip(rows) {
        if let Some((noun, number)) = taken.insert(placed.square, ("scenario row", row)) {
            let square = board.label(placed.square);
            let fewer = match row {
                1 => String::new(),
                _ => format!("pass --agents {} or fewer, or ", row - 1),
            };
            return Err(Failure::usage(
                &format!("{noun} {number} and scenario row {row} both start on {square}"),
                &format!(
                    "without collisions, each piece needs a start of its own: {fewer}take one of the two out"
                ),
            ));
        }
    }
    Ok(())
}
