//! The `joint-dijkstra` method: Dijkstra's algorithm on the joint graph, for moves of any cost.
//!
//! States leave the heap in order of cost, so the first one with all the pieces on one square is a
//! best meeting.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::joint::JointGraph;
use crate::runtime::memory;
use crate::{Control, Cost, Result, Square};

/// Takes what `joint-bfs` takes, times the logarithm of the number of states.
pub(crate) fn search(
    graph: &JointGraph,
    control: &Control,
    visited: &mut u64,
) -> Result<Option<(Cost, Square)>> {
    let mut settled = memory::filled(graph.states, false)?;
    // Only states that are in the heap need a best cost so far.
    let mut offers = HashMap::from([(graph.start, Cost::ZERO)]);
    let mut heap = BinaryHeap::from([Reverse((Cost::ZERO, graph.start))]);
    let before = *visited;
    while let Some(Reverse((cost, state))) = heap.pop() {
        if offers.remove(&state).is_none() {
            continue; // A cheaper way here was found after this entry was pushed.
        }
        *visited += 1;
        if let Some(square) = graph.common_square(state) {
            return Ok(Some((graph.meeting_cost(cost), square)));
        }
        settled[state] = true;
        graph.for_each_neighbour(state, |next, edge| {
            let offer = cost + edge;
            if !settled[next] && offers.get(&next).is_none_or(|&known| offer < known) {
                memory::insert(&mut offers, next, offer)?;
                memory::push_heap(&mut heap, Reverse((offer, next)))?;
            }
            Ok(())
        })?;
        control.report(*visited - before, graph.states as u64)?;
    }
    Ok(None)
}
