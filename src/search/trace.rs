//! Reads a route out of the costs that a backward search left behind.
//!
//! Of the next moves that are shortest, a route takes the one that lands nearest the goal in a
//! straight line. That depends on the true costs alone, so every kernel gives the same route.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::descent::Descent;
use super::graph::{Direction, MoveGraph};
use super::progress::Progress;
use super::request::Search;
use crate::model::piece::Move;
use crate::runtime::memory;
use crate::{Result, Square};

/// Routes look for each other on about one square in this many. It is a prime, so that few moves
/// can be repeated for long without landing on one.
const CHECKPOINT_SPACING: u64 = 61;

#[inline]
fn is_checkpoint(square: Square) -> bool {
    ((square.x + 11 * square.y) as u64).is_multiple_of(CHECKPOINT_SPACING)
}

/// A square of one of several routes.
#[derive(Clone, Copy)]
struct Visit {
    route: usize,
    index: usize,
}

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
        let route = self.trace_towards(graph, start, self.source(), &mut |_| Ok(false))?;
        // Among several goals, the first try only tells which one to head for.
        match route[route.len() - 1] {
            end if end == self.source() => Ok(route),
            end => self.trace_towards(graph, start, end, &mut |_| Ok(false)),
        }
    }

    /// What [`Self::trace`] gives for each of `starts`, after a search from one goal. Each takes
    /// about `seconds` on its own.
    ///
    /// Two routes that meet stay together. So only the first to pass a checkpoint is traced any
    /// further, and the others copy the rest from it.
    pub fn trace_all(
        &self,
        graph: &MoveGraph,
        starts: &[Square],
        seconds: f64,
        progress: &Progress,
    ) -> Result<Vec<Vec<Square>>> {
        let first_visits = Mutex::new(HashMap::<Square, Visit>::new());
        let trace_head = |(): &mut (), (route, &start): (usize, &Square)| {
            progress.report(0, 1)?;
            let mut joined = None;
            let head = self.trace_towards(graph, start, self.source(), &mut |so_far| {
                let index = so_far.len() - 1;
                let mut visits = first_visits.lock().unwrap_or_else(PoisonError::into_inner);
                joined = visits.get(&so_far[index]).copied();
                if joined.is_none() {
                    memory::insert(&mut visits, so_far[index], Visit { route, index })?;
                }
                Ok(joined.is_some())
            })?;
            Ok((head, joined))
        };
        let jobs = starts.iter().enumerate();
        let heads = (progress.control).share(&mut Vec::new(), jobs, seconds, trace_head)?;
        let ends = memory::collect(heads.iter().map(|(head, joined)| (head.len(), *joined)))?;
        let mut routes = memory::collect(heads.into_iter().map(|(head, _)| head))?;
        for (number, &(_, mut joined)) in ends.iter().enumerate() {
            progress.report(0, 1)?;
            let mut whole = std::mem::take(&mut routes[number]);
            while let Some(Visit { route, index }) = joined {
                let (end, next) = ends[route];
                memory::extend(&mut whole, routes[route][index + 1..end].iter().copied())?;
                joined = next;
            }
            routes[number] = whole;
        }
        Ok(routes)
    }

    /// On each checkpoint, `ends_here` is asked about the route so far.
    fn trace_towards(
        &self,
        graph: &MoveGraph,
        start: Square,
        goal: Square,
        ends_here: &mut dyn FnMut(&[Square]) -> Result<bool>,
    ) -> Result<Vec<Square>> {
        match graph.moves(Direction::Forward).rides() {
            true => self.descend::<true>(graph, start, goal, ends_here),
            false => self.descend::<false>(graph, start, goal, ends_here),
        }
    }

    fn descend<const RIDES: bool>(
        &self,
        graph: &MoveGraph,
        start: Square,
        goal: Square,
        ends_here: &mut dyn FnMut(&[Square]) -> Result<bool>,
    ) -> Result<Vec<Square>> {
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
        let mut before = start;
        // The last move is most often the best again, and trying it first spares looking others up.
        let mut order: Vec<&Move> = moves.iter().collect();
        while left > 0 {
            let mut least = (i64::MAX, here);
            let mut best = None;
            for (place, &played) in order.iter().enumerate() {
                let mut from = here;
                for _ in 0..if RIDES { played.range } else { 1 } {
                    let to = from.shifted(played.dx.into(), played.dy.into());
                    if RIDES && grid.step(played, from).is_none() {
                        break;
                    }
                    let rank = remoteness(to, goal, on_hexes);
                    if rank < least
                        && to != before
                        && let Some(rest) = ticks(to)
                        && is_shortest(played, (here, left), (to, rest))
                        && (played.passes.is_empty() || grid.step(played, from).is_some())
                    {
                        least = rank;
                        best = Some((rest, place));
                    }
                    from = to;
                }
            }
            let (rest, place) = best.expect("an exact cost comes from a neighbour");
            order.swap(0, place);
            left = rest;
            before = std::mem::replace(&mut here, least.1);
            memory::push(&mut route, here)?;
            if is_checkpoint(here) && ends_here(&route)? {
                break;
            }
        }
        Ok(route)
    }
}
