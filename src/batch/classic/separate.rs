//! The `bfs` and `dijkstra` methods: search once for each piece, add the fields, take the least.
//!
//! Pieces never block each other, so once the square is chosen each one's trip is its own problem.
//! The two searches are `search/bfs.rs` and `search/dijkstra.rs`.

use std::borrow::Borrow;

use crate::model::board::Grid;
use crate::runtime::memory;
use crate::search::Field;
use crate::{Cost, Objective, Piece, Result, Square};

/// The best square, given each piece's distances and kind. Takes O(squares × pieces), beside the searches.
pub(crate) fn search<'a>(
    grid: &Grid,
    fields: impl Iterator<Item = Result<(impl Borrow<Field>, &'a Piece)>>,
    objective: Objective,
) -> Result<Option<(Cost, Square)>> {
    // `None` marks a square that some piece cannot reach.
    let mut totals = memory::filled(grid.cells.len(), Some(Cost::ZERO))?;
    for field in fields {
        let (field, piece) = field?;
        for (index, total) in totals.iter_mut().enumerate() {
            *total = total
                .zip(field.borrow().get(index))
                .map(|(so_far, trip)| objective.combine(so_far, piece.share(trip)));
        }
    }
    let with_square = |(index, total): (usize, Option<Cost>)| Some((total?, grid.square(index)));
    Ok(totals.into_iter().enumerate().filter_map(with_square).min())
}
