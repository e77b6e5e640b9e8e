//! A meeting without collisions, as MAPF visualisers read it.

use std::io::{self, Write};

use super::options::Out;
use crate::{Board, Meeting, Origin, Square};

/// A line for each time, with every piece's column and row from the top left. `walks` has the
/// squares of each of the plan's routes.
pub(super) fn write(
    out: &mut Out,
    board: &Board,
    plan: &Meeting,
    walks: &mut [impl Iterator<Item = Square>],
) -> io::Result<()> {
    let height = board.size().map_or(0, |(_, height)| height as i64);
    let arrivals = plan.routes.iter().map(|route| route.moves + route.waits);
    for time in 0..=arrivals.max().unwrap_or(0) {
        write!(out, "{time}:")?;
        for (walk, route) in walks.iter_mut().zip(&plan.routes) {
            let Square { x, y } = walk.next().unwrap_or(route.to);
            let row = match board.origin() {
                Origin::TopLeft => y,
                Origin::BottomLeft => height - 1 - y,
            };
            write!(out, "({x},{row}),")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
