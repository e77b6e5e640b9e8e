//! Meetings without collisions.

#[cfg(feature = "cli")]
mod command;
mod crowded;
mod delays_and_places;
mod hexes;
mod joint;
mod known;
mod min_cost_flow;
mod questions;
#[cfg(feature = "cli")]
#[allow(dead_code, reason = "the command's own tests use the rest")]
#[path = "../command/run.rs"]
mod run;
#[path = "../support/mod.rs"]
mod support;

use std::time::Duration;

use knightmeet::{Board, Objective, Placed, Plan, Square, meet};

const OBJECTIVES: [Objective; 2] = [Objective::Total, Objective::Longest];

/// The best plan, once it has been replayed.
fn checked_plan(
    board: &Board,
    pieces: &[Placed],
    objective: Objective,
    among: Option<&[Square]>,
    all: bool,
) -> Option<Plan> {
    let mut query = meet(board, pieces).objective(objective).all(all);
    if let Some(places) = among {
        query = query.among(places);
    }
    let plan = query
        .solve_without_collisions(Duration::MAX)
        .unwrap()
        .found()?;
    support::plans::replay_plan(board, pieces, &plan);
    Some(plan)
}
