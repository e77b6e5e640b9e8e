//! Which edges are in the circuit and which are out, and what follows from that.

use super::graph::Graph;
use super::{Halt, Step};
use crate::tour::clock::Clock;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Open,
    In,
    Out,
}

#[derive(Clone, Copy)]
struct Node {
    /// Its edges that are not out.
    possible: u32,
    /// Its edges that are in.
    taken: u32,
    /// If it ends a chain of edges that are in, the chain's other end.
    far_end: u32,
}

pub(super) struct Choices<'a> {
    graph: &'a Graph,
    fates: Vec<Fate>,
    nodes: Vec<Node>,
    taken: u32,
    /// Each decided edge in turn, with the far ends that its two nodes had.
    trail: Vec<(u32, [u32; 2])>,
    /// Nodes whose open edges may now be decided.
    pending: Vec<u32>,
}

impl<'a> Choices<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let node = |node| Node {
            possible: graph.links(node).len() as u32,
            taken: 0,
            far_end: node,
        };
        Self {
            graph,
            fates: vec![Fate::Open; graph.edges() as usize],
            nodes: (0..graph.nodes()).map(node).collect(),
            taken: 0,
            trail: Vec::new(),
            pending: (0..graph.nodes()).collect(),
        }
    }

    #[inline]
    pub fn fate(&self, edge: u32) -> Fate {
        self.fates[edge as usize]
    }

    #[inline]
    pub fn is_open(&self, edge: u32) -> bool {
        self.fate(edge) == Fate::Open
    }

    /// How many of `node`'s edges are not out.
    pub fn possible(&self, node: u32) -> u32 {
        self.nodes[node as usize].possible
    }

    /// How many edges are decided: a mark to [`undo`](Self::undo) to.
    pub fn decided(&self) -> usize {
        self.trail.len()
    }

    pub fn decide(&mut self, edge: u32, fate: Fate) -> Step {
        match self.fate(edge) {
            Fate::Open if fate == Fate::In => self.take(edge),
            Fate::Open => {
                self.discard(edge);
                Ok(())
            }
            earlier if earlier == fate => Ok(()),
            _ => Err(Halt::Contradiction),
        }
    }

    fn discard(&mut self, edge: u32) {
        let ends = self.graph.ends(edge);
        self.fates[edge as usize] = Fate::Out;
        self.trail.push((edge, ends));
        for node in ends {
            self.nodes[node as usize].possible -= 1;
            if self.nodes[node as usize].possible <= 2 {
                self.pending.push(node);
            }
        }
    }

    fn take(&mut self, edge: u32) -> Step {
        let ends = self.graph.ends(edge);
        let [a, b] = ends.map(|node| self.nodes[node as usize]);
        let missing = self.graph.nodes() - self.taken;
        if a.taken == 2 || b.taken == 2 || (a.far_end == ends[1] && missing > 1) {
            return Err(Halt::Contradiction);
        }
        self.fates[edge as usize] = Fate::In;
        self.trail.push((edge, [a.far_end, b.far_end]));
        self.taken += 1;
        self.nodes[a.far_end as usize].far_end = b.far_end;
        self.nodes[b.far_end as usize].far_end = a.far_end;
        for node in ends {
            self.nodes[node as usize].taken += 1;
            self.pending.push(node);
        }
        // The chain must not close before it holds every node.
        let closing = self.graph.edge_between(a.far_end, b.far_end);
        if let Some(closing) = closing.filter(|&edge| missing > 2 && self.is_open(edge)) {
            self.discard(closing);
        }
        Ok(())
    }

    /// Decides all that follows from each node's having exactly two edges.
    pub fn propagate(&mut self, clock: &mut Clock) -> Step {
        while let Some(node) = self.pending.pop() {
            let Node {
                possible, taken, ..
            } = self.nodes[node as usize];
            let fate = match (possible, taken) {
                (0 | 1, _) => return Err(Halt::Contradiction),
                (2, 0 | 1) => Fate::In,
                (3.., 2) => Fate::Out,
                _ => continue,
            };
            let links = self.graph.links(node);
            clock.tick(links.len())?;
            for link in links {
                if self.is_open(link.edge) {
                    self.decide(link.edge, fate)?;
                }
            }
        }
        Ok(())
    }

    pub fn undo(&mut self, mark: usize) {
        self.pending.clear();
        for (edge, far_ends) in self.trail.drain(mark..).rev() {
            let fate = std::mem::replace(&mut self.fates[edge as usize], Fate::Open);
            self.taken -= u32::from(fate == Fate::In);
            for (node, far_end) in self.graph.ends(edge).into_iter().zip(far_ends) {
                if fate == Fate::In {
                    self.nodes[node as usize].taken -= 1;
                    self.nodes[far_end as usize].far_end = node;
                } else {
                    self.nodes[node as usize].possible += 1;
                }
            }
        }
    }
}
