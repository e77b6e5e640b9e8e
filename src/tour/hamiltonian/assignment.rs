//! A partial assignment of edges to in and out, with unit propagation and a trail to undo it.
//!
//! The edges that are in form disjoint chains, which close only as the whole tour. Deciding an edge
//! takes time in proportion to a node's degree, and undoing it constant time.

use super::graph::Graph;
use super::halt::{Halt, OrHalt};
use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Free,
    In,
    Out,
}

#[derive(Clone, Copy)]
struct NodeState {
    /// Its edges that are not out.
    possible: u32,
    /// Its edges that are in.
    taken: u32,
    /// If it ends a chain of edges that are in, the chain's other end.
    far_end: u32,
}

pub(super) struct Assignment<'a> {
    pub graph: &'a Graph,
    states: Vec<State>,
    nodes: Vec<NodeState>,
    taken: u32,
    /// Each decided edge in turn, with the far ends that its two nodes had.
    trail: Vec<(u32, [u32; 2])>,
    /// Nodes whose free edges may now be decided.
    pending: Vec<u32>,
}

impl<'a> Assignment<'a> {
    pub fn new(graph: &'a Graph) -> Result<Self> {
        let node = |node| NodeState {
            possible: graph.links(node).len() as u32,
            taken: 0,
            far_end: node,
        };
        Ok(Self {
            graph,
            states: memory::filled(graph.edges() as usize, State::Free)?,
            nodes: memory::collect((0..graph.nodes()).map(node))?,
            taken: 0,
            trail: Vec::new(),
            pending: memory::collect(0..graph.nodes())?,
        })
    }

    #[inline]
    pub fn state(&self, edge: u32) -> State {
        self.states[edge as usize]
    }

    #[inline]
    pub fn is_free(&self, edge: u32) -> bool {
        self.state(edge) == State::Free
    }

    /// How many of `node`'s edges are not out.
    pub fn possible(&self, node: u32) -> u32 {
        self.nodes[node as usize].possible
    }

    /// How many edges are decided: a mark to [`undo`](Self::undo) to.
    pub fn decided(&self) -> usize {
        self.trail.len()
    }

    pub fn decide(&mut self, edge: u32, state: State) -> OrHalt {
        match self.state(edge) {
            State::Free if state == State::In => self.take(edge),
            State::Free => self.discard(edge),
            earlier if earlier == state => Ok(()),
            _ => Err(Halt::Contradiction),
        }
    }

    fn discard(&mut self, edge: u32) -> OrHalt {
        let ends = self.graph.ends(edge);
        self.states[edge as usize] = State::Out;
        memory::push(&mut self.trail, (edge, ends))?;
        for node in ends {
            self.nodes[node as usize].possible -= 1;
            if self.nodes[node as usize].possible <= 2 {
                memory::push(&mut self.pending, node)?;
            }
        }
        Ok(())
    }

    fn take(&mut self, edge: u32) -> OrHalt {
        let ends = self.graph.ends(edge);
        let [a, b] = ends.map(|node| self.nodes[node as usize]);
        let missing = self.graph.nodes() - self.taken;
        if a.taken == 2 || b.taken == 2 || (a.far_end == ends[1] && missing > 1) {
            return Err(Halt::Contradiction);
        }
        self.states[edge as usize] = State::In;
        memory::push(&mut self.trail, (edge, [a.far_end, b.far_end]))?;
        self.taken += 1;
        self.nodes[a.far_end as usize].far_end = b.far_end;
        self.nodes[b.far_end as usize].far_end = a.far_end;
        for node in ends {
            self.nodes[node as usize].taken += 1;
            memory::push(&mut self.pending, node)?;
        }
        // The chain must not close before it holds every node.
        let closing = self.graph.edge_between(a.far_end, b.far_end);
        if let Some(closing) = closing.filter(|&edge| missing > 2 && self.is_free(edge)) {
            self.discard(closing)?;
        }
        Ok(())
    }

    /// Decides all that follows from each node's having exactly two edges.
    pub fn propagate(&mut self, deadline: &mut Deadline) -> OrHalt {
        while let Some(node) = self.pending.pop() {
            let NodeState {
                possible, taken, ..
            } = self.nodes[node as usize];
            let state = match (possible, taken) {
                (0 | 1, _) => return Err(Halt::Contradiction),
                (2, 0 | 1) => State::In,
                (3.., 2) => State::Out,
                _ => continue,
            };
            let links = self.graph.links(node);
            deadline.tick(links.len())?;
            for link in links {
                if self.is_free(link.edge) {
                    self.decide(link.edge, state)?;
                }
            }
        }
        Ok(())
    }

    pub fn undo(&mut self, mark: usize) {
        self.pending.clear();
        for (edge, far_ends) in self.trail.drain(mark..).rev() {
            let state = std::mem::replace(&mut self.states[edge as usize], State::Free);
            self.taken -= u32::from(state == State::In);
            for (node, far_end) in self.graph.ends(edge).into_iter().zip(far_ends) {
                if state == State::In {
                    self.nodes[node as usize].taken -= 1;
                    self.nodes[far_end as usize].far_end = node;
                } else {
                    self.nodes[node as usize].possible += 1;
                }
            }
        }
    }
}
