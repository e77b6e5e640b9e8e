//! Reads a route out of the costs that a backward search left behind.
//!
//! A route repeats its last move while that is shortest, and else takes the first move that is.
//! That depends on the true costs alone, so every kernel gives the same route.

use super::graph::{Direction, MoveGraph};
use super::request::Search;
use crate::piece::Move;
use crate::{Result, Square, memory};

impl Search {
    /// After a backward search of `graph`, a shortest route from `start`, whose cost is exact.
    pub fn trace(&self, graph: &MoveGraph, start: Square) -> Result<Vec<Square>> {
        let (grid, moves, units) = (&*graph.grid, graph.moves(Direction::Forward), self.units());
        // The grid is read only where it matters, since each of its rows is a cache miss.
        let terrain = |square| {
            if grid.has_terrain() {
                grid.cells[grid.index(square)].into()
            } else {
                1
            }
        };
        let play = |played: &Move, mut here: Square, left: u64| {
            for _ in 0..played.range {
                let next = here.shifted(played.dx.into(), played.dy.into());
                let is_shortest =
                    |rest: &u64| rest + terrain(next) * units.of_step(played.diagonal) == left;
                let rest = self.ticks(next).filter(is_shortest);
                if played.range > 1 || (rest.is_some() && !played.passes.is_empty()) {
                    grid.step(played, here)?;
                }
                match rest {
                    Some(rest) => return Some((next, rest)),
                    None => here = next,
                }
            }
            None
        };
        let (mut here, mut last) = (start, &moves[0]);
        let mut left = self.ticks(start).expect("the start has a cost");
        let fewest_moves = left / units.straight / u64::from(grid.max_cost);
        let mut route = memory::with_capacity(fewest_moves as usize + 1)?;
        route.push(start);
        while left > 0 {
            let mut choices = std::iter::once(last).chain(moves.iter());
            let found = choices.find_map(|played| Some((play(played, here, left)?, played)));
            ((here, left), last) = found.expect("an exact cost comes from a neighbour");
            memory::push(&mut route, here)?;
        }
        Ok(route)
    }
}
