//! The nodes of one search for an augmenting path, and the bucket queue of those that wait.

use crate::Result;
use crate::meet::collision_free::network::{Id, Time};
use crate::runtime::memory;

const NONE: u32 = u32::MAX;

/// A piece stands on `id`, at any time from `first` to `last`, and needs a next step.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub id: Id,
    pub first: Time,
    pub last: Time,
    /// The number of the node before it on the path. For a root it means nothing.
    pub parent: u32,
    pub reached_by: ReachedBy,
}

#[derive(Clone, Copy)]
pub(super) enum ReachedBy {
    Root,
    /// It moved into this gap of its square, which until then was reached from `old_mark`.
    Gap {
        position: u32,
        old_mark: Time,
    },
    /// The parent took its next cell, which is this visit of the square `taken`.
    Displaced {
        taken: Id,
        position: u32,
    },
}

#[derive(Default)]
pub(super) struct Tree {
    /// Each node, and the number of the one that follows it in its bucket.
    nodes: Vec<(Node, u32)>,
    /// For each priority, the number of the newest node that waits.
    buckets: Vec<u32>,
    /// The buckets below this one are empty.
    least: usize,
}

impl Tree {
    /// Empties it, for priorities up to `greatest`.
    pub fn reset(&mut self, greatest: usize) -> Result<()> {
        self.nodes.clear();
        self.buckets.clear();
        self.least = greatest + 1;
        memory::extend(&mut self.buckets, std::iter::repeat_n(NONE, greatest + 1))
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub fn node(&self, number: u32) -> Node {
        self.nodes[number as usize].0
    }

    /// Oldest first.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = &Node> {
        self.nodes.iter().map(|(node, _)| node)
    }

    #[inline(always)]
    pub fn push(&mut self, node: Node, priority: usize) -> Result<()> {
        let follower = std::mem::replace(&mut self.buckets[priority], self.nodes.len() as u32);
        self.least = self.least.min(priority);
        memory::push(&mut self.nodes, (node, follower))
    }

    /// The number of the newest node of the least priority, which then waits no more.
    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        let mut buckets = self.buckets[self.least..].iter();
        self.least += buckets.position(|&number| number != NONE)?;
        let number = self.buckets[self.least];
        self.buckets[self.least] = self.nodes[number as usize].1;
        Some(number)
    }
}
