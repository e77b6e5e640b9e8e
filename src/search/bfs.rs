//! Breadth-first search, as in a textbook: for a board where every move costs 1.
//!
//! Squares leave the queue in order of distance, so the first visit to each is a shortest one.

use std::collections::VecDeque;

use super::field::Field;
use super::tile::UNREACHED;
use crate::model::board::Grid;
use crate::model::piece::Moves;
use crate::runtime::memory;
use crate::{Result, Square};

/// Takes O(squares × moves from a square).
pub(crate) fn field(grid: &Grid, moves: &Moves, start: Square) -> Result<Field> {
    let mut distance = memory::filled(grid.cells.len(), UNREACHED)?;
    distance[grid.index(start)] = 0;
    let mut queue = VecDeque::from([grid.index(start)]);
    while let Some(here) = queue.pop_front() {
        for (next, _) in grid.targets(moves, grid.square(here)) {
            if distance[next] == UNREACHED {
                distance[next] = distance[here] + 1;
                memory::push_back(&mut queue, next)?;
            }
        }
    }
    Ok(Field {
        straight: distance,
        ..Field::default()
    })
}
