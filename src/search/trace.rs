//! Reads a route out of the costs that a backward search left behind.
//!
//! Of the next moves that are shortest, a route takes the one that lands nearest the goal in a
//! straight line. That depends on the true costs alone, so every kernel gives the same route.

use super::descent::Descent;
use super::graph::{Direction, MoveGraph};
use super::request::Search;
use crate::model::piece::Move;
use crate::runtime::memory;
use crate::{Result, Square};

/// A route prefers the landing for which this is least: the nearest to `goal`, and then the least
/// square. The two must be within 2^30 squares of each other.
#[inline]
fn remoteness(landing: Square, goal: Square, on_hexes: bool) -> (i64, Square) {
    let (dx, dy) = (goal.x - landing.x, goal.y - landing.y);
    // The axes of sheared hexes are 60° apart.
    let skew = if on_hexes { dx * dy } else { 0 };
    (dx * dx + dy * dy + skew, landing)
}

impl Search {
    /// After a backward search of `graph`, a shortest route from `start`, whose cost is exact.
    pub fn trace(&self, graph: &MoveGraph, start: Square) -> Result<Vec<Square>> {
        let route = self.trace_towards(graph, start, self.source())?;
        // Among several goals, the first try only tells which one to head for.
        match route[route.len() - 1] {
            end if end == self.source() => Ok(route),
            end => self.trace_towards(graph, start, end),
        }
    }

    fn trace_towards(&self, graph: &MoveGraph, start: Square, goal: Square) -> Result<Vec<Square>> {
        let grid = &*graph.grid;
        let moves = graph.moves(Direction::Forward);
        let on_hexes = graph.piece().is_hex();
        let tick_scale = self.tick_scale();
        let ticks = self.ticks();
        // The grid is read only where it matters, since each row is a cache miss.
        let terrain = |square| match grid.has_terrain() {
            true => u64::from(grid.cells[grid.index(square)]),
            false => 1,
        };

        let descent = Descent::of(grid, moves);
        let is_shortest = |played: &Move, (from, left), (to, rest)| match descent {
            None => rest + terrain(to) * tick_scale.of_step(played.diagonal) == left,
            Some(descent) => {
                let end = |square, ticks| (grid.index(square), f64::from_bits(ticks));
                descent.leads(played, end(from, left), end(to, rest))
            }
        };

        let mut left = ticks(start).expect("the start has a cost");
        let fewest_moves = match descent {
            None => left / tick_scale.straight / u64::from(grid.max_cost),
            Some(_) => 0,
        };
        let mut route = memory::with_capacity(fewest_moves as usize + 1)?;
        route.push(start);
        let mut here = start;
        let mut last = &moves[0];
        while left > 0 {
            let mut least = (i64::MAX, here);
            let mut best = None;
            // The last move is most often the best again, which spares looking the others up.
            for played in std::iter::once(last).chain(moves.iter()) {
                let mut from = here;
                for _ in 0..played.range {
                    let to = from.shifted(played.dx.into(), played.dy.into());
                    if played.range > 1 && grid.step(played, from).is_none() {
                        break;
                    }
                    if remoteness(to, goal, on_hexes) < least
                        && let Some(rest) = ticks(to)
                        && is_shortest(played, (here, left), (to, rest))
                        && (played.passes.is_empty() || grid.step(played, from).is_some())
                    {
                        least = remoteness(to, goal, on_hexes);
                        best = Some((to, rest, played));
                    }
                    from = to;
                }
            }
            (here, left, last) = best.expect("an exact cost comes from a neighbour");
            memory::push(&mut route, here)?;
        }
        Ok(route)
    }
}
