//! Push–relabel with global relabelling: most of a large 2-factor of a bipartite graph at once.
//!
//! Walls leave one colour short here and the other there, and each augmenting path would search the
//! whole distance between them afresh. Here a node's height is at most the length of its shortest
//! alternating path to a deficient odd node, and the even nodes' deficits are pushed downhill. A
//! relabelling takes O(edges), and at least one deficit is met between two of them.

use std::collections::VecDeque;

use super::assignment::Assignment;
use super::graph::{Graph, Link, NONE};
use super::two_factor::TwoFactor;
use crate::memory;
use crate::tour::cause::Result;
use crate::tour::deadline::Deadline;

/// All heights are relabelled after one push for this many nodes.
const NODES_PER_PUSH: u32 = 8;

/// Meets every deficit that can be met without the nodes that have no colour.
pub(super) fn fill(
    graph: &Graph,
    factor: &mut TwoFactor,
    assignment: &Assignment,
    odd: &[Option<bool>],
    deadline: &mut Deadline,
) -> Result<()> {
    let deficient = |factor: &TwoFactor, colour: bool| -> Result<VecDeque<u32>> {
        let is_deficient =
            |&node: &u32| odd[node as usize] == Some(colour) && factor.deficit(node) > 0;
        let mut queue = VecDeque::from(memory::with_capacity(odd.len())?);
        queue.extend((0..graph.nodes()).filter(is_deficient));
        Ok(queue)
    };
    let mut labelling = Labelling {
        graph,
        assignment,
        heights: memory::zeroed(odd.len())?,
    };
    loop {
        let mut active = deficient(factor, false)?;
        if active.is_empty() {
            return Ok(());
        }
        labelling.relabel_all(factor, deficient(factor, true)?, odd, deadline)?;
        active.retain(|&node| labelling.height(node) != NONE);
        if active.is_empty() {
            return Ok(());
        }
        // The pushes always suffice for every deficit to budget the bottom, so each round meets one.
        let climb = active.iter().map(|&node| u64::from(labelling.height(node)));
        let mut pushes = climb.sum::<u64>() + u64::from(graph.nodes() / NODES_PER_PUSH);
        while let Some(node) = active.pop_front().filter(|_| pushes > 0) {
            pushes -= 1;
            deadline.tick(graph.links(node).len())?;
            active.extend(labelling.push(factor, node));
        }
    }
}

struct Labelling<'a> {
    graph: &'a Graph,
    assignment: &'a Assignment<'a>,
    heights: Vec<u32>,
}

impl Labelling<'_> {
    fn height(&self, node: u32) -> u32 {
        self.heights[node as usize]
    }

    fn relabel_all(
        &mut self,
        factor: &TwoFactor,
        mut queue: VecDeque<u32>,
        odd: &[Option<bool>],
        deadline: &mut Deadline,
    ) -> Result<()> {
        self.heights.fill(NONE);
        queue
            .iter()
            .for_each(|&node| self.heights[node as usize] = 0);
        while let Some(node) = queue.pop_front() {
            let height = self.height(node);
            deadline.tick(self.graph.links(node).len())?;
            for &Link { to, edge } in self.graph.links(node) {
                let fresh = self.height(to) == NONE && odd[to as usize].is_some();
                if !fresh || !self.assignment.is_free(edge) || factor.contains(node, edge) {
                    continue;
                }
                self.heights[to as usize] = height + 1;
                for held in factor.removable(to, self.assignment) {
                    if self.height(held.to) == NONE && odd[held.to as usize].is_some() {
                        self.heights[held.to as usize] = height + 2;
                        queue.push_back(held.to);
                    }
                }
            }
        }
        Ok(())
    }

    /// Gives `node` an edge to its lowest neighbour, and returns the node that then has the deficit.
    fn push(&mut self, factor: &mut TwoFactor, node: u32) -> Option<u32> {
        if factor.deficit(node) == 0 {
            return None;
        }
        let is_free =
            |link: &Link| self.assignment.is_free(link.edge) && !factor.contains(node, link.edge);
        let gained = self.lowest(self.graph.links(node).iter().copied().filter(is_free))?;
        let height = self.height(gained.to);
        self.heights[node as usize] = height + 1;
        if factor.deficit(gained.to) > 0 {
            factor.add(gained.edge);
            return (factor.deficit(node) > 0).then_some(node);
        }
        match self.lowest(factor.removable(gained.to, self.assignment)) {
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
