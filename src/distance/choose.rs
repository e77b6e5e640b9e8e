//! Picks the search for one piece's distances.

use super::{Field, buckets, octile, tiles};
use crate::board::Grid;
use crate::piece::Moves;
use crate::{Control, Result, Square};

pub(crate) fn field(grid: &Grid, moves: &Moves, start: Square, control: &Control) -> Result<Field> {
    if moves.is_octile() {
        octile::field(grid, start, control)
    } else if tiles::suits(grid, moves) {
        tiles::field(grid, moves, start, control)
    } else {
        buckets::field(grid, moves, start, control)
    }
}
