//! Articulation points, by Hopcroft and Tarjan's depth-first search, in O(nodes + edges).
//!
//! A route cannot come back through a node that it has used, so it ends beyond every such point.

use std::ops::Range;

use super::assignment::{Assignment, State};
use super::graph::{Graph, NONE};
use super::halt::{Halt, OrHalt};
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;

/// Fails if the edges that are not out leave the graph in parts, or leave a node whose loss would.
/// An open route, which has a `dummy`, may pass such nodes, but must then end beyond them all.
pub(super) fn check(assignment: &mut Assignment, deadline: &mut Deadline) -> OrHalt {
    let graph = assignment.graph;
    let Graph { start, dummy, .. } = *graph;
    let mut ranks = memory::filled(graph.nodes() as usize, NONE)?;
    ranks[start as usize] = 0;
    let mut reached = 1;
    // The ranks, in depth-first order, of the nodes where the route may end.
    let mut ends: Range<u32> = 0..NONE;
    // A node, how many of its links are tried, and the least rank that its subtree has a link to.
    let mut stack = vec![(start, 0, 0)];
    while let Some((node, tried, low)) = stack.last_mut() {
        deadline.tick(1)?;
        if let Some(link) = graph.links(*node).get(*tried as usize) {
            *tried += 1_u32;
            if assignment.state(link.edge) == State::Out || Some(link.to) == dummy {
                continue;
            }
            let rank = &mut ranks[link.to as usize];
            if *rank == NONE {
                *rank = reached;
                memory::push(&mut stack, (link.to, 0, reached))?;
                reached += 1;
            } else {
                *low = (*rank).min(*low);
            }
            continue;
        }
        let rank = ranks[*node as usize];
        let low = *low;
        stack.pop();
        if let Some((parent, _, parents_low)) = stack.last_mut() {
            *parents_low = low.min(*parents_low);
            if low >= ranks[*parent as usize] {
                ends = ends.start.max(rank)..ends.end.min(reached);
            }
        }
    }
    if reached + u32::from(dummy.is_some()) < graph.nodes() {
        return Err(Halt::Contradiction);
    }
    let Some(dummy) = dummy else {
        return (ends == (1..reached))
            .then_some(())
            .ok_or(Halt::Contradiction);
    };
    for link in graph.links(dummy) {
        if link.to != start && !ends.contains(&ranks[link.to as usize]) {
            assignment.decide(link.edge, State::Out)?;
        }
    }
    Ok(())
}
