//! An undirected graph in compressed rows, with its edges numbered.

use std::collections::VecDeque;

use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;

/// No node, or no edge.
pub(super) const NONE: u32 = u32::MAX;

/// A half-edge: an edge as one of its ends sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Link {
    pub to: u32,
    pub edge: u32,
}

impl Link {
    pub const NONE: Self = Self {
        to: NONE,
        edge: NONE,
    };
}

pub(super) struct Graph {
    pub start: u32,
    /// The extra node that joins the two ends of an open route.
    pub dummy: Option<u32>,
    ends: Vec<[u32; 2]>,
    /// Where each node's links begin, and where the last one's end.
    first: Vec<u32>,
    links: Vec<Link>,
}

impl Graph {
    pub fn new(
        nodes: u32,
        start: u32,
        ends: Vec<[u32; 2]>,
        deadline: &mut Deadline,
    ) -> Result<Self> {
        let mut first = memory::zeroed::<u32>(nodes as usize + 1)?;
        for &node in ends.as_flattened() {
            first[node as usize] += 1;
        }
        for node in 1..first.len() {
            first[node] += first[node - 1];
        }
        let mut links = memory::filled(ends.len() * 2, Link::NONE)?;
        for (edge, &[a, b]) in ends.iter().enumerate().rev() {
            deadline.tick(1)?;
            for (from, to) in [(a, b), (b, a)] {
                first[from as usize] -= 1;
                let edge = edge as u32;
                links[first[from as usize] as usize] = Link { to, edge };
            }
        }
        Ok(Self {
            start,
            dummy: None,
            ends,
            first,
            links,
        })
    }

    pub fn nodes(&self) -> u32 {
        self.first.len() as u32 - 1
    }

    pub fn edges(&self) -> u32 {
        self.ends.len() as u32
    }

    #[inline]
    pub fn ends(&self, edge: u32) -> [u32; 2] {
        self.ends[edge as usize]
    }

    #[inline]
    pub fn links(&self, node: u32) -> &[Link] {
        &self.links[self.first[node as usize] as usize..self.first[node as usize + 1] as usize]
    }

    #[inline]
    pub fn edge_between(&self, a: u32, b: u32) -> Option<u32> {
        let (links, other) = match self.links(a).len() <= self.links(b).len() {
            true => (self.links(a), b),
            false => (self.links(b), a),
        };
        links.iter().find(|link| link.to == other).map(|l| l.edge)
    }

    /// Whether each node is an odd number of edges from `start`, unless some node is both. The
    /// `dummy`, and any node that cannot be reached without it, has no colour.
    pub fn bipartition(&self, deadline: &mut Deadline) -> Result<Option<Vec<Option<bool>>>> {
        let mut odd = memory::filled(self.nodes() as usize, None)?;
        odd[self.start as usize] = Some(false);
        let mut queue = VecDeque::from(memory::with_capacity(odd.len())?);
        queue.push_back((self.start, false));
        while let Some((node, parity)) = queue.pop_front() {
            deadline.tick(self.links(node).len())?;
            let links = self.links(node).iter();
            for link in links.filter(|link| Some(link.to) != self.dummy) {
                match odd[link.to as usize].replace(!parity) {
                    None => queue.push_back((link.to, !parity)),
                    Some(earlier) if earlier == parity => return Ok(None),
                    Some(_) => {}
                }
            }
        }
        Ok(Some(odd))
    }
}
