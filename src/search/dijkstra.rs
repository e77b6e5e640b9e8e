//! Dijkstra's algorithm, as in a textbook: for any piece on any terrain.
//!
//! The cheapest square in the heap cannot get cheaper, because no move costs less than nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::field::Field;
use super::ticks::checked_trip;
use super::tile::UNREACHED;
use crate::model::board::Grid;
use crate::model::piece::Moves;
use crate::runtime::memory;
use crate::{Cost, Result, Square};

/// Takes O(squares × moves from a square × log squares).
pub(crate) fn field(grid: &Grid, moves: &Moves, start: Square) -> Result<Field> {
    let mut best: Vec<Option<Cost>> = memory::filled(grid.cells.len(), None)?;
    best[grid.index(start)] = Some(Cost::ZERO);
    let mut heap = BinaryHeap::from([Reverse((Cost::ZERO, grid.index(start)))]);
    while let Some(Reverse((cost, here))) = heap.pop() {
        if best[here] != Some(cost) {
            continue; // A cheaper way here was found after this entry was pushed.
        }
        for (next, played) in grid.targets(moves, grid.square(here)) {
            let offer = cost + played.cost(grid.cells[next]);
            if best[next].is_none_or(|known| offer < known) {
                best[next] = Some(offer);
                memory::push_heap(&mut heap, Reverse((offer, next)))?;
            }
        }
    }
    pack(&best, moves.is_octile())
}

fn pack(costs: &[Option<Cost>], is_octile: bool) -> Result<Field> {
    checked_trip(
        costs
            .iter()
            .flatten()
            .map(|cost| cost.straight.max(cost.diagonal))
            .fold(0, u64::max),
    )?;
    let diagonals = if is_octile { costs } else { &[] };
    Ok(Field {
        straight: memory::collect(
            costs
                .iter()
                .map(|cost| cost.map_or(UNREACHED, |cost| cost.straight as u32)),
        )?,
        diagonal: memory::collect(
            diagonals
                .iter()
                .map(|cost| cost.map_or(0, |cost| cost.diagonal as u32)),
        )?,
    })
}
