//! Two edges at every node: loops that cover the graph between them. One loop is a circuit.

use super::choices::{Choices, Fate};
use super::graph::{Graph, Link, NONE};
use crate::Result;
use crate::tour::clock::Clock;

pub(super) struct Cover<'a> {
    graph: &'a Graph,
    /// Each node's edges. One that is missing comes last.
    held: Vec<[Link; 2]>,
}

impl<'a> Cover<'a> {
    pub fn empty(graph: &'a Graph) -> Self {
        let held = vec![[Link::NONE; 2]; graph.nodes() as usize];
        Self { graph, held }
    }

    #[inline]
    pub fn held(&self, node: u32) -> [Link; 2] {
        self.held[node as usize]
    }

    /// The edges at `node` that the cover is free to give up.
    #[inline]
    pub fn loose(&self, node: u32, choices: &Choices) -> impl Iterator<Item = Link> {
        let is_loose = |link: &Link| link.edge != NONE && choices.is_open(link.edge);
        self.held(node).into_iter().filter(is_loose)
    }

    #[inline]
    pub fn holds(&self, node: u32, edge: u32) -> bool {
        self.held(node).iter().any(|link| link.edge == edge)
    }

    /// How many edges `node` lacks.
    #[inline]
    pub fn lack(&self, node: u32) -> usize {
        let [first, second] = self.held(node);
        usize::from(first.edge == NONE) + usize::from(second.edge == NONE)
    }

    pub fn add(&mut self, edge: u32) {
        let [a, b] = self.graph.ends(edge);
        for (from, to) in [(a, b), (b, a)] {
            let slot = 2 - self.lack(from);
            self.held[from as usize][slot] = Link { to, edge };
        }
    }

    pub fn remove(&mut self, edge: u32) {
        for node in self.graph.ends(edge) {
            let [first, second] = self.held(node);
            let kept = if first.edge == edge { second } else { first };
            self.held[node as usize] = [kept, Link::NONE];
        }
    }

    pub fn exchange(&mut self, old: &[u32], new: &[u32]) {
        old.iter().for_each(|&edge| self.remove(edge));
        new.iter().for_each(|&edge| self.add(edge));
    }

    /// Gives up the edges that are out, takes those that are in, and then any others that fit.
    pub fn obey(&mut self, choices: &Choices, clock: &mut Clock) -> Result<()> {
        for edge in 0..self.graph.edges() {
            clock.tick(1)?;
            let fate = choices.fate(edge);
            let ends = self.graph.ends(edge);
            match fate {
                Fate::Out if self.holds(ends[0], edge) => self.remove(edge),
                Fate::In if !self.holds(ends[0], edge) => {
                    ends.iter().for_each(|&node| self.make_room(node, choices));
                    self.add(edge);
                }
                _ => {}
            }
        }
        for node in 0..self.graph.nodes() {
            clock.tick(1)?;
            for &Link { to, edge } in self.graph.links(node) {
                if self.lack(node) == 0 {
                    break;
                }
                if self.lack(to) > 0 && choices.is_open(edge) && !self.holds(node, edge) {
                    self.add(edge);
                }
            }
        }
        Ok(())
    }

    fn make_room(&mut self, node: u32, choices: &Choices) {
        if self.lack(node) == 0 {
            let [first, second] = self.held(node).map(|link| link.edge);
            let keep_first = choices.fate(first) == Fate::In || choices.fate(second) == Fate::Out;
            self.remove(if keep_first { second } else { first });
        }
    }

    /// The nodes of the loop through `start`, in order. No node may lack an edge.
    pub fn round(&self, start: u32) -> impl Iterator<Item = u32> {
        let mut previous = NONE;
        std::iter::successors(Some(start), move |&node| {
            let [first, second] = self.held(node).map(|link| link.to);
            let next = if first == previous { second } else { first };
            previous = node;
            (next != start).then_some(next)
        })
    }
}
