//! Dijkstra's algorithm, as in a textbook: for any piece on any terrain.
//!
//! The cheapest square in the heap cannot get cheaper, because no move costs less than nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::field::Field;
use super::ticks::checked_trip;
use super::tile::UNREACHED;
use crate::model::board::Grid;
use crate::model::cost::plus_move;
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
            let price = grid.move_cost(played, here, next);
            let offer = match price.is_exact() {
                true => cost + price,
                false => Cost::real(plus_move(cost.to_f64(), price.to_f64())),
            };
            if best[next].is_none_or(|known| offer < known) {
                best[next] = Some(offer);
                memory::push_heap(&mut heap, Reverse((offer, next)))?;
            }
        }
    }
    if grid.reals.is_none() {
        return pack(&best, moves.is_octile());
    }
    let real = |cost: &Option<Cost>| cost.map_or(f64::INFINITY, Cost::to_f64);
    Ok(Field {
        reals: memory::collect(best.iter().map(real))?,
        are_reals_whole: grid.has_whole_sums(moves),
        ..Field::default()
    })
}

fn pack(costs: &[Option<Cost>], is_octile: bool) -> Result<Field> {
    checked_trip(
        costs
            .iter()
            .flatten()
            .map(|cost| cost.parts().0.max(cost.parts().1))
            .fold(0, u64::max),
    )?;
    let diagonals = if is_octile { costs } else { &[] };
    Ok(Field {
        straight: memory::collect(
            costs
                .iter()
                .map(|cost| cost.map_or(UNREACHED, |cost| cost.parts().0 as u32)),
        )?,
        diagonal: memory::collect(
            diagonals
                .iter()
                .map(|cost| cost.map_or(0, |cost| cost.parts().1 as u32)),
        )?,
        ..Field::default()
    })
}
