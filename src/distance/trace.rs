//! Reads a route out of the costs that a search left behind.

use crate::board::Grid;
use crate::piece::Moves;
use crate::{Cost, Square};

/// The squares from `end` back to the search's start. `undo` is the search's moves, reversed.
///
/// `cost_at` may be too high, or `None`, off the shortest routes.
pub(crate) fn trace_back(
    grid: &Grid,
    undo: &Moves,
    end: Square,
    cost_at: impl Fn(usize) -> Option<Cost>,
) -> Vec<Square> {
    let step_back = |&here: &Square| {
        let index = grid.index(here);
        let cost = cost_at(index).filter(|&cost| cost != Cost::ZERO)?;
        let (before, _) = grid.targets(undo, here).find(|(before, played)| {
            cost_at(*before).is_some_and(|earlier| earlier + played.cost(grid.cells[index]) == cost)
        })?;
        Some(grid.square(before))
    };
    std::iter::successors(Some(end), step_back).collect()
}
