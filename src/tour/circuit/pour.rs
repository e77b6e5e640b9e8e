//! Fills most of a large cover at once, where every edge joins two colours.
//!
//! Walls leave one colour short here and the other there, and mending node by node would search
//! the whole distance between them afresh each time. This is the push-relabel method: every node
//! learns how far it is from a need of the other colour, and all needs of one colour run downhill.

use std::collections::VecDeque;

use super::choices::Choices;
use super::cover::Cover;
use super::graph::{Graph, Link, NONE};
use crate::Result;
use crate::tour::clock::Clock;

/// Heights are measured again after one step for this many nodes.
const NODES_PER_STEP: u32 = 8;

/// Whether each node is an odd number of edges from `start`, unless some node is both. The hub, and
/// any node that cannot be reached without it, has no colour.
pub(super) fn colours(
    graph: &Graph,
    start: u32,
    hub: Option<u32>,
    clock: &mut Clock,
) -> Result<Option<Vec<Option<bool>>>> {
    let mut odd = vec![None; graph.nodes() as usize];
    odd[start as usize] = Some(false);
    let mut queue = VecDeque::from([(start, false)]);
    while let Some((node, parity)) = queue.pop_front() {
        clock.tick(graph.links(node).len())?;
        for link in graph.links(node).iter().filter(|link| Some(link.to) != hub) {
            match odd[link.to as usize].replace(!parity) {
                None => queue.push_back((link.to, !parity)),
                Some(earlier) if earlier == parity => return Ok(None),
                Some(_) => {}
            }
        }
    }
    Ok(Some(odd))
}

/// Meets every need that can be met without the nodes that have no colour.
pub(super) fn pour(
    graph: &Graph,
    cover: &mut Cover,
    choices: &Choices,
    odd: &[Option<bool>],
    clock: &mut Clock,
) -> Result<()> {
    let needy = |cover: &Cover, colour: bool| -> VecDeque<u32> {
        let is_needy = |&node: &u32| odd[node as usize] == Some(colour) && cover.lack(node) > 0;
        (0..graph.nodes()).filter(is_needy).collect()
    };
    let mut slope = Slope {
        graph,
        choices,
        heights: Vec::new(),
    };
    loop {
        let mut running = needy(cover, false);
        if running.is_empty() {
            return Ok(());
        }
        slope.measure(cover, needy(cover, true), odd, clock)?;
        running.retain(|&node| slope.height(node) != NONE);
        if running.is_empty() {
            return Ok(());
        }
        // The steps always suffice for every need to reach the bottom, so each round meets one.
        let climb = running.iter().map(|&node| u64::from(slope.height(node)));
        let mut steps = climb.sum::<u64>() + u64::from(graph.nodes() / NODES_PER_STEP);
        while let Some(node) = running.pop_front().filter(|_| steps > 0) {
            steps -= 1;
            clock.tick(graph.links(node).len())?;
            running.extend(slope.step(cover, node));
        }
    }
}

struct Slope<'a> {
    graph: &'a Graph,
    choices: &'a Choices<'a>,
    /// At most the number of edges in the shortest chain of trades to a needy odd node.
    heights: Vec<u32>,
}

impl Slope<'_> {
    fn height(&self, node: u32) -> u32 {
        self.heights[node as usize]
    }

    fn measure(
        &mut self,
        cover: &Cover,
        mut queue: VecDeque<u32>,
        odd: &[Option<bool>],
        clock: &mut Clock,
    ) -> Result<()> {
        self.heights.clear();
        self.heights.resize(odd.len(), NONE);
        queue
            .iter()
            .for_each(|&node| self.heights[node as usize] = 0);
        while let Some(node) = queue.pop_front() {
            let height = self.height(node);
            clock.tick(self.graph.links(node).len())?;
            for &Link { to, edge } in self.graph.links(node) {
                let fresh = self.height(to) == NONE && odd[to as usize].is_some();
                if !fresh || !self.choices.is_open(edge) || cover.holds(node, edge) {
                    continue;
                }
                self.heights[to as usize] = height + 1;
                for held in cover.loose(to, self.choices) {
                    if self.height(held.to) == NONE && odd[held.to as usize].is_some() {
                        self.heights[held.to as usize] = height + 2;
                        queue.push_back(held.to);
                    }
                }
            }
        }
        Ok(())
    }

    /// Gives `node` an edge to its lowest neighbour, and returns the node that is then in need.
    fn step(&mut self, cover: &mut Cover, node: u32) -> Option<u32> {
        if cover.lack(node) == 0 {
            return None;
        }
        let is_free =
            |link: &Link| self.choices.is_open(link.edge) && !cover.holds(node, link.edge);
        let gained = self.lowest(self.graph.links(node).iter().copied().filter(is_free))?;
        let height = self.height(gained.to);
        self.heights[node as usize] = height + 1;
        if cover.lack(gained.to) > 0 {
            cover.add(gained.edge);
            return (cover.lack(node) > 0).then_some(node);
        }
        match self.lowest(cover.loose(gained.to, self.choices)) {
            Some(lost) if self.height(lost.to) < height => {
                cover.exchange(&[lost.edge], &[gained.edge]);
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
