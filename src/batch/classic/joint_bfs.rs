//! The `joint-bfs` method: breadth-first search of the joint graph, where every move costs 1.
//!
//! States leave the queue in order of distance, so the first one with all the pieces on one square
//! is a best meeting.

use std::collections::VecDeque;

use super::joint::JointGraph;
use crate::runtime::memory;
use crate::{Control, Cost, Result, Square};

/// Takes O(squares^pieces × pieces × moves from a square).
pub(crate) fn search(
    graph: &JointGraph,
    control: &Control,
    visited: &mut u64,
) -> Result<Option<(Cost, Square)>> {
    let mut seen = memory::filled(graph.states, false)?;
    seen[graph.start] = true;
    let mut queue = VecDeque::from([(graph.start as u32, 0_u32)]);
    let before = *visited;
    while let Some((state, distance)) = queue.pop_front() {
        *visited += 1;
        if let Some(square) = graph.common_square(state as usize) {
            return Ok(Some((
                graph.meeting_cost(u64::from(distance).into()),
                square,
            )));
        }
        graph.for_each_neighbour(state as usize, |next, _| {
            if !seen[next] {
                seen[next] = true;
                memory::push_back(&mut queue, (next as u32, distance + 1))?;
            }
            Ok(())
        })?;
        control.report(*visited - before, graph.states as u64)?;
    }
    Ok(None)
}
