//! Reads a route out of the costs that a search inward left behind.

use super::units::Units;
use crate::Square;
use crate::board::Grid;

/// Straight and diagonal steps in turn.
const COMPASS: [(i64, i64); 8] = [
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
    (0, -1),
    (1, -1),
];
/// Turns round the compass.
const GENTLEST_FIRST: [usize; 8] = [0, 1, 7, 2, 6, 3, 5, 4];

/// Steps from `start` down to the value 0, and keeps its heading for as long as that is shortest.
///
/// `value_at` may be too high, or `None`, off the shortest routes. That never changes the route.
pub(super) fn descend(
    grid: &Grid,
    units: Units,
    start: Square,
    value_at: impl Fn(Square) -> Option<u64>,
) -> Option<Vec<Square>> {
    let (mut here, mut left, mut heading) = (start, value_at(start)?, 0);
    let likely_moves = left / units.straight / u64::from(grid.max_cost);
    let mut route = Vec::with_capacity(likely_moves as usize + 1);
    route.push(start);
    while left > 0 {
        (here, left, heading) = GENTLEST_FIRST.iter().find_map(|turn| {
            let heading = (heading + turn) % 8;
            let (dx, dy) = COMPASS[heading];
            let next = here.shifted(dx, dy);
            let terrain = u64::from(grid.cells[grid.open_index(next)?]);
            let price = [units.straight, units.diagonal][heading % 2];
            let rest = value_at(next).filter(|rest| rest + terrain * price == left)?;
            let is_open = |square| grid.cells[grid.index(square)] != 0;
            (is_open(here.shifted(dx, 0)) && is_open(here.shifted(0, dy)))
                .then_some((next, rest, heading))
        })?;
        route.push(here);
    }
    Some(route)
}
