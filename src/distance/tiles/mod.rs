//! Searches for leapers where every move costs 1.

use super::{Field, buckets};
use crate::board::Grid;
use crate::piece::Moves;
use crate::{Control, Result, Square};

pub(crate) fn suits(grid: &Grid, moves: &Moves) -> bool {
    !grid.has_terrain() && !moves.rides() && !moves.is_octile()
}

pub(crate) fn field(grid: &Grid, moves: &Moves, start: Square, control: &Control) -> Result<Field> {
    buckets::field(grid, moves, start, control)
}

/// A shortest route's squares, from `from` to `to`.
pub(crate) fn route(
    grid: &Grid,
    moves: &Moves,
    from: Square,
    to: Square,
    control: &Control,
) -> Result<Option<Vec<Square>>> {
    crate::path::AStar::new(grid, moves).route(grid, from, to, control)
}
