//! Bottlenecks: a route cannot come back through a node that it has used.

use std::ops::Range;

use super::choices::{Choices, Fate};
use super::graph::{Graph, NONE};
use super::{Halt, Step};
use crate::tour::clock::Clock;

/// Fails if the edges that are not out leave the graph in parts, or leave a node whose loss would.
/// An open route, which has a `hub`, may pass such nodes, but must then end beyond them all.
pub(super) fn check(
    graph: &Graph,
    choices: &mut Choices,
    start: u32,
    hub: Option<u32>,
    clock: &mut Clock,
) -> Step {
    let mut ranks = vec![NONE; graph.nodes() as usize];
    ranks[start as usize] = 0;
    let mut reached = 1;
    // The ranks, in depth-first order, of the nodes where the route may end.
    let mut ends: Range<u32> = 0..NONE;
    // A node, how many of its links are tried, and the least rank that its subtree has a link to.
    let mut stack = vec![(start, 0, 0)];
    while let Some((node, tried, low)) = stack.last_mut() {
        clock.tick(1)?;
        if let Some(link) = graph.links(*node).get(*tried as usize) {
            *tried += 1_u32;
            if choices.fate(link.edge) == Fate::Out || Some(link.to) == hub {
                continue;
            }
            let rank = &mut ranks[link.to as usize];
            if *rank == NONE {
                *rank = reached;
                stack.push((link.to, 0, reached));
                reached += 1;
            } else {
                *low = (*rank).min(*low);
            }
            continue;
        }
        let (rank, low) = (ranks[*node as usize], *low);
        stack.pop();
        if let Some((parent, _, parents_low)) = stack.last_mut() {
            *parents_low = low.min(*parents_low);
            if low >= ranks[*parent as usize] {
                ends = ends.start.max(rank)..ends.end.min(reached);
            }
        }
    }
    if reached + u32::from(hub.is_some()) < graph.nodes() {
        return Err(Halt::Contradiction);
    }
    let Some(hub) = hub else {
        return (ends == (1..reached))
            .then_some(())
            .ok_or(Halt::Contradiction);
    };
    for link in graph.links(hub) {
        if link.to != start && !ends.contains(&ranks[link.to as usize]) {
            choices.decide(link.edge, Fate::Out)?;
        }
    }
    Ok(())
}
