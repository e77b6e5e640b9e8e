//! Push–relabel with global relabelling: most of a large 2-factor of a bipartite graph at once.
//!
//! Walls leave one colour short here and the other there, and each augmenting path would search the
//! whole distance between them afresh. Here a node's height is at most the length of its shortest
//! alternating path to a deficient odd node, and the even nodes' deficits are pushed downhill. A
//! relabelling takes O(edges), and at least one deficit is met between two of them.

use std::collections::VecDeque;

use super::graph::{Link, NONE};
use super::two_factor::TwoFactor;
use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;

/// All heights are relabelled after one push for this many nodes.
const NODES_PER_PUSH: u32 = 8;

/// Meets every deficit that can be met without the dummy, if the graph is bipartite.
pub(super) fn fill(factor: &mut TwoFactor, deadline: &mut Deadline) -> Result<()> {
    let graph = factor.graph;
    let Some(odd) = graph.bipartition(deadline)? else {
        return Ok(());
    };
    let heights = memory::zeroed(odd.len())?;
    let mut labels = Labels { odd, heights };
    loop {
        let mut active = labels.deficient(factor, false)?;
        if !active.is_empty() {
            labels.relabel_all(factor, deadline)?;
            active.retain(|&node| labels.height(node) != NONE);
        }
        if active.is_empty() {
            return Ok(());
        }
        // The pushes suffice for every deficit to reach the bottom, so each round meets one.
        let climb = active.iter().map(|&node| u64::from(labels.height(node)));
        let mut pushes = climb.sum::<u64>() + u64::from(graph.nodes() / NODES_PER_PUSH);
        while pushes > 0
            && let Some(node) = active.pop_front()
        {
            pushes -= 1;
            deadline.tick(graph.links(node).len())?;
            active.extend(labels.push(factor, node));
        }
    }
}

struct Labels {
    odd: Vec<Option<bool>>,
    heights: Vec<u32>,
}

impl Labels {
    fn height(&self, node: u32) -> u32 {
        self.heights[node as usize]
    }

    /// The deficient nodes of one colour, in a queue with room for all nodes.
    fn deficient(&self, factor: &TwoFactor, odd: bool) -> Result<VecDeque<u32>> {
        let mut queue = VecDeque::from(memory::with_capacity(self.odd.len())?);
        let nodes = (0..factor.graph.nodes()).filter(|&node| factor.deficit(node) > 0);
        queue.extend(nodes.filter(|&node| self.odd[node as usize] == Some(odd)));
        Ok(queue)
    }

    fn relabel_all(&mut self, factor: &TwoFactor, deadline: &mut Deadline) -> Result<()> {
        let mut queue = self.deficient(factor, true)?;
        self.heights.fill(NONE);
        for &node in &queue {
            self.heights[node as usize] = 0;
        }
        while let Some(node) = queue.pop_front() {
            let height = self.height(node);
            let links = factor.graph.links(node);
            deadline.tick(links.len())?;
            for &Link { to, edge } in links {
                if factor.can_add(node, edge) && self.label(to, height + 1) {
                    let onward = factor.removable(to).map(|held| held.to);
                    queue.extend(onward.filter(|&next| self.label(next, height + 2)));
                }
            }
        }
        Ok(())
    }

    /// Sets the height of a coloured node that has none, and says whether it did.
    fn label(&mut self, node: u32, height: u32) -> bool {
        let is_fresh = self.height(node) == NONE && self.odd[node as usize].is_some();
        if is_fresh {
            self.heights[node as usize] = height;
        }
        is_fresh
    }

    /// Gives `node` an edge to its lowest neighbour, and returns the node that then has the deficit.
    fn push(&mut self, factor: &mut TwoFactor, node: u32) -> Option<u32> {
        if factor.deficit(node) == 0 {
            return None;
        }
        let links = factor.graph.links(node).iter().copied();
        let gained = self.lowest(links.filter(|link| factor.can_add(node, link.edge)))?;
        let height = self.height(gained.to);
        self.heights[node as usize] = height + 1;
        if factor.deficit(gained.to) > 0 {
            factor.add(gained.edge);
            return (factor.deficit(node) > 0).then_some(node);
        }
        match self.lowest(factor.removable(gained.to)) {
            Some(lost) if self.height(lost.to) < height => {
                factor.exchange(&[lost.edge], &[gained.edge]);
                Some(lost.to)
            }
            // The way down from that neighbour has been used up, so it is higher than it seemed.
            lost => {
                self.heights[gained.to as usize] = lost.map_or(NONE, |l| self.height(l.to) + 1);
                Some(node)
            }
        }
    }

    fn lowest(&self, links: impl Iterator<Item = Link>) -> Option<Link> {
        let lowest = links.min_by_key(|link| self.height(link.to));
        lowest.filter(|link| self.height(link.to) != NONE)
    }
}
