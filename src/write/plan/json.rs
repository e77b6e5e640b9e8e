//! A plan as JSON: a meeting's keys, with times for costs.

use std::io;

use serde::Serialize;
use serde::ser::SerializeMap;

use crate::writers::Out;
use crate::writers::json::{Array, document, pair, place};
use crate::{Board, Plan, TimedRoute};

pub(super) fn write(out: &mut Out, board: &Board, plan: &Plan) -> io::Result<()> {
    document(out, board, |object| {
        object.serialize_entry("objective", plan.objective.name())?;
        object.serialize_entry("cost", &plan.cost)?;
        object.serialize_entry("cost_with_collisions", &plan.cost_with_collisions)?;
        place(object, board, plan.square, &plan.squares)?;
        if !plan.routes.is_empty() {
            object.serialize_entry("routes", &Array(|| plan.routes.iter().map(route)))?;
        }
        Ok(())
    })
}

fn route(route: &TimedRoute) -> impl Serialize {
    #[derive(Serialize)]
    struct Body<'a, Path> {
        piece: &'a str,
        from: Option<[i64; 2]>,
        cost: u64,
        moves: u64,
        waits: u64,
        path: Path,
    }
    Body {
        piece: route.piece.name(),
        from: route.path.first().copied().map(pair),
        cost: route.cost(),
        moves: route.moves(),
        waits: route.waits(),
        path: Array(|| route.path.iter().copied().map(pair)),
    }
}
