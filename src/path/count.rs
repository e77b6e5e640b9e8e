//! Counts the shortest routes on a stored board.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use crate::board::Grid;
use crate::piece::Moves;
use crate::{Control, Cost, Error, Result, Square, distance, limits};

/// Two routes differ if their squares do. Works back from `to`, dearest square first, and holds
/// counts only for the squares in between.
pub(crate) fn count(
    grid: &Grid,
    moves: &Moves,
    from: Square,
    to: Square,
    control: &Control,
) -> Result<BigUint> {
    let field = distance::field(grid, moves, from, control)?;
    let Some(total) = field.get(grid.index(to)) else {
        return Ok(BigUint::ZERO);
    };
    let undo = moves.reversed();
    let mut ways_on = BTreeMap::from([((total, grid.index(to)), BigUint::from(1_u8))]);
    let mut earlier: Vec<(Cost, usize)> = Vec::new();
    let (mut work, mut next_report) = (0, 0);
    while let Some(((cost, here), ways)) = ways_on.pop_last() {
        if cost == Cost::ZERO {
            return Ok(ways);
        }
        for (before, played) in grid.targets(&undo, grid.square(here)) {
            work += 1;
            let on_the_way = |&known: &Cost| known + played.cost(grid.cells[here]) == cost;
            earlier.extend(
                field
                    .get(before)
                    .filter(on_the_way)
                    .map(|known| (known, before)),
            );
        }
        // Two rules may reach one square, as a rook's and a dabbaba's do.
        earlier.sort_unstable();
        earlier.dedup();
        work += earlier.len() as u64 * (ways.bits() / 64 + 32);
        for key in earlier.drain(..) {
            *ways_on.entry(key).or_default() += &ways;
        }
        if work > 1 << limits::COUNT_BITS {
            return Err(
                Error::refused("counting these routes is past the limit of 2^34 steps")
                    .with_help("choose squares that are nearer to each other"),
            );
        }
        if work >= next_report {
            next_report = work + (1 << 22);
            control.report(
                (total.to_f64() - cost.to_f64()) as u64,
                total.to_f64() as u64,
            )?;
        }
    }
    Ok(BigUint::ZERO)
}
