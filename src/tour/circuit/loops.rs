//! The loops of a cover, joined wherever two of them run side by side.

use super::choices::Choices;
use super::cover::Cover;
use super::graph::{Graph, Link, NONE};
use crate::Result;
use crate::tour::clock::Clock;

/// Which loop each node is on.
pub(super) struct Loops {
    /// The loop that each node was on before any were joined.
    labels: Vec<u32>,
    /// A union-find forest over the labels.
    parents: Vec<u32>,
    pub count: usize,
}

impl Loops {
    /// Joins every two loops that can swap one edge each for two edges between them.
    pub fn join(
        graph: &Graph,
        cover: &mut Cover,
        choices: &Choices,
        clock: &mut Clock,
    ) -> Result<Self> {
        let mut loops = Self::label(graph, cover, clock)?;
        for node in 0..graph.nodes() {
            if loops.count == 1 {
                break;
            }
            clock.tick(graph.links(node).len())?;
            for &link in graph.links(node).iter().filter(|link| link.to > node) {
                if loops.labels[node as usize] == loops.labels[link.to as usize] {
                    continue;
                }
                let (here, there) = (loops.of(node), loops.of(link.to));
                if here != there && splice(graph, cover, choices, node, link) {
                    loops.parents[here.max(there)] = here.min(there) as u32;
                    loops.count -= 1;
                }
            }
        }
        Ok(loops)
    }

    fn label(graph: &Graph, cover: &Cover, clock: &mut Clock) -> Result<Self> {
        let mut labels = vec![NONE; graph.nodes() as usize];
        let mut count = 0;
        for first in 0..graph.nodes() {
            if labels[first as usize] == NONE {
                for node in cover.round(first) {
                    clock.tick(1)?;
                    labels[node as usize] = count;
                }
                count += 1;
            }
        }
        Ok(Self {
            labels,
            parents: (0..count).collect(),
            count: count as usize,
        })
    }

    /// The number of the loop that `node` is on, which is less than [`bound`](Self::bound).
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

/// Brings `bridge` into the cover with a second edge beside it, if there is one.
fn splice(graph: &Graph, cover: &mut Cover, choices: &Choices, node: u32, bridge: Link) -> bool {
    if !choices.is_open(bridge.edge) {
        return false;
    }
    let swap = cover.loose(node, choices).find_map(|here| {
        cover.loose(bridge.to, choices).find_map(|there| {
            let beside = graph.edge_between(here.to, there.to)?;
            let swap = ([here.edge, there.edge], [bridge.edge, beside]);
            choices.is_open(beside).then_some(swap)
        })
    });
    swap.inspect(|(old, new)| cover.exchange(old, new))
        .is_some()
}
