//! What the text and the picture of a plan both show.

use crate::report::plural::counted;
use crate::{Objective, Plan, Route, TimedRoute};

/// The routes without their waits, to be drawn.
pub(crate) fn tracks(plan: &Plan) -> Vec<Route> {
    let tracks = plan.routes.iter().map(|route| {
        let squares = route.stops().map(|(square, _)| square).collect();
        Route::through(&route.piece, squares, route.cost().into())
    });
    tracks.collect()
}

/// "7 steps in total"
pub(crate) fn cost_phrase(plan: &Plan) -> String {
    let steps = counted(plan.cost, "step");
    match plan.objective {
        Objective::Total => format!("{steps} in total"),
        Objective::Longest => format!("the last piece arrives after {steps}"),
    }
}

/// What avoiding collisions cost, as a sentence.
pub(crate) fn surcharge(plan: &Plan) -> String {
    match plan.cost.saturating_sub(plan.cost_with_collisions) {
        0 => "Avoiding collisions costs nothing.".to_owned(),
        extra => format!(
            "Avoiding collisions costs {} more than the ordinary meeting's {}.",
            counted(extra, "step"),
            plan.cost_with_collisions
        ),
    }
}

/// "3 moves, 1 wait"
pub(crate) fn steps_phrase(route: &TimedRoute) -> String {
    let moves = counted(route.moves(), "move");
    match route.waits() {
        0 => moves,
        waits => format!("{moves}, {}", counted(waits, "wait")),
    }
}
