//! A 2-factor, complete or in the making: at most two edges at every node.

use super::assignment::{Assignment, State};
use super::graph::{Graph, Link, NONE};
use super::halt::OrHalt;
use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;

pub(super) struct TwoFactor<'a> {
    pub graph: &'a Graph,
    /// The 2-factor is free to add and remove only the edges that this leaves free.
    pub assignment: Assignment<'a>,
    /// Each node's edges. One that is missing comes last.
    held: Vec<[Link; 2]>,
}

impl<'a> TwoFactor<'a> {
    pub fn empty(graph: &'a Graph) -> Result<Self> {
        let held = memory::filled(graph.nodes() as usize, [Link::NONE; 2])?;
        let assignment = Assignment::new(graph)?;
        Ok(Self {
            graph,
            assignment,
            held,
        })
    }

    #[inline]
    pub fn held(&self, node: u32) -> [Link; 2] {
        self.held[node as usize]
    }

    /// The edges at `node` that the 2-factor is free to give up.
    #[inline]
    pub fn removable(&self, node: u32) -> impl Iterator<Item = Link> {
        let is_removable = |link: &Link| link.edge != NONE && self.assignment.is_free(link.edge);
        self.held(node).into_iter().filter(is_removable)
    }

    #[inline]
    pub fn contains(&self, node: u32, edge: u32) -> bool {
        self.held(node).iter().any(|link| link.edge == edge)
    }

    /// Whether the 2-factor is free to take `edge`, which is at `node`, once it has room.
    #[inline]
    pub fn can_add(&self, node: u32, edge: u32) -> bool {
        self.assignment.is_free(edge) && !self.contains(node, edge)
    }

    /// How many edges `node` lacks.
    #[inline]
    pub fn deficit(&self, node: u32) -> usize {
        let [first, second] = self.held(node);
        usize::from(first.edge == NONE) + usize::from(second.edge == NONE)
    }

    pub fn add(&mut self, edge: u32) {
        let [a, b] = self.graph.ends(edge);
        for (from, to) in [(a, b), (b, a)] {
            let slot = 2 - self.deficit(from);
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
        for &edge in old {
            self.remove(edge);
        }
        for &edge in new {
            self.add(edge);
        }
    }

    /// Propagates the assignment. Then it gives up the edges that are out, takes those that are
    /// in, and adds any others that fit.
    pub fn conform(&mut self, deadline: &mut Deadline) -> OrHalt {
        self.assignment.propagate(deadline)?;
        for edge in 0..self.graph.edges() {
            deadline.tick(1)?;
            let state = self.assignment.state(edge);
            let ends = self.graph.ends(edge);
            match state {
                State::Out if self.contains(ends[0], edge) => self.remove(edge),
                State::In if !self.contains(ends[0], edge) => {
                    for node in ends {
                        self.make_room(node);
                    }
                    self.add(edge);
                }
                _ => {}
            }
        }
        for node in 0..self.graph.nodes() {
            deadline.tick(1)?;
            for &Link { to, edge } in self.graph.links(node) {
                if self.deficit(node) == 0 {
                    break;
                }
                if self.deficit(to) > 0 && self.can_add(node, edge) {
                    self.add(edge);
                }
            }
        }
        Ok(())
    }

    fn make_room(&mut self, node: u32) {
        if self.deficit(node) == 0 {
            let [first, second] = self.held(node).map(|link| link.edge);
            let state = |edge| self.assignment.state(edge);
            let keep_first = state(first) == State::In || state(second) == State::Out;
            self.remove(if keep_first { second } else { first });
        }
    }

    /// The nodes of the cycle through `start`, in order. No node may lack an edge.
    pub fn cycle(&self, start: u32) -> impl Iterator<Item = u32> {
        let mut previous = NONE;
        std::iter::successors(Some(start), move |&node| {
            let [first, second] = self.held(node).map(|link| link.to);
            let next = if first == previous { second } else { first };
            previous = node;
            (next != start).then_some(next)
        })
    }
}
