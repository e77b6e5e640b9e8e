//! Decides the edges on which all covers agree.
//!
//! Two covers differ by closed chains that gain and lose edges in turn. Such a chain is a cycle
//! among states, two for each node: about to gain an edge, and about to lose one. So an edge between
//! two strongly connected components of the states is in every cover, or in none.

use super::Step;
use super::choices::{Choices, Fate};
use super::cover::Cover;
use super::graph::{Graph, NONE};
use crate::Result;
use crate::tour::clock::Clock;

fn gaining(node: u32) -> u32 {
    2 * node
}

fn losing(node: u32) -> u32 {
    2 * node + 1
}

/// No node of `cover` may lack an edge.
pub(super) fn decide(
    graph: &Graph,
    cover: &Cover,
    choices: &mut Choices,
    clock: &mut Clock,
) -> Step {
    let components = components(graph, cover, choices, clock)?;
    for edge in 0..graph.edges() {
        clock.tick(1)?;
        let [a, b] = graph.ends(edge);
        let apart = components[gaining(a) as usize] != components[losing(b) as usize];
        if apart && choices.is_open(edge) {
            let held = cover.holds(a, edge);
            choices.decide(edge, if held { Fate::In } else { Fate::Out })?;
        }
    }
    Ok(())
}

/// A number for each state's component, by Tarjan's algorithm.
fn components(
    graph: &Graph,
    cover: &Cover,
    choices: &Choices,
    clock: &mut Clock,
) -> Result<Vec<u32>> {
    // The state that link number `index` leads to, if any. `None` is past the last link.
    let successor = |state: u32, index: u32| {
        let node = state / 2;
        if state == gaining(node) {
            let link = graph.links(node).get(index as usize)?;
            let usable = choices.is_open(link.edge) && !cover.holds(node, link.edge);
            Some(usable.then(|| losing(link.to)))
        } else {
            let link = *cover.held(node).get(index as usize)?;
            Some(choices.is_open(link.edge).then(|| gaining(link.to)))
        }
    };
    let states = 2 * graph.nodes();
    // 0 before a state is seen, then its rank, and last its component: a number above any rank.
    let mut marks = vec![0; states as usize];
    let (mut ranked, mut component) = (0, NONE);
    let (mut stack, mut unplaced) = (Vec::new(), Vec::new());
    for first in 0..states {
        if marks[first as usize] == 0 {
            stack.push((first, 0, NONE));
        }
        while let Some((state, tried, low)) = stack.last_mut() {
            clock.tick(1)?;
            if *tried == 0 {
                ranked += 1;
                (marks[*state as usize], *low) = (ranked, ranked);
                unplaced.push(*state);
            }
            *tried += 1;
            match successor(*state, *tried - 1) {
                Some(Some(next)) if marks[next as usize] == 0 => stack.push((next, 0, NONE)),
                Some(Some(next)) => *low = marks[next as usize].min(*low),
                Some(None) => {}
                None => {
                    let (state, low) = (*state, *low);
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
