//! Reads a route out of the costs that a backward search left behind.
//!
//! A route repeats its last move while that is shortest, and else takes the first move that is.
//! That depends on the true costs alone, so every kernel gives the same route.

use super::graph::{Direction, MoveGraph};
use super::request::Search;
use crate::runtime::memory;
use crate::{Result, Square};

impl Search {
    /// After a backward search of `graph`, a shortest route from `start`, whose cost is exact.
    pub fn trace(&self, graph: &MoveGraph, start: Square) -> Result<Vec<Square>> {
        let (grid, moves) = (&*graph.grid, graph.moves(Direction::Forward));
        let (tick_scale, ticks) = (self.tick_scale(), self.ticks());
        let mut left = ticks(start).expect("the start has a cost");
        let fewest_moves = left / tick_scale.straight / u64::from(grid.max_cost);
        let mut route = memory::with_capacity(fewest_moves as usize + 1)?;
        route.push(start);
        let (mut here, mut last) = (start, &moves[0]);
        'moves: while left > 0 {
            for played in std::iter::once(last).chain(moves.iter()) {
                let mut from = here;
                for _ in 0..played.range {
                    let to = from.shifted(played.dx.into(), played.dy.into());
                    // The grid is read only where it matters, since each row is a cache miss.
                    let terrain = || match grid.has_terrain() {
                        true => grid.cells[grid.index(to)].into(),
                        false => 1,
                    };
                    let rest = ticks(to).filter(|rest| {
                        rest + terrain() * tick_scale.of_step(played.diagonal) == left
                    });
                    let may_be_barred =
                        played.range > 1 || (rest.is_some() && !played.passes.is_empty());
                    if may_be_barred && grid.step(played, from).is_none() {
                        break;
                    }
                    if let Some(rest) = rest {
                        (here, left, last) = (to, rest, played);
                        memory::push(&mut route, here)?;
                        continue 'moves;
                    }
                    from = to;
                }
            }
            unreachable!("an exact cost comes from a neighbour");
        }
        Ok(route)
    }
}
