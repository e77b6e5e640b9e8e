//! Dijkstra's algorithm, as in a textbook: for any piece on any terrain.
//!
//! The cheapest square in the heap cannot get cheaper, because no move costs less than nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Field, UNREACHED, narrow};
use crate::board::Grid;
use crate::piece::Moves;
use crate::{Cost, Result, Square};

/// Takes O(squares × moves from a square × log squares).
pub(crate) fn field(grid: &Grid, moves: &Moves, start: Square) -> Result<Field> {
    let mut best: Vec<Option<Cost>> = vec![None; grid.cells.len()];
    best[grid.index(start)] = Some(Cost::ZERO);
    let mut heap = BinaryHeap::from([Reverse((Cost::ZERO, grid.index(start)))]);
    while let Some(Reverse((cost, here))) = heap.pop() {
        if best[here] != Some(cost) {
            continue; // A cheaper way here was found after this entry was pushed.
        }
        grid.targets(moves, grid.square(here))
            .for_each(|(next, played)| {
                let offer = cost + played.cost(grid.cells[next]);
                if best[next].is_none_or(|known| offer < known) {
                    best[next] = Some(offer);
                    heap.push(Reverse((offer, next)));
                }
            });
    }
    pack(&best, moves.is_octile())
}

fn pack(costs: &[Option<Cost>], octile: bool) -> Result<Field> {
    let parts = costs.iter().map(|cost| match cost {
        Some(cost) => Ok([narrow(cost.straight)?, narrow(cost.diagonal)?]),
        None => Ok([UNREACHED; 2]),
    });
    if octile {
        parts.collect::<Result<_>>().map(Field::Octile)
    } else {
        parts
            .map(|pair| Ok(pair?[0]))
            .collect::<Result<_>>()
            .map(Field::Whole)
    }
}
