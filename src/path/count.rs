//! Counts the shortest routes, by dynamic programming over the squares that lie on one.
//!
//! Two routes differ if their squares do. Squares are taken by their cost to the goal, dearest
//! first, and only those on the frontier hold a count. It takes one addition, and one look-up in
//! O(log frontier), for each move on a shortest route.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::question::{PathQuestion, Searched};
use crate::runtime::{limits, memory};
use crate::search::closed_form::make_room_for_copies;
use crate::search::{Descent, Direction, Extent, Progress, Request, Search, Tile, TileCosts};
use crate::{Cost, Error, Result};

const WORK_BETWEEN_REPORTS: u64 = 1 << 22;
const STEPS_REPORTED: u64 = 1 << 10;
/// After this much work, it is worth a search to learn how much is left.
const WORTH_A_FORECAST: u64 = 1 << 26;
/// Finding a square's count takes about as long as adding this many words.
const WORK_OF_A_LOOK_UP: u64 = 32;
/// A forecast counts for this many thirds of itself. More would refuse some counts within the
/// limit, and fewer would refuse the others later.
const THIRDS_BELIEVED: u64 = 2;

pub(super) fn count(question: &PathQuestion) -> Result<BigUint> {
    if let Some(formula) = question.formula() {
        return formula.count(
            question.piece.square,
            question.to,
            question.progress.control,
        );
    }
    Ok(match question.by_arithmetic() {
        Some(route) => u8::from(route.is_ok()).into(),
        None => question
            .by_search(|searched| by_frontier(searched, &question.progress))?
            .unwrap_or_default(),
    })
}

fn by_frontier(searched: &Searched, progress: &Progress) -> Result<BigUint> {
    let grid = &*searched.graph.grid;
    let moves = searched.graph.moves(Direction::Forward);
    let descent = Descent::of(grid, moves);
    let total = searched.cost().unwrap_or_default();
    let mut ways_to = BTreeMap::new();
    ways_to.insert((total, grid.index(searched.from)), BigUint::from(1_u8));
    let mut onward: Vec<(Cost, usize)> = Vec::new();
    let mut work = 0;
    let mut squares = 0;
    let mut work_reported = 0;
    let mut squares_reported = 0;
    let mut all_squares = None;
    while let Some(((left, here), ways)) = ways_to.pop_last() {
        if left == Cost::ZERO {
            return Ok(ways);
        }
        for (next, played) in grid.targets(moves, grid.square(here)) {
            work += 1;
            let Some(rest) = searched.search.cost_at(grid.square(next)) else {
                continue;
            };
            let is_shortest = match descent {
                None => rest + played.cost(grid.cells[next]) == left,
                Some(descent) => {
                    let (from, to) = ((here, left.to_f64()), (next, rest.to_f64()));
                    let leads = descent.leads(played, from, to);
                    if !leads && descent.is_in_doubt(played, from, to) {
                        return Err(lost_in_rounding());
                    }
                    leads
                }
            };
            if is_shortest {
                memory::push(&mut onward, (rest, next))?;
            }
        }
        // Two rules may reach one square, as a rook's and a dabbaba's do.
        onward.sort_unstable();
        onward.dedup();
        work += onward.len() as u64 * (ways.bits() / 64 + WORK_OF_A_LOOK_UP);
        squares += 1;
        make_room_for_copies(&ways, onward.len())?;
        for key in onward.drain(..) {
            *ways_to.entry(key).or_default() += &ways;
        }
        if work >= work_reported + WORK_BETWEEN_REPORTS {
            if work >= WORTH_A_FORECAST && all_squares.is_none() {
                all_squares = Some(squares_on_routes(searched, total, progress)?);
            }
            // Counts only grow, so the squares to come are as slow as the last ones, or slower.
            let ahead = all_squares.map_or(0, |all: u64| {
                all.saturating_sub(squares)
                    * ((work - work_reported) / (squares - squares_reported))
            });
            if work + ahead * THIRDS_BELIEVED / 3 > 1 << limits::COUNT_BITS {
                return Err(Error::refused(
                    "counting these routes is past the limit of 2^34 steps",
                )
                .with_help("choose squares that are nearer to each other"));
            }
            work_reported = work;
            squares_reported = squares;
            let share_done = 1.0 - left.to_f64() / total.to_f64();
            progress
                .control
                .report((share_done * STEPS_REPORTED as f64) as u64, STEPS_REPORTED)?;
        }
    }
    Ok(BigUint::ZERO)
}

fn lost_in_rounding() -> Error {
    Error::refused(
        "these costs are so far apart that rounding hides which routes are equally short",
    )
    .with_help("make the dearest squares walls, or the cheapest ones dearer")
}

/// How many squares have costs from the start and to the goal that add up to `total`.
fn squares_on_routes(searched: &Searched, total: Cost, progress: &Progress) -> Result<u64> {
    let graph = searched.graph;
    let mut forward = Search::default();
    let start = &[searched.from];
    let extent = Extent::Targets(&[searched.to]);
    forward.run(&Request::forward(graph, start, extent), progress)?;
    let ([to, from], mut count) = (&mut [(); 2].map(|()| TileCosts::new(&graph.grid)), 0);
    for tile in Tile::all(&graph.grid) {
        if forward.read(tile, to) && searched.search.read(tile, from) {
            to.split_ticks();
            from.split_ticks();
            let is_on_route = |&index: &usize| {
                to.get(index)
                    .zip(from.get(index))
                    .is_some_and(|(to, from)| to + from == total)
            };
            count += to.indices(tile, &graph.grid).filter(is_on_route).count() as u64;
        }
    }
    Ok(count)
}
