//! Régin's filter by strongly connected components: decides the edges on which all 2-factors agree.
//!
//! Two 2-factors differ by closed walks that gain and lose edges in turn. Such a walk is a cycle among
//! states, two for each node: about to gain an edge, and about to lose one. So an edge between two
//! components of the states is in every 2-factor, or in none. It takes O(nodes + edges).

use super::assignment::State;
use super::graph::NONE;
use super::halt::OrHalt;
use super::two_factor::TwoFactor;
use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;

fn gaining(node: u32) -> u32 {
    2 * node
}

fn losing(node: u32) -> u32 {
    2 * node + 1
}

/// No node of `factor` may lack an edge.
pub(super) fn run(factor: &mut TwoFactor, deadline: &mut Deadline) -> OrHalt {
    let graph = factor.graph;
    let components = components(factor, deadline)?;
    for edge in 0..graph.edges() {
        deadline.tick(1)?;
        let [a, b] = graph.ends(edge);
        let apart = components[gaining(a) as usize] != components[losing(b) as usize];
        if apart && factor.assignment.is_free(edge) {
            let state = [State::Out, State::In][usize::from(factor.contains(a, edge))];
            factor.assignment.decide(edge, state)?;
        }
    }
    factor.assignment.propagate(deadline)
}

/// A number for each state's component, by Tarjan's algorithm.
fn components(factor: &TwoFactor, deadline: &mut Deadline) -> Result<Vec<u32>> {
    let graph = factor.graph;
    // The state that link number `index` leads to, if any. `None` is past the last link.
    let successor = |state: u32, index: u32| {
        let node = state / 2;
        if state == gaining(node) {
            let link = graph.links(node).get(index as usize)?;
            Some(factor.can_add(node, link.edge).then(|| losing(link.to)))
        } else {
            let link = *factor.held(node).get(index as usize)?;
            Some(
                factor
                    .assignment
                    .is_free(link.edge)
                    .then(|| gaining(link.to)),
            )
        }
    };
    let states = 2 * graph.nodes();
    // 0 before a state is seen, then its rank, and last its component: a number above any rank.
    let mut marks = memory::zeroed::<u32>(states as usize)?;
    let mut ranked = 0;
    let mut component = NONE;
    // A state, how many of its links are tried, and the least rank that its subtree leads to.
    let mut stack = Vec::new();
    let mut unplaced = Vec::new();
    for first in 0..states {
        if marks[first as usize] == 0 {
            stack.push((first, 0, NONE));
        }
        while let Some((state, tried, low)) = stack.last_mut() {
            deadline.tick(1)?;
            if *tried == 0 {
                ranked += 1;
                marks[*state as usize] = ranked;
                *low = ranked;
                memory::push(&mut unplaced, *state)?;
            }
            *tried += 1;
            match successor(*state, *tried - 1) {
                Some(Some(next)) if marks[next as usize] == 0 => {
                    memory::push(&mut stack, (next, 0, NONE))?
                }
                Some(Some(next)) => *low = marks[next as usize].min(*low),
                Some(None) => {}
                None => {
                    let state = *state;
                    let low = *low;
                    stack.pop();
                    if low == marks[state as usize] {
                        while let Some(member) = unplaced.pop_if(|m| marks[*m as usize] >= low) {
                            marks[member as usize] = component;
                        }
                        component -= 1;
                    } else if let Some((_, _, parents_low)) = stack.last_mut() {
                        *parents_low = low.min(*parents_low);
                    }
                }
            }
        }
    }
    Ok(marks)
}
