//! Karp's patching: two cycles of a 2-factor that run side by side become one, by a 2-exchange.
//!
//! A union-find tracks the merges, so one pass over the edges makes all that it meets.

use super::graph::{Link, NONE};
use super::two_factor::TwoFactor;
use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;

/// Which cycle each node is on.
pub(super) struct Cycles {
    /// The cycle that each node was on before any were patched.
    labels: Vec<u32>,
    /// A union-find forest over the labels.
    parents: Vec<u32>,
    pub count: usize,
}

impl Cycles {
    /// Joins every two cycles that can swap one edge each for two edges between them.
    pub fn patch(factor: &mut TwoFactor, deadline: &mut Deadline) -> Result<Self> {
        let graph = factor.graph;
        let mut cycles = Self::label(factor, deadline)?;
        for node in 0..graph.nodes() {
            if cycles.count == 1 {
                break;
            }
            deadline.tick(graph.links(node).len())?;
            for &link in graph.links(node).iter().filter(|link| link.to > node) {
                if cycles.labels[node as usize] == cycles.labels[link.to as usize] {
                    continue;
                }
                let here = cycles.of(node);
                let there = cycles.of(link.to);
                if here != there && splice(factor, node, link) {
                    cycles.parents[here.max(there)] = here.min(there) as u32;
                    cycles.count -= 1;
                }
            }
        }
        Ok(cycles)
    }

    fn label(factor: &TwoFactor, deadline: &mut Deadline) -> Result<Self> {
        let graph = factor.graph;
        let mut labels = memory::filled(graph.nodes() as usize, NONE)?;
        let mut count = 0;
        for first in 0..graph.nodes() {
            if labels[first as usize] == NONE {
                for node in factor.cycle(first) {
                    deadline.tick(1)?;
                    labels[node as usize] = count;
                }
                count += 1;
            }
        }
        Ok(Self {
            labels,
            parents: memory::collect(0..count)?,
            count: count as usize,
        })
    }

    /// The number of the cycle that `node` is on, which is less than [`bound`](Self::bound).
    #[inline]
    pub fn of(&mut self, node: u32) -> usize {
        let mut label = self.labels[node as usize] as usize;
        while self.parents[label] as usize != label {
            self.parents[label] = self.parents[self.parents[label] as usize];
            label = self.parents[label] as usize;
        }
        label
    }

    pub fn bound(&self) -> usize {
        self.parents.len()
    }
}

/// Brings `bridge` into the 2-factor with a second edge beside it, if there is one.
fn splice(factor: &mut TwoFactor, node: u32, bridge: Link) -> bool {
    if !factor.assignment.is_free(bridge.edge) {
        return false;
    }
    let swap = factor.removable(node).find_map(|here| {
        factor.removable(bridge.to).find_map(|there| {
            let beside = factor.graph.edge_between(here.to, there.to)?;
            let swap = ([here.edge, there.edge], [bridge.edge, beside]);
            factor.assignment.is_free(beside).then_some(swap)
        })
    });
    let Some((old, new)) = swap else {
        return false;
    };
    factor.exchange(&old, &new);
    true
}
